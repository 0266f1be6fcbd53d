"""Cards, and the players and servers that they belong to. These all refer to one another."""

from __future__ import annotations

from collections.abc import Hashable, Set
from typing import Any, ClassVar, TypeAlias

from engine.core.play import cards, effects
from engine.core.play import game as core
from engine.core.play.cards import Zone
from engine.core.play.choices import Chooser
from engine.core.play.effects import hook
from engine.core.play.questions import Option, Play
from engine.core.play.selectors import Selector
from engine.games.netrunner.rules import zones
from engine.games.netrunner.rules.model.text import ITS_OWN, Boosting, Breaking, Subroutine, Trigger
from engine.games.netrunner.rules.printed import ICE, Printed
from engine.games.netrunner.rules.zones import CENTRALS, PROTECTING, ROOT, place

AnyGame: TypeAlias = Any
"""A card's methods are given the whole `Game`, which is built on top of this module."""

STARTING_CREDITS = 5
HAND_SIZE = 5

_LEADING_SUBTYPES = ("barrier", "code_gate", "sentry", "trap", "icebreaker")
_SPELLINGS = {"ai": "AI", "ap": "AP", "g_mod": "g-mod"}


class Piece(cards.Card):
    """`card` is the game object that the piece is just now. In a deck it has one only once somebody has looked."""

    __slots__ = ("card",)

    card: Card


class Server:
    def __init__(self, board: core.Game[Piece], seat: int, name: str) -> None:
        self.name = name
        self.central = name in CENTRALS
        key = name.lower().replace("&", "").replace(" ", "-")
        self.ice_pile = board.pile(PROTECTING, seat, key=f"{key}-ice", title=f"{name} ice")
        self.root_pile = board.pile(ROOT, seat, key=f"{key}-root", title=f"{name} root")

    def __str__(self) -> str:
        return self.name

    @property
    def ice(self) -> list[Card]:
        """From the innermost to the outermost."""
        return [piece.card for piece in self.ice_pile.cards]

    @property
    def root(self) -> list[Card]:
        return [piece.card for piece in self.root_pile.cards]


class Player(Chooser):
    title: str
    allotted_clicks: int
    rival: Player
    identity: Card

    def __init__(self, board: core.Game[Piece], seat: int, deck: str, hand: str, discard: str) -> None:
        self.seat = seat
        self.credits = STARTING_CREDITS
        self.clicks = 0
        self.active_cards: list[Card] = []
        """In the order in which they became active."""
        self.identity_area = board.pile(zones.IDENTITY_AREA, seat)
        self.score_area = board.pile(zones.SCORE_AREA, seat)
        self.play_area = board.pile(zones.PLAY_AREA, seat)
        self.deck = board.pile(zones.DECK, seat, title=deck)
        self.discard_pile = board.pile(zones.DISCARD, seat, title=discard)
        self.removed = board.pile(zones.REMOVED, seat)
        self.hand_pile = board.pile(zones.HAND, seat, title=hand)

    @property
    def hand(self) -> list[Card]:
        return [piece.card for piece in self.hand_pile.cards]

    @property
    def discards(self) -> list[Card]:
        return [piece.card for piece in self.discard_pile.cards]

    @property
    def agendas(self) -> list[Card]:
        return [piece.card for piece in self.score_area.cards]

    @property
    def points(self) -> int:
        return sum([piece.card.agenda_points for piece in self.score_area.cards])

    def hand_size(self) -> int:
        return HAND_SIZE + sum([card.extra_hand_size for card in self.active_cards])

    def tell_apart(self, thing: Any) -> Hashable:
        difference: Hashable = thing.difference
        return difference


