"""Reading a request's body, within bounds."""

import io
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest
from ninja.errors import HttpError

import engine
from tournaments.play.logs import intake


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
