"""The rules of deck building in each format."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations

from engine.core.decks import Deck, Fault, all_cards
from engine.core.setup import Options
from engine.games.cyberpunk.card import LEGEND, Card
from engine.games.cyberpunk.cards import CARDS
from engine.games.cyberpunk.legends import LEGEND_COUNT
from engine.games.cyberpunk.lists import DEMO_DECKS

MAIN_SIZES = range(40, 51)
MAX_COPIES = 3
SIDEBOARD_SIZE = 7
SEALED_SIZE = 30
SEALED_COLORS = 3


def constructed_faults(deck: Deck, options: Options) -> Iterator[Fault]:
    yield from _size_faults(deck)
    yield from _sideboard_faults(deck, options, official=True)
    yield from _misplaced_cards(deck)
    yield from _repeated_legends(deck)
    yield from _namesakes(deck)
    yield from _barred_cards(deck)
    yield from _copy_faults(deck)
    yield from _ram_faults(deck)


def core_faults(deck: Deck, options: Options) -> Iterator[Fault]:
    """The whole card set, with Legends told apart by their full names, and RAM as advice."""
    yield from _size_faults(deck)
    yield from _sideboard_faults(deck, options, official=False)
    yield from _misplaced_cards(deck)
    yield from _repeated_legends(deck)
    yield from _barred_cards(deck, warning=True)
    yield from _copy_faults(deck)
    yield from _ram_faults(deck, warning=not options["strict_ram"])


def sealed_faults(deck: Deck, options: Options) -> Iterator[Fault]:
    legends, main = _size(deck, "legends"), _size(deck, "main")
    if options["pre_release"] and legends != LEGEND_COUNT:
        yield Fault(f"a Pre-Release deck needs exactly {LEGEND_COUNT} Legends, and this one has {legends}.")
    elif legends > LEGEND_COUNT:
        yield Fault(f"a sealed deck may have {LEGEND_COUNT} Legends at most, and this one has {legends}.")
    if main < SEALED_SIZE:
        yield Fault(f"the main deck needs at least {SEALED_SIZE} cards, and this one has {main}.")
    colors = sorted({card.color for card in _known(deck, "main") if card.type != LEGEND})
    if len(colors) > SEALED_COLORS:
        yield Fault(f"the main deck may have {SEALED_COLORS} colours at most, and this one has {', '.join(colors)}.")
    if options["no_sideboard"]:
        yield from _sideboard_faults(deck, options, official=False)
    yield from _misplaced_cards(deck)
    # One revision of the tournament rules waives this for sealed, and the next is silent.
    yield from _repeated_legends(deck, warning=True)
    yield from _namesakes(deck, warning=True)
    yield from _barred_cards(deck)


def demo_faults(deck: Deck, options: Options) -> Iterator[Fault]:
    """How the deck differs from the nearer of the two fixed lists."""
    copies = all_cards(deck)
    title, fixed = max(DEMO_DECKS.items(), key=lambda entry: (all_cards(entry[1]) & copies).total())
    for section, place in (("legends", "among its Legends"), ("main", "in its main deck")):
        for name in fixed[section] | deck[section]:
            wanted, held = fixed[section].get(name, 0), deck[section].get(name, 0)
            if wanted != held:
                yield Fault(f"the list {title} has {wanted} of '{name}' {place}, and this one has {held}.", name)
    if deck["sideboard"]:
        yield Fault("a demo deck has no sideboard.")


FAULTS: dict[str, Callable[[Deck, Options], Iterator[Fault]]] = {
    "constructed": constructed_faults,
    "core": core_faults,
    "demo": demo_faults,
    "sealed": sealed_faults,
}


def swap_faults(registered: Deck, played: Deck) -> Iterator[str]:
    if played["legends"] != registered["legends"]:
        yield "Legends cannot be sideboarded."
    before, after = _size(registered, "main"), _size(played, "main")
    if before != after:
        yield f"Cards are swapped one for one, so the main deck must stay at {before} cards, not {after}."


def ram_limits(legends: list[type[Card]]) -> Counter[str]:
    limits: Counter[str] = Counter()
    for legend in legends:
        limits[legend.color] += legend.ram or 0
    return limits


def _size(deck: Deck, section: str) -> int:
    return sum(deck[section].values())


def _known(deck: Deck, *sections: str) -> list[type[Card]]:
    return [CARDS[name] for name in {name: None for section in sections for name in deck[section]} if name in CARDS]


def _legends(deck: Deck) -> list[type[Card]]:
    return [card for card in _known(deck, "legends") if card.type == LEGEND]


def _size_faults(deck: Deck) -> Iterator[Fault]:
    if (legends := _size(deck, "legends")) != LEGEND_COUNT:
        yield Fault(f"a deck needs exactly {LEGEND_COUNT} Legends, and this one has {legends}.")
    if (main := _size(deck, "main")) not in MAIN_SIZES:
        yield Fault(f"the main deck needs {MAIN_SIZES[0]} to {MAIN_SIZES[-1]} cards, and this one has {main}.")


def _sideboard_faults(deck: Deck, options: Options, *, official: bool) -> Iterator[Fault]:
    size, required = _size(deck, "sideboard"), options["full_sideboard"]
    if options["no_sideboard"]:
        if size:
            yield Fault(f"this event is played with no sideboard, and this list has one of {size}.")
    elif size > SIDEBOARD_SIZE:
        yield Fault(f"the sideboard may hold {SIDEBOARD_SIZE} cards at most, and this one has {size}.")
    elif size < SIDEBOARD_SIZE and (required or official):
        who = "this event asks" if required else "official events ask"
        yield Fault(f"{who} for a sideboard of {SIDEBOARD_SIZE} cards, and this one has {size}.", warning=not required)


def _misplaced_cards(deck: Deck) -> Iterator[Fault]:
    for section, title in (("main", "main deck"), ("sideboard", "sideboard")):
        for card in _known(deck, section):
            if card.type == LEGEND:
                yield Fault(f"'{card.name}' is a Legend, so it cannot be in the {title}.", card.name)
    for card in _known(deck, "legends"):
        if card.type != LEGEND:
            yield Fault(f"'{card.name}' is not a Legend.", card.name)


def _repeated_legends(deck: Deck, *, warning: bool = False) -> Iterator[Fault]:
    for card in _legends(deck):
        if (count := deck["legends"][card.name]) > 1:
            yield Fault(f"{_unique(warning)}, and '{card.name}' is there {count} times.", card.name, warning)


def _namesakes(deck: Deck, *, warning: bool = False) -> Iterator[Fault]:
    for one, other in combinations(_legends(deck), 2):
        if one.names & other.names:
            yield Fault(f"{_unique(warning)}, subtitles apart: '{one.name}' and '{other.name}'.", other.name, warning)


def _unique(warning: bool) -> str:
    return "some sealed events want Legends of different names" if warning else "Legends need different names"


def _barred_cards(deck: Deck, *, warning: bool = False) -> Iterator[Fault]:
    for card in _known(deck, *deck):
        if not card.legal:
            yield Fault(f"'{card.name}' is not legal for play at official events.", card.name, warning)


def _copy_faults(deck: Deck) -> Iterator[Fault]:
    main, sideboard = deck["main"], deck["sideboard"]
    for name in main | sideboard:
        count = main.get(name, 0) + sideboard.get(name, 0)
        if count > MAX_COPIES and not (name in CARDS and CARDS[name].type == LEGEND):
            where = " between deck and sideboard" if name in main and name in sideboard else ""
            yield Fault(f"there are {count} copies of '{name}'{where}, and {MAX_COPIES} is the most allowed.", name)


def _ram_faults(deck: Deck, *, warning: bool = False) -> Iterator[Fault]:
    legends = _legends(deck)
    # While a Legend is missing or misspelt the limits are unknown, and guessing would blame innocent cards.
    if len(legends) < LEGEND_COUNT:
        return
    limits = ram_limits(legends)
    for card in _known(deck, "main", "sideboard"):
        if card.type != LEGEND and (card.ram or 0) > limits[card.color]:
            text = f"'{card.name}' needs {card.ram} {card.color} RAM, and the Legends give {limits[card.color]}."
            yield Fault(text, card.name, warning)
