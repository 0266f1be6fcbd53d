"""Naming a deck by rules such as "has these cards, and not those"."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Literal

import msgspec

from analytics.store.spellings import spelling_key
from tournaments.cards.models import SIDEBOARD

Place = Literal["main", "sideboard", "anywhere"]
Held = Mapping[Place, set[str]]  # a deck's cards, each by its `card_key`
Cards = Mapping[str, Mapping[str, int]]  # a deck by section

EVERY_FORMAT = ""
# A fallback needs more copies of its cards than this for each line of the list.
LEAST_LIKENESS = 0.1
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

    def holds(self, deck: Held) -> bool:
        found = len(self.cards & deck[self.place])
        return found >= self.least if self.least else not found


class Rule(msgspec.Struct, frozen=True):
    name: str
    conditions: list[Condition]
    with_colours: bool = False  # the deck's colours go before the name
    variants: "list[Rule]" = []  # tried only for a deck that meets this rule

    def fits(self, deck: Held) -> bool:
        return all(condition.holds(deck) for condition in self.conditions)


class Fallback(msgspec.Struct, frozen=True):
    """A broad name, such as Control, for the decks that no rule fits."""

    name: str
    common: frozenset[str]  # the keys of the cards that such decks tend to play
    with_colours: bool = False


class Rules(msgspec.Struct, frozen=True, dict=True):
    """The community's rules for one format. `lands` and `spells` give the colours of each card, by its key."""

    rules: list[Rule]
    lands: dict[str, str] = {}
    spells: dict[str, str] = {}
    fallbacks: list[Fallback] = []

    def name_of(self, deck: Held) -> str:
        """Empty if no rule fits. Of several that do, the one with the fewest conditions wins."""
        needing, found = self._needing, list[tuple[int, Rule]]()
        for number in sorted({number for card in needing.keys() & {"", *deck["anywhere"]} for number in needing[card]}):
            if (rule := self.rules[number]).fits(deck):
                variants = [(len(each.conditions), each) for each in rule.variants if each.fits(deck)]
                found += [(len(rule.conditions) + size, each) for size, each in variants or [(0, rule)]]
        return self._in_full(min(found, key=lambda each: each[0])[1], deck["anywhere"]) if found else ""

    def fallback_of(self, cards: Cards) -> str:
        """The one with most copies of its cards in the deck and sideboard, and of equals the one with fewest cards."""
        lines = [(card_key(name), copies) for section in cards.values() for name, copies in section.items() if copies]
        weights = {each: sum(copies for key, copies in lines if key in each.common) for each in self.fallbacks}
        best = max(weights, key=lambda each: (weights[each], -len(each.common)), default=None)
        return self._in_full(best, dict(lines)) if best and weights[best] > LEAST_LIKENESS * len(lines) else ""

    @cached_property
    def _needing(self) -> dict[str, list[int]]:
        """The rules that each card may bring into play, so that a deck is tried on a few. Under "" are the rest."""
        needing: dict[str, list[int]] = {}
        for number, rule in enumerate(self.rules):
            for card in next((each.cards for each in rule.conditions if each.least), [""]):
                needing.setdefault(card, []).append(number)
        return needing

    def _in_full(self, rule: Rule | Fallback, cards: Iterable[str]) -> str:
        """A deck's colours are those that are both in its lands and in its spells."""
        if not rule.with_colours:
            return rule.name
        lands, spells = ("".join([known.get(card, "") for card in cards]) for known in (self.lands, self.spells))
        letters = "".join(colour for colour in COLOURS if colour in lands and colour in spells)
        return f"{COLOUR_NAMES.get(letters, letters)} {rule.name}".strip()


def held_by(cards: Cards, keys_of: Callable[[str], Iterable[str]] = lambda name: [card_key(name)]) -> Held:
    main, sideboard = set[str](), set[str]()
    for section, its in cards.items():
        (sideboard if section == SIDEBOARD else main).update(*(keys_of(name) for name in its if its[name] > 0))
    return {"main": main, "sideboard": sideboard, "anywhere": main | sideboard}
