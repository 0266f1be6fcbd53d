"""The rules of deck building in each format."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import combinations

from engine.core.decks import Deck, Fault, all_cards
from engine.games.cyberpunk.card import LEGEND, Card
from engine.games.cyberpunk.lists import DEMO_DECKS

LEGEND_COUNT = 3
MAIN_SIZES = range(40, 51)
MAX_COPIES = 3
SIDEBOARD_SIZE = 7

Catalogue = Mapping[str, type[Card]]


def ram_limits(legends: list[type[Card]]) -> Counter[str]:
    limits: Counter[str] = Counter()
    for legend in legends:
        limits[legend.color] += legend.ram or 0
    return limits


def constructed_faults(deck: Deck, cards: Catalogue, *, full_sideboard: bool) -> Iterator[Fault]:
    yield from _size_faults(deck, full_sideboard)
    yield from _legend_faults(deck, cards)
    chosen = [cards[name] for name in deck["legends"] if name in cards and cards[name].type == LEGEND]
    # While a Legend is missing or misspelt the limits are unknown, and guessing would blame innocent cards.
    limits = ram_limits(chosen) if len(chosen) >= LEGEND_COUNT else None
    for name, count in all_cards(deck).items():
        card = cards.get(name)
        if card is None:
            continue
        if not card.legal:
            yield Fault(f"'{name}' is not legal for play.", name)
        if card.type == LEGEND:
            continue
        if count > MAX_COPIES:
            where = " between deck and sideboard" if name in deck["sideboard"] else ""
            yield Fault(f"there are {count} copies of '{name}'{where}, and {MAX_COPIES} is the most allowed.", name)
        if limits is not None and (card.ram or 0) > limits[card.color]:
            yield Fault(f"'{name}' needs {card.ram} {card.color} RAM, and the Legends give {limits[card.color]}.", name)


def _size_faults(deck: Deck, full_sideboard: bool) -> Iterator[Fault]:
    legends, main, sideboard = (sum(deck[section].values()) for section in ("legends", "main", "sideboard"))
    if legends != LEGEND_COUNT:
        yield Fault(f"a deck needs exactly {LEGEND_COUNT} Legends, and this one has {legends}.")
    if main not in MAIN_SIZES:
        yield Fault(f"the main deck needs {MAIN_SIZES[0]} to {MAIN_SIZES[-1]} cards, and this one has {main}.")
    if sideboard > SIDEBOARD_SIZE:
        yield Fault(f"the sideboard may hold {SIDEBOARD_SIZE} cards at most, and this one has {sideboard}.")
    elif sideboard < SIDEBOARD_SIZE:
        who = "this event asks" if full_sideboard else "official events ask"
        text = f"{who} for a sideboard of {SIDEBOARD_SIZE} cards, and this one has {sideboard}."
        yield Fault(text, warning=not full_sideboard)


def _legend_faults(deck: Deck, cards: Catalogue) -> Iterator[Fault]:
    for section, title in (("main", "main deck"), ("sideboard", "sideboard")):
        for name in deck[section]:
            if name in cards and cards[name].type == LEGEND:
                yield Fault(f"'{name}' is a Legend, so it cannot be in the {title}.", name)
    legends = []
    for name, count in deck["legends"].items():
        if name not in cards:
            continue
        if cards[name].type != LEGEND:
            yield Fault(f"'{name}' is not a Legend.", name)
            continue
        legends.append(cards[name])
        if count > 1:
            yield Fault(f"Legends need different names, and '{name}' is there {count} times.", name)
    for one, other in combinations(legends, 2):
        if one.names & other.names:
            yield Fault(f"Legends need different names, subtitles apart: '{one.name}' and '{other.name}'.", other.name)


def demo_faults(deck: Deck) -> Iterator[Fault]:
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


def swap_faults(registered: Deck, played: Deck) -> Iterator[str]:
    if played["legends"] != registered["legends"]:
        yield "Legends cannot be sideboarded."
    before, after = sum(registered["main"].values()), sum(played["main"].values())
    if before != after:
        yield f"Cards are swapped one for one, so the main deck must stay at {before} cards, not {after}."
