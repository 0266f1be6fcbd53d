"""The API's errors, as its OpenAPI document describes them."""

from collections.abc import Iterable
from typing import Any

from ninja import Field, Schema

from topcut.middleware.api_errors import CODES

MEANINGS = {
    400: "The request cannot be read, as when the body is not JSON.",
    401: "The token is missing, wrong or revoked.",
    403: "The token's holder may not do this, or not yet.",
    404: "There is no such thing, or it is hidden from the caller.",
    409: "It has changed since the caller read it. Read it again.",
    413: "The body is too large.",
    422: "A field is missing or wrong, or the event's rules refuse this. The message says why.",
    428: "It would break something, which the message names. To go ahead, send it again with `?confirmed=true`.",
    429: "The caller or their address has asked for too much. Wait as long as `Retry-After` says.",
    500: "The site is at fault.",
    503: "The site's database is down or full. Send it again later, with the same `Idempotency-Key`.",
}


class Error(Schema):
    code: str = Field(description="One word for each status. It never changes.")
    message: str = Field(description="The cause, for people.")


def documented(statuses: Iterable[int]) -> dict[int, Any]:
    """As the OpenAPI document lists them."""
    shape = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
    return {status: {"description": f"`{CODES[status]}`: {MEANINGS[status]}", "content": shape} for status in statuses}
