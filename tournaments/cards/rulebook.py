"""The rules that one event or game is played under."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import engine
from engine import Deck
from tournaments.accounts.models import User
from tournaments.cards import decklists, games
from tournaments.cards.models import CardSet, Decklist


@dataclass(frozen=True)
class Rulebook:
    game: str
    format: str = ""
    options: Mapping[str, Any] = field(default_factory=dict)
    card_set: CardSet | None = None  # None for the site's own cards of the game
    date: datetime.date | None = None  # decides which ban list holds
    accept_unknown: bool = False  # an unknown card is a warning, not a problem

    @property
    def cards(self) -> Path | None:
        """What to give the engine as `cards`."""
        return None

    @property
    def ruleset(self) -> engine.Ruleset | None:
        return games.ruleset_of(self.game)

    def read_deck(self, text: str | bytes) -> engine.DeckReport:
        ruleset = self.ruleset
        return ruleset.read_deck(text, self.format or None, self.options) if ruleset else engine.read_plain_deck(text)

    def unscripted(self, deck: Deck) -> list[str]:
        """The deck's cards that keep its games from being verified or played here."""
        if (ruleset := self.ruleset) is None:
            return []
        names = {name for cards in deck.values() for name in cards}
        return sorted(name for name in names if name not in ruleset.faces or not ruleset.faces[name].scripted)

    def new_decklist(self, deck: Deck, text: str = "") -> Decklist:
        """An unsaved list, so that an import can store many at once."""
        return decklists.new_decklist(self.game, deck, text)

    def store_decklist(self, deck: Deck, text: str = "") -> Decklist:
        return decklists.store_decklist(self.game, deck, text)

    def swap_problems(self, registered: Deck, played: Deck) -> list[str]:
        return decklists.swap_problems(self.game, self.format, self.options, registered, played)

    def slots_of(self, decklist: Decklist) -> list[decklists.Slot]:
        return decklists.slots_of(decklist)

    def in_sections(self, decklist: Decklist) -> list[tuple[str, int, list[tuple[str, int]]]]:
        """Each group's title, size and cards, in the order that players and deck checkers know."""
        return decklists.in_sections(decklist)

    def archetype_choices(self, side: str = "") -> list[str]:
        """What to suggest to a player who gives only an archetype, such as a side's identities."""
        return []


def card_sets_for(user: User, game: str) -> list[CardSet]:
    """The latest version of each set that this organizer may choose for an event."""
    return []
