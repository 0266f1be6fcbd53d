"""Reading a whole card set. Either all of it loads, or `Unreadable` lists every mistake."""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from engine.core.catalogue.names import fold
from engine.core.decks import text as decktext
from engine.core.decks.deck import Deck
from engine.core.errors import Unreadable, quoted
from engine.games.neocatics.decks import formats
from engine.games.neocatics.sets.abilities import (
    ABILITY_FIELDS,
    IN_EFFECTS,
    Context,
    read_declared,
    read_kind,
    read_static,
)
from engine.games.neocatics.sets.entry import Entry, Mistakes, plain, tidy
from engine.games.neocatics.sets.printed import Ability, CardSet, Printed
from engine.games.neocatics.sets.text import MAX_SET_BYTES, parse, plain_text
from engine.games.neocatics.sets.vocabulary import BASE, BATTLER, BOSS, COMMAND, HYPER, MAX_AMOUNT, TASK, TOOL, TYPES

SAMPLE = Path(__file__).with_name("sample.toml")
MAX_CARDS = 1_000
MAX_DECKS = 50
MAX_ABILITIES = 6
MAX_TAGS = 8
MAX_SET_TAGS = 200
BASE_USES = 2

_COMMON_FIELDS = ("name", "type", "tags", "scripted")
CARD_FIELDS = {
    BATTLER: ("hp", "move", "static"),
    BASE: (*ABILITY_FIELDS, "uses", "static", "only_for", "elevate"),
    HYPER: (*ABILITY_FIELDS, "starting_charges", "static", "only_for", "elevate"),
    TOOL: ("static", "only_for", "elevate"),
    COMMAND: (*ABILITY_FIELDS, "elevate"),
    TASK: ("static", "elevate"),
    BOSS: ("hp",),
}
_ANY_FIELD = {field for fields in CARD_FIELDS.values() for field in fields}
_COSTS = {"cost": "A base move always costs 1 charge, and a hyper 2."}
_REMARKS = dict.fromkeys(("text", "description", "notes"), "Keep a remark on a line that starts with #.")
_UNSCRIPTED = "Write what the card does, or list it without that by adding scripted = false."


def load_set(path: Path) -> CardSet:
    try:
        if not path.is_file():
            raise Unreadable(f"A card set is one TOML file, and {quoted(path.name)} is not a file.")
        with path.open("rb") as file:
            return read_set(file.read(MAX_SET_BYTES + 1))
    except OSError as error:
        raise Unreadable(f"Cannot read the card set {quoted(path.name)}: {error.strerror or error}.") from error


def read_set(content: bytes) -> CardSet:
    text = plain_text(content)
    top = Entry(parse(text), "The set", [])
    top.allow(("name", "notice", "card", "deck"), "a set", _REMARKS)
    top.require("name", '"My set", above the first card')
    name, notice = top.name(), top.text("notice", 300)
    if "card" not in top:
        top.fault(None, "it has no cards. Start each one with a line that says [[card]].")
    cards = _cards(_headed(top, "card", MAX_CARDS, text))
    decks = _decks(_headed(top, "deck", MAX_DECKS, text), cards)
    if top.mistakes:
        raise Mistakes(top.mistakes)
    return CardSet(name, tuple(cards[name] for name in sorted(cards)), notice, decks)


def _headed(top: Entry, heading: str, most: int, text: str) -> list[Entry]:
    """The cards or the decks, each known by its name and the line of its heading."""
    entries = top.entries(heading, heading, most)
    pattern = re.compile(rf"\s*\[\[\s*{heading}\s*\]\]", re.I)
    lines = [number for number, line in enumerate(text.split("\n"), 1) if pattern.match(line)]
    for index, entry in enumerate(entries):
        entry.where = heading.capitalize() + entry.where.removeprefix(f"{top.where}, {heading}")
        if len(lines) == len(entries):
            entry.where += f" (line {lines[index]})"
    return entries


def _cards(entries: list[Entry]) -> dict[str, Printed]:
    # Names and tags come first, since any card may mention any other.
    names, tags = [], []
    taken: dict[str, str] = {}
    for entry in entries:
        entry.mend(_COMMON_FIELDS, _ANY_FIELD)
        entry.require("name", '"Card Name"')
        names.append(name := entry.name())
        tags.append(tuple(sorted({plain(tag) for tag in entry.texts("tags", MAX_TAGS)})))
        if name and fold(name) in taken:
            entry.fault("name", f"a decklist could not tell it from the earlier card {quoted(taken[fold(name)])}.")
        elif fold(decktext.tidy(name)) != fold(name):
            entry.fault("name", "a decklist would take part of it for forum markup.")
        taken[fold(name)] = name
        if any(tag in ("", "any card", *TYPES) for tag in tags[-1]):
            entry.fault("tags", "a tag must be a word of its own, and not a type of card.")
    every_tag = sorted({tag for each in tags for tag in each})
    if len(every_tag) > MAX_SET_TAGS:
        raise Unreadable(f"A set may have {MAX_SET_TAGS} different tags at most, and this has {len(every_tag):,}.")
    context = Context("", False, every_tag, [name for name in names if name])
    return {
        name: _card(entry, Printed(name, entry.likeliest("type", TYPES, 55), tags=own), context)
        for entry, name, own in zip(entries, names, tags, strict=True)
    }


