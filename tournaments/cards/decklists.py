"""Storing decklists, showing them, and moving cards between a deck and its sideboard."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from engine import Deck
from tournaments.cards.games import ruleset_of, sections_of
from tournaments.cards.models import SIDEBOARD, Decklist


def new_decklist(game: str, deck: Deck, text: str = "") -> Decklist:
    """An unsaved list, so that an import can store many at once."""
    ruleset = ruleset_of(game)
    archetype = ruleset.archetype(deck) if ruleset else ""
    return Decklist(game=game, cards=tidy(deck), text=text, archetype=archetype[:200])


def store_decklist(game: str, deck: Deck, text: str = "") -> Decklist:
    decklist = new_decklist(game, deck, text)
    decklist.save()
    return decklist


def in_sections(decklist: Decklist) -> list[tuple[str, int, list[tuple[str, int]]]]:
    """Each section with its size and its cards by name. A database need not keep the order of a JSON object."""
    order = dict.fromkeys([*sections_of(decklist.game), *decklist.cards])
    sections = [(section, decklist.cards[section]) for section in order if decklist.cards.get(section)]
    return [(section, sum(cards.values()), sorted(cards.items())) for section, cards in sections]


def as_text(decklist: Decklist) -> str:
    return decklist.text or "\n\n".join(
        "\n".join([section.title(), *(f"{count} {name}" for name, count in cards)])
        for section, _, cards in in_sections(decklist)
    )


def in_play(deck: Deck) -> Deck:
    """The deck as a game sees it: without its sideboard."""
    return {section: cards for section, cards in tidy(deck).items() if section != SIDEBOARD}


def with_rest_in_sideboard(registered: Deck, played: Deck) -> Deck:
    """`played`, with every registered card that it leaves out as its sideboard."""
    return tidy({**in_play(played), SIDEBOARD: dict(pool(registered) - pool(in_play(played)))})


def swap_problems(game: str, format: str, options: Mapping[str, Any], registered: Deck, played: Deck) -> list[str]:
    """Why `played` is not a legal way to sideboard `registered`. With no engine, the deck must not shrink."""
    if extra := pool(played) - pool(registered):
        return [f"The registered list has too few copies of {name}." for name in sorted(extra)]
    if ruleset := ruleset_of(game):
        return list(ruleset.check_swap(registered, played, format, options))
    size, least = pool(in_play(played)).total(), pool(in_play(registered)).total()
    return [f"The deck has {size} cards, and was registered with {least}."] if size < least else []


def changes(registered: Deck, played: Deck) -> tuple[list[tuple[str, int]], list[tuple[str, int]]]:
    """The cards that came in from the sideboard, and those that went out."""
    before, after = pool(in_play(registered)), pool(in_play(played))
    return sorted((after - before).items()), sorted((before - after).items())


@dataclass(frozen=True)
class Slot:
    """One card of a registered list, and where it goes when it is not in the sideboard."""

    section: str
    name: str
    owned: int
    registered: int  # copies outside the sideboard


def slots_of(decklist: Decklist) -> list[Slot]:
    """The cards that sideboarding may move: those of every section that some sideboard card belongs in."""
    ruleset, deck = ruleset_of(decklist.game), decklist.cards
    homes = {name: section for section, cards in in_play(deck).items() for name in cards}
    for name in deck.get(SIDEBOARD, {}).keys() - homes.keys():
        homes[name] = ruleset.section_for(ruleset.faces[name]) if ruleset and name in ruleset.faces else "main"
    open_sections = {homes[name] for name in deck.get(SIDEBOARD, {})}
    return [
        Slot(homes[name], name, owned, deck.get(homes[name], {}).get(name, 0))
        for name, owned in sorted(pool(deck).items())
        if homes[name] in open_sections
    ]


def pool(deck: Deck) -> Counter[str]:
    return sum(map(Counter, deck.values()), Counter[str]())


def tidy(deck: Deck) -> Deck:
    sections = {section: {name: count for name, count in cards.items() if count} for section, cards in deck.items()}
    return {section: cards for section, cards in sections.items() if cards}
