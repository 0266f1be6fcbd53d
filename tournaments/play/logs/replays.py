"""Stepping through a stored log, from one seat, as a spectator, or with every card shown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile

import msgspec
from msgspec.structs import replace

import engine
from engine import Verdict
from engine.core.logs.format import numbered_lines, read_steps
from engine.core.play.questions import Luck, Move, Step
from tournaments.play.live.frames import Frame, Line, frame_of, lines_for
from tournaments.play.models import GameLog

# Frames go out in runs, so that stepping needs no request and a long log is not replayed for each step.
RUN = 50
_CORRECTED = "A rule has since been corrected, so the table stops here. The verdict stands. The game went on:"


@dataclass(frozen=True)
class Viewpoint:
    """Whose view it is. With no seat and not `show_all`, a spectator's."""

    seat: int | None = None
    show_all: bool = False

    @property
    def key(self) -> str:
        return "all" if self.show_all else "public" if self.seat is None else str(self.seat)


class Moment(msgspec.Struct):
    frame: Frame
    taken: int | None
    """Which of the frame's options the next step takes, for a viewer who is shown those options."""


class Outline(msgspec.Struct):
    length: int
    """How many steps replay."""
    lines: list[Line]
    legal: list[str]
    """At a fault, what could have come next, in words. It may name hidden cards."""


def stored_lines(log: GameLog, viewpoint: Viewpoint) -> list[Line]:
    """What was told when the log was checked, so that a later engine does not reword a finished game."""
    remarks = msgspec.convert(log.narration, list[engine.Remark], str_keys=True)
    return lines_for(remarks, viewpoint.seat, show_all=viewpoint.show_all)


class Replay:
    """Raises `EngineError` for a log whose game cannot even be laid out."""

    def __init__(self, log: GameLog, rules: engine.Ruleset, decks: Sequence[engine.Deck] = ()) -> None:
        content = log.steps
        if log.verdict in (Verdict.ILLEGAL, Verdict.UNSUPPORTED) and (fault := log.line or 0) > 1:
            # What follows a fault was never checked, though it may replay, as after a result that comes too soon.
            before = takewhile(lambda numbered: numbered[0] < fault, numbered_lines(content))
            content = b"".join(line + b"\n" for _, line in before)
        header = engine.read_header(content)
        decks = log.setup.get("decks") or decks
        seats = [
            seat if seat.deck or number >= len(decks) else replace(seat, deck=decks[number])
            for number, seat in enumerate(header.seats)
        ]
        self.log, self.rules, self.steps = log, rules, read_steps(content)
        self.header = engine.Table(rules, replace(header, seats=tuple(seats)), narrate=False).header

    def outline(self, viewpoint: Viewpoint) -> Outline:
        *_, (table, _) = self._tables(narrate=True)
        length = len(table.steps)
        lines = stored_lines(self.log, viewpoint) or lines_for(
            table.narration, viewpoint.seat, show_all=viewpoint.show_all
        )
        if self.log.verdict == Verdict.VERIFIED and (table.outcome is None or length < len(self.steps)):
            told = [line for line in lines if line.step <= length]
            rest = [replace(line, step=length) for line in lines[len(told) :]]
            lines = [*told, Line(length, table.game.turn, _CORRECTED), *rest]
        at_fault = viewpoint.show_all and self.log.verdict in (Verdict.ILLEGAL, Verdict.INCOMPLETE)
        legal = [self._in_words(table, step) for step in table.legal_steps()] if at_fault else []
        return Outline(length, lines, legal)

    def moments(self, viewpoint: Viewpoint, start: int) -> list[Moment]:
        moments = []
        for table, step in islice(self._tables(narrate=False), start, start + RUN):
            frame = frame_of(table, viewpoint.seat, show_all=viewpoint.show_all)
            options = frame.view.options
            taken = options.index(step.do) if isinstance(step, Move) and step.do in options else None
            moments.append(Moment(frame, taken))
        return moments

    def _tables(self, *, narrate: bool) -> Iterator[tuple[engine.Table, Step | None]]:
        """One table with the step that comes next, up to the first that is not legal. Left-out defaults are steps."""
        table = engine.Table(self.rules, self.header, narrate=narrate)
        for step in [*self.steps, None]:
            while default := table.left_out(step):
                yield table, default
                table.apply(default)
            yield table, step
            if step is None:
                return
            try:
                table.apply(step)
            except engine.EngineError:
                return

    def _in_words(self, table: engine.Table, step: Step) -> str:
        if isinstance(step, Move):
            return f"{table.game.who(step.seat)}: {self.rules.words(step.do)}"
        assert isinstance(step, Luck)
        return f"{step.chance.capitalize()}: {step.value}"
