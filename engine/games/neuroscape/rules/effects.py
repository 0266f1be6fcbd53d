"""Effects that outlast the card or ability that made them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.games.neuroscape.rules import passives
from engine.games.neuroscape.rules.abilities import Ability, Source

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from engine.games.neuroscape.rules.act import Act
    from engine.games.neuroscape.rules.card import Card
    from engine.games.neuroscape.rules.damage import Hit
    from engine.games.neuroscape.rules.game import Game

THIS_TURN, YOUR_SYSTEM_CHECK, IT_LEAVES, THEY_LEAVE = range(4)
"""How long an effect lasts. `IT_LEAVES` is about its card, and `THEY_LEAVE` about any of its subjects."""


class Effect(Source):
    note = ""
    """What the board says of it, where no card's values show it."""

    def __init__(self, act: Act, *subjects: Card, until: int = THIS_TURN) -> None:
        self.game = act.game
        self.controller = act.you
        self.card = act.source
        self.subjects = subjects
        self.until = until

    def begin(self) -> None:
        self.game.effects.append(self)
        self.game.listen(self)
        if self.hooks:
            passives.restate(self.game)

    def end(self) -> None:
        end_effects(self.game, lambda effect: effect is self)

    def lapsed(self) -> bool:
        if self.until == IT_LEAVES:
            return not self.card.in_play
        return self.until == THEY_LEAVE and not all(card.in_play for card in self.subjects)


def end_effects(game: Game, over: Callable[[Effect], bool]) -> None:
    if ending := [effect for effect in game.effects if over(effect)]:
        for effect in ending:
            game.effects.remove(effect)
            game.ignore(effect)
        passives.restate(game)


class Boost(Effect):
    """Attack, defense, traits and psychosis for the cards that were there when it began."""

    amounts = 0, 0, 0, 0

    def modify(self) -> None:
        for card in self.subjects:
            if card.in_play:
                card.boost(*self.amounts)


class Watch(Effect):
    """A trigger that an effect has set going."""

    def __init__(self, act: Act, trigger: Ability, subjects: Sequence[Card], until: int) -> None:
        super().__init__(act, *subjects, until=until)
        self.triggers = {trigger.moment: (trigger,)}
        self.note = trigger.key.replace("-", " ")


class Shelter(Effect):
    """Prevents all damage to its subjects, or with none to everything."""

    note = "damage is prevented"

    def shields(self, hit: Hit) -> bool:
        return not self.subjects or hit.victim in self.subjects


class Possession(Effect):
    note = "borrowed"

    def stolen(self) -> Sequence[Card]:
        return self.subjects
