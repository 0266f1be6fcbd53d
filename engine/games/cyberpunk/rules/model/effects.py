"""What cards and timed effects have in common: triggers, abilities and persistent hooks."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from engine.core.play import effects as core
from engine.core.play.effects import hook
from engine.games.cyberpunk.rules.model.traits import MUST_ATTACK, in_words

if TYPE_CHECKING:
    from engine.core.play.questions import Play
    from engine.core.play.selectors import Selector
    from engine.games.cyberpunk.rules.model.card import Card
    from engine.games.cyberpunk.rules.model.events import Event
    from engine.games.cyberpunk.rules.model.pieces import Gig
    from engine.games.cyberpunk.rules.model.player import Player
    from engine.games.cyberpunk.rules.model.state import State

T = TypeVar("T")

THIS_TURN = "this turn"
YOUR_NEXT_TURN = "until its controller's next turn"
RIVALS_NEXT_TURN = "on the rival's next turn"


class Source(core.Source):
    """Text in force. The game asks a hook only of the sources whose class overrides it."""

    controller: Player
    bearer: Card  # what the text calls "this Unit": the card itself, a Gear's host, or an effect's subject
    label: str

    @property
    def rival(self) -> Player:
        return self.controller.rival

    def choose(self, verb: str, among: Selector[Source, T], *, optional: bool = False) -> Play[T | None]:
        """Its controller chooses one of what the selector finds, if it finds anything."""
        return self.controller.choose(verb, among.find(self), optional=optional)

    @hook
    def power_bonus(self, game: State, unit: Card) -> int:
        return 0

    @hook
    def grants(self, game: State, card: Card) -> int:
        """The traits that this gives the card just now."""
        return 0

    @hook
    def discount(self, game: State, card: Card) -> int:
        """How much less another card costs to play."""
        return 0

    @hook
    def solo_surcharge(self, game: State, legend: Card) -> int:
        return 0

    @hook
    def solo_offer(self, game: State, legend: Card) -> int:
        """How much less the Legend may pay to go solo, if its controller wishes."""
        return 0

    @hook
    def waives_call(self, game: State, player: Player) -> bool:
        return False

    @hook
    def exposes(self, game: State, attacker: Card, target: Card) -> bool:
        """Whether the attacker may attack this target although it is ready."""
        return False

    @hook
    def declares_winner(self, game: State, unit: Card, opponent: Card) -> bool:
        return False

    @hook
    def spares(self, game: State, loser: Card) -> bool:
        """Whether the loser of a fight escapes defeat."""
        return False

    @hook
    def forbids_steal(self, game: State, unit: Card, gig: Gig) -> bool:
        return False

    @hook
    def steal_bonus(self, game: State, unit: Card) -> int:
        return 0

    @hook
    def ends_on(self, event: Event) -> bool:
        """Whether the event uses up this timed effect, once it has had its chance to trigger."""
        return False


class Effect(Source):
    """A timed effect. It outlives the card that made it."""

    summary = ""
    """With `{}` for the card that it was put on."""

    def __init__(self, source: Source, bearer: Card | None = None) -> None:
        self.controller = source.controller
        self.bearer = bearer or source.bearer
        self.summary = self.summary.format(self.bearer)
        self.label = source.label
        self.last_turn = 0


class Boost(Effect):
    def __init__(self, source: Source, unit: Card, power: int) -> None:
        super().__init__(source, unit)
        self.power = power
        self.summary = f"{unit.label} has {power:+} power"

    def power_bonus(self, game: State, unit: Card) -> int:
        return self.power if unit is self.bearer else 0


class Grant(Effect):
    def __init__(self, source: Source, card: Card, traits: int) -> None:
        super().__init__(source, card)
        self.traits = traits
        self.summary = f"{card.label}: {', '.join(in_words(traits))}"

    def grants(self, game: State, card: Card) -> int:
        return self.traits if card is self.bearer else 0


class Goad(Effect):
    summary = "{} must attack"

    def grants(self, game: State, card: Card) -> int:
        return MUST_ATTACK if card is self.bearer and game.board.turn == self.last_turn else 0
