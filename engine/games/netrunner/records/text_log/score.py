"""Agenda points, and whether the winner has won."""

import re
from collections.abc import Sequence
from dataclasses import replace

from engine.core.errors import quoted
from engine.games.netrunner.records.text_log import wording
from engine.games.netrunner.records.text_log.position import Ending
from engine.games.netrunner.records.text_log.sheet import Sheet
from engine.games.netrunner.records.text_log.worths import CHANGING_WORTHS, Agendas
from engine.games.netrunner.rules.printed import CORP, RUNNER, SIDES

TO_WIN, TO_WIN_A_SHORT_GAME = 7, 6
SHORT_GAME_IDENTITIES = (
    *("Harmony Medtech", "The Syndicate", "The Shadow", "Fringe Applications", "Information Dynamics"),
    *("Strategic Innovations", "Synthetic Systems"),
)
OTHER_WAYS_TO_WIN = {CORP: ("Issuaq Adaptics", "Superdeep Borehole"), RUNNER: ("Jeitinho",)}
STOPS_THE_CORP_WINNING = "The Black File"
LOWERS_STOLEN_AGENDAS = "The Board"
OTHER_SIDE = {CORP: RUNNER, RUNNER: CORP}

# Only identities have a colon in their names.
_IDENTITY_USED = re.compile(r"\buses? (?P<name>[A-Z](?:(?! to )[^:/]){1,40}): \S")


