"""The manual's lists that are made from the code. `python -m tests.docs.lists` rewrites them.

A page marks the place of a list with `<!-- list: NAME -->` and `<!-- end -->`. `LISTS` has the function for each name.
"""

import argparse
import os
import re
from pathlib import Path

import django
from django.core.management import BaseCommand, get_commands, load_command_class

from engine.cli import build_parser
from engine.core.decks.exports.formats import DECK_FORMATS
from tournaments.files.formats import FORMATS

REFERENCE = Path(__file__).parents[2] / "docs/reference"
PLACE = re.compile(r"(<!-- list: (.+?) -->\n).*?(<!-- end -->)", re.DOTALL)


def table(header, rows):
    lines = [" | ".join(cell.replace("|", r"\|") for cell in row) for row in (header, *rows)]
    return "\n".join([f"| {lines[0]} |", "|---" * len(header) + "|", *(f"| {line} |" for line in lines[1:])])


def sentences(*parts):
    return " ".join(f"{part[0].upper()}{part[1:].removesuffix('.')}." for part in parts if part)


def file_formats():
    return table(("Format", "Holds"), [(each.title, each.holds) for each in FORMATS])


def deck_exports():
    return table(("Export", "Looks like"), [(each.title, f"`{each.example}`") for each in DECK_FORMATS])


def arguments_of(parser):
    """Each argument as it is typed, with its help. argparse has no public way to list them."""
    return {
        as_typed(action): action
        for action in parser._actions
        if action.help != argparse.SUPPRESS and action.dest != "help"
    }


def as_typed(action):
    value = action.metavar or ("|".join(map(str, action.choices)) if action.choices else action.dest.upper())
    value = {0: "", "+": f"{value}...", "*": f"[{value}...]", "?": f"[{value}]"}.get(action.nargs, value)
    return " ".join([*action.option_strings, value]).strip()


def arguments_table(arguments):
    rows = [(f"`{typed}`", (action.help or "") % vars(action)) for typed, action in arguments.items()]
    return table(("Argument", "Meaning"), rows)


def command(name, parser, common):
    own = {typed: action for typed, action in arguments_of(parser).items() if typed not in common}
    needed = [typed for typed, action in own.items() if action.required or not action.option_strings]
    return "\n\n".join([f"### {name}", f"`{' '.join([name, *needed])}`", parser.description, arguments_table(own)])


def site_commands():
    names = sorted((name for name, app in get_commands().items() if app == "topcut"), key=lambda n: (n != "serve", n))
    # The page explains these once.
    common = {"--encoding NAME", *arguments_of(BaseCommand().create_parser("", ""))}
    parsers = {f"topcut {name}": load_command_class("topcut", name).create_parser("topcut", name) for name in names}
    return "\n\n".join(command(name, parser, common) for name, parser in parsers.items())


def engine_commands():
    parsers = arguments_of(build_parser())["COMMAND"].choices
    each = [arguments_of(parser) for parser in parsers.values()]
    common = {typed: action for typed, action in each[0].items() if all(typed in other for other in each)}
    commands = [command(f"topcut-engine {name}", parser, common) for name, parser in parsers.items()]
    return "\n\n".join([arguments_table(common), *commands])


def values_in(schema):
    """What a JSON schema allows, in words."""
    match schema:
        case {"anyOf": [kind, {"type": "null"}], **limits}:
            return f"{values_in(kind | limits)}, or null"
        case {"enum": values}:
            return ", ".join(f"`{value}`" for value in values)
        case {"items": items}:
            return f"a list of {values_in(items)}"
        case {"minimum": least, "maximum": most} if most < 2**31 - 1:
            return f"{least:,} to {most:,}"
        case {"maxLength": length}:
            return f"text, up to {length} characters"
        case {"format": "date-time"}:
            return "a date and time"
        case {"format": "date"}:
            return "a date"
        case {"pattern": _}:
            return "a time, such as `23:59`"
    return {"boolean": "true or false", "string": "text", "integer": "an id", "object": "an object"}[schema["type"]]


def event_settings():
    # These need Django to be set up.
    from topcut.api.routes.events.settings import OPTIONS, Settings
    from tournaments.events.options import GROUPS

    schemas, rows = Settings.model_json_schema()["properties"], {group: [] for group in GROUPS}
    for name, option in OPTIONS.items():
        labels = dict(option.column.flatchoices)
        values = [f"`{value}` for “{labels[value]}”" for value in schemas[name].get("enum", ()) if value in labels]
        marks = [option.fixed and "*Fixed*", not option.copied and "*Not copied*"]
        notes = sentences(option.api_help or option.help, *marks)
        rows[option.group].append((option.label, f"`{name}`", "<br>".join(values) or values_in(schemas[name]), notes))
    header = ("On the page", "In the API", "Values", "Notes")
    return "\n\n".join(f"### {group}\n\n{table(header, rows[group])}" for group in GROUPS)


LISTS = {
    "file formats": file_formats,
    "deck exports": deck_exports,
    "topcut": site_commands,
    "topcut-engine": engine_commands,
    "event settings": event_settings,
}


def pages():
    return [page for page in sorted(REFERENCE.rglob("*.md")) if PLACE.search(page.read_text("utf-8"))]


def rewritten(page):
    return PLACE.sub(lambda place: f"{place[1]}\n{LISTS[place[2]]()}\n\n{place[3]}", page.read_text("utf-8"))


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    for page in pages():
        page.write_text(rewritten(page), "utf-8", newline="\n")
