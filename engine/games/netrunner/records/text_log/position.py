"""Where the game stands as far as a log shows it, and taking it back."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.games.netrunner.records.text_log.tally import Tally
from engine.games.netrunner.records.text_log.wording import side_of_hand
from engine.games.netrunner.rules.printed import CORP, RUNNER, SIDES

MOST_REMEMBERED = 400


class Moment(NamedTuple):
    """The start or the end of a turn. Both sides' turns of one round have the same number."""

    side: str
    turn: int
    ended: bool

    @staticmethod
    def of(turn_line: re.Match[str]) -> "Moment":
        return Moment(side_of_hand(turn_line["hand"]), int(turn_line["turn"]), turn_line["moment"] != "started")

    def next(self) -> "Moment":
        if not self.ended:
            return self._replace(ended=True)
        return Moment(RUNNER, self.turn, False) if self.side == CORP else Moment(CORP, self.turn + 1, False)

    def __str__(self) -> str:
        return f"the {'end' if self.ended else 'start'} of the {self.side.title()}'s turn {self.turn}"


FIRST_MOMENT = Moment(CORP, 1, False)


class Landmark(NamedTuple):
    """Something that both players' copies of a log show alike. The turn is the side's own."""

    side: str
    turn: int
    kind: str
    what: str


class Ending(NamedTuple):
    line: int
    winner: str | None
    on_points: bool
    settled: bool = False
    """Whether the players have gone on to something else, so that no later line can be its cause."""


@dataclass(frozen=True, slots=True)
class Position:
    credits: Mapping[str, Tally]
    points: Mapping[str, Tally]
    moment: Moment | None = None
    other_moments: frozenset[Moment] = frozenset()
    """Where an undo may have left the turn instead."""
    landmarks: int = 0
    """How many of the landmarks so far still stand."""
    ending: Ending | None = None

    def or_perhaps(self, others: Sequence["Position"]) -> "Position":
        moments = {moment for other in others for moment in (other.moment, *other.other_moments) if moment}
        return replace(
            self,
            credits={side: self.credits[side].or_perhaps(other.credits[side] for other in others) for side in SIDES},
            points={side: self.points[side].or_perhaps(other.points[side] for other in others) for side in SIDES},
            other_moments=self.other_moments | moments,
        )


class Step(NamedTuple):
    before: Position
    kind: str


START, END, CLICK, REZ, PAID, OTHER = "start", "end", "click", "rez", "paid", "other"


class History:
    """The steps since the last turn ended.

    Undone lines stay in the log, and it does not say how far an undo went: an effect can come before its cause, and an
    action can be undone before it has a line. So each undo gives its likeliest position, and keeps the rest in mind.
    """

    def __init__(self) -> None:
        self._steps: list[Step] = []

    def add(self, before: Position, kind: str) -> None:
        if kind == START:
            del self._steps[: self._last(END) + 1]
        del self._steps[1:-MOST_REMEMBERED]
        self._steps.append(Step(before, kind))

    def undo_click(self, now: Position) -> Position:
        return self._back_to(self._last(CLICK), now, self._last(START) + 1)

    def undo_paid_ability(self, now: Position) -> Position:
        """The last ability that was paid for goes, or else all since the last action or rez, which both stay."""
        stays = self._last(START, END, CLICK, REZ)
        return self._back_to(max(self._last(PAID), stays + 1), now, self._last(START, CLICK) + 1)

    def undo_turn(self, now: Position) -> Position:
        return self._back_to(self._last(START), now, 0)

    def perhaps_undo(self, now: Position) -> Position:
        return self._back_to(-1, now, 0)

    def _back_to(self, place: int, now: Position, earliest: int) -> Position:
        others = [now, *(step.before for step in self._steps[earliest:])]
        if not self._steps:
            # The log starts after whatever was taken back.
            others.append(Position(dict.fromkeys(SIDES, Tally()), now.points))
        if not 0 <= place < len(self._steps):
            return now.or_perhaps(others)
        likeliest = self._steps[place].before
        del self._steps[place:]
        return likeliest.or_perhaps(others)

    def _last(self, *kinds: str) -> int:
        return next((at for at in reversed(range(len(self._steps))) if self._steps[at].kind in kinds), -1)
