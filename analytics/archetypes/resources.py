"""Telling lands, Energy and their like from the cards that say what a deck is."""

from dataclasses import dataclass

import numpy as np

from analytics.archetypes.naming import community_rules
from analytics.archetypes.rules import card_key
from analytics.stats.intervals import Numbers
from analytics.store.ledger import Ledger
from tournaments.cards.plain.cards import PlainCards
from tournaments.cards.rulebook import Rulebook


@dataclass(frozen=True)
class Resources:
    """With no cards loaded, only the commonest are known, and the lands that the community's rules list."""

    type: str
    cards: PlainCards
    listed: frozenset[str]

    def __contains__(self, name: str) -> bool:
        if not self.type:
            return False
        face = self.cards.find(name)
        return face.type == self.type if face else card_key(name) in self.listed

    def among(self, ledger: Ledger) -> Numbers:
        """For each of the ledger's cards, whether it is one."""
        return np.array([name in self for name in ledger.cards], bool)


def resources_of(game: str) -> Resources:
    plain = Rulebook(game).plain
    lands = (key for rules in community_rules(game) for key in rules.lands if key not in rules.spells)
    return Resources(plain.game.resource, plain.cards, frozenset([*map(card_key, plain.game.known_resources), *lands]))
