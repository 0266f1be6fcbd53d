"""How far a run has come, and what has happened in it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from engine.games.netrunner.rules.model.objects import Card, Server
from engine.games.netrunner.rules.model.text import CREDITS, Subroutine


class Run:
    def __init__(self, server: Server, bad_publicity: int, source: Card | None = None) -> None:
        self.server = server
        self.source = source
        """The card whose ability made the run."""
        self.fund = {CREDITS: bad_publicity}
        self.ice: Card | None = None
        """What is or was in the Runner's position."""
        self.inward = 0
        """How many pieces of ice lie between that position and the server."""
        self.sent_back = False
        self.ended = False
        self.reached = False
        """Whether it came to the success phase. It is then not unsuccessful, even if it cannot be successful."""
        self.successful = self.unsuccessful = False
        self.switch_to: Server | None = None
        """The server that the run turns to when it would become successful."""
        self.encounters: list[Encounter] = []
        self.passed: list[Card] = []
        self.subroutines_resolved = 0
        self.extra_accesses: dict[Server, list[Callable[[], int]]] = {}
        """They are counted as the breach begins."""
        self.breached: list[Server] = []
        self.accessed: list[Card] = []
        self.stolen = 0
        self.may_steal = self.may_trash = True
        self.persisting: list[Card] = []

    @property
    def accesses(self) -> int:
        return len(self.accessed)

    @property
    def goes_on(self) -> bool:
        """Whether it has neither ended nor been moved elsewhere."""
        return not (self.ended or self.sent_back)

    @property
    def ice_here(self) -> Card | None:
        ice = self.ice
        return ice if ice and ice.here and ice.server is self.server else None

    @property
    def faces_rezzed_ice(self) -> bool:
        """Whether the ice in the Runner's position is rezzed, and still to be encountered."""
        ice = self.ice
        return ice is not None and ice.active and not (self.encounters and self.encounters[-1].ice is ice)

    def go_outermost(self) -> None:
        self.inward = len(self.server.ice_pile)
        self.go_inward()

    def go_inward(self) -> None:
        self.ice = self.server.ice[self.inward - 1] if self.inward else None
        self.inward = max(0, self.inward - 1)

    def ice_leaves(self, ice: Card) -> None:
        if ice.server is self.server and self.server.ice.index(ice) < self.inward:
            self.inward -= 1

    def ice_arrives_behind(self, ice: Card) -> None:
        if ice is self.ice:
            self.inward += 1


class Encounter:
    def __init__(self, run: Run, ice: Card) -> None:
        self.run = run
        self.ice = ice
        self.subroutines: Sequence[Subroutine] = ice.subroutines
        """With those that the ice has gained. They are numbered from 1."""
        self.printed = range(1, len(ice.subroutines) + 1)
        self.unbroken = list(self.printed)
        self.broken_by: dict[int, Card] = {}
        self.just_broken: Sequence[int] = ()
        self.fully_broken = False
        self.bypassed = False

    @property
    def breakers(self) -> list[Card]:
        return list(dict.fromkeys(self.broken_by.values()))

    def printed_broken(self, numbers: Sequence[int] = ()) -> int:
        """How many printed subroutines are broken, if these are as well."""
        return sum(number in self.printed for number in (*self.broken_by, *numbers))

    @property
    def over(self) -> bool:
        return self.bypassed or self.run.ended or self.run.sent_back or not self.ice.active
