from typing import Any

from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist, PermissionDenied, RequestDataTooBig
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path
from ninja import NinjaAPI, Swagger
from ninja.errors import AuthenticationError, HttpError, ValidationError
from ninja.openapi.schema import OpenAPISchema

from topcut.api import openapi
from topcut.api.auth import Caller
from topcut.api.bodies import BoundedParser, TooManyValues
from topcut.api.routes import checks, decks, games, imports, me, meta, regulars, seasons, site, tables
from topcut.api.routes.events import cuts, desk, entries, questions, rounds, seating, series, setup, staff, standings
from topcut.api.routes.events.scoring import adjustments, cases, logs, matches, penalties, results, swaps
from topcut.middleware.api_errors import error
from tournaments.errors import Refused, Stale, Unconfirmed
from tournaments.play.logs.intake import TooLarge

# In the order that the docs show them.
AREAS = (
    me,
    site,
    games,
    setup,
    series,
    staff,
    entries,
    questions,
    decks,
    swaps,
    seating,
    rounds,
    cuts,
    matches,
    results,
    cases,
    penalties,
    desk,
    logs,
    checks,
    standings,
    adjustments,
    imports,
    meta,
    seasons,
    regulars,
)


class Docs(Swagger):
    template = "api/docs.html"


class Api(NinjaAPI):
    _document: OpenAPISchema | None = None

    def get_openapi_schema(self, **options: Any) -> OpenAPISchema:
        """Anyone can ask for it, and it takes a fifth of a second to make."""
        if self._document is None:
            schema = super().get_openapi_schema(**options)
            openapi.complete(schema)
            self._document = schema
        return self._document


api = Api(
    title="Topcut",
    version="1",
    description=openapi.INTRODUCTION,
    urls_namespace="api",
    parser=BoundedParser(),
    # Swagger's page would otherwise send the schema's address to a validator on the internet.
    docs=Docs(settings={"validatorUrl": None, "filter": True, "defaultModelsExpandDepth": 0}),
)
for area in AREAS:
    api.add_router("", area.routes)
api.add_router("", tables.router)


@api.exception_handler(HttpError)
def _refused_request(request: HttpRequest, fault: HttpError) -> HttpResponse:
    if isinstance(fault.__cause__, TooManyValues):
        return error(422, str(fault.__cause__))
    return error(fault.status_code, "The body is not JSON." if fault.status_code == 400 else fault.message)


@api.exception_handler(AuthenticationError)
def _no_token(request: HttpRequest, fault: Exception) -> HttpResponse:
    return error(401, "This call needs a token, sent as 'Authorization: Bearer TOKEN'.")


@api.exception_handler(PermissionDenied)
def _not_allowed(request: HttpRequest, fault: Exception) -> HttpResponse:
    return error(401 if getattr(request, "auth", None) == Caller() else 403, str(fault))


@api.exception_handler(Http404)
def _missing(request: HttpRequest, fault: Exception) -> HttpResponse:
    return error(404, str(fault) or "There is no such thing.")


@api.exception_handler(ObjectDoesNotExist)
def _gone(request: HttpRequest, fault: Exception) -> HttpResponse:
    """A service reads its rows again under the event's lock, by when another request may have deleted them."""
    return error(404, "There is no such thing, or no longer.")


@api.exception_handler(RequestDataTooBig)
def _too_large(request: HttpRequest, fault: Exception) -> HttpResponse:
    return error(413, f"A body of JSON has at most {settings.DATA_UPLOAD_MAX_MEMORY_SIZE:,} bytes.")


@api.exception_handler(ValidationError)
def _wrong_fields(request: HttpRequest, fault: ValidationError) -> HttpResponse:
    return error(422, " ".join(map(_cause, fault.errors[:5])))


def _cause(found: dict[str, Any]) -> str:
    # A location starts with its source, and often the name of the view's argument, which mean nothing to a caller.
    source, *place = found["loc"]
    field = ".".join(str(part)[:60] for part in (place[1:] if source == "body" or place[:1] == ["asked"] else place))
    cause = "Input should be a JSON object" if found["type"] == "model_type" else found["msg"]
    return f"{field or 'The body'}: {cause.removeprefix('Value error, ')}."


@api.exception_handler(Refused)
def _refused(request: HttpRequest, fault: Exception) -> HttpResponse:
    if isinstance(fault, Unconfirmed):
        return error(428, f"{fault} To go ahead, send it again with ?confirmed=true.")
    if isinstance(fault, TooLarge):
        return error(413, str(fault))
    return error(409 if isinstance(fault, Stale) else 422, str(fault))


urlpatterns = [path("", api.urls)]
