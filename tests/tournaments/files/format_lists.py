"""The docs' lists of formats, made from the tables of formats: `python -m tests.tournaments.files.format_lists`."""

import re
from pathlib import Path

from engine.core.decks.exports.formats import DECK_FORMATS
from tournaments.files.formats import FORMATS

DOCS = Path(__file__).parents[3] / "docs"
TABLES = {
    "reference/files.md": ("| Format | Holds |", [(each.title, each.holds) for each in FORMATS]),
    "develop/engine.md": (
        "| Export | Looks like |",
        [(x.title, f"`{x.example}`".replace("|", r"\|")) for x in DECK_FORMATS],
    ),
}


def with_list(name):
    header, rows = TABLES[name]
    table = "".join(f"{line}\n" for line in (header, "|---|---|", *(f"| {' | '.join(row)} |" for row in rows)))
    text, found = re.subn(rf"{re.escape(header)}\n(?:\|.*\n)*", lambda _: table, (DOCS / name).read_text("utf-8"))
    assert found == 1
    return text


if __name__ == "__main__":
    for name in TABLES:
        (DOCS / name).write_text(with_list(name), "utf-8")
