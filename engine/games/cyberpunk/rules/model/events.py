"""The moments of a game, and the decorators that tie a card's methods to them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from engine.core.play.effects import Method, Text, attach

if TYPE_CHECKING:
    from engine.games.cyberpunk.rules.model.card import Card
    from engine.games.cyberpunk.rules.model.effects import Source
    from engine.games.cyberpunk.rules.model.pieces import Gig
    from engine.games.cyberpunk.rules.model.player import Player

# Each moment is also the word that tells pending effects apart in a log.
TURN_STARTS = "turn-start"
TURN_ENDS = "turn-end"
ROLLS = "roll"
ADJUSTS = "adjust"
SWAPS = "swap"
CALL = "call"
PLAY = "play"
SPENT = "spent"
ATTACK = "attack"
BLOCKS = "block"
FIGHTS = "fight"
WINS = "win"
LOSES = "loss"
FIGHT_ENDS = "fight-end"
STEALS = "steal"  # once for each die
STEALS_ANY = "haul"  # once for all the dice that move together
ATTACK_ENDS = "attack-end"
DEFEATED = "defeated"
WOULD_BE_DEFEATED = "would-be-defeated"
WOULD_STEAL = "would-steal"
WOULD_KEEP_ROLL = "would-keep-roll"
ACTIVATED = "activated"  # no moment: the topic of activated effects
REPLACEABLE = (WOULD_BE_DEFEATED, WOULD_STEAL, WOULD_KEEP_ROLL)


class Event:
    """Something that `player` did, or that befell their `card`. Only the fields that suit the moment are set."""

    __slots__ = ("amount", "card", "gig", "moment", "opponent", "player", "power")
    card: Card
    gig: Gig
    opponent: Card
    power: int  # the card's power at the time
    amount: int  # a fight's margin, or the die's value at the time

    def __init__(self, moment: str, player: Player, card: Card | None = None, **details: Card | Gig | int) -> None:
        self.moment = moment
        self.player = player
        if card is not None:
            self.card = card
        for field, detail in details.items():
            setattr(self, field, detail)


Condition = Callable[[Any, Event], bool]


def this(source: Source, event: Event) -> bool:
    """The event is about this card or, for Gear, its host."""
    return event.card is source.bearer


def yours(source: Source, event: Event) -> bool:
    return event.player is source.controller


def rivals(source: Source, event: Event) -> bool:
    return event.player is not source.controller


def always(source: Source, event: Event) -> bool:
    return True


def friendly(*tags: str) -> Condition:
    """The event is about a friendly card with any of the tags."""
    return lambda source, event: event.player is source.controller and not event.card.tags.isdisjoint(tags)


@dataclass(frozen=True, slots=True, eq=False)
class Trigger(Text):
    condition: Condition
    method: Callable[..., Any]
    first_each_turn: bool = False
    optional: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Ability(Text):
    method: Callable[..., Any]
    eddies: int
    quick: bool
    discount: Callable[[Player], int] | None


def when(moment: str, condition: Condition = this, *, first_each_turn: bool = False) -> Callable[[Method], Method]:
    """A triggered effect, `(self, game, event)`. It goes pending if the condition describes the event."""
    return lambda method: attach(method, Trigger(moment, condition, method, first_each_turn))


def instead(moment: str, condition: Condition = this, *, optional: bool = False) -> Callable[[Method], Method]:
    """A replacement effect, `(self, game, event)`. It returns whether it was carried out.

    Its docstring is the text of its button.
    """
    return lambda method: attach(method, Trigger(moment, condition, method, optional=optional))


def activated(
    eddies: int = 0, *, quick: bool = False, discount: Callable[[Player], int] | None = None
) -> Callable[[Method], Method]:
    """An effect, `(self, game)`, bought by spending this card or its host and paying `eddies`.

    Its docstring is the text of its button.
    """
    return lambda method: attach(method, Ability(ACTIVATED, method, eddies, quick, discount))
