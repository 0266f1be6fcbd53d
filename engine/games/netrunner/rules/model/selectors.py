"""The cards that a text points at: `RIG.of(PROGRAM, "virus")` is "an installed virus program"."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from engine.core.play.selectors import Selector
from engine.games.netrunner.rules.model.events import Happening
from engine.games.netrunner.rules.model.objects import Card, Server, Source
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.printed import HARDWARE, ICE, PROGRAM, RESOURCE


@dataclass(frozen=True)
class Cards(Selector[State, Card]):
    hidden_among: Callable[[State], Sequence[Card]] | None = None
    """The cards that these are picked from, if the rival cannot tell which of them qualify."""

    def of(self, *kinds: str) -> Self:
        """Those that have all of these as their type or printed subtypes."""
        return self.where(lambda game, card: card.is_a(*kinds), f"{self.noun} ({' '.join(kinds).replace('_', ' ')})")

    def of_any(self, *kinds: str) -> Self:
        """Those that have one of these as their type or a printed subtype."""
        noun = f"{self.noun} ({' or '.join(kinds).replace('_', ' ')})"
        return self.where(lambda game, card: card.is_any(*kinds), noun)

    def but_no(self, *kinds: str) -> Self:
        noun = f"{self.noun} (no {' or '.join(kinds).replace('_', ' ')})"
        return self.where(lambda game, card: not card.is_any(*kinds), noun)

    def with_subtype(self, subtype: str) -> Self:
        """Printed or gained."""
        return self.where(
            lambda game, card: subtype in game.subtypes(card), f"{self.noun} ({subtype.replace('_', ' ')})"
        )

    def in_root_of(self, server: Server | None) -> Self:
        noun = f"{self.noun} in the root of {server}"
        return self.where(lambda game, card: card.server is server and card.type != ICE, noun)

    def facedown(self) -> Self:
        return self.where(lambda game, card: not card.faceup, f"{self.noun} that is facedown")

    def plus(self, other: Selector[State, Card], noun: str = "") -> Self:
        hidden = [cards.hidden_among for cards in (self, other) if isinstance(cards, Cards) and cards.hidden_among]
        both = super().plus(other, noun)
        return replace(both, hidden_among=lambda game: [card for find in hidden for card in find(game)])

    def rezzed(self) -> Self:
        return self.where(lambda game, card: card.rezzed, f"{self.noun} that is rezzed")

    def unrezzed(self) -> Self:
        return self.where(lambda game, card: not card.faceup, f"{self.noun} that is unrezzed")

    def protecting(self, server: Server | None) -> Self:
        return self.where(lambda game, card: card.protects(server), f"{self.noun} protecting {server}")

    def are_secret(self, game: State) -> bool:
        """Whether it would tell the rival something to see that there is nothing to choose."""
        hidden = self.hidden_among
        return hidden is not None and hidden is not self.find and bool(hidden(game))

    def exist(self, source: Source, game: State, happening: Happening | None = None) -> bool:
        """As the condition of an ability."""
        return bool(self.find(game))


def among(noun: str, cards: Sequence[Card]) -> Cards:
    """Cards that the text has already picked out, for as long as they stay where they are."""
    return Cards(
        noun,
        lambda game: [card for card in cards if card.here],
        lambda game: [card for card in cards if card.here and not card.faceup],
    )


def _hidden(noun: str, find: Callable[[State], Sequence[Card]]) -> Cards:
    return Cards(noun, find, find)


IN_HQ = _hidden("a card from HQ", lambda game: game.corp.hand)
IN_ARCHIVES = _hidden("a card from Archives", lambda game: game.corp.discards)
IN_HQ_OR_ARCHIVES = IN_HQ.plus(IN_ARCHIVES, "a card from HQ or Archives")
IN_SERVERS = Cards("a Corp card", lambda game: game.corp.installed())
INSTALLED_ICE = Cards("a piece of ice", lambda game: game.corp.ice())
ADVANCEABLE = Cards("a card that can be advanced", lambda game: game.corp.advanceable(), IN_SERVERS.find)

IN_GRIP = _hidden("a card from the grip", lambda game: game.runner.hand)
FROM_GRIP = _hidden("a card from the grip", lambda game: game.runner.within_reach)
"""For playing and installing, which some hosted cards allow as well."""
IN_HEAP = Cards("a card from the heap", lambda game: game.runner.discards)
RIG = Cards("an installed Runner card", lambda game: game.runner.installed())
INSTALLED_PROGRAMS = Cards("a program", lambda game: game.runner.installed(PROGRAM))
INSTALLED_HARDWARE = Cards("a piece of hardware", lambda game: game.runner.installed(HARDWARE))
INSTALLED_RESOURCES = Cards("a resource", lambda game: game.runner.installed(RESOURCE))
ICEBREAKERS = INSTALLED_PROGRAMS.where(lambda game, card: "icebreaker" in card.subtypes, "an icebreaker")
ANY_INSTALLED = IN_SERVERS.plus(RIG, "an installed card")
