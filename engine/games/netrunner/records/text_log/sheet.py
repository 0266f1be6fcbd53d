"""What the checks of one log share: the position, and what has been found."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.records.audit import Finding, FindingKind
from engine.games.netrunner.records.text_log.layout import Message
from engine.games.netrunner.records.text_log.position import FIRST_MOMENT, Moment, Position
from engine.games.netrunner.records.text_log.tally import Tally
from engine.games.netrunner.records.text_log.wording import TURN_LINE
from engine.games.netrunner.rules.printed import SIDES


class Sheet:
    def __init__(self, messages: Sequence[Message]) -> None:
        self.messages = messages
        turn_lines = (turn for each in messages if each.side and (turn := TURN_LINE.fullmatch(each.text)))
        self.complete = next(map(Moment.of, turn_lines), None) == FIRST_MOMENT
        self.now = Position(dict.fromkeys(SIDES, Tally()), dict.fromkeys(SIDES, Tally.of(0)))
        self.findings: list[Finding] = []
        self._said = "\n".join(message.text for message in messages if message.side and not message.notice)
        self._mentioned: dict[str, bool] = {}

    def mentions(self, words: str) -> bool:
        """Anywhere in the log."""
        if words not in self._mentioned:
            self._mentioned[words] = words in self._said
        return self._mentioned[words]

    def set_credits(self, side: str, tally: Tally) -> None:
        self.now = replace(self.now, credits={**self.now.credits, side: tally})

    def set_points(self, side: str, tally: Tally) -> None:
        self.now = replace(self.now, points={**self.now.points, side: tally})

    def fault(self, line: int, message: str) -> None:
        self.findings.append(Finding(line, message, FindingKind.FAULT))

    def unchecked(self, line: int, message: str) -> None:
        self.findings.append(Finding(line, message, FindingKind.UNCHECKED))

    def note(self, line: int, message: str) -> None:
        self.findings.append(Finding(line, message, FindingKind.NOTE))
