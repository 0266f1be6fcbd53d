"""Cards, and the players and servers that they belong to. These all refer to one another."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence, Set
from typing import Any, ClassVar, TypeAlias

from engine.core.play import cards, effects
from engine.core.play import game as core
from engine.core.play.cards import Zone
from engine.core.play.choices import Chooser
from engine.core.play.effects import hook
from engine.core.play.questions import Option, Play
from engine.core.play.selectors import Selector
from engine.games.netrunner.rules import zones
from engine.games.netrunner.rules.model.text import (
    ITS_OWN,
    Ability,
    Boosting,
    Breaking,
    Cost,
    Payment,
    Subroutine,
    Trigger,
)
from engine.games.netrunner.rules.printed import AGENDA, ICE, Printed
from engine.games.netrunner.rules.zones import CENTRALS, PROTECTING, ROOT, place

AnyGame: TypeAlias = Any
"""A card's methods are given the whole `Game`, which is built on top of this module."""

STARTING_CREDITS = 5
HAND_SIZE = 5

_LEADING_SUBTYPES = ("barrier", "code_gate", "sentry", "trap", "icebreaker")
_FACTS = (
    "faction",
    "subtypes",
    "unique",
    "cost",
    "strength",
    "memory",
    "trash_cost",
    "requirement",
    "agenda_points",
    "link",
)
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
        self.clicks_next_turn = 0
        """A change to the allotted clicks of their next turn."""
        self.active_cards: list[Card] = []
        """In the order in which they became active."""
        self.identity_area = board.pile(zones.IDENTITY_AREA, seat)
        self.score_area = board.pile(zones.SCORE_AREA, seat)
        self.play_area = board.pile(zones.PLAY_AREA, seat)
        self.hosted_pile = board.pile(zones.HOSTED, seat)
        self.aside = board.pile(zones.ASIDE, seat)
        self.may_be_hosted = [self.hosted_pile]
        """The piles in which a card can have a host."""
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
        return sum([piece.card.worth() for piece in self.score_area.cards])

    def hand_size(self) -> int:
        cards = self.active_cards + self.rival.active_cards
        return HAND_SIZE + sum([card.hand_size_change(self) for card in cards if not card.blank])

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
    def play_cost_change(self, game: AnyGame, card: Card) -> int:
        return 0

    @hook
    def trash_cost_change(self, game: AnyGame, card: Card) -> int:
        return 0

    @hook
    def requirement_change(self, game: AnyGame, agenda: Card) -> int:
        return 0

    @hook
    def allotted_clicks_change(self, game: AnyGame, player: Player) -> int:
        return 0

    @hook
    def points_to_win_change(self, game: AnyGame, player: Player) -> int:
        return 0

    @hook
    def extra_cost(self, game: AnyGame, act: str, thing: Any) -> Cost | None:
        """An additional cost to PLAY, REZ, SCORE, STEAL, TRASH_ACCESSED or BASIC_TRASH a card.

        For RUN_BEGINS, the thing is the server.
        """
        return None

    @hook
    def forbids(self, game: AnyGame, act: str, thing: Any) -> bool:
        """Whether nobody can INSTALL, REZ, SCORE, STEAL, ACCESS or USE that card, or the Runner cannot TRASH it.

        For RUN_BEGINS, SUCCESSFUL_RUN, and ACCESS to the next card of HQ or R&D, the thing is the server. For SPEND it
        is the player, for WOULD_END_RUN the card that would end the run, and for NEW_SERVER it is None.
        """
        return False

    @hook
    def locks_credit_pool(self, game: AnyGame, player: Player) -> bool:
        """Whether they can neither spend nor lose the credits in it."""
        return False

    @hook
    def blanks(self, game: AnyGame, card: Card) -> bool:
        """Whether an installed card or an identity loses its abilities. Ice keeps its printed subroutines."""
        return False

    @hook
    def allows_faceup_install(self, game: AnyGame, card: Card) -> bool:
        return False

    @hook
    def subroutines_before(self, game: AnyGame, ice: Card) -> Sequence[Subroutine]:
        return ()

    @hook
    def subroutines_after(self, game: AnyGame, ice: Card) -> Sequence[Subroutine]:
        return ()

    @hook
    def replaces_subroutine(self, game: AnyGame, ice: Card) -> Subroutine | None:
        return None

    @hook
    def forbids_breaking(self, game: AnyGame, breaker: Card, numbers: Sequence[int]) -> bool:
        """Whether that card cannot now break these subroutines of `game.encounter`, all in one use."""
        return False

    @hook
    def makes_boosts_last(self, game: AnyGame, breaker: Card) -> bool:
        """Whether what raises its strength for an encounter does so for the run."""
        return False

    @hook
    def acts_in_archives(self, game: AnyGame) -> bool:
        """Whether it could now do something with any card that is accessed there, so that the Runner must be asked."""
        return False

    @hook
    def extra_basic_draws(self, game: AnyGame, player: Player) -> int:
        return 0

    @hook
    def pays_for(self, game: AnyGame, purpose: str, card: Card | None) -> bool:
        """Whether the credits that it hosts may be spent so."""
        return False

    @hook
    def breaking(self, game: AnyGame, ice: Card) -> Breaking | list[Breaking] | None:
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

    # What is printed on it, which `take_facts` fills in. A number that it lacks is 0, but for the trash cost.
    faction: ClassVar[str]
    subtypes: ClassVar[Set[str]] = frozenset()
    unique: ClassVar[bool] = False
    cost: ClassVar[int] = 0
    strength: ClassVar[int] = 0
    memory: ClassVar[int] = 0
    trash_cost: ClassVar[int | None] = None
    requirement: ClassVar[int] = 0
    agenda_points: ClassVar[int] = 0
    link: ClassVar[int] = 0

    subroutines: ClassVar[tuple[Subroutine, ...]] = ()
    advanceable: ClassVar[bool] = False
    recurring: ClassVar[int] = 0
    extra_memory: ClassVar[int] = 0
    extra_hand_size: ClassVar[int] = 0
    hosted_memory: ClassVar[int] = 0
    """How much memory's worth of programs it can host, outside the Runner's limit."""
    takes_installs: ClassVar[bool] = False
    """Whether what it `can_host` may be installed onto it, for `host_discount` less."""
    host_discount: ClassVar[int] = 0
    lends_hosted: ClassVar[bool] = False
    """Whether the cards on it can be played and installed as if they were in the grip."""
    loaded_with: ClassVar[str | None] = None
    """The kind of counter without which it is `EMPTY`."""
    stays_in_play: ClassVar[bool] = False
    """For an operation that is not trashed once it has resolved."""
    persistent: ClassVar[bool] = False
    revealed_in_rd: ClassVar[bool] = False
    extra_costs: ClassVar[Mapping[str, Cost]] = {}
    """Its own additional costs, by the acts of `extra_cost`."""
    rez_rebate: ClassVar[tuple[Payment, int] | None] = None
    """Something that the Corp may give as it rezzes the card, and how many credits that pays for."""
    rezzes_at: ClassVar[str | None] = None
    """An interrupt window in which it may be rezzed."""
    rezzes_during_runs: ClassVar[bool] = False
    """For ice that may be rezzed whenever an upgrade could be, during a run on its server."""
    trashed_to_use: ClassVar[bool] = False
    """For a trash ability that is not written with `trash=True`, such as a way to break subroutines."""
    back: ClassVar[Mapping[str, object]] = {}
    """The printed facts that differ on an identity's other face."""
    only_in: ClassVar[tuple[str, ...]] = ()
    """The servers that an upgrade is limited to."""
    goes_on: ClassVar[Selector[AnyGame, Card] | None] = None
    """For a card that must be installed on another: those that it could go on."""
    grants_to_ice: ClassVar[bool] = False
    """Whether its "when encountered" ability is one that the ice gains."""
    in_credit_pool: ClassVar[bool] = False
    """Whether the credits that it offers count as part of the credit pool."""

    own_triggers: ClassVar[dict[str, list[Trigger]]] = {}

    server: Server | None = None
    host: Card | None = None
    installed = False
    installed_on_turn = 0
    was_installed = was_active = False
    """What it was as it moved, and so stopped being this object."""
    came_from: Zone | None = None
    used_on_turn = 0
    """The last turn in which its controller said yes to `game.may`."""
    used_abilities: Mapping[str, int] = {}
    """The last turn in which each once-per-turn paid ability was used, by its words."""
    blank = False
    """Whether it has lost its abilities."""
    flipped = False
    points_as_agenda: int | None = None
    """For another type of card that is in a score area."""
    forfeitable = True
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
    def take_facts(cls, face: Printed) -> None:
        assert (cls.side, cls.type) == (face.side, face.type), f"{cls.name} is written as the wrong type of card."
        for fact in _FACTS:
            if (printed := getattr(face, fact)) is not None:
                setattr(cls, fact, printed)

    @classmethod
    def summary(cls) -> str:
        return " ".join([*_type_line(cls), *(cls.__doc__ or "").split()])

    @property
    def ref(self) -> str:
        piece = self.piece
        return place(piece) if self.installed and not piece.face_up else piece.label

    @property
    def words(self) -> Option:
        """How an option points at it. Those for a discarded or hosted card say so, since a copy may be in hand."""
        piece = self.piece
        pile = piece.pile
        if pile.zone is zones.HOSTED and self.host:
            return (self.name, f"{'on' if piece.face_up else 'facedown on'} {self.host.ref}")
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

    @property
    def faceup(self) -> bool:
        return self.piece.face_up

    @property
    def rezzed(self) -> bool:
        """A faceup agenda is neither rezzed nor unrezzed."""
        return self.active and self.installed and self.server is not None and self.type != AGENDA

    @property
    def was_rezzed(self) -> bool:
        return self.was_active and self.was_installed and self.server is not None and self.type != AGENDA

    @property
    def hosted(self) -> list[Card]:
        """The cards on it, installed or not."""
        piles = self.controller.may_be_hosted + self.controller.rival.may_be_hosted
        return [piece.card for pile in piles for piece in pile.cards if piece.card.host is self]

    @classmethod
    def is_any(cls, *kinds: str) -> bool:
        """Whether one of these is its type or among its printed subtypes."""
        return any(kind == cls.type or kind in cls.subtypes for kind in kinds)

    @classmethod
    def is_a(cls, *kinds: str) -> bool:
        """Whether all of these are its type or among its printed subtypes."""
        return all(kind == cls.type or kind in cls.subtypes for kind in kinds)

    @classmethod
    def has_trash_ability(cls) -> bool:
        texts = [text for topic in cls.texts.values() for text in topic]
        return cls.trashed_to_use or any(isinstance(text, Ability) and text.cost.trash for text in texts)

    def protects(self, server: Server | None) -> bool:
        return self.type == ICE and self.server is server

    def count(self, counter: str) -> int:
        return self.counters.get(counter, 0)

    def own_strength(self, game: AnyGame) -> int:
        """What its own text adds to its strength."""
        return 0

    def own_discount(self, game: AnyGame) -> int:
        """What its own text takes off the cost to install, play or rez it."""
        return 0

    def own_requirement(self, game: AnyGame) -> int:
        """What its own text adds to its advancement requirement."""
        return 0

    def worth(self) -> int:
        """Its agenda points, in the score area where it lies."""
        return self.agenda_points if self.points_as_agenda is None else self.points_as_agenda

    def hand_size_change(self, player: Player) -> int:
        return self.extra_hand_size if player is self.controller else 0

    def can_host(self, card: Card) -> bool:
        return False

    def allows(self, game: AnyGame, act: str) -> bool:
        """Whether its own text lets it be installed, rezzed or scored now. The act is INSTALL, REZ or SCORE."""
        return True

    def playable(self, game: AnyGame) -> bool:
        return True

    def greatest_x(self, game: AnyGame) -> int | None:
        """For a card that costs X: its own limit on X."""
        return None

    def resolve(self, game: AnyGame) -> Play[object] | None:
        """What an event or an operation does."""
        raise NotImplementedError(self.name)

    def reaches_runners_score_area(self, game: AnyGame) -> None:
        """What replaces its plain arrival there, before any points are counted."""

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
