"""The OpenAPI document, and the promise that it makes."""

import os
import re
from pathlib import Path

from tests.serving import CHECKOUT
from tests.topcut.api.calling import document, operations
from topcut.middleware.api_errors import CODES

PROMISED = Path(__file__).with_name("promised.txt")


def shape_of(schema, depth=0):
    """Each field's path with its types, and each word that a field can be."""
    if reference := schema.get("$ref"):
        yield from shape_of(document()["components"]["schemas"][reference.rpartition("/")[2]], depth + 1)
    for part in schema.get("anyOf", schema.get("allOf", [])):
        yield from shape_of(part, depth)
    yield from (f"={word}" for word in schema.get("enum", []))
    if "items" in schema:
        yield from (f"[]{rest}" for rest in shape_of(schema["items"], depth))
    elif "properties" in schema and depth < 5:
        yield from (f".{name}{rest}" for name, part in schema["properties"].items() for rest in shape_of(part, depth))
    elif "type" in schema and "enum" not in schema:
        yield f":{schema['type']}"


def surface():
    """By call: its route, `?` its parameters, `<` its body, its status, and `>` its reply."""
    calls = {}
    for method, path, each in operations():
        facts = calls[each["operationId"]] = {f"{method}:{path}"}
        for parameter in (parameter for parameter in each["parameters"] if parameter["in"] != "path"):
            facts |= {f"?{parameter['name']}{rest}" for rest in shape_of(parameter["schema"])}
        status = min(each["responses"])
        for mark, part in (("<", each.get("requestBody", {})), (">", each["responses"][status])):
            for kind in part.get("content", {}).values():
                facts |= {mark + rest for rest in shape_of(kind.get("schema", {}))}
        facts.add(status)
    return calls


def test_nothing_that_was_promised_is_gone():
    """At a release, PROMISE=1 adds what is new to the file."""
    now = surface()
    for call, *facts in map(str.split, PROMISED.read_text().splitlines()):
        assert set(facts) - now.get(call, set()) == set(), call
    if os.environ.get("PROMISE"):
        PROMISED.write_text("".join(f"{call} {' '.join(sorted(now[call]))}\n" for call in sorted(now)))


def test_every_call_is_described_and_every_write_says_what_a_retry_does():
    schemas = document()["components"]["schemas"]
    assert len({each["operationId"] for _, _, each in operations()}) == len(operations())
    for method, path, each in operations():
        assert not path.endswith("/")
        assert all((each["summary"], each["description"]))
        if each["tags"] != ["Play"] and method != "GET" and "deck-check" not in path:
            assert "Sent again" in each["description"]
            assert "Idempotency-Key" in [parameter["name"] for parameter in each["parameters"]]
            assert all(schemas[name]["examples"] for name in re.findall(r"schemas/(\w+)", str(each.get("requestBody"))))


def test_the_manual_lists_every_call_and_every_error():
    manual = (CHECKOUT / "docs/reference/api.md").read_text()
    rows = re.findall(r"^\| (`.+?) \| ([A-Z, ]+) \|", manual, re.MULTILINE)
    listed = {
        (method, "/api/v1" + (path if path.startswith("/") else f"/events/{{slug}}/{path}"))
        for paths, methods in rows
        for path in re.findall(r"`([^`{][^`]*)`", paths.partition(" with ")[0])
        for method in methods.split(", ")
    }
    assert listed == {(method, path) for method, path, _ in operations()}
    assert all(f"| {status} | `{code}` |" in manual for status, code in CODES.items())
