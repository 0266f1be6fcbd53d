"""Reading a request's body, within bounds."""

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
