"""What can happen in a game, and what is about to."""

from dataclasses import dataclass, field

from engine.games.netrunner.rules.model.objects import Card, Server
from engine.games.netrunner.rules.model.run import Run

CORP_TURN_BEGINS = "corp turn begins"
RUNNER_TURN_BEGINS = "runner turn begins"
TURN_ENDS = "turn ends"
BASIC_DRAW = "basic draw"
PLAY = "play"
INSTALL = "install"
REZ = "rez"
ADVANCE = "advance"
SCORE = "score"
STEAL = "steal"
EMPTY = "empty"
TAGGED = "tagged"
RUN_BEGINS = "run begins"
APPROACH_ICE = "approach ice"
ENCOUNTER = "encounter"
ENCOUNTER_ENDS = "encounter ends"
PASS_ICE = "pass ice"
APPROACH_SERVER = "approach server"
SUCCESSFUL_RUN = "successful run"
BREACH = "breach"
ACCESS = "access"
TRASH_ACCESSED = "trash accessed"
RUN_ENDS = "run ends"
CHECKPOINT = "checkpoint"
"""For an ability that waits for a state of the game, not for a change in it."""


@dataclass(slots=True, eq=False)
class Happening:
    kind: str
    card: Card | None = None
    server: Server | None = None
    run: Run | None = None

    @property
    def subject(self) -> Card:
        assert self.card is not None
        return self.card

    def at(self, *servers: str) -> bool:
        return self.server is not None and self.server.name in servers


@dataclass(slots=True, eq=False)
class Threat:
    """What is about to happen, for interrupts to lessen."""

    kind: str
    amount: int
    damage: str = ""
    cards: list[Card] = field(default_factory=list)
    first: bool = True
    """Whether nothing of the sort has been imminent before in this turn."""
    lessened_by: list[Card] = field(default_factory=list)
    since: int = 1
    """The revision that first asked about what is left of it."""