class Source(effects.Source):
    """A card or a lingering effect. The hooks are static abilities, asked only of active sources that override them."""

    active = False
    controller: Player
    card: Card
    """The card itself, or the one that left the effect."""

    @hook
    def strength_change(self, game: AnyGame, card: Card) -> int:
        return 0

    @hook
    def added_subtypes(self, game: AnyGame, card: Card) -> Set[str]:
        return frozenset()

    @hook
    def rez_cost_change(self, game: AnyGame, card: Card) -> int:
        return 0

    @hook
    def install_cost_change(self, game: AnyGame, card: Card) -> int:
        return 0

    @hook
    def requirement_change(self, game: AnyGame, agenda: Card) -> int:
        return 0

    @hook
    def steal_cost(self, game: AnyGame, agenda: Card) -> int:
        return 0

    @hook
    def forbids_scoring(self, game: AnyGame, agenda: Card) -> bool:
        return False

    @hook
    def extra_basic_draws(self, game: AnyGame, player: Player) -> int:
        return 0

    @hook
    def pays_for(self, game: AnyGame, purpose: str, card: Card | None) -> bool:
        """Whether the credits that it hosts may be spent so."""
        return False

    @hook
    def breaking(self, game: AnyGame, ice: Card) -> Breaking | None:
        """How the Runner may use it while encountering that ice."""
        return None

    @hook
    def boosting(self, game: AnyGame) -> Boosting | None:
        return None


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
    goes_on: ClassVar[Selector[AnyGame, Card] | None] = None
    """For a card that must be installed on another: those that it could go on."""
    in_credit_pool: ClassVar[bool] = False
    """Whether the credits that it offers count as part of the credit pool."""

    own_triggers: ClassVar[dict[str, list[Trigger]]] = {}

    server: Server | None = None
    host: Card | None = None
    installed = False
    installed_on_turn = 0
    used_on_turn = 0
    x = 0
    difference: Hashable = None
    """What sets it apart from a copy that has the same words: see `name_options`."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.own_triggers = {}
        for trigger in cls.texts.get(ITS_OWN, ()):
            cls.own_triggers.setdefault(trigger.kind, []).append(trigger)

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
    def words(self) -> Option:
        """How an option points at it. The words for one in a discard pile say so, since a copy may be in hand."""
        piece = self.piece
        pile = piece.pile
        if pile.zone is not zones.DISCARD:
            return (self.ref,)
        return (self.name, pile.title) if piece.face_up else (self.name, f"facedown in {pile.title}")

    @property
    def here(self) -> bool:
        """False once it has moved, and so become another object."""
        return self.piece.card is self

    @property
    def zone(self) -> Zone | None:
        return self.piece.pile.zone if self.piece.card is self else None

    @classmethod
    def is_a(cls, *kinds: str) -> bool:
        """Whether all of these are its type or among its printed subtypes."""
        return all(kind == cls.type or kind in cls.subtypes for kind in kinds)

    def protects(self, server: Server | None) -> bool:
        return self.type == ICE and self.server is server

    def count(self, counter: str) -> int:
        return self.counters.get(counter, 0)

    def own_strength(self, game: AnyGame) -> int:
        """What its own text adds to its strength."""
        return 0

    def own_discount(self, game: AnyGame) -> int:
        return 0

    def can_host(self, program: Card) -> bool:
        return False

    def playable(self, game: AnyGame) -> bool:
        return True

    def greatest_x(self, game: AnyGame) -> int | None:
        """For a card that costs X: its own limit on X."""
        return None

    def resolve(self, game: AnyGame) -> Play[None] | None:
        """What an event or an operation does."""
        raise NotImplementedError(self.name)

    def after_breaking(self, game: AnyGame) -> None:
        """The rest of an ability that breaks subroutines."""

    def marks(self, game: AnyGame) -> list[str]:
        """What the board shows of choices made for it."""
        return []


def _type_line(card: type[Card]) -> list[str]:
    """A board shows no subtypes of its own, and a player cannot break ice without them."""
    subtypes = sorted(card.subtypes, key=lambda subtype: (subtype not in _LEADING_SUBTYPES, subtype))
    line = ", ".join(
        ["unique"] * card.unique + [_SPELLINGS.get(subtype, subtype.replace("_", " ")) for subtype in subtypes]
    )
    return [f"{line[0].upper()}{line[1:]}."] if line else []
