"""jinteki.net's replay as a record."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any

from engine.core.decks.deck import MAIN, Deck
from engine.core.records.audit import Finding, FindingKind
from engine.core.records.following import Guide
from engine.core.records.reader import Document, Reader, Reading
from engine.core.records.record import GameRecord, RecordKind
from engine.core.ruleset import Ruleset
from engine.games.netrunner.records.following.guide import ReplayGuide
from engine.games.netrunner.records.replay import facts
from engine.games.netrunner.records.replay.by_hand import mark_changes_by_hand
from engine.games.netrunner.records.replay.changes import Change, changes_between
from engine.games.netrunner.records.replay.contradictions import contradictions
from engine.games.netrunner.records.replay.history import read_history
from engine.games.netrunner.records.replay.moments import IDENTITY, SEATS, SIDES, Moment, fields, text, whole
from engine.games.netrunner.records.replay.redaction import redacted

_REASONS = {
    "Agenda": "agenda points",
    "Flatline": "flatline",
    "Decked": "deck-out",
    "Concede": "concession",
    "Tie": "tie",
}
_MAX_NAME_LETTERS = 100
_FIRST_HAND = 5


class ReplayReading(Reading):
    def __init__(self, record: GameRecord, first: Moment, changes: list[Change]) -> None:
        super().__init__(record)
        self.first, self.changes = first, changes

    def guide(self, decks: Sequence[Deck | None]) -> Guide[Any]:
        return ReplayGuide(self.record, self.first, self.changes, decks)


class ReplayReader(Reader):
    kind = RecordKind("jinteki-replay", "netrunner", "jinteki.net replay", "entry")

    def recognises(self, document: Document) -> bool:
        replay = document.json or {}
        entries = replay.get("history")
        first = fields(entries[0]) if type(entries) is list and entries else {}
        return "history" in replay and ("corp" in first or "corp.agenda-points" in fields(replay.get("metadata")))

    def read(self, document: Document, rules: Ruleset) -> Reading:
        replay = document.json or {}

        @cache
        def printed_name(title: str) -> str:
            face = rules.index.find(title[:_MAX_NAME_LETTERS])
            return face.name if face else _printable(title)

        history = read_history(replay["history"], printed_name)
        state, metadata = replay["history"][0], fields(replay.get("metadata"))
        every_change = changes_between(history.moments)
        # jinteki.net goes on after a game is decided, and so may the players.
        moments = _until_decided(history.moments)
        first, end, changes = moments[0], moments[-1], every_change[: len(moments) - 1]
        findings = mark_changes_by_hand(changes)
        findings += [_undo(at, undone) for at, undone in history.undos if at <= end.at]
        seats = []
        for seat in SEATS:
            if facts.from_the_start(moments):
                findings += facts.settle_draws(seat, every_change, _cards_drawn(metadata, seat) - _FIRST_HAND)
            player = _printable(text(fields(state[SIDES[seat]].get("user")).get("username")))
            deck = _deck(fields(state.get("decklists")).get(SIDES[seat]), facts.identity(first, seat), printed_name)
            seats.append(facts.seat_record(seat, moments, changes, player, deck))
        findings += contradictions(metadata, history.moments, end, changes, seats)
        if not _decided(end):
            findings.append(
                Finding(end.at, "The replay stops before the game ends, so it names no winner.", FindingKind.NOTE)
            )
        record = GameRecord(
            kind=self.kind,
            digest=facts.digest(first, changes),
            seats=seats,
            winner=end.winner,
            reason=_REASONS.get(end.reason, _printable(end.reason) or "unknown") if _decided(end) else None,
            findings=findings,
            played_at=_time(state.get("start-date")) or _time(metadata.get("end-date")),
        )
        return ReplayReading(record, first, changes)

    def redact(self, document: Document) -> bytes:
        return redacted(document.json or {})


def _decided(moment: Moment) -> bool:
    return moment.winner is not None or bool(moment.reason)


def _until_decided(moments: list[Moment]) -> list[Moment]:
    """Players can agree to clear a win and play on, so only the last decision counts."""
    count = len(moments)
    while count > 1 and _decided(moments[count - 1]) and _decided(moments[count - 2]):
        count -= 1
    return moments[:count]


def _undo(at: int, first_undone: int) -> Finding:
    return Finding(at, f"Undo: the game goes back to before entry {first_undone}.", FindingKind.NOTE)


def _cards_drawn(metadata: dict[str, Any], seat: int) -> int:
    return whole(fields(fields(fields(metadata.get("stats")).get(SIDES[seat])).get("gain")).get("card"))


def _deck(rows: Any, identity: list[str], printed_name: Callable[[str], str]) -> Deck | None:
    """Each row is a title and its copies, or else a heading."""
    main: dict[str, int] = {}
    for row in rows if type(rows) is list else ():
        if type(row) is list and len(row) >= 2 and text(row[0]) and whole(row[1]) > 0:
            name = printed_name(row[0])
            main[name] = main.get(name, 0) + row[1]
    return {IDENTITY: dict.fromkeys(identity, 1), MAIN: dict(sorted(main.items()))} if main and identity else None


def _time(value: Any) -> datetime | None:
    try:
        time = datetime.fromisoformat(text(value))
        return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        return None


def _printable(words: str) -> str:
    return "".join(filter(str.isprintable, words[:_MAX_NAME_LETTERS])).strip()
