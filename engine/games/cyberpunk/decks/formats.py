"""The rules of deck building in each format."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import combinations

from engine.core.decks.deck import Deck, DeckSum, Fault, all_cards
from engine.core.play.setup import Options
from engine.games.cyberpunk.decks.published import DEMO_DECKS
from engine.games.cyberpunk.rules.model.card import LEGEND, Card
from engine.games.cyberpunk.rules.verbs.legends import LEGEND_COUNT

MAIN_SIZES = range(40, 51)
MAX_COPIES = 3
SIDEBOARD_SIZE = 7
SEALED_SIZE = 30
SEALED_COLORS = 3


class Decklist:
    """A deck under an event's options, with the printed card for each name that is known."""

    def __init__(self, deck: Deck, options: Options, cards: Mapping[str, type[Card]]) -> None:
        self.copies = deck
        self.options = options
        self.size = {section: sum(names.values()) for section, names in deck.items()}
        self.known = {section: [cards[name] for name in names if name in cards] for section, names in deck.items()}
        self.legends = [card for card in self.known["legends"] if card.type == LEGEND]

    def cards(self, *sections: str) -> list[type[Card]]:
        return list(dict.fromkeys(card for section in sections for card in self.known[section]))


def constructed_faults(deck: Decklist) -> Iterator[Fault]:
    yield from _size_faults(deck)
    yield from _sideboard_faults(deck, official=True)
    yield from _misplaced_cards(deck)
    yield from _repeated_legends(deck)
    yield from _namesakes(deck)
    yield from _barred_cards(deck)
    yield from _copy_faults(deck)
    yield from _ram_faults(deck)


def core_faults(deck: Decklist) -> Iterator[Fault]:
    """The whole card set, with Legends told apart by their full names, and RAM as advice."""
    yield from _size_faults(deck)
    yield from _sideboard_faults(deck, official=False)
    yield from _misplaced_cards(deck)
    yield from _repeated_legends(deck)
    yield from _barred_cards(deck, warning=True)
    yield from _copy_faults(deck)
    yield from _ram_faults(deck, warning=not deck.options["strict_ram"])


def sealed_faults(deck: Decklist) -> Iterator[Fault]:
    legends, main = deck.size["legends"], deck.size["main"]
    if deck.options["pre_release"] and legends != LEGEND_COUNT:
        yield Fault(f"a Pre-Release deck needs exactly {LEGEND_COUNT} Legends, and this one has {legends}.")
    elif legends > LEGEND_COUNT:
        yield Fault(f"a sealed deck may have {LEGEND_COUNT} Legends at most, and this one has {legends}.")
    if main < SEALED_SIZE:
        yield Fault(f"the main deck needs at least {SEALED_SIZE} cards, and this one has {main}.")
    colors = sorted({card.color for card in deck.known["main"] if card.type != LEGEND})
    if len(colors) > SEALED_COLORS:
        yield Fault(f"the main deck may have {SEALED_COLORS} colours at most, and this one has {', '.join(colors)}.")
    if deck.options["no_sideboard"]:
        yield from _sideboard_faults(deck, official=False)
    yield from _misplaced_cards(deck)
    # One revision of the tournament rules waives this for sealed, and the next is silent.
    yield from _repeated_legends(deck, warning=True)
    yield from _namesakes(deck, warning=True)
    yield from _barred_cards(deck)


def demo_faults(deck: Decklist) -> Iterator[Fault]:
    """How the deck differs from the nearer of the two fixed lists."""
    copies = all_cards(deck.copies)
    title, fixed = max(DEMO_DECKS.items(), key=lambda entry: (all_cards(entry[1]) & copies).total())
    for section, place in (("legends", "among its Legends"), ("main", "in its main deck")):
        for name in fixed[section] | deck.copies[section]:
            wanted, held = fixed[section].get(name, 0), deck.copies[section].get(name, 0)
            if wanted != held:
                yield Fault(f"the list {title} has {wanted} of '{name}' {place}, and this one has {held}.", name)
    if deck.copies["sideboard"]:
        yield Fault("a demo deck has no sideboard.")


FAULTS: dict[str, Callable[[Decklist], Iterator[Fault]]] = {
    "constructed": constructed_faults,
    "core": core_faults,
    "demo": demo_faults,
    "sealed": sealed_faults,
}


def swap_faults(registered: Deck, played: Deck) -> Iterator[str]:
    if played["legends"] != registered["legends"]:
        yield "Legends cannot be sideboarded."
    before, after = sum(registered["main"].values()), sum(played["main"].values())
    if before != after:
        yield f"Cards are swapped one for one, so the main deck must stay at {before} cards, not {after}."


