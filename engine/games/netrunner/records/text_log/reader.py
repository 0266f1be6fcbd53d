"""jinteki.net's text log as a record. It hides both hands, so it can be audited but never followed."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.errors import Unreadable
from engine.core.records.audit import Finding, FindingKind
from engine.core.records.reader import Document, Reader, Reading
from engine.core.records.record import GameRecord, RecordKind, SeatRecord
from engine.core.ruleset import Ruleset
from engine.games.netrunner.records.text_log import wording
from engine.games.netrunner.records.text_log.layout import IN_ENGLISH_ONLY, Message, looks_like_a_log, read_log
from engine.games.netrunner.rules.printed import CORP, RUNNER

SEATS = (CORP, RUNNER)
_REASONS = {"concedes": "concession", "is flatlined": "flatline", "is decked": "deck-out", wording.TIE: "tie"}


class TextLogReader(Reader):
    kind = RecordKind("jinteki-text-log", "netrunner", "jinteki.net log", "line")

    def recognises(self, document: Document) -> bool:
        return document.json is None and looks_like_a_log(document.content)

    def read(self, document: Document, rules: Ruleset) -> Reading:
        audit = rules.audit(document.content)
        _, messages = read_log(document.content)
        said = [message.text for message in messages if message.side]
        if sum(not (wording.is_familiar(text) or wording.TURN_LINE.match(text)) for text in said) > max(
            10, len(said) / 2
        ):
            raise Unreadable(f"Most of this log's sentences are not understood. {IN_ENGLISH_ONLY}")
        seats = [
            SeatRecord(
                player=audit.players.get(side),
                side=side,
                hidden=True,
                seen={name: 1 for name, _ in audit.played.get(side, ())},
                went_first=side == CORP,
                mulligans=_mulligans(messages, side),
                played=audit.played.get(side),
                turns=audit.turns.get(side),
            )
            for side in SEATS
        ]
        winner = SEATS.index(audit.winner) if audit.winner else None
        record = GameRecord(
            kind=self.kind,
            digest=audit.digest,
            seats=seats,
            winner=winner,
            reason=_reason(messages, audit.winner),
            findings=[_with_its_kind(finding) for finding in audit.findings],
        )
        return Reading(record)

    def redact(self, document: Document) -> bytes:
        """Each of the server's messages stays on its line, and every other line is left blank."""
        players, messages = read_log(document.content)
        lines = [""] * messages[-1].line
        for message in messages:
            words = ["!" * message.notice, players[message.side] if message.side else "", message.text]
            lines[message.line - 1] = " ".join(filter(None, words)) + "."
        return "\n".join([*lines, ""]).encode()


def _with_its_kind(finding: Finding) -> Finding:
    """An `Audit` has changes by hand among its notes. A gap that no line accounts for is for a judge as well."""
    by_hand = finding.kind is FindingKind.NOTE and finding.message.startswith(("Manual", "Possible undo"))
    return replace(finding, kind=FindingKind.MANUAL) if by_hand else finding


def _mulligans(messages: Sequence[Message], side: str) -> int | None:
    for message in messages:
        if message.side == side and (choice := wording.FIRST_HAND.fullmatch(message.text)):
            return int(choice["mulligan"] is not None)
    return None


def _reason(messages: Sequence[Message], winner: str | None) -> str | None:
    reason = "agenda points" if winner else None
    for message in reversed(messages):
        if message.text == wording.WIN_CLEARED:
            break
        if message.text in _REASONS and (message.side != winner if message.side else winner is None):
            reason = _REASONS[message.text]
    return reason
