"""The parts of the OpenAPI document that belong to no one call."""

import json
import re
from typing import Any

import msgspec
from django.urls.converters import SlugConverter

import engine
from topcut.api.errors import documented

INTRODUCTION = """\
Run card-game events, and read their results and statistics. Every path here is under `/api/v1`.

**Tokens.** Send `Authorization: Bearer TOKEN`. An account makes one at `/accounts/tokens/`, and the site's owner with
`topcut token USERNAME`. A player with no account uses the `token` of their entry's member, which is also the code in
their private link. Public things need none, and cookies count for nothing.

**To run an event:**

1. `POST /events` with a name and one of `GET /presets`.
2. `POST /events/{slug}/entries` with the players' names, and `PUT /events/{slug}/members/{member_id}/deck` for each.
3. `PUT /events/{slug}/rounds/1` pairs a draft, and `POST /events/{slug}/rounds/1/publish` shows it to the players.
4. `GET /events/{slug}/matches?round=1` lists the tables. Staff `PUT` each one's `result`, or its players `PUT` a
   `report` and confirm it.
5. Do as the event's `next_step` says: pair the next round, `PUT /events/{slug}/cut`, or `POST /events/{slug}/finish`.
6. `GET /events/{slug}/standings`.

**Lists** are `{"items", "count", "next"}`, and take `limit` and `offset`.

**Errors** are `{"code", "message"}`, and change nothing. A 428 names what would break, and yields to `?confirmed=true`.

**Retries.** Send a write with an `Idempotency-Key`, and for a day the same request with the same key takes effect once.
The reply to a repeat shows the thing as it is by then. Each write says what happens with no key. A `version` is opaque
text: quote it, and a write to something that has changed since answers 409.

Later releases may add calls, fields, and words to the lists that replies choose from.
"""

PARAMETERS = {
    "slug": "The event's.",
    "game": "A game's `key`.",
    "number": "The round's, from 1.",
    "game_number": "In the match, from 1.",
    "entry_id": "An entry's `id`.",
    "member_id": "The `id` of one of an entry's `members`.",
    "match_id": "A match's `id`.",
    "log_id": "A log's `id`.",
    "penalty_id": "A penalty's `id`.",
    "question_id": "A question's `id`.",
    "username": "An account's.",
    "key": "The check's or the import's.",
    "adjustment_id": "An adjustment's `id`.",
    "announcement_id": "An announcement's `id`.",
    "case_id": "A case's `id`.",
    "regular_id": "A regular's `id`.",
    "day": "One of the series' `days`.",
    "season_slug": "The season's `slug`.",
    "table": "As `POST /practice` or the table's page gives it.",
}


def complete(schema: dict[str, Any]) -> None:
    schemas = schema["components"]["schemas"]
    # A view is described by the engine's own types, which pydantic cannot read.
    (view,), parts = msgspec.json.schema_components([engine.View], ref_template="#/components/schemas/{name}")
    assert not parts.keys() & schemas.keys()
    schemas.update(parts)
    schemas["Table"]["properties"]["view"]["anyOf"] = [view, {"type": "null"}]
    for methods in schema["paths"].values():
        for method, operation in methods.items():
            anywhere = documented([400, 429, 500, 503, *[413] * (method != "get")])
            operation["responses"] = dict(sorted((anywhere | operation["responses"]).items()))
            for parameter in operation["parameters"]:
                if parameter["in"] == "path":
                    _describe_part(parameter)
                elif parameter["in"] == "query":
                    _drop_null(parameter["schema"])
    _tidy_names(schema)


def _describe_part(parameter: dict[str, Any]) -> None:
    name, shape = parameter["name"], parameter["schema"]
    parameter["description"] = PARAMETERS[name]
    if shape["type"] == "integer":
        shape["minimum"] = 1
    elif name not in ("username", "day"):
        shape["pattern"] = f"^{SlugConverter.regex}$"


def _tidy_names(schema: dict[str, Any]) -> None:
    """Clients are generated with these names. Ninja also leaves the models behind that hold a query's parameters."""
    text = re.sub(r'"(#/components/schemas/|)(?:Page|Figures)_(\w+)_"', r'"\1\2Page"', json.dumps(schema))
    schema.update(json.loads(text))
    used, schemas = set(re.findall(r"#/components/schemas/(\w+)", text)), schema["components"]["schemas"]
    schema["components"]["schemas"] = {name: schemas[name] for name in sorted(used)}


def _drop_null(schema: dict[str, Any]) -> None:
    """An address cannot say null: it leaves the parameter out."""
    if {"type": "null"} in schema.get("anyOf", ()):
        (kind,) = (each for each in schema.pop("anyOf") if each != {"type": "null"})
        schema.update(kind)
