from urllib.parse import quote

import pytest
import schemathesis
from django.core.cache import cache
from django.core.signals import request_finished, request_started
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections, transaction

from tests.topcut.api.calling import Caller, body_schema, example_of, operations
from tests.topcut.api.fuzzing import AWKWARD, CONFORMANCE, Site, fuzz
from tournaments.play import rate_limits

pytestmark = pytest.mark.django_db

# These have the fields of a call that is tried.
ALIKE = {"create_event", "copy_event", "list_archetypes", "list_matchups", "report_result", "change_question"}


@pytest.fixture(autouse=True)
def no_limit(monkeypatch):
    monkeypatch.setattr(rate_limits, "MOST_A_MINUTE", 10**9)
    yield
    # These requests must not count against a later test's.
    cache.clear()


@pytest.fixture
def application():
    """As under Django's test client, a request must not close the test's own connection."""
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    site = get_wsgi_application()
    # Its WSGI transport gives no address, and asks for gzip, which it cannot read.
    yield lambda environ, start: site(environ | {"REMOTE_ADDR": "127.0.0.1", "HTTP_ACCEPT_ENCODING": ""}, start)
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


@pytest.mark.long
def test_schemathesis_finds_no_server_error_and_no_undocumented_reply(application):
    site, reached = Site(), {}

    def send(case, headers):
        with transaction.atomic():
            status = case.call_and_validate(headers=headers, checks=CONFORMANCE).status_code
            transaction.set_rollback(True)
        return status

    for found in schemathesis.openapi.from_wsgi("/api/v1/openapi.json", application).get_all_operations():
        reached[found.ok().label] = fuzz(found.ok(), site, "organizer", send, examples=4)
    assert len(reached) == len(operations())
    assert sum(min(statuses) < 300 for statuses in reached.values()) > len(reached) / 2


@pytest.mark.long
def test_no_awkward_value_in_any_field_is_a_server_error():
    """`Caller` raises whatever a view raises, and fails on an undocumented status."""
    site = Site()

    def send(method, address, body):
        with transaction.atomic():
            assert organizer.status(method, address, body) < 500
            transaction.set_rollback(True)

    for method, path, operation in operations():
        if operation["tags"] == ["Play"] or operation["operationId"] in ALIKE:
            continue
        token, ids, fields = site.aim(method, path, "organizer")
        organizer, address = Caller(token), path.removeprefix("/api/v1").format(**ids) + "?game=1&version=1"
        body, schema = example_of(operation, **fields), body_schema(operation)
        for field, shape in schema["properties"].items() if schema else ():
            for value in suited(shape):
                send(method, address, body | {field: value})
        for parameter in operation["parameters"]:
            name, shape = parameter["name"], parameter["schema"]
            if parameter["in"] == "query" and name not in ("limit", "offset"):
                for value in suited(shape):
                    send(method, f"{address}&{name}={quote(str(value), errors='surrogatepass')}", body)
            elif parameter["in"] == "path" and shape["type"] == "integer":
                for value in (0, 2**31, 2**63):
                    send(method, path.removeprefix("/api/v1").format(**ids | {name: value}), body)


def suited(shape):
    """The values that pass for the field's type, since pydantic turns the rest away alike."""
    kinds = {"string": str, "integer": int | float, "array": list, "object": dict, "null": type(None)}
    allowed = [each.get("type") for each in shape.get("anyOf", [shape]) if "enum" not in each]
    return [value for value in AWKWARD if any(isinstance(value, kinds[each]) for each in allowed if each in kinds)]
