"""Every failure of the API has one shape: a code for programs and a message for people."""

from collections.abc import Callable
from http import HTTPStatus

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
    422: "invalid",
    429: "too_many_requests",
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
    return JsonResponse({"code": CODES.get(status, "failed"), "message": message}, status=status, headers=headers)


def one_shape_of_error(get_response: View) -> View:
    """Django answers an unknown route, a wrong method or a crash with a page, which no program can read."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        status = response.status_code
        if status < 400 or not request.path.startswith(ROOT) or response.get("Content-Type") == "application/json":
            return response
        shaped = error(status, _HINTS.get(status, f"{HTTPStatus(status).phrase}."))
        if "Allow" in response:
            shaped["Allow"] = response["Allow"]
        return shaped

    return middleware
