"""The types of card. A class is a printed card; an instance is one copy, from being played until it leaves play."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from engine.games.neuroscape.rules import passives, targets
from engine.games.neuroscape.rules.abilities import PLAIN, Ability, Cost, Source, written_in
from engine.games.neuroscape.rules.timing.events import COUNTED, Event
from engine.games.neuroscape.rules.traits import (
    ARM,
    BIOFRAME,
    CHARACTER,
    ENVIRONMENT,
    GEAR,
    INVERT,
    MAINFRAME,
    MINUS,
    PLUS,
    PROGRAM,
    PROTOCOL,
    RAM,
    SCRIPT,
    TETHER,
    TROJAN,
    VIRUS,
)

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from engine.games.neuroscape.rules.pieces import Piece
    from engine.games.neuroscape.rules.player import Player
    from engine.games.neuroscape.rules.traits import Asking


class Card(Source):
    """On an instance `cost`, `attack`, `defense` and `channel` are current, or the last known once it has left."""

    name: ClassVar[str] = ""
    aliases: ClassVar[tuple[str, ...]] = ()
    type: ClassVar[str]
    kind: ClassVar[str] = ""
    subtype: ClassVar[str] = ""
    needs: ClassVar[Mapping[str, int]] = {}
    copies: ClassVar[int | None] = 4
    swift: ClassVar[bool] = False
    malicious: ClassVar[bool] = False
    extra_cost: ClassVar[Cost | None] = None
    keywords: ClassVar[int] = 0
    enters_with: ClassVar[Mapping[str, int]] = {}
    ports: ClassVar[tuple[int, int, int]] = (0, 0, 0)
    """A character's levels: head, each of two arms, and body."""
    port: ClassVar[int] = ARM
    level: ClassVar[int] = 0
    thresholds: ClassVar[tuple[tuple[int, int], ...]] = ()
    """For each synergy effect of a mainframe: cards in play, and synergy in each of its factions."""
    effects: ClassVar[Sequence[Ability]] = ()

    factions: tuple[str, ...] = ()
    kinds: frozenset[str] = frozenset()
    """Its type, kind of program, subtype and factions."""
    abilities: Sequence[Ability] = ()
    iconic = False
    token = False
    cost = attack = defense = 0
    channel = BIOFRAME

    in_play = running = spent = face_down = False
    traits = psychosis = damage = 0
    hurt = False
    """It has taken damage this turn."""
    last_hit_by: Player | None = None
    destroyed = False
    destroyer: Player | None = None
    cut_loose = False
    """The rules will remove it: a tether whose character changed sides, or an environment that was replaced."""
    gear: tuple[Card, ...] = ()
    hosts: tuple[Card, ...] = ()
    slot: Player
    """Whose mainframe a protocol is attached to."""
    attacking: Player | None = None
    blocking: Card | None = None

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.kinds = frozenset(filter(None, (cls.type, cls.kind, cls.subtype, *cls.factions)))
        written = written_in(cls)
        cls.abilities = tuple(each for each in written if each.activated)
        triggers = [each for each in written if each.moment and not each.dormant]
        cls.triggers = {one.moment: [each for each in triggers if each.moment == one.moment] for one in triggers}
        cls.effects = cls.ways_to_play(written)

    @classmethod
    def ways_to_play(cls, written: Sequence[Ability]) -> Sequence[Ability]:
        return (Ability(PLAIN),)

    def __init__(self, controller: Player, piece: Piece) -> None:
        self.game = controller.game
        self.card = piece.card = self
        self.piece = piece
        self.label = piece.name
        self.controller = self.keeper = controller
        """`keeper` controls it whenever no effect says otherwise."""
        self.base_cost, self.base_attack, self.base_defense = self.cost, self.attack, self.defense
        self.base_channel = self.channel
        self.counters = dict(self.enters_with)
        self.ram: list[Piece] = []
        self.played_on = self.game.board.turn

    def __str__(self) -> str:
        return "a face-down trojan" if self.face_down else self.label

    @property
    def words(self) -> tuple[str, ...]:
        return (self.game.board.place(self.piece) if self.face_down else self.label,)

    @property
    def owner(self) -> Player:
        return self.game.players[self.piece.owner]

    @property
    def host(self) -> Card:
        return self.hosts[0]

    def fits(self, gear: Card | targets.Printed) -> bool:
        """Whether this character has a free port for the gear."""
        taken = sum(other.port == gear.port for other in self.gear)
        return self.ports[gear.port] >= gear.level and taken < (2 if gear.port == ARM else 1)

    def carries(self, kind: str) -> int:
        """How much of its gear is of this subtype or faction."""
        return sum(kind in gear.kinds for gear in self.gear)

    def chain(self) -> list[Card]:
        """This character and all those that tethers join it to."""
        linked = [self]
        for character in linked:
            for gear in character.gear:
                linked += [host for host in gear.hosts if host not in linked]
        return linked

    def count(self, kind: str) -> int:
        return self.counters.get(kind, 0)

    def add_counter(self, kind: str, count: int = 1) -> None:
        """A negative count removes counters. +1/+1 and -1/-1 counters cancel in pairs."""
        if not self.in_play or not count:
            return
        counters = self.counters
        counters[kind] = self.count(kind) + count
        if pairs := min(self.count(PLUS), self.count(MINUS)):
            counters[PLUS] -= pairs
            counters[MINUS] -= pairs
        self.counters = {name: number for name, number in counters.items() if number > 0}
        verb, plural = "gets" if count > 0 else "loses", "s" * (abs(count) > 1)
        self.game.say(None, "{} {} {} {} counter{}", self, verb, abs(count), kind, plural)
        passives.restate(self.game)
        if count > 0:
            self.game.happen(COUNTED, Event(self.controller, self))

    def invert(self) -> None:
        self.add_counter(INVERT, -1 if self.count(INVERT) else 1)

    def boost(self, attack: int = 0, defense: int = 0, traits: int = 0, psychosis: int = 0) -> None:
        """For passive abilities only: it holds until the values are next worked out."""
        self.attack += attack
        self.defense += defense
        self.traits |= traits
        self.psychosis += psychosis

    def refresh(self, *, reboot: bool = False) -> None:
        self.running = False
        self.spent = self.spent and not reboot
        self.game.say(None, "{} is refreshed{}", self, " and rebooted" if reboot else "")

    def attack_against(self, victim: Card, amount: int) -> int:
        """The damage that its attack really deals to this character."""
        return amount

    def escape(self) -> Asking[bool]:
        """It would be destroyed. True if something else happens instead."""
        yield from ()
        return False


