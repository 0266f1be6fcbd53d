"""The zones, the cards in them, and the state of each battler, each player and the table."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple, TypeAlias

from engine.core.play.cards import Card, Detail, Face, Zone
from engine.core.play.choices import Chooser
from engine.core.play.game import Game
from engine.core.play.questions import Option
from engine.core.play.setup import Header
from engine.games.neocatics.sets.printed import Ability, Printed
from engine.games.neocatics.sets.summary import summary

TASK_ZONE = Zone("task", "Background Task", in_play=True, row=0)
DECLARED = Zone("declared", "Being played", row=0)
FIELD = Zone("battlers", "Battlers", in_play=True, row=1)
ATTACHED = Zone("attached", "Recodes and tools", in_play=True, row=1)
POOL = Zone("pool", "Charge pool", seen_by="owner", row=2)
DECK = Zone("deck", "Console deck", seen_by="nobody", shape="stack", row=2)
DISCARD = Zone("discard", "Discard", shape="stack", row=2)
DISCHARGE = Zone("discharge", "Discharge", shape="stack", row=2)
HAND = Zone("hand", "Hand", seen_by="owner", shape="hand", row=3)
ZONES = (TASK_ZONE, DECLARED, FIELD, ATTACHED, POOL, DECK, DISCARD, DISCHARGE, HAND)

Lasting: TypeAlias = dict[str, dict[tuple[int, bool], int]]
"""What effects have changed or prevented: the word, then its last turn and whether it is a rise, then the amount.

Rises and falls are summed apart, since piercing ignores only the falls.
"""


class Printing(Face):
    def __init__(self, printed: Printed) -> None:
        self.printed = printed
        self.name, self.type, self.scripted = printed.name, printed.type, printed.scripted
        self.summary = summary(printed)

    def numbers(self) -> Mapping[str, int | str]:
        return self._numbers

    def details(self) -> Mapping[str, Detail]:
        printed = self.printed
        facts: dict[str, Detail] = {
            "tags": ", ".join(printed.tags),
            "only for": printed.only_for,
            "starting charges": printed.starting_charges,
        }
        return {key: value for key, value in facts.items() if value}

    @cached_property
    def _numbers(self) -> dict[str, int | str]:
        figures = {"HP": self.printed.hp or None, "Uses": self.printed.uses or None, "Elevate": self.printed.elevate}
        return {label: figure for label, figure in figures.items() if figure is not None}


class Piece(Card):
    __slots__ = ()
    face: Printing


class Battler:
    def __init__(self, piece: Piece, player: Player) -> None:
        self.piece = piece
        self.printed = piece.face.printed
        self.player = player
        self.damage = 0
        self.koed = False
        self.stunned_until = 0
        """The turn at whose end the stun wears off, or 0."""
        self.infected = False
        self.counters = 0
        self.attached: dict[str, Piece] = {}
        """By type: a tool, a Base Recode and a Hyper Recode."""
        self.uses_left = 0
        self.hyper_charges = 0
        self.moves = 0
        """Used this turn."""
        self.recoded: list[str] = []
        """The types of recode attached this turn."""
        self.attacked_on: int | None = None
        self.lasting: Lasting = {}


class Player(Chooser):
    rival: Player

    def __init__(self, seat: int, board: Board) -> None:
        self.seat = seat
        self.declared, self.field, self.attached, self.pool, self.deck, self.discard, self.discharge, self.hand = (
            board.pile(zone, seat) for zone in ZONES[1:]
        )
        self.piles = {pile.key: pile for pile in (self.deck, self.hand, self.discard, self.discharge)}
        self.battlers: list[Battler] = []
        """From the player's own left, the KOed ones too."""
        self.standing: list[Battler] = []
        self.points = 0
        self.lasting: Lasting = {}
        self.charges = 0
        """Cards put in the pool this turn, by the turn's own action."""
        self.console_plays = 0
        self.extra_mover: Battler | None = None
        """The battler that took this turn's extra move."""
        self.elevated = False
        """They have elevated a card this turn."""

    def words_for(self, thing: Piece | Battler) -> Option:
        return (thing.piece.label if isinstance(thing, Battler) else thing.name,)

    def tell_apart(self, thing: object) -> str | None:
        """Cards of one name are alike. A static that waits twice goes by the battlers that it is about."""
        if not isinstance(thing, Trigger):
            return None
        return ", ".join(dict.fromkeys(each.piece.label for each in thing.scope.roles.values() if each))

    @property
    def has_claws(self) -> bool:
        return len(self.standing) < len(self.rival.standing)


class Scope:
    """What an ability's words point at while it is used. `roles` are `self`, `target`, `attacker`, `that battler`."""

    __slots__ = ("attacked", "piece", "player", "printed", "roles")

    def __init__(self, player: Player, piece: Piece, roles: dict[str, Battler | None]) -> None:
        self.player = player
        self.piece = piece
        self.printed = piece.face.printed
        """Kept apart, since the piece may be shuffled into a deck while its static still waits to resolve."""
        self.roles = roles
        self.attacked: list[Battler] | None = None
        """Whom the move has attacked so far. None unless this is a move."""


class Static(NamedTuple):
    ability: Ability
    piece: Piece
    player: Player
    battler: Battler | None
    number: int
    """Its place among its card's statics, which tells two alike ones apart."""


class Trigger(NamedTuple):
    """A static that has been set off, and waits to resolve."""

    ability: Ability
    scope: Scope
    option: Option


class Board(Game[Piece]):
    """The state that the rules work on."""

    card_class = Piece

    def __init__(
        self,
        header: Header,
        faces: Mapping[str, Face],
        cards: Mapping[str, Printed],
        set_name: str,
        cheapest_elevate: int | None,
    ) -> None:
        super().__init__(header, faces)
        self.cards = cards
        self.set_name = set_name
        self.cheapest_elevate = cheapest_elevate
        """The lowest Elevate cost in the whole set."""
        self.task = self.pile(TASK_ZONE, None)
        self.players = self.turn_order = one, two = Player(0, self), Player(1, self)
        one.rival, two.rival = two, one
        for player in self.players:
            self.stock(player.deck, player.seat, self.decks[player.seat]["main"])
        self.in_force: dict[str, list[Static]] = {}
        self.pending: list[Trigger] = []
        self.used: set[tuple[object, ...]] = set()
        """The once-a-turn statics used this turn."""
        self.mover: Battler | None = None
        """The battler whose move is resolving."""
        self.declared = ""
        """The kind of action that an Elevate card is answering, until that is cancelled."""
        self.effects_resolved = 0
        self.phase = "setup"

    def next_turn_of(self, player: Player) -> int:
        return self.turn + (2 if self.active == player.seat else 1)
