"""What can happen in a game, and what is about to. A kind's note says which fields of `Happening` it fills in."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, field

from engine.core.play.cards import Zone
from engine.games.netrunner.rules.model.objects import Card, Player, Server
from engine.games.netrunner.rules.model.run import Encounter, Run

# Turns and actions.
CORP_TURN_BEGINS = "corp turn begins"
RUNNER_TURN_BEGINS = "runner turn begins"
ACTION_ENDS = "action ends"
"""`detail` is the basic action's verb, or the words of the ability on `card`."""
ACTION_PHASE_ENDS = "action phase ends"
DISCARD_DOWN = "discard down"
"""`cards` were discarded to reach the maximum hand size."""
TURN_ENDS = "turn ends"
"""The discard phase ends at the same moment."""
BASIC_DRAW = "basic draw"
BASIC_TRASH = "basic trash"
"""The Corp's action that trashes a resource, for `extra_cost`."""
USE = "use"
"""A paid ability on `card` is used; `detail` is its window."""
OPT_IN = "opt in"
"""The controller of `card` has taken up an optional part of a conditional ability, and so used it (CR 9.1.6)."""

# Cards. Those that move one give the new object as `card`, the old one as `was`, and the zone that it left as `origin`.
DRAW = "draw"
TAKE_FROM_DECK = "take from deck"
"""`card` was added to a hand from a deck, without being drawn."""
PLAY = "play"
RESOLVED = "resolved"
"""An event or an operation has finished resolving."""
INSTALL = "install"
"""`amount` is the credits that were paid."""
UNINSTALL = "uninstall"
NEW_SERVER = "new server"
"""The making of a remote server, for `forbids`."""
MOVE = "move"
"""An installed card has moved to `server`."""
REZ = "rez"
DEREZ = "derez"
ADVANCE = "advance"
SCORE = "score"
"""`amount` is how far its advancement counters were past its requirement."""
STEAL = "steal"
FORFEIT = "forfeit"
TRASH = "trash"
"""Once for each card. `cards` is all that were trashed together, and `detail` is `INSTALLING` or the kind of damage."""
REVEAL = "reveal"
TURN_FACEUP = "turn faceup"
"""`cards` were facedown in Archives."""
FLIP = "flip"
EMPTY = "empty"
PURGE = "purge"

# The players' figures. Each gives its `amount`.
GAIN = "gain"
"""Credits are gained through a card's ability."""
GAIN_CLICKS = "gain clicks"
LOSE = "lose"
SPEND = "spend"
SPEND_ELSEWHERE = "spend elsewhere"
"""Credits from outside the credit pool are spent. `cards` held them, and is empty for bad publicity."""
DAMAGE = "damage"
"""`detail` is its kind, and `cards` is what it trashed."""
TAGGED = "tagged"
UNTAGGED = "untagged"
BAD_PUBLICITY = "bad publicity"
MARK = "mark"

# Runs.
RUN_BEGINS = "run begins"
APPROACH_ICE = "approach ice"
ENCOUNTER = "encounter"
BREAK = "break"
"""An ability on `cause` has broken the encounter's `just_broken`. `amount` is the strength that the ice had."""
FULLY_BREAK = "fully break"
"""`cards` is every card whose abilities broke one of the subroutines."""
BYPASS = "bypass"
SUBROUTINE = "subroutine"
"""A subroutine on `card` has resolved."""
ENCOUNTER_ENDS = "encounter ends"
PASS_ICE = "pass ice"
"""`encounter` is the one just had with it, if any, and `amount` is how many pieces of ice lie outside it.

`subtypes` are those that it had just then, if it was rezzed.
"""
WOULD_APPROACH_SERVER = "would approach server"
APPROACH_SERVER = "approach server"
SUCCESSFUL_RUN = "successful run"
"""`amount` is how many subroutines have resolved in the run."""
BREACH = "breach"
ACCESS = "access"
"""`origin` is the zone that the card is in."""
TRASH_ACCESSED = "trash accessed"
RUN_ENDS = "run ends"

IMMINENT = "imminent"
"""For an interrupt that is not paid for. `detail` is the window, such as `WOULD_DAMAGE`: see `game.imminent`."""
CHECKPOINT = "checkpoint"
"""For an ability that waits for a state of the game, not for a change in it."""


@dataclass(slots=True, eq=False)
class Happening:
    kind: str
    card: Card | None = None
    server: Server | None = None
    run: Run | None = None
    by: Player | None = None
    """Who did it. It is None for a card that the rules trash."""
    cause: Card | None = None
    """The card whose ability was resolving."""
    amount: int = 0
    detail: str = ""
    cards: Sequence[Card] = ()
    origin: Zone | None = None
    was: Card | None = None
    encounter: Encounter | None = None
    subtypes: Set[str] = frozenset()

    @property
    def subject(self) -> Card:
        assert self.card is not None
        return self.card

    @property
    def former(self) -> Card:
        """The card as it was before it moved, with its counters, its server, `was_installed` and `was_active`."""
        assert self.was is not None
        return self.was

    @property
    def its_run(self) -> Run:
        assert self.run is not None
        return self.run

    @property
    def its_encounter(self) -> Encounter:
        assert self.encounter is not None
        return self.encounter

    def at(self, *servers: str) -> bool:
        return self.server is not None and self.server.name in servers


@dataclass(slots=True, eq=False)
class Imminent:
    """What is about to happen, for interrupts to lessen."""

    kind: str
    amount: int
    damage: str = ""
    cards: list[Card] = field(default_factory=list)
    by: Player | None = None
    first: bool = True
    """Whether nothing of the sort has been imminent before in this turn."""
    lessened_by: list[Card] = field(default_factory=list)
    since: int = 1
    """The revision that first asked about what is left of it."""
