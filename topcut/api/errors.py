"""Every failure of the API has one shape: a code for programs and a message for people."""

from collections.abc import Callable, Iterable
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponseBase, JsonResponse
from ninja import Field, Schema

ROOT = "/api/"
CODES = {
    400: "unreadable",
    401: "unauthorized",
    403: "forbidden",
    404: "not_found",
    405: "method_not_allowed",
    409: "conflict",
    413: "too_large",
    422: "invalid",
    428: "unconfirmed",
    429: "too_many_requests",
    500: "failed",
    503: "unavailable",
}
MEANINGS = {
    400: "The request cannot be read, as when the body is not JSON.",
    401: "The token is missing, wrong or revoked.",
    403: "The token's holder may not do this, or not yet.",
    404: "There is no such thing, or it is hidden from the caller.",
    409: "It has changed since the caller read it. Read it again.",
    413: "The body is too large.",
    422: "A field is missing or wrong, or the event's rules refuse this. The message says why.",
    428: "It would break something, which the message names. To go ahead, send it again with `?confirmed=true`.",
    429: "Too many of these have come from the caller, or from their address. Wait a minute.",
    500: "The site is at fault.",
    503: "The site's database is down or full. Send it again later, with the same `Idempotency-Key`.",
}
_HINTS = {
    404: "There is no such route. Routes have no trailing slash, and /api/v1/openapi.json lists them.",
    405: "This route does not take that method.",
}

View = Callable[[HttpRequest], HttpResponseBase]


class Error(Schema):
    code: str = Field(description="One word for each status. It never changes.")
    message: str = Field(description="The cause, for people.")


def error(status: int, message: str) -> JsonResponse:
    headers = {"WWW-Authenticate": "Bearer"} if status == HTTPStatus.UNAUTHORIZED else {}
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        headers["Retry-After"] = "60"
    return JsonResponse({"code": CODES.get(status, "failed"), "message": message}, status=status, headers=headers)


def documented(statuses: Iterable[int]) -> dict[int, Any]:
    """As the OpenAPI document lists them."""
    shape = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
    return {status: {"description": f"`{CODES[status]}`: {MEANINGS[status]}", "content": shape} for status in statuses}


def one_shape_of_error(get_response: View) -> View:
    """Django answers an unknown route, a wrong method or a crash with a page, which no program can read."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if not request.path.startswith(ROOT):
            return response
        # What a reply shows depends on its token.
        response.headers.setdefault("Cache-Control", "no-store")
        status = response.status_code
        if status < 400 or response.get("Content-Type") == "application/json":
            return response
        shaped = error(status, _HINTS.get(status, f"{HTTPStatus(status).phrase}."))
        if "Allow" in response:
            shaped["Allow"] = response["Allow"]
        return shaped

    return middleware
