"""Reading a request's body, within bounds."""

import io
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest
from ninja.errors import HttpError
from ninja.parser import Parser

import engine
from tournaments.play.logs import intake

# Each value that is wrong is described before the first is reported. No call takes nearly as many as this.
MOST_VALUES = 10_000


class TooManyValues(Exception):
    pass


class BoundedParser(Parser):
    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        body = super().parse_body(request)
        values: list[Any] = [body]
        for value in values:
            if isinstance(value, dict | list):
                values += value.values() if isinstance(value, dict) else value
                if len(values) > MOST_VALUES:
                    raise TooManyValues(f"The body has more than {MOST_VALUES:,} fields and items.")
        return body


def take_file(request: HttpRequest) -> bytes:
    content: bytes = request.read(engine.MAX_RECORD_BYTES + 1)
    if len(content) > engine.MAX_RECORD_BYTES:
        raise intake.too_large()
    if not content or request.content_type == "multipart/form-data":
        raise HttpError(422, "Send the file itself as the body, and not in a form: with curl, --data-binary @FILE.")
    return content


def even_in_chunks(view: Callable[..., Any]) -> Callable[..., Any]:
    """Some clients stream even their JSON, and Django takes a body with no Content-Length for an empty one."""

    @wraps(view)
    def call(request: HttpRequest, **parts: Any) -> Any:
        if "chunked" in request.headers.get("Transfer-Encoding", "").lower() and not request.META.get("CONTENT_LENGTH"):
            body, sent = io.BytesIO(), request.META["wsgi.input"]
            while body.tell() <= engine.MAX_RECORD_BYTES and (chunk := sent.read(2**16)):
                body.write(chunk)
            request.META["CONTENT_LENGTH"] = str(body.tell())
            body.seek(0)
            request._stream = body
        return view(request, **parts)

    return call
