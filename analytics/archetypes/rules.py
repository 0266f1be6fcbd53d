"""Naming a deck by rules such as "has these cards, and not those"."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Literal

import msgspec

from analytics.store.spellings import spelling_key
from tournaments.cards.models import SIDEBOARD

Place = Literal["main", "sideboard", "anywhere"]

COLOURS = "WUBRG"
# Four or five colours go by their letters.
COLOUR_NAMES = {
    **{"W": "Mono White", "U": "Mono Blue", "B": "Mono Black", "R": "Mono Red", "G": "Mono Green"},
    **{"WU": "Azorius", "WB": "Orzhov", "WR": "Boros", "WG": "Selesnya", "UB": "Dimir"},
    **{"UR": "Izzet", "UG": "Simic", "BR": "Rakdos", "BG": "Golgari", "RG": "Gruul"},
    **{"WUB": "Esper", "WUR": "Jeskai", "WUG": "Bant", "WBR": "Mardu", "WBG": "Abzan"},
    **{"WRG": "Naya", "UBR": "Grixis", "UBG": "Sultai", "URG": "Temur", "BRG": "Jund"},
}


@lru_cache(maxsize=50_000)
def card_key(name: str) -> str:
    """Sites differ on whether they write a card's second face."""
    return spelling_key(name.replace("&&", "/").partition("/")[0])


class Condition(msgspec.Struct, frozen=True):
    """A deck has at least so many of these different cards. A `least` of 0 means that it has none of them."""

    cards: frozenset[str]  # each a `card_key`
    least: int
    place: Place = "main"

    def holds(self, deck: Mapping[Place, set[str]]) -> bool:
        found = len(self.cards & deck[self.place])
        return found >= self.least if self.least else not found


class Rule(msgspec.Struct, frozen=True):
    name: str
    conditions: list[Condition]
    with_colours: bool = False  # the deck's colours go before the name
    variants: "list[Rule]" = []  # tried only for a deck that meets this rule


class Rules(msgspec.Struct, frozen=True):
    """Those of one format. `lands` and `spells` give the colours of each card, by its key."""

    rules: list[Rule]
    lands: dict[str, str] = {}
    spells: dict[str, str] = {}

    def name_of(self, cards: Mapping[str, Mapping[str, int]]) -> str:
        """Of a deck by section; empty if no rule fits. Of several that do, the one with the fewest conditions wins."""
        main = {card_key(name) for section in cards if section != SIDEBOARD for name in _held(cards[section])}
        sideboard = set(map(card_key, _held(cards.get(SIDEBOARD, {}))))
        deck: dict[Place, set[str]] = {"main": main, "sideboard": sideboard, "anywhere": main | sideboard}
        found: list[tuple[int, Rule]] = []
        for rule in _fitting(self.rules, deck):
            size = len(rule.conditions)
            found += [(size + len(each.conditions), each) for each in _fitting(rule.variants, deck)] or [(size, rule)]
        if not found:
            return ""
        _, rule = min(found, key=lambda each: each[0])
        return f"{self._colours(deck['anywhere'])} {rule.name}".strip() if rule.with_colours else rule.name

    def _colours(self, cards: set[str]) -> str:
        """Those that are both in the deck's lands and in its spells."""
        lands, spells = ("".join(known.get(card, "") for card in cards) for known in (self.lands, self.spells))
        letters = "".join(colour for colour in COLOURS if colour in lands and colour in spells)
        return COLOUR_NAMES.get(letters, letters)


def _held(cards: Mapping[str, int]) -> Iterable[str]:
    return (name for name, copies in cards.items() if copies > 0)


def _fitting(rules: Iterable[Rule], deck: Mapping[Place, set[str]]) -> Iterable[Rule]:
    return (rule for rule in rules if all(condition.holds(deck) for condition in rule.conditions))
