"""What cards and timed effects have in common: triggers, abilities and persistent hooks."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from engine.games.cyberpunk.rules.events import Ability, Event, Trigger
from engine.games.cyberpunk.rules.traits import MUST_ATTACK, in_words

if TYPE_CHECKING:
    from engine.games.cyberpunk.rules.card import Card
    from engine.games.cyberpunk.rules.game import Game
    from engine.games.cyberpunk.rules.pieces import Gig
    from engine.games.cyberpunk.rules.player import Player

THIS_TURN = "this turn"
YOUR_NEXT_TURN = "until its controller's next turn"
RIVALS_NEXT_TURN = "on the rival's next turn"

HOOKS = (
    "power_bonus",
    "grants",
    "discount",
    "solo_surcharge",
    "waives_call",
    "exposes",
    "declares_winner",
    "spares",
    "forbids_steal",
    "steal_bonus",
    "ends_on",
)


class Source:
    """Text in force. The game asks a hook only of the sources whose class overrides it."""

    triggers: ClassVar[dict[str, list[Trigger]]] = {}
    abilities: ClassVar[tuple[Ability, ...]] = ()
    listens_for: ClassVar[tuple[str, ...]] = ()

    controller: Player
    bearer: Card  # what the text calls "this Unit": the card itself, a Gear's host, or an effect's subject
    label: str

    def __init_subclass__(cls) -> None:
        members = {name: member for base in reversed(cls.__mro__) for name, member in vars(base).items()}
        marks = [mark for member in members.values() for mark in getattr(member, "marks", ())]
        cls.triggers = {}
        for mark in marks:
            if isinstance(mark, Trigger):
                cls.triggers.setdefault(mark.moment, []).append(mark)
        cls.abilities = tuple(mark for mark in marks if isinstance(mark, Ability))
        cls.listens_for = (*cls.triggers, *(hook for hook in HOOKS if members[hook] is not vars(Source)[hook]))
        if cls.abilities:
            cls.listens_for += ("abilities",)

    @property
    def rival(self) -> Player:
        return self.controller.rival

    def power_bonus(self, game: Game, unit: Card) -> int:
        return 0

    def grants(self, game: Game, card: Card) -> int:
        """The traits that this gives the card just now."""
        return 0

    def discount(self, game: Game, card: Card) -> int:
        """How much less another card costs to play."""
        return 0

    def solo_surcharge(self, game: Game, legend: Card) -> int:
        return 0

    def waives_call(self, game: Game, player: Player) -> bool:
        return False

    def exposes(self, game: Game, attacker: Card, target: Card) -> bool:
        """Whether the attacker may attack this target although it is ready."""
        return False

    def declares_winner(self, game: Game, unit: Card, opponent: Card) -> bool:
        return False

    def spares(self, game: Game, loser: Card) -> bool:
        """Whether the loser of a fight escapes defeat."""
        return False

    def forbids_steal(self, game: Game, unit: Card, gig: Gig) -> bool:
        return False

    def steal_bonus(self, game: Game, unit: Card) -> int:
        return 0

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

    def power_bonus(self, game: Game, unit: Card) -> int:
        return self.power if unit is self.bearer else 0


class Grant(Effect):
    def __init__(self, source: Source, card: Card, traits: int) -> None:
        super().__init__(source, card)
        self.traits = traits
        self.summary = f"{card.label}: {', '.join(in_words(traits))}"

    def grants(self, game: Game, card: Card) -> int:
        return self.traits if card is self.bearer else 0


class Goad(Effect):
    summary = "{} must attack"

    def grants(self, game: Game, card: Card) -> int:
        return MUST_ATTACK if card is self.bearer and game.board.turn == self.last_turn else 0
