"""The order of turns."""

from dataclasses import replace

from engine.games.netrunner.records.text_log.layout import Message
from engine.games.netrunner.records.text_log.position import Moment
from engine.games.netrunner.records.text_log.sheet import Sheet
from engine.games.netrunner.rules.printed import RUNNER

GIVES_AN_EXTRA_TURN = "Encore"


class TurnCheck:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.gap = False
        """Whether a sentence since the last turn line, not understood, may have been another."""
        self.acted = False
        self.clicks_set_by_hand = False

    def turn_line(self, message: Message, moment: Moment) -> None:
        sheet, last = self.sheet, self.sheet.now.moment
        if message.side != moment.side:
            sheet.fault(message.line, f"The other side's player is named at {moment}.")
        elif last is None and not sheet.complete:
            sheet.unchecked(message.line, f"The log opens with {moment}, so all before that is unchecked.")
        elif last and not self._may_follow(moment, last):
            sheet.fault(message.line, f"The turns are out of order: {moment} follows {last}.")
        sheet.now = replace(sheet.now, moment=moment, other_moments=frozenset())
        self.gap = self.acted = False
        self.clicks_set_by_hand &= moment.ended

    def action(self, line: int, side: str | None) -> None:
        """With no side, it is not sure whose action it was."""
        now = self.sheet.now
        self.acted = True
        sure = not (self.gap or self.clicks_set_by_hand or now.other_moments or now.ending)
        if side and sure and now.moment and now.moment.side != side and not now.moment.ended:
            during = f"the {now.moment.side.title()}'s turn {now.moment.turn}"
            self.sheet.fault(line, f"The {side.title()} takes an action during {during}.")

    def _may_follow(self, moment: Moment, last: Moment) -> bool:
        # A button pressed twice prints its line twice.
        if self.gap or (moment == last and (moment.ended or not self.acted)):
            return True
        if last.ended and moment == Moment(RUNNER, last.turn, False) and self.sheet.mentions(GIVES_AN_EXTRA_TURN):
            return True
        return any(moment == earlier.next() for earlier in (last, *self.sheet.now.other_moments))
