"""What makes a list legal, and reading one that leaves things out."""

import re
from collections.abc import Iterator, Mapping

from engine.core.decks.deck import MAIN, SIDEBOARD, Deck, Fault, all_cards
from engine.core.decks.decklist import Listing
from engine.games.neuroscape.rules.model.state import Card
from engine.games.neuroscape.rules.model.traits import MAINFRAME, RAM

CYBERDECK_SIZES = range(50, 256)
RAM_COUNT = 25
SIDEBOARD_SIZE = 12
BASIC_RAM = "Basic RAM"

# "RAM" is also a name for the card, so a heading without a comment mark would read as one copy.
_RAM_HEADING = re.compile(r"^([ \t]*)(?=ram[ \t]*(?:\(\d+(?:[ \t]*cards?)?\))?[ \t]*\r*$)", re.I | re.M)


def section_of(type: str) -> str:
    return type if type in (MAINFRAME, RAM) else MAIN


def faults(deck: Deck, cards: Mapping[str, type[Card]]) -> Iterator[Fault]:
    mainframes, main, ram = (sum(deck[section].values()) for section in (MAINFRAME, MAIN, RAM))
    if mainframes != 1:
        yield Fault(f"a deck needs exactly one mainframe, and this one has {mainframes}.")
    if main not in CYBERDECK_SIZES:
        least, most = CYBERDECK_SIZES[0], CYBERDECK_SIZES[-1]
        yield Fault(f"the cyberdeck needs {least} to {most} cards, and this one has {main}.")
    if ram != RAM_COUNT:
        yield Fault(f"the RAM deck needs exactly {RAM_COUNT} cards, and this one has {ram}.")
    for section in (MAINFRAME, MAIN, RAM):
        for name in deck[section]:
            if name in cards and (home := section_of(cards[name].type)) != section:
                yield Fault(f"'{name}' belongs in the section '{home}', not in '{section}'.", name)
    yield from _sideboard_faults(deck[SIDEBOARD], cards)
    for name, count in all_cards(deck).items():
        card = cards.get(name)
        if card and card.type != MAINFRAME and card.copies is not None and count > card.copies:
            where = " between cyberdeck and sideboard" if name in deck[SIDEBOARD] else ""
            yield Fault(f"there are {count} copies of '{name}'{where}, and {card.copies} is the most allowed.", name)


def _sideboard_faults(sideboard: dict[str, int], cards: Mapping[str, type[Card]]) -> Iterator[Fault]:
    sizes = dict.fromkeys((MAINFRAME, MAIN, RAM), 0)
    for name, count in sideboard.items():
        section = section_of(cards[name].type) if name in cards else MAIN
        sizes[section] += count
        if section == RAM:
            yield Fault("the sideboard may not hold RAM.", name)
    if sizes[MAIN] > SIDEBOARD_SIZE:
        yield Fault(f"the sideboard may hold {SIDEBOARD_SIZE} cards besides a mainframe, and has {sizes[MAIN]}.")
    if sizes[MAINFRAME] > 1:
        yield Fault(f"the sideboard may hold one mainframe, and this one has {sizes[MAINFRAME]}.")


def mark_ram_headings(text: str) -> str:
    return _RAM_HEADING.sub(r"\1// ", text)


def fill_in_ram(listing: Listing) -> Listing:
    """Some deck builders leave the RAM deck out, as there is only one way to build it."""
    if listing.lines and not listing.cards.get(RAM) and BASIC_RAM not in listing.lines:
        listing.add(RAM, BASIC_RAM, RAM_COUNT)
        listing.faults.append(Fault(f"the list has no RAM deck, so {RAM_COUNT} {BASIC_RAM} are added.", warning=True))
    return listing
