"""Stepping through a stored log, from one seat, as a spectator, or with every card shown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

import engine
from engine import Verdict
from engine.core.logs.format import read_steps
from engine.core.play.questions import Luck, Move, Step
from tournaments.play.live.frames import Frame, Line, frame_of, lines_for
from tournaments.play.models import GameLog

# Frames go out in runs, so that stepping needs no request and a long log is not replayed for each step.
RUN = 50


@dataclass(frozen=True)
class Eyes:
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


class Replay:
    """Raises `EngineError` for a log whose game cannot even be laid out."""

    def __init__(self, log: GameLog, rules: engine.Ruleset, decks: Sequence[engine.Deck] = ()) -> None:
        content = log.steps
        if log.verdict in (Verdict.ILLEGAL, Verdict.UNSUPPORTED) and log.line and log.line > 1:
            # What follows a fault was never checked, though it may replay, as after a result that comes too soon.
            content = b"".join(content.splitlines(keepends=True)[: log.line - 1])
        header = engine.read_header(content)
        decks = log.setup.get("decks") or decks
        seats = [
            seat if seat.deck or number >= len(decks) else replace(seat, deck=decks[number])
            for number, seat in enumerate(header.seats)
        ]
        self.log, self.rules, self.steps = log, rules, read_steps(content)
        self.header = engine.Table(rules, replace(header, seats=tuple(seats)), narrate=False).header

    def outline(self, eyes: Eyes) -> Outline:
        *_, table = self._tables(narrate=True)
        # What was told when the log was checked, so that a later engine does not reword a finished game.
        remarks = msgspec.convert(self.log.narration, list[engine.Remark], str_keys=True) or table.narration
        at_fault = eyes.show_all and self.log.verdict in (Verdict.ILLEGAL, Verdict.INCOMPLETE)
        legal = [self._in_words(table, step) for step in table.legal_steps()] if at_fault else []
        return Outline(len(table.steps), lines_for(remarks, eyes.seat, show_all=eyes.show_all), legal)

    def moments(self, eyes: Eyes, start: int) -> list[Moment]:
        moments = []
        for number, table in enumerate(self._tables(narrate=False)):
            if number >= start:
                frame = frame_of(table, eyes.seat, show_all=eyes.show_all)
                step = self.steps[number] if number < len(self.steps) else None
                options = frame.view.options
                taken = options.index(step.do) if isinstance(step, Move) and step.do in options else None
                moments.append(Moment(frame, taken))
                if len(moments) == RUN:
                    break
        return moments

    def _tables(self, *, narrate: bool) -> Iterator[engine.Table]:
        """One table, before the first step and after each legal one."""
        table = engine.Table(self.rules, self.header, narrate=narrate)
        yield table
        for step in self.steps:
            try:
                table.follow(step)
            except engine.EngineError:
                return
            yield table

    def _in_words(self, table: engine.Table, step: Step) -> str:
        if isinstance(step, Move):
            return f"{table.game.who(step.seat)}: {self.rules.words(step.do)}"
        assert isinstance(step, Luck)
        return f"{step.chance.capitalize()}: {step.value}"