def ram_limits(legends: list[type[Card]]) -> Counter[str]:
    limits: Counter[str] = Counter()
    for legend in legends:
        limits[legend.color] += legend.ram or 0
    return limits


def deck_sums(deck: Deck, cards: Mapping[str, type[Card]]) -> Iterator[DeckSum]:
    """The RAM that the Legends give in each colour, and how many cards can be sold."""
    limits = ram_limits([cards[name] for name in deck.get("legends", {}) if name in cards])
    main = {cards[name]: copies for name, copies in deck.get("main", {}).items() if name in cards}
    for color in sorted(filter(None, {*limits, *(card.color for card in main)})):
        needed = max((card.ram or 0 for card in main if card.color == color), default=0)
        yield DeckSum(f"{color.title()} RAM", str(limits[color]), f"the deck needs {needed}")
    if main:
        sellable = sum(copies for card, copies in main.items() if card.sell_tag)
        yield DeckSum("Sell Tags", str(sellable), f"of {sum(main.values())} cards")


def _size_faults(deck: Decklist) -> Iterator[Fault]:
    if (legends := deck.size["legends"]) != LEGEND_COUNT:
        yield Fault(f"a deck needs exactly {LEGEND_COUNT} Legends, and this one has {legends}.")
    if (main := deck.size["main"]) not in MAIN_SIZES:
        yield Fault(f"the main deck needs {MAIN_SIZES[0]} to {MAIN_SIZES[-1]} cards, and this one has {main}.")


def _sideboard_faults(deck: Decklist, *, official: bool) -> Iterator[Fault]:
    size, required = deck.size["sideboard"], deck.options["full_sideboard"]
    if deck.options["no_sideboard"]:
        if size:
            yield Fault(f"this event is played with no sideboard, and this list has one of {size}.")
    elif size > SIDEBOARD_SIZE:
        yield Fault(f"the sideboard may hold {SIDEBOARD_SIZE} cards at most, and this one has {size}.")
    elif size < SIDEBOARD_SIZE and (required or official):
        who = "this event asks" if required else "official events ask"
        yield Fault(f"{who} for a sideboard of {SIDEBOARD_SIZE} cards, and this one has {size}.", warning=not required)


def _misplaced_cards(deck: Decklist) -> Iterator[Fault]:
    for section, title in (("main", "main deck"), ("sideboard", "sideboard")):
        for card in deck.known[section]:
            if card.type == LEGEND:
                yield Fault(f"'{card.name}' is a Legend, so it cannot be in the {title}.", card.name)
    for card in deck.known["legends"]:
        if card.type != LEGEND:
            yield Fault(f"'{card.name}' is not a Legend.", card.name)


def _repeated_legends(deck: Decklist, *, warning: bool = False) -> Iterator[Fault]:
    for card in deck.legends:
        if (count := deck.copies["legends"][card.name]) > 1:
            yield Fault(f"{_unique(warning)}, and '{card.name}' is there {count} times.", card.name, warning)


def _namesakes(deck: Decklist, *, warning: bool = False) -> Iterator[Fault]:
    for one, other in combinations(deck.legends, 2):
        if one.names & other.names:
            yield Fault(f"{_unique(warning)}, subtitles apart: '{one.name}' and '{other.name}'.", other.name, warning)


def _unique(warning: bool) -> str:
    return "some sealed events want Legends of different names" if warning else "Legends need different names"


def _barred_cards(deck: Decklist, *, warning: bool = False) -> Iterator[Fault]:
    for card in deck.cards(*deck.known):
        if not card.legal:
            yield Fault(f"'{card.name}' is not legal for play at official events.", card.name, warning)


def _copy_faults(deck: Decklist) -> Iterator[Fault]:
    main, sideboard = deck.copies["main"], deck.copies["sideboard"]
    for name in main | sideboard:
        count = main.get(name, 0) + sideboard.get(name, 0)
        if count > MAX_COPIES:
            where = " between deck and sideboard" if name in main and name in sideboard else ""
            yield Fault(f"there are {count} copies of '{name}'{where}, and {MAX_COPIES} is the most allowed.", name)


def _ram_faults(deck: Decklist, *, warning: bool = False) -> Iterator[Fault]:
    # While a Legend is missing or misspelt the limits are unknown, and guessing would blame innocent cards.
    if len(deck.legends) < LEGEND_COUNT:
        return
    limits = ram_limits(deck.legends)
    for card in deck.cards("main", "sideboard"):
        if card.type != LEGEND and (card.ram or 0) > limits[card.color]:
            text = f"'{card.name}' needs {card.ram} {card.color} RAM, and the Legends give {limits[card.color]}."
            yield Fault(text, card.name, warning)
