"""What every call shares: its token, its transaction, its limits, and its entry in the OpenAPI document."""

import inspect
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, TypeVar

from django.db import transaction
from ninja import Router, Status
from ninja.errors import HttpError

from topcut.api import idempotency
from topcut.api.auth import ApiRequest, EventCall, Token, event_call, nobody
from topcut.api.bodies import take_file
from topcut.api.errors import documented
from tournaments.play.rate_limits import TOO_FAST, too_fast

View = TypeVar("View", bound=Callable[..., Any])

SAME = "It changes nothing more."
GONE = "It answers 404, and changes nothing more."
STALE = "It answers 409, and changes nothing more."

_KEY = {
    "name": idempotency.HEADER,
    "in": "header",
    "required": False,
    "schema": {"type": "string", "pattern": idempotency.PATTERN},
    "description": "Any text of your own, such as a UUID. For a day, the same request with this key is made only once.",
}
_BYTES = {"schema": {"type": "string", "format": "binary"}}


class Routes(Router):
    """A call's name is its operation's id, which is promised. Its docstring is its summary and description.

    A call whose path has an event's `slug` can take an `EventCall` in place of the request and the slug.
    """

    def __init__(self, tag: str) -> None:
        super().__init__(tags=[tag])

    def read(
        self,
        path: str,
        *,
        errors: Iterable[int] = (),
        token: bool = False,
        files: Iterable[str] = (),
        method: str = "GET",
        limited: bool = False,
    ) -> Callable[[View], View]:
        """A call that stores nothing. `files` are the media types of a reply that is a file."""

        def register(view: View) -> View:
            run = _with_event(view)

            @wraps(run)
            def call(request: ApiRequest, **given: Any) -> Any:
                _admit(request, limited)
                return run(request, **given)

            extra: dict[str, Any] = {"responses": _failures(path, errors, limited)}
            if files:
                extra["responses"][200] = {"description": "The file", "content": dict.fromkeys(files, _BYTES)}
            self._add(method, path, call, {200: None if files else _reply_of(view)}, token, extra)
            return view

        return register

    def write(
        self,
        method: str,
        path: str,
        *,
        reply: Callable[..., Any] | None,
        again: str,
        status: int = 200,
        errors: Iterable[int] = (),
        token: bool = True,
        file: bool = False,
        prepare: Callable[..., None] | None = None,
    ) -> Callable[[View], View]:
        """A call that changes something, wholly or not at all. `again` says what a retry with no key does.

        The view returns the ids of anything that it made. `reply` then reads the answer, from those ids and the
        call's own parameters, so that a replay shows only what its caller may still see. With none, the answer is 204.
        `prepare` takes the view's arguments, and does any slow work before the transaction begins.
        """
        status, reply = (status, _with_event(reply)) if reply else (204, None)
        wanted = set(inspect.signature(reply).parameters) if reply else set()

        def register(view: View) -> View:
            run = _with_event(view)

            @wraps(run)
            def call(request: ApiRequest, **given: Any) -> Any:
                _admit(request, limited=file)
                # A slow sender must not be waited for inside the transaction.
                request.sent = take_file(request) if file else request.body
                if prepare:
                    prepare(request, **given)
                with transaction.atomic():
                    made = idempotency.once(request, lambda: run(request, **given))
                    known = {name: value for name, value in given.items() if name in wanted} | made
                    answer = reply(request, **known) if reply else None
                return Status(status, answer)

            failures = _failures(path, [*errors, *([403] if token else [])], limited=file)
            extra: dict[str, Any] = {"parameters": [_KEY], "responses": failures}
            if file:
                extra["requestBody"] = {"required": True, "content": {"application/octet-stream": _BYTES}}
            retry = f"**Sent again with no `{idempotency.HEADER}`:** {again}"
            self._add(method, path, call, {status: _reply_of(reply) if reply else None}, token, extra, retry)
            return view

        return register

    def _add(
        self,
        method: str,
        path: str,
        call: Callable[..., Any],
        response: dict[int, Any],
        token: bool,
        extra: dict[str, Any],
        last_words: str = "",
    ) -> None:
        summary, _, rest = inspect.cleandoc(call.__doc__ or "").partition("\n")
        # Markdown would keep the docstring's line breaks.
        paragraphs = [" ".join(each.split()) for each in [*rest.split("\n\n"), last_words] if each.strip()]
        self.api_operation(
            [method],
            path,
            auth=[Token()] if token else [Token(), nobody],
            response=response,
            operation_id=call.__name__,
            summary=summary.removesuffix("."),
            description="\n\n".join(paragraphs) or summary,
            openapi_extra=extra if token else extra | {"security": [{}]},
        )(call)


def _with_event(view: Callable[..., Any]) -> Callable[..., Any]:
    """The view as Ninja wants it. The event is read anew for each use, so a reply shows what a write has changed."""
    signature = inspect.signature(view)
    first, *rest = signature.parameters.values()
    if first.annotation is not EventCall:
        return view

    @wraps(view)
    def call(request: ApiRequest, slug: str, **given: Any) -> Any:
        return view(event_call(request, slug), **given)

    parameters = [*inspect.signature(event_call).parameters.values(), *rest]
    call.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    return call


def _reply_of(view: Callable[..., Any]) -> Any:
    return inspect.signature(view).return_annotation


def _failures(path: str, own: Iterable[int], limited: bool) -> dict[int, Any]:
    """Beside those that any call has. A limit is 403 where a proxy hides the caller's address."""
    return documented([401, 422, *own, *[404] * ("{" in path), *[403, 429] * limited])


def _admit(request: ApiRequest, limited: bool) -> None:
    if limited and too_fast(request):
        raise HttpError(429, TOO_FAST)