class Character(Card):
    type = CHARACTER


class Token(Character):
    token = True


class Gear(Card):
    type = GEAR

    @classmethod
    def ways_to_play(cls, written: Sequence[Ability]) -> Sequence[Ability]:
        hosts = targets.host_for(cls).exactly(2 if cls.subtype == TETHER else 1)
        return (Ability(PLAIN, targets=(hosts,)),)


class Script(Card):
    type, kind = PROGRAM, SCRIPT

    @classmethod
    def ways_to_play(cls, written: Sequence[Ability]) -> Sequence[Ability]:
        return tuple(each for each in written if not each.moment)


class Protocol(Card):
    type, kind = PROGRAM, PROTOCOL

    @classmethod
    def ways_to_play(cls, written: Sequence[Ability]) -> Sequence[Ability]:
        anywhere = cls.subtype in (VIRUS, TROJAN)
        return (Ability(PLAIN, targets=(targets.ANY_MAINFRAME if anywhere else targets.FRIENDLY_MAINFRAME,)),)


class Environment(Card):
    type, kind = PROGRAM, ENVIRONMENT


class Unplayable(Card):
    type = ""

    @classmethod
    def ways_to_play(cls, written: Sequence[Ability]) -> Sequence[Ability]:
        return ()


class Mainframe(Unplayable):
    """Its triggers fire only while its first synergy effect is on."""

    type = MAINFRAME


class Ram(Unplayable):
    type = RAM
