"""How far a run has come, and what has happened in it."""

from __future__ import annotations

from engine.games.netrunner.rules.model.objects import Card, Server
from engine.games.netrunner.rules.model.text import CREDITS


class Run:
    def __init__(self, server: Server, bad_publicity: int) -> None:
        self.server = server
        self.fund = {CREDITS: bad_publicity}
        self.ice: Card | None = None
        """What is or was in the Runner's position."""
        self.inward = 0
        """How many pieces of ice lie between that position and the server."""
        self.sent_back = False
        self.ended = False
        self.successful = False
        self.switch_to: Server | None = None
        """The server that the run turns to when it would become successful."""
        self.encounters: list[Encounter] = []
        self.extra_accesses = 0
        self.accesses = 0
        self.stolen = 0
        self.may_steal = self.may_trash = True
        self.persisting: list[Card] = []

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
        self.unbroken = list(range(1, len(ice.subroutines) + 1))
        self.breakers: list[Card] = []
        self.bypassed = False

    @property
    def over(self) -> bool:
        return self.bypassed or self.run.ended or self.run.sent_back or not self.ice.active
