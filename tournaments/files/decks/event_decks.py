"""An event's decklists in one JSON file."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from engine.core.decks.plain import card_key
from tournaments.files.documents import Document
from tournaments.files.limits import LONGEST_NAME, MOST_FAULTS, MOST_PLAYERS, check_limit
from tournaments.files.names import name_key, tidy
from tournaments.files.recorded import Deck, RecordedDeck, Remark, UnreadableFile
from tournaments.files.tables.cells import whole_number
from tournaments.files.text import parse_json, quoted, text_of

MOST_COPIES = 999
MOST_SECTIONS = 20
STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")
SECTION_NAMES = {"mainboard": "main", "maindeck": "main", "main deck": "main", "side": "sideboard", "sb": "sideboard"}
SECTION_NAMES |= {"deck": "main", "leaders": "leader"}
SHAPE = '{"decks": [{"player": "...", "main": [{"count": 4, "name": "..."}], "sideboard": [...]}]}'


@dataclass(frozen=True, slots=True)
class RecordedDecks:
    """Each player's deck, as counts by card name in `main`, `sideboard` and any other section that the file has."""

    decks: dict[str, Deck]
    format: str
    warnings: list[Remark]


def is_decks_json(document: Document) -> bool:
    listed = _lowered(document.json).get("decks") if isinstance(document.json, dict) else None
    first = map(_lowered, document.objects[:5] if isinstance(document.json, list) else ())
    return listed is not None or any(
        "player" in each and not each.keys().isdisjoint({"main", *SECTION_NAMES}) for each in first
    )


def read_decks_json(document: Document, sides: Sequence[str], warnings: list[Remark]) -> list[RecordedDeck]:
    recorded = decks_in(document.json, None, warnings)
    return [RecordedDeck(player, document.name, cards) for player, cards in recorded.decks.items()]


def read_decks(content: bytes, players: Iterable[str] | None = None, encoding: str = "") -> RecordedDecks:
    """Given the event's `players`, decks come under their spelling, and anybody else's is left out with a warning."""
    warnings: list[Remark] = []
    return decks_in(parse_json(text_of(content, warnings, encoding)), players, warnings)


def decks_in(document: object, players: Iterable[str] | None, warnings: list[Remark]) -> RecordedDecks:
    top = _lowered(document) if isinstance(document, dict) else {"decks": document}
    entries = top.get("decks")
    if not isinstance(entries, list):
        raise UnreadableFile(f"the file has no list of decks. It should look like {SHAPE}.")
    check_limit(len(entries), MOST_PLAYERS, "decks")

    known = None if players is None else {name_key(player): player for player in players}
    cards: dict[str, str] = {}
    places: dict[str, str] = {}
    decks: dict[str, Deck] = {}
    faults: list[Remark] = []
    for number, entry in enumerate(entries, 1):
        place = f"Deck {number}"
        try:
            player, deck = _deck(entry, place, cards)
        except UnreadableFile as error:
            faults += error.faults
            if len(faults) >= MOST_FAULTS:
                break
            continue
        key = name_key(player)
        if places.setdefault(key, place) != place:
            faults.append(Remark(place, f"{player} has two decks; see also {places[key].lower()}."))
        elif known is not None and key not in known:
            warnings.append(Remark(place, f"{player} is not in the event, so their deck was left out."))
        elif not any(deck.values()):
            warnings.append(Remark(place, f"the deck of {player} has no cards, so it was left out."))
        else:
            decks[known[key] if known else player] = deck
    if faults:
        raise UnreadableFile(*faults)
    game_format = top.get("format")
    return RecordedDecks(decks, tidy(game_format)[:LONGEST_NAME] if isinstance(game_format, str) else "", warnings)


def _lowered(entry: Mapping[str, object]) -> dict[str, object]:
    return {key.strip().casefold(): value for key, value in entry.items()}


def _name(value: object, place: str, whose: str) -> str:
    name = tidy(str(value)) if isinstance(value, str | int) else ""
    if not 0 < len(name) <= LONGEST_NAME:
        raise UnreadableFile(Remark(place, f"{whose} name is missing, or longer than {LONGEST_NAME} characters."))
    return name


def _deck(entry: object, place: str, cards: dict[str, str]) -> tuple[str, Deck]:
    if not isinstance(entry, dict):
        raise UnreadableFile(Remark(place, f"this is not a deck. The file should look like {SHAPE}."))
    # A deck's name may be under the key "deck".
    fields = {key if isinstance(x, str) else SECTION_NAMES.get(key, key): x for key, x in _lowered(entry).items()}
    player = _name(fields.get("player"), place, "the player's")
    if "main" not in fields:
        raise UnreadableFile(Remark(place, f"the deck of {player} has no main section."))
    usual = {section: fields.get(section) for section in ("main", "sideboard")}
    others = {section: listed for section, listed in fields.items() if _lists_cards(listed)}
    return player, cards_in(usual | others, f"{place} ({player})", cards)


def cards_in(sections: Mapping[str, object], place: str, spellings: dict[str, str]) -> Deck:
    """Each section is a list of lines, or counts by name. `spellings` keeps one card from being counted as two."""
    check_limit(len(sections), MOST_SECTIONS, "sections in one deck")
    deck: Deck = {}
    for section, listed in sections.items():
        where, key = f"{place}, {quoted(section)}", name_key(section[:LONGEST_NAME])[:LONGEST_NAME].strip(".: ")
        counts = deck.setdefault(SECTION_NAMES.get(key, key), {})
        for written, count in _lines(listed, where) if listed is not None else ():
            copies = whole_number(str(count).strip())
            if not isinstance(written, str) or (name := spellings.get(written)) is None:
                name = _name(written, where, "a card's").translate(STRAIGHT_QUOTES)
                name = spellings[str(written)] = spellings.setdefault(f"\0{card_key(name)}", name)
            if copies is None or copies + counts.get(name, 0) > MOST_COPIES:
                fault = f"the count of {name} is {quoted(count)}. Give a whole number up to {MOST_COPIES}."
                raise UnreadableFile(Remark(where, fault))
            if copies:
                counts[name] = counts.get(name, 0) + copies
    return deck


def _lists_cards(listed: object) -> bool:
    return isinstance(listed, list) and any(isinstance(line, dict) and "count" in _lowered(line) for line in listed)


def _lines(listed: object, place: str) -> list[tuple[object, object]]:
    if isinstance(listed, dict):
        return list(listed.items())
    if not isinstance(listed, list) or not all(isinstance(line, dict) for line in listed):
        raise UnreadableFile(Remark(place, 'this must be a list of cards, each as {"count": 4, "name": "..."}.'))
    return [(line.get("name", line.get("cardname")), line.get("count")) for line in map(_lowered, listed)]
