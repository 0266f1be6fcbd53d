"""Naming a deck without clustering. Event pages ask too, so this needs no pandas."""

from collections.abc import Collection, Iterable
from functools import lru_cache

import msgspec

from analytics.archetypes.rules import EVERY_FORMAT, Condition, Rule, Rules, card_key, held_by
from analytics.models import CommunityRules, NamingRule
from analytics.store.spellings import UNNAMED, spelling_key
from engine import Deck
from engine.core.decks.plain import LEADING_SECTIONS
from tournaments.cards.plain.cards import without_printing
from tournaments.cards.rulebook import Rulebook


class Namer:
    """For the rulebook's game and format. It reads the rules once, so keep it for one count or request."""

    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook, formats = rulebook, [rulebook.format.casefold(), EVERY_FORMAT]
        rows = in_order(NamingRule.objects.filter(game=rulebook.game, format__in=formats))
        self.own = [as_rule(row, rulebook) for row in rows]
        self.community = community_rules(rulebook.game, formats)
        self._typed: dict[tuple[str, str], str] = {}
        self._keys: dict[str, set[str]] = {}

    def name_of(self, cards: Deck | None, typed: str = "", side: str = "") -> str:
        """A rule's name, or else the game's or the player's, the leader's, or a fallback's. Empty if there is none."""
        if cards and (self.own or self.community):
            held = held_by(cards, self._keys_of)
            own = (rule.name for rule in self.own if rule.fits(held))
            if name := next(own, "") or next(filter(None, (rules.name_of(held) for rules in self.community)), ""):
                return name
        if (name := self._typed_name(typed, side)) or not cards:
            return name
        return self._leaders(cards) or next(filter(None, (rules.fallback_of(cards) for rules in self.community)), "")

    def _keys_of(self, name: str) -> set[str]:
        if name not in self._keys:
            self._keys[name] = keys_of(name, self.rulebook)
        return self._keys[name]

    def _typed_name(self, typed: str, side: str) -> str:
        """As the cards that are loaded now spell it, which may not have been there when it was typed."""
        if (typed, side) not in self._typed:
            is_blank = spelling_key(typed) == spelling_key(UNNAMED)
            self._typed[typed, side] = "" if is_blank else self.rulebook.archetype_named(typed, side)
        return self._typed[typed, side]

    def _leaders(self, cards: Deck) -> str:
        """A plain game's deck goes by its commanders, or its leaders."""
        if self.rulebook.ruleset:
            return ""
        leaders = next((cards[section] for section in LEADING_SECTIONS if cards.get(section)), {})
        return " / ".join(sorted(map(self.rulebook.spelling, leaders)))[:200]


def keys_of(name: str, rulebook: Rulebook) -> set[str]:
    """The keys by which a rule may know a card of a list: as listed, by its own name, and in any printing."""
    return {card_key(each) for each in (name, rulebook.spelling(name), without_printing(name))}


def in_order(rows: Iterable[NamingRule]) -> list[NamingRule]:
    """The first that fits a deck names it: the owner's, then the one that asks for most cards, then the oldest."""
    return sorted(rows, key=lambda row: (not row.by_owner, -len(row.has) - bool(row.has_one_of), not row.pk, row.pk))


def as_rule(row: NamingRule, rulebook: Rulebook) -> Rule:
    has, some, lacks = (
        frozenset(card_key(rulebook.spelling(name)) for name in names) for names in (row.has, row.has_one_of, row.lacks)
    )
    conditions = Condition(has, len(has)), Condition(some, 1), Condition(lacks, 0)
    return Rule(row.name, [condition for condition in conditions if condition.cards])


def community_rules(game: str, formats: Collection[str] = ()) -> list[Rules]:
    """Of these formats, or of all. Those for every format come last."""
    rows = CommunityRules.objects.filter(game=game).order_by("-format").values_list("format", "pk", "digest")
    return [_decoded(pk, digest) for format, pk, digest in rows if not formats or format in formats]


@lru_cache(maxsize=16)
def _decoded(pk: int, digest: str) -> Rules:
    content = CommunityRules.objects.filter(pk=pk).values_list("content", flat=True).first()
    return msgspec.json.decode(content, type=Rules) if content else Rules([])
