"""Every failure under /api/ has one shape: a code for programs and a message for people."""

from collections.abc import Callable
from http import HTTPStatus

from django.http import HttpRequest, HttpResponseBase, JsonResponse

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
_HINTS = {
    404: "There is no such route. Routes have no trailing slash, and /api/v1/openapi.json lists them.",
    405: "This route does not take that method.",
}


View = Callable[[HttpRequest], HttpResponseBase]


def error(status: int, message: str) -> JsonResponse:
    headers = {"WWW-Authenticate": "Bearer"} if status == HTTPStatus.UNAUTHORIZED else {}
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        headers["Retry-After"] = "60"
    return JsonResponse({"code": CODES.get(status, "failed"), "message": message}, status=status, headers=headers)


def json_errors(get_response: View) -> View:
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
