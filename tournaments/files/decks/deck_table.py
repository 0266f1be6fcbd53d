"""Many players' decklists in one table: a row for each card, or a row for each player with the whole list in a cell."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from tournaments.files.decks.event_decks import cards_in
from tournaments.files.documents import Document
from tournaments.files.json_values import name_in
from tournaments.files.names import bare_words, name_key
from tournaments.files.recorded import RecordedDeck, Remark, UnreadableFile
from tournaments.files.tables.cells import whole_number
from tournaments.files.tables.sheets import HEADER_WITHIN, Sheet
from tournaments.files.text import quoted

HEADINGS = {
    "player": ("player", "playername", "owner", "ownername", "ownerdisplayname", "pilot"),
    "list": ("decklist", "list", "decklisttext"),
    "card": ("card", "cardname"),
    "count": ("count", "copies", "quantity", "qty", "amount"),
    "section": ("section", "board", "zone"),
    "side": ("side",),
    "archetype": ("archetype", "deck", "deckname", "decklistname", "identity"),
    "from_round": ("fromround",),
}
COLUMN_OF = {heading: column for column, headings in HEADINGS.items() for heading in headings}


def is_deck_table(document: Document) -> bool:
    """A table of players with only their archetypes is a roster."""
    found = map(_columns, document.top_rows(_likeness))
    return any(
        "player" in each and not each.keys().isdisjoint({"card", "list", "side", "from_round"}) for each in found
    )


def names_players(document: Document) -> bool:
    return any(len(found := _columns(row)) > 1 and "player" in found for row in document.top_rows(_likeness)[:5])


def read_deck_table(document: Document, sides: Sequence[str], warnings: list[Remark]) -> list[RecordedDeck]:
    if decks := [deck for sheet in document.sheets(_likeness) for deck in _decks_on(sheet)]:
        return decks
    raise UnreadableFile("a table of decklists needs rows below a header such as: player, section, count, card.")


def _likeness(headings: list[str]) -> int:
    return len(_columns(headings))


def _columns(headings: list[str]) -> dict[str, int]:
    found = ((COLUMN_OF.get("".join(bare_words(heading[:40]))), place) for place, heading in enumerate(headings[:100]))
    return {column: place for column, place in found if column}


def _decks_on(sheet: Sheet) -> list[RecordedDeck]:
    """A row is one card of one deck, or only a player's archetype."""
    for start, header in enumerate(sheet.rows[:HEADER_WITHIN], 1):  # noqa: B007 - the rows below start there
        columns = _columns(header.cells)
        if "player" in columns and ("archetype" in columns or "list" in columns or {"card", "count"} <= columns.keys()):
            break
    else:
        return []
    firsts: dict[tuple[str, str, int], RecordedDeck] = {}
    lines: defaultdict[tuple[str, str, int], defaultdict[str, list[object]]] = defaultdict(lambda: defaultdict(list))
    spellings: dict[str, str] = {}
    player, since = "", 1
    for number, row in sheet.rows[start:]:
        cell = defaultdict(str, {column: name_in(row[at]) for column, at in columns.items() if at < len(row)})
        if row == header.cells or not (cell["card"] or cell["archetype"] or cell["list"]):
            continue
        player, side, place = cell["player"] or player, cell["side"].casefold(), f"Row {number}"
        # As with the player, an empty cell goes on from the row above.
        if (since := whole_number(cell["from_round"] or str(1 if cell["player"] else since)) or 0) not in range(
            1, 1000
        ):
            raise UnreadableFile(Remark(place, f"“from round” is {quoted(cell['from_round'])}. Give a round's number."))
        key = name_key(player), side, since
        firsts.setdefault(key, RecordedDeck(player, place, archetype=cell["archetype"], side=side, from_round=since))
        if cell["list"]:
            firsts[key] = replace(firsts[key], text=row[columns["list"]])
        if cell["card"]:
            line = {"name": cell["card"], "count": cell["count"]}
            cards_in({cell["section"] or "main": [line]}, place, spellings)
            lines[key][cell["section"] or "main"].append(line)
    for key, deck in firsts.items():
        deck.cards.update(cards_in(lines[key], deck.place, spellings))
    return list(firsts.values())
