"""A caller of the API, who checks each reply against the OpenAPI document."""

import json
import re
from functools import cache

import jsonschema_rs
from django.test import Client

from topcut.api.urls import api
from tournaments.accounts.models import User
from tournaments.accounts.tokens import issue_token

ROOT = "/api/v1/"


@cache
def document():
    return json.loads(json.dumps(api.get_openapi_schema()))


def operations():
    return [(method.upper(), path, each) for path, own in document()["paths"].items() for method, each in own.items()]


@cache
def _validator(reference):
    return jsonschema_rs.validator_for({"$ref": reference, "components": document()["components"]})


def path_of(route):
    return "/" + re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", route)


def as_documented(response, method):
    path = path_of(response.resolver_match.route)
    content = document()["paths"][path][method.lower()]["responses"][str(response.status_code)].get("content")
    if content is None:
        assert response.content == b""
    elif reference := content[response["Content-Type"].partition(";")[0]]["schema"].get("$ref"):
        _validator(reference).validate(response.json())


def body_schema(operation):
    """Of a call that takes JSON."""
    named = re.search(r"schemas/(\w+)", json.dumps(operation.get("requestBody")))
    return named and document()["components"]["schemas"][named[1]]


def example_of(operation, **fields):
    """A call's documented body, with any of these values that it has a place for."""
    schema = body_schema(operation)
    return {name: fields.get(name, each) for name, each in schema["examples"][0].items()} if schema else b"{}"


def token_of(actor):
    if actor is None:
        return None
    return issue_token(actor.user, "Tests") if actor.user else actor.member.token


class Caller:
    def __init__(self, token=None, under=""):
        self.token, self.under = token, under
        self.client = Client(headers={"Authorization": f"Bearer {token}"} if token else {})

    @classmethod
    def account(cls, username):
        return cls(issue_token(User.objects.create_user(username), "Tests"))

    @classmethod
    def at(cls, floor, actor=None):
        """Paths start from the floor's event, unless they start with a slash."""
        return cls(token_of(actor), f"events/{floor.event.slug}")

    def send(self, method, path="", body=None, key=None):
        address = ROOT + (path[1:] if path.startswith("/") else f"{self.under}/{path}".strip("/").replace("/?", "?"))
        data = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body)
        headers = {} if key is None else {"Idempotency-Key": key}
        response = self.client.generic(method, address, data, "application/json", headers=headers)
        as_documented(response, method)
        return response

    def __call__(self, method, path="", body=None, key=None):
        response = self.send(method, path, body, key)
        assert response.status_code < 300, response.text
        return response.json() if response.content else None

    def get(self, path=""):
        return self("GET", path)

    def items(self, path):
        return self.get(path)["items"]

    def status(self, method, path="", body=None, key=None):
        return self.send(method, path, body, key).status_code

    def refusal(self, status, method, path="", body=None, key=None):
        response = self.send(method, path, body, key)
        assert response.status_code == status, response.text
        assert set(response.json()) == {"code", "message"}
        return response.json()["message"]
