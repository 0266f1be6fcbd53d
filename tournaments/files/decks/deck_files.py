"""Many players' decklists at once: a text file for each, one table, or one JSON file."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import PureWindowsPath

from tournaments.files.decks.event_decks import cards_in, read_decks
from tournaments.files.json_values import name_in
from tournaments.files.limits import MOST_PLAYERS, check_limit
from tournaments.files.names import bare_words, name_key
from tournaments.files.recorded import RecordedDeck, Remark, UnreadableFile
from tournaments.files.tables.cells import whole_number
from tournaments.files.tables.sheets import HEADER_WITHIN, Sheet, read_sheets
from tournaments.files.text import quoted, text_of
from tournaments.files.zips import File, is_zip, loose_files

HEADINGS = {
    "player": ("player", "playername", "owner", "pilot"),
    "card": ("card", "cardname"),
    "count": ("count", "copies", "quantity", "qty", "amount"),
    "section": ("section", "board", "zone"),
    "side": ("side",),
    "archetype": ("archetype", "deck", "deckname", "identity"),
    "from_round": ("fromround",),
}
COLUMN_OF = {heading: column for column, headings in HEADINGS.items() for heading in headings}
NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|_.]')
FROM_ROUND = re.compile(r"[-–_ (\[]{1,4}from[-_ ]round[-_ ]?([1-9]\d{0,2})[)\]]?$", re.IGNORECASE)
DECKS_JSON = re.compile(r'\s*[\[{].*?"player"\s*:', re.IGNORECASE | re.DOTALL)


def file_stem(player: str) -> str:
    """A player's name as a file may carry it on any system."""
    return " ".join(NOT_IN_FILE_NAMES.sub(" ", player).split())


def file_key(player: str) -> str:
    return name_key(file_stem(player)) or name_key(player)


def read_deck_files(
    files: Iterable[File], sides: Sequence[str], warnings: list[Remark], encoding: str = ""
) -> list[RecordedDeck]:
    """Players are as the files name them: a text file by its own name, or by its folder's."""
    decks, loose = [], loose_files(files)
    for file in loose:
        try:
            decks += _decks_in(file, sides, warnings, encoding)
        except UnreadableFile as error:
            if len(loose) == 1:
                raise
            warnings += [Remark(file.name, f"{fault} The file was left out.") for fault in error.faults[:5]]
        check_limit(len(decks), 2 * MOST_PLAYERS, "decks")
    return decks


def _decks_in(file: File, sides: Sequence[str], warnings: list[Remark], encoding: str) -> list[RecordedDeck]:
    path = PureWindowsPath(file.name)
    guesses: list[Remark] = []
    text = "" if is_zip(file.content) else text_of(file.content, guesses, encoding)
    warnings += [replace(guess, place=file.name) for guess in guesses]
    start = text[:100_000]
    if DECKS_JSON.match(start) or (path.suffix.casefold() == ".json" and '"decks"' in start.casefold()):
        recorded = read_decks(text.encode())
        warnings += recorded.warnings
        return [RecordedDeck(player, file.name, cards) for player, cards in recorded.decks.items()]
    if not start or re.search("|".join(HEADINGS["player"]), start[:2_000], re.IGNORECASE):
        sheets = read_sheets(file.content, lambda row: len(_columns(row)), [], encoding)
        if decks := [deck for sheet in sheets for deck in _decks_on(sheet)]:
            return decks
        if not start or any(len(found := _columns(row.cells)) > 1 and "player" in found for row in sheets[0].rows[:5]):
            raise UnreadableFile(
                "a table of decklists needs rows below a header such as: player, section, count, card."
            )
    words = "|".join(map(re.escape, [*sides, "deck", "decklist", "list"]))
    later = FROM_ROUND.search(path.stem)
    stem = re.sub(rf"(?:^|[-–_ (\[]{{1,4}})(?:{words})[)\]]?$", "", FROM_ROUND.sub("", path.stem), flags=re.IGNORECASE)
    player = name_in(stem or path.parent.name or path.stem)
    return [RecordedDeck(player, file.name, text=text, from_round=int(later[1]) if later else 1)]


def _columns(headings: list[str]) -> dict[str, int]:
    found = ((COLUMN_OF.get("".join(bare_words(heading[:40]))), place) for place, heading in enumerate(headings[:100]))
    return {column: place for column, place in found if column}


def _decks_on(sheet: Sheet) -> list[RecordedDeck]:
    """A row is one card of one deck, or only a player's archetype."""
    for start, header in enumerate(sheet.rows[:HEADER_WITHIN], 1):  # noqa: B007 - the rows below start there
        columns = _columns(header.cells)
        if "player" in columns and ("archetype" in columns or {"card", "count"} <= columns.keys()):
            break
    else:
        return []
    firsts: dict[tuple[str, str, int], RecordedDeck] = {}
    lines: defaultdict[tuple[str, str, int], defaultdict[str, list[object]]] = defaultdict(lambda: defaultdict(list))
    spellings: dict[str, str] = {}
    player, since = "", 1
    for number, row in sheet.rows[start:]:
        cell = defaultdict(str, {column: name_in(row[at]) for column, at in columns.items() if at < len(row)})
        if row == header.cells or not (cell["card"] or cell["archetype"]):
            continue
        player, side, place = cell["player"] or player, cell["side"].casefold(), f"Row {number}"
        # As with the player, an empty cell goes on from the row above.
        if (since := whole_number(cell["from_round"] or str(1 if cell["player"] else since)) or 0) not in range(
            1, 1000
        ):
            raise UnreadableFile(Remark(place, f"“from round” is {quoted(cell['from_round'])}. Give a round's number."))
        key = name_key(player), side, since
        firsts.setdefault(key, RecordedDeck(player, place, archetype=cell["archetype"], side=side, from_round=since))
        if cell["card"]:
            line = {"name": cell["card"], "count": cell["count"]}
            cards_in({cell["section"] or "main": [line]}, place, spellings)
            lines[key][cell["section"] or "main"].append(line)
    for key, deck in firsts.items():
        deck.cards.update(cards_in(lines[key], deck.place, spellings))
    return list(firsts.values())
