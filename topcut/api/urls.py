from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.urls import path
from ninja import NinjaAPI, Swagger
from ninja.errors import AuthenticationError, HttpError, ValidationError
from ninja.openapi.schema import OpenAPISchema

import engine
from topcut.api import tables
from topcut.api.errors import error
from tournaments.play.refusals import Refused, Stale


class Api(NinjaAPI):
    def get_openapi_schema(self, **options: Any) -> OpenAPISchema:
        """A view is described by the engine's own types, which pydantic cannot read."""
        schema = super().get_openapi_schema(**options)
        (view,), parts = msgspec.json.schema_components([engine.View], ref_template="#/components/schemas/{name}")
        schemas = schema["components"]["schemas"]
        schemas.update(parts)
        schemas["Table"]["properties"]["view"]["anyOf"] = [view, {"type": "null"}]
        return schema


# Swagger's page would otherwise send the schema's address to a validator on the internet.
api = Api(title="Topcut", version="1", urls_namespace="api", docs=Swagger(settings={"validatorUrl": None}))
api.add_router("", tables.router)


@api.exception_handler(HttpError)
def _refused_request(request: HttpRequest, fault: HttpError) -> HttpResponse:
    return error(fault.status_code, "The body is not JSON." if fault.status_code == 400 else fault.message)


@api.exception_handler(AuthenticationError)
def _no_token(request: HttpRequest, fault: AuthenticationError) -> HttpResponse:
    return error(401, "This call needs a token, sent as 'Authorization: Bearer TOKEN'.")


@api.exception_handler(ValidationError)
def _wrong_fields(request: HttpRequest, fault: ValidationError) -> HttpResponse:
    # A location starts with "body" and the name of the view's argument, which mean nothing to the caller.
    causes = (f"{'.'.join(map(str, each['loc'][2:4])) or 'The body'}: {each['msg']}." for each in fault.errors[:5])
    return error(422, " ".join(causes))


@api.exception_handler(Refused)
def _refused_move(request: HttpRequest, fault: Refused) -> HttpResponse:
    return error(409 if isinstance(fault, Stale) else 422, str(fault))


urlpatterns = [path("", api.urls)]
