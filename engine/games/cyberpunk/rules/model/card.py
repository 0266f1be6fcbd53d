"""The four types of card. A class is a printed card; an instance is one copy, until that copy next leaves play."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from engine.games.cyberpunk.rules.model.effects import Source

if TYPE_CHECKING:
    from collections.abc import Set

    from engine.core.play.cards import Zone
    from engine.core.play.questions import Play
    from engine.games.cyberpunk.rules.model.pieces import Piece
    from engine.games.cyberpunk.rules.model.player import Player
    from engine.games.cyberpunk.rules.model.state import State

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
    has_own_discount: ClassVar[bool]

    spent = False
    lagging = False
    gear: tuple[Card, ...] = ()
    went_solo = False
    is_unit = False  # true of a Legend too, once it has taken the field
    last_power: int | None = None  # set as it leaves play
    became: Card | None = None  # likewise: the same piece, where it went

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.has_own_discount = cls.own_discount is not Card.own_discount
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
        """None once it has left play."""
        return self.piece.pile.zone if self.piece.card is self else None

    @property
    def in_play(self) -> bool:
        return self.piece.card is self and self.piece.pile.zone.in_play

    def is_a(self, kind: str, *, max_cost: int | None = None, tag: str | None = None) -> bool:
        affordable = max_cost is None or (self.cost or 0) <= max_cost
        return self.type == kind and affordable and (tag is None or tag in self.tags)

    def own_discount(self, game: State) -> int:
        """How much less this card costs to play, by its own text."""
        return 0

    def resolve(self, game: Any) -> Play[None] | None:
        """What a Program does. It is given the whole `Game`, with its verbs."""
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
    is_unit = True
    sell_tag = False


class Gear(Card):
    type = GEAR


class Program(Card):
    type = PROGRAM


def is_program(card: Card) -> bool:
    return card.type == PROGRAM


def is_cyberware(card: Card) -> bool:
    return card.type == GEAR and "Cyberware" in card.tags