def _card(entry: Entry, card: Printed, context: Context) -> Printed:
    entry.require("type", f'"command". The types are: {", ".join(TYPES)}')
    if not card.type:
        return card
    hints = _COSTS | _REMARKS | IN_EFFECTS
    if card.type in (BATTLER, TOOL, TASK):
        home = "[[card.move]] or [[card.static]]" if card.type == BATTLER else "[[card.static]]"
        hints |= dict.fromkeys((*IN_EFFECTS, *ABILITY_FIELDS, "when"), f"It belongs under a {home} heading.")
    entry.allow((*_COMMON_FIELDS, *CARD_FIELDS[card.type]), f"a {card.type}", hints)
    context = Context(card.type, "elevate" in entry, context.tags, context.names)
    card = replace(
        card,
        scripted=entry.switch("scripted", default=True) and card.type != BOSS,
        hp=entry.number("hp", 1, MAX_AMOUNT),
        elevate=entry.number("elevate", 0, 9) if "elevate" in entry else None,
        uses=entry.number("uses", 1, 9, BASE_USES) if card.type == BASE else 0,
        starting_charges=entry.number("starting_charges", 0, 1),
        only_for=read_kind(entry, "only_for", context),
    )
    if not card.scripted:
        for field in (*ABILITY_FIELDS, "move", "static"):
            if field in entry:
                entry.fault(field, "a card with scripted = false has no effects. Remove one or the other.")
        return card
    needed = "move" if card.type == BATTLER else "static" if card.type in (TOOL, TASK) else "effects"
    if needed not in entry:
        entry.fault(needed, f"it is missing. {_UNSCRIPTED}")
    if card.type == BATTLER:
        entry.require("hp", "120")
    text = read_declared(entry, context, "", on_battler=card.type != COMMAND) if "effects" in entry else None
    moves = tuple(_move(move, context) for move in entry.entries("move", "move", MAX_ABILITIES))
    statics = tuple(read_static(static, context) for static in entry.entries("static", "static", MAX_ABILITIES))
    for field, abilities in (("move", moves), ("static", statics)):
        for name, count in Counter(ability.name for ability in abilities if ability.name).items():
            if count > 1:
                entry.fault(field, f"two of them are called {quoted(name)}.")
    return replace(card, text=text, moves=moves, statics=statics)


def _move(entry: Entry, context: Context) -> Ability:
    entry.allow(("name", *ABILITY_FIELDS), "a move", _COSTS | _REMARKS | IN_EFFECTS)
    entry.require("name", '"Scratch"')
    return read_declared(entry, context, entry.name(), on_battler=True)


def _decks(entries: list[Entry], cards: Mapping[str, Printed]) -> dict[str, Deck]:
    decks: dict[str, Deck] = {}
    for entry in entries:
        before = len(entry.mistakes)
        entry.allow(("name", "battlers", "main"), "a deck")
        entry.require("name", '"my-deck"')
        entry.require("battlers", '["First Battler", "Second Battler"]')
        if (name := entry.name()) and name in decks:
            entry.fault("name", "an earlier deck has that name.")
        battlers = [entry.match("battlers", text, cards, "a card of this set") for text in entry.texts("battlers", 9)]
        deck = {"battlers": dict(sorted(Counter(battlers).items())), "main": _main(entry, cards), "sideboard": {}}
        decks[name] = deck
        if len(entry.mistakes) == before:
            for fault in formats.deck_faults(deck, cards, formats.STANDARD):
                entry.fault(None, fault.text)
            for card in (cards[name] for section in deck.values() for name in section):
                if card.type and not card.scripted:
                    entry.fault(None, f"{quoted(card.name)} is not scripted, and bots must be able to play this deck.")
    return dict(sorted(decks.items()))


def _main(entry: Entry, cards: Mapping[str, Printed]) -> dict[str, int]:
    listed = entry.fields.get("main")
    if not isinstance(listed, dict):
        entry.fault("main", 'list the cards under a [deck.main] heading, one a line, as in "Card Name" = 4.')
        return {}
    main: Counter[str] = Counter()
    for written, copies in listed.items():
        name = entry.match("main", tidy(written), cards, "a card of this set")
        if type(copies) is int and 1 <= copies <= 999:
            main[name] += copies
        else:
            entry.fault("main", f"{quoted(copies)} is not a number of copies of {quoted(written)}.")
    return dict(sorted(main.items()))
