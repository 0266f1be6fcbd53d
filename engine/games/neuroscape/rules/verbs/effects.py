"""Effects that outlast the card or ability that made them."""

from collections.abc import Callable, Sequence

from engine.games.neuroscape.rules.model.abilities import Ability
from engine.games.neuroscape.rules.model.state import Action, Card, Game, Hit, Source
from engine.games.neuroscape.rules.verbs import passives

THIS_TURN, YOUR_SYSTEM_CHECK, IT_LEAVES, THEY_LEAVE = range(4)
"""How long an effect lasts. `IT_LEAVES` is about its card, and `THEY_LEAVE` about any of its subjects."""


class Effect(Source):
    note = ""
    """What the board says of it, where no card's values show it."""

    def __init__(self, act: Action, *subjects: Card, until: int = THIS_TURN) -> None:
        self.game = act.game
        self.controller = act.you
        self.card = act.source
        self.subjects = subjects
        self.until = until

    def begin(self) -> None:
        self.game.listeners.start(self)
        if self.hooks:
            passives.restate(self.game)

    def lapsed(self) -> bool:
        if self.until == IT_LEAVES:
            return not self.card.in_play
        return self.until == THEY_LEAVE and not all(card.in_play for card in self.subjects)


def end_effects(game: Game, over: Callable[[Effect], bool]) -> None:
    if game.listeners.end(over):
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

    def __init__(self, act: Action, trigger: Ability, subjects: Sequence[Card], until: int) -> None:
        super().__init__(act, *subjects, until=until)
        self.topics, self.texts = (trigger.delayed_until,), {trigger.delayed_until: (trigger,)}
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
