"""The four types of card. A class is a printed card; an instance is one copy, until that copy next leaves play."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, TypeVar

from engine.games.cyberpunk.effects import Source

if TYPE_CHECKING:
    from collections.abc import Set

    from engine.core.cards import Zone
    from engine.games.cyberpunk.game import Game
    from engine.games.cyberpunk.pieces import Piece
    from engine.games.cyberpunk.player import Player
    from engine.games.cyberpunk.questions import Play

RED, GREEN, BLUE, YELLOW = "red", "green", "blue", "yellow"
LEGEND, UNIT, GEAR, PROGRAM = "legend", "unit", "gear", "program"


class Card(Source):
    """A piece that leaves play gets a fresh instance, so the old one keeps its last known state for pending effects."""

    name: ClassVar[str] = ""
    names: ClassVar[frozenset[str]]  # what it counts as being named: no subtitle, and both halves of "A & B"
    type: ClassVar[str]
    color: ClassVar[str] = ""
    ram: ClassVar[int | None] = None
    cost: ClassVar[int | None] = None
    power: ClassVar[int | None] = None
    tags: ClassVar[Set[str]] = frozenset()
    keywords: ClassVar[int] = 0
    sell_tag: ClassVar[bool] = True
    legal: ClassVar[bool] = True
    scripted: ClassVar[bool] = True

    spent = False
    lagging = False
    gear: tuple[Card, ...] = ()
    went_solo = False
    last_power: int | None = None  # set as it leaves play

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        whole = cls.name.partition(": ")[0]
        cls.names = frozenset([whole, *whole.split(" & ")])

    def __init__(self, controller: Player, piece: Piece) -> None:
        self.controller = controller
        self.piece = piece
        self.bearer = piece.card = self
        self.label = piece.label

    def __str__(self) -> str:
        return self.label

    @property
    def area(self) -> Zone | None:
        """None once it has left play; `piece.card` is then the card that it became."""
        return self.piece.pile.zone if self.piece.card is self else None

    @property
    def in_play(self) -> bool:
        return self.piece.card is self and self.piece.pile.zone.in_play

    def is_a(self, kind: str, *, max_cost: int | None = None) -> bool:
        return self.type == kind and (max_cost is None or (self.cost or 0) <= max_cost)

    def own_discount(self, game: Game) -> int:
        """How much less this card costs to play, by its own text."""
        return 0

    def resolve(self, game: Game) -> Play | None:
        """What a Program does."""
        raise NotImplementedError(self.name)


class Legend(Card):
    type = LEGEND


class FaceDown(Card):
    """The back of a Legend, which has no text and can always pay."""

    type = LEGEND

    def __str__(self) -> str:
        return f"face-down Legend {self.piece.pile.cards.index(self.piece) + 1}"


class Unit(Card):
    type = UNIT
    sell_tag = False


class Gear(Card):
    type = GEAR


class Program(Card):
    type = PROGRAM


Printed = TypeVar("Printed", bound=type[Card])


def unscripted(card: Printed) -> Printed:
    """The card is known, but its text is not played: a game with it is unsupported."""
    card.scripted = False
    return card