class ScoreCheck:
    def __init__(self, sheet: Sheet, agendas: Agendas) -> None:
        self.sheet = sheet
        self.agendas = agendas
        self._lost_track_at: dict[str, int] = {}
        self._moved_this_turn: set[str] = set()
        self._playing_on = False

    def scored(self, line: int, side: str, verb: str, agenda: str, stated: int) -> None:
        sheet, worths = self.sheet, self.agendas.statable(agenda, side)
        if side == RUNNER and sheet.mentions(LOWERS_STOLEN_AGENDAS):
            worths = (*worths, *(worth - 1 for worth in worths))
        if (verb == "scores") != (side == CORP):
            sheet.fault(line, f"The {side.title()} {verb} an agenda, which only the other side can do.")
        elif not worths:
            sheet.unchecked(line, f"{quoted(agenda)} is not a known agenda, so its worth is unchecked.")
        elif stated not in worths:
            sheet.fault(line, f"{quoted(agenda)} is worth {_points(worths[0])} to the {side.title()}, not {stated}.")
        self.shift(line, side, worths or (stated,))

    def sentence(self, line: int, side: str, text: str) -> None:
        for shift in self.agendas.shifts(side, text):
            self.shift(line, shift.side, shift.amounts)

    def shift(self, line: int, side: str, amounts: Sequence[int]) -> None:
        ending, before = self.sheet.now.ending, self.sheet.now.points[side]
        # What is printed just after the win may be its cause, but nothing after it can spoil it.
        if ending and (ending.settled or (amounts and max(amounts) <= 0)):
            return
        after = before.plus(*amounts)
        if before.values and not after.values:
            self._lost_track_at[side] = line
        self.sheet.set_points(side, after)
        self._moved_this_turn.add(side)

    def lose_track(self, line: int) -> None:
        if not self.sheet.now.ending:
            for side in SIDES:
                self.shift(line, side, ())

    def play_goes_on(self) -> None:
        if ending := self.sheet.now.ending:
            self.sheet.now = replace(self.sheet.now, ending=ending._replace(settled=True))

    def turn_line(self, line: int, *, ended: bool) -> None:
        if not ended:
            self._moved_this_turn.clear()
        for side in SIDES:
            if (points := self._winning_points(side)) and not self._playing_on:
                self._playing_on = True
                cause = f"The {side.title()} has {points} agenda points by now, but has not won."
                if self.sheet.complete:
                    self.sheet.fault(line, cause)
                else:
                    self.sheet.unchecked(line, f"{cause} The log lacks the start of the game, so that is unchecked.")

    def ends(self, line: int, side: str, text: str) -> None:
        sheet, ending, wins = self.sheet, self.sheet.now.ending, text == wording.WIN
        winner = side if wins else OTHER_SIDE[side]
        if wording.DEFEATS.get(text) not in (None, side):
            sheet.fault(line, f"The {side.title()} {text}, which can happen only to the other side.")
        elif ending is None or ending.winner is None:
            sheet.now = replace(sheet.now, ending=Ending(line, winner, on_points=wins))
        elif wins and winner != ending.winner:
            sheet.fault(line, f"The {side.title()} wins here, but line {ending.line} gives the game to the other side.")
        elif not wins and winner == ending.winner and not ending.settled:
            sheet.now = replace(sheet.now, ending=ending._replace(on_points=False))

    def tie(self, line: int) -> None:
        if not self.sheet.now.ending:
            self.sheet.note(line, "The game is a tie.")
            self.sheet.now = replace(self.sheet.now, ending=Ending(line, None, on_points=False))

    def clear_win(self, line: int) -> None:
        self.sheet.note(line, "Both players agreed to clear the win and play on.")
        self.sheet.now, self._playing_on = replace(self.sheet.now, ending=None), True

    def finish(self) -> None:
        ending = self.sheet.now.ending
        if ending is None:
            self.sheet.note(self.sheet.messages[-1].line, "The log stops before the game ends, so it names no winner.")
        elif ending.winner and ending.on_points:
            self._check_win(ending.line, ending.winner)

    def _check_win(self, line: int, side: str) -> None:
        sheet, tally, wins = self.sheet, self.sheet.now.points[side], f"The {side.title()} wins"
        if not tally.values:
            since = self._lost_track_at.get(side, line)
            sheet.unchecked(
                line, f"{wins}, but the points cannot be followed from line {since}, so they are unchecked."
            )
            return
        most, needed = max(tally.values), self._least_to_win()
        wins += f" with {_points(most)}"
        if most >= TO_WIN:
            return
        if card := next(filter(sheet.mentions, OTHER_WAYS_TO_WIN[side]), None):
            sheet.unchecked(line, f"{wins}. {card} may account for that, so the win is unchecked.")
        elif points := self._winning_points(OTHER_SIDE[side]):
            sheet.fault(line, f"{wins}, though the other side has {points}.")
        elif not sheet.complete and self._may_have_just_scored(side):
            sheet.unchecked(line, f"{wins} in sight. The log lacks the start of the game, so the rest are unchecked.")
        elif not sheet.complete:
            sheet.fault(line, f"{wins} in sight and none gained this turn, and nothing else has ended the game.")
        elif most >= needed:
            sheet.note(
                line, f"{wins}, which is enough only in a System Gateway beginners' game or with Harmony Medtech."
            )
        elif max(tally.conceivable) >= needed:
            sheet.unchecked(line, f"{wins}. An undo could account for that, so the win is unchecked.")
        else:
            sheet.fault(line, f"{wins}, which is too few, and nothing else has ended the game.")

    def _winning_points(self, side: str) -> int | None:
        least = min(self.sheet.now.points[side].conceivable, default=0)
        stopped = side == CORP and self.sheet.mentions(STOPS_THE_CORP_WINNING)
        return least if least >= TO_WIN and not stopped else None

    def _may_have_just_scored(self, side: str) -> bool:
        unannounced = (*CHANGING_WORTHS, LOWERS_STOLEN_AGENDAS, STOPS_THE_CORP_WINNING)
        return side in self._moved_this_turn or any(map(self.sheet.mentions, unannounced))

    def _least_to_win(self) -> int:
        """No log says what the game is played to, but it may show an identity that rules out a short game."""
        said = (message.text for message in self.sheet.messages if message.side == CORP)
        identities = {used["name"] for used in map(_IDENTITY_USED.search, said) if used}
        return TO_WIN if identities and identities.isdisjoint(SHORT_GAME_IDENTITIES) else TO_WIN_A_SHORT_GAME


def _points(count: int) -> str:
    return f"{count} agenda point{'s' * (count != 1)}"
