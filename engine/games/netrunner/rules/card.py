"""The types of card. A class is a printed card; an instance is one copy, until that copy next changes zones."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from engine.games.netrunner.rules import printed
from engine.games.netrunner.rules.effects import Source
from engine.games.netrunner.rules.printed import CORP, RUNNER, Printed
from engine.games.netrunner.rules.zones import place

if TYPE_CHECKING:
    from collections.abc import Set

    from engine.core.play.cards import Zone
    from engine.games.netrunner.rules.game import Game
    from engine.games.netrunner.rules.player import Player
    from engine.games.netrunner.rules.questions import Play
    from engine.games.netrunner.rules.runs.encounter import Subroutine
    from engine.games.netrunner.rules.zones import Piece, Server

HAAS_BIOROID, JINTEKI, NBN, WEYLAND = "haas_bioroid", "jinteki", "nbn", "weyland_consortium"
ANARCH, CRIMINAL, SHAPER = "anarch", "criminal", "shaper"
NEUTRAL_CORP, NEUTRAL_RUNNER = "neutral_corp", "neutral_runner"

_LEADING_SUBTYPES = ("barrier", "code_gate", "sentry", "trap", "icebreaker")
_SPELLINGS = {"ai": "AI", "ap": "AP", "g_mod": "g-mod"}


class Card(Source):
    """A card that moves becomes a new object, and the old one keeps its last counters and server for pending text."""

    name: ClassVar[str] = ""
    side: ClassVar[str]
    type: ClassVar[str]
    figures: ClassVar[tuple[str, ...]]
    """Which of the numbers below a card of this type has printed on it."""
    faction: ClassVar[str]
    subtypes: ClassVar[Set[str]] = frozenset()
    unique: ClassVar[bool] = False
    influence: ClassVar[int | None] = None
    deck_limit: ClassVar[int] = 3
    cost: ClassVar[int] = 0
    strength: ClassVar[int] = 0
    memory: ClassVar[int] = 0
    trash_cost: ClassVar[int | None] = None
    requirement: ClassVar[int] = 0
    agenda_points: ClassVar[int] = 0
    minimum_size: ClassVar[int] = 0
    influence_limit: ClassVar[int | None] = None
    link: ClassVar[int] = 0

    subroutines: ClassVar[tuple[Subroutine, ...]] = ()
    advanceable: ClassVar[bool] = False
    recurring: ClassVar[int] = 0
    extra_memory: ClassVar[int] = 0
    extra_hand_size: ClassVar[int] = 0
    hosted_memory: ClassVar[int] = 0
    """How much memory's worth of programs it can host, outside the Runner's limit."""
    persistent: ClassVar[bool] = False
    revealed_in_rd: ClassVar[bool] = False
    forfeit_to_rez: ClassVar[bool] = False
    rezzes_at: ClassVar[str | None] = None
    """An interrupt window in which it may be rezzed."""
    only_in: ClassVar[tuple[str, ...]] = ()
    """The servers that an upgrade is limited to."""
    in_credit_pool: ClassVar[bool] = False
    """Whether the credits that it offers count as part of the credit pool."""

    server: Server | None = None
    host: Card | None = None
    installed = False
    installed_on_turn = 0
    used_on_turn = 0
    x = 0

    def __init__(self, controller: Player, piece: Piece) -> None:
        self.controller = controller
        self.piece = piece
        self.card = piece.card = self
        self.counters: dict[str, int] = {}

    def __repr__(self) -> str:
        return f"<{self.name}>"

    @classmethod
    def face(cls) -> Printed:
        return Printed(
            name=cls.name,
            side=cls.side,
            faction=cls.faction,
            type=cls.type,
            subtypes=frozenset(cls.subtypes),
            unique=cls.unique,
            influence=cls.influence,
            deck_limit=cls.deck_limit,
            summary=" ".join([*_type_line(cls), *(cls.__doc__ or "").split()]),
            scripted=True,
            **{figure: getattr(cls, figure) for figure in cls.figures},
        )

    @property
    def ref(self) -> str:
        piece = self.piece
        return place(piece) if self.installed and not piece.face_up else piece.label

    @property
    def here(self) -> bool:
        """False once it has moved, and so become another object."""
        return self.piece.card is self

    @property
    def zone(self) -> Zone | None:
        return self.piece.pile.zone if self.piece.card is self else None

    def count(self, counter: str) -> int:
        return self.counters.get(counter, 0)

    def own_strength(self, game: Game) -> int:
        """What its own text adds to its strength."""
        return 0

    def own_discount(self, game: Game) -> int:
        return 0

    def hosts(self, game: Game) -> list[Card] | None:
        """For a card that must be installed on another: those that it could go on."""
        return None

    def can_host(self, program: Card) -> bool:
        return False

    def playable(self, game: Game) -> bool:
        return True

    def greatest_x(self, game: Game) -> int | None:
        """For a card that costs X: its own limit on X."""
        return None

    def resolve(self, game: Game) -> Play[None] | None:
        """What an event or an operation does."""
        raise NotImplementedError(self.name)

    def after_breaking(self, game: Game) -> None:
        """The rest of an ability that breaks subroutines."""

    def marks(self, game: Game) -> list[str]:
        """What the board shows of choices made for it."""
        return []


class CorpIdentity(Card):
    side, type, deck_limit = CORP, printed.IDENTITY, 1
    figures = ("minimum_size", "influence_limit")


class Agenda(Card):
    side, type = CORP, printed.AGENDA
    figures = ("requirement", "agenda_points")
    advanceable = True


class Asset(Card):
    side, type = CORP, printed.ASSET
    figures = ("cost", "trash_cost")


class Upgrade(Card):
    side, type = CORP, printed.UPGRADE
    figures = ("cost", "trash_cost")

    def guards(self, card: Card) -> bool:
        """Whether that is ice protecting its server."""
        return card.type == printed.ICE and card.server is self.server


class Ice(Card):
    side, type = CORP, printed.ICE
    figures = ("cost", "strength")


class Operation(Card):
    side, type = CORP, printed.OPERATION
    figures: ClassVar[tuple[str, ...]] = ("cost",)


class RunnerIdentity(Card):
    side, type, deck_limit = RUNNER, printed.IDENTITY, 1
    figures = ("minimum_size", "influence_limit", "link")


class Event(Card):
    side, type = RUNNER, printed.EVENT
    figures = ("cost",)


class Hardware(Card):
    side, type = RUNNER, printed.HARDWARE
    figures = ("cost",)


class Program(Card):
    side, type = RUNNER, printed.PROGRAM
    figures: ClassVar[tuple[str, ...]] = ("cost", "memory")


class Resource(Card):
    side, type = RUNNER, printed.RESOURCE
    figures = ("cost",)


def _type_line(card: type[Card]) -> list[str]:
    """A board shows no subtypes of its own, and a player cannot break ice without them."""
    subtypes = sorted(card.subtypes, key=lambda subtype: (subtype not in _LEADING_SUBTYPES, subtype))
    line = ", ".join(
        ["unique"] * card.unique + [_SPELLINGS.get(subtype, subtype.replace("_", " ")) for subtype in subtypes]
    )
    return [f"{line[0].upper()}{line[1:]}."] if line else []
