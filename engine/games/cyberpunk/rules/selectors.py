"""The phrases by which cards point at other cards: `RIVAL_UNITS.spent.max_cost(4)`."""

from collections.abc import Callable
from typing import Self

from engine.core.play.selectors import Selector
from engine.games.cyberpunk.rules.model.card import Card
from engine.games.cyberpunk.rules.model.effects import Source
from engine.games.cyberpunk.rules.model.pieces import Gig


class Cards(Selector[Source, Card]):
    def that(self, test: Callable[[Card], object]) -> Self:
        return self.where(lambda source, card: test(card))

    @property
    def other(self) -> Self:
        """Not the card whose text this is, even after it has gone to the trash."""
        return self.where(lambda source, card: card is not source.bearer and card is not source.bearer.became)

    @property
    def spent(self) -> Self:
        return self.that(lambda card: card.spent)

    @property
    def ready(self) -> Self:
        return self.that(lambda card: not card.spent)

    @property
    def equipped(self) -> Self:
        return self.that(lambda card: card.gear)

    @property
    def unequipped(self) -> Self:
        return self.that(lambda card: not card.gear)

    @property
    def weakest(self) -> Self:
        return self.least(lambda source, card: _power(card))

    def of_type(self, kind: str) -> Self:
        return self.that(lambda card: card.type == kind)

    def tagged(self, tag: str) -> Self:
        return self.that(lambda card: tag in card.tags)

    def max_cost(self, most: int) -> Self:
        return self.that(lambda card: (card.cost or 0) <= most)

    def max_power(self, most: int) -> Self:
        return self.that(lambda card: _power(card) <= most)


def _power(card: Card) -> int:
    return card.controller.game.power(card)


# A Legend on the field is a Unit too.
YOUR_UNITS = Cards("a friendly Unit", lambda source: source.controller.field)
RIVAL_UNITS = Cards("a rival Unit", lambda source: source.rival.field)
UNITS = Cards("a Unit", lambda source: [unit for player in source.controller.game.players for unit in player.field])
YOUR_GEAR = Cards("a friendly Gear", lambda source: source.controller.gear())
RIVAL_GEAR = Cards("a rival Gear", lambda source: source.rival.gear())
ALL_GEAR = YOUR_GEAR.plus(RIVAL_GEAR, "a Gear")
YOUR_LEGENDS_AREA = Cards("a Legend in your Legends area", lambda source: source.controller.legends)
YOUR_FACE_UP_LEGENDS = Cards("a friendly face-up Legend", lambda source: source.controller.face_up())
YOUR_HAND = Cards("a card in your hand", lambda source: source.controller.hand)
YOUR_TRASH = Cards("a card in your trash", lambda source: source.controller.trash)
YOUR_GIGS = Selector[Source, Gig]("a friendly Gig", lambda source: source.controller.gigs)
