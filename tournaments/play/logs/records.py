"""Reading a stored record from another program, following it through the engine, and keeping what was found."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

import engine
from engine import Deck, SeatFacts
from tournaments.cards.rulebook import Rulebook
from tournaments.play.logs import verification
from tournaments.play.models import GameLog
from tournaments.play.recorded_games import Copies, Note, RecordedGame, RecordedSeat


def check_alone(log: GameLog) -> None:
    """Fill in the `FINDINGS`, unsaved, of a record in no event. Raises `PermanentFailure` if the engine fails."""
    with verification.failing_alone(log):
        _check(log, Rulebook, log.stand_ins or ())


def read(log: GameLog, rulebook: Rulebook) -> None:
    """Fill in the `FINDINGS`, unsaved, from the record alone. One of another game is read with that game's cards."""
    with verification.failing_alone(log):
        _check(log, lambda game: rulebook if game == rulebook.game else Rulebook(game), None)


def follow(log: GameLog, rulebook: Rulebook, stand_ins: Sequence[Deck | None]) -> None:
    """As `read`, and then through the engine under the rulebook's format and options."""
    with verification.failing_alone(log):
        _check(log, lambda _: rulebook, stand_ins)


def peek(log: GameLog, rulebook: Rulebook) -> RecordedGame:
    """What a record shows, for a preview that stores nothing. Raises `EngineError`."""
    content = bytes(log.content)
    game = engine.record_kind(content).game
    rulebook = rulebook if game == rulebook.game else Rulebook(game)
    return _recorded_game(engine.read_record(content, cards=rulebook.cards, follow=False), rulebook)


def _check(log: GameLog, rulebook_for: Callable[[str], Rulebook], stand_ins: Sequence[Deck | None] | None) -> None:
    content = bytes(log.content)
    log.setup, log.winners, log.facts, log.narration, log.followed, log.followed_digest = {}, [], [], [], None, ""
    try:
        rulebook = rulebook_for(engine.record_kind(content).game)
        found = engine.read_record(
            content,
            decks=stand_ins or (),
            cards=rulebook.cards,
            format=rulebook.format or None,
            options=rulebook.options or None,
            follow=stand_ins is not None,
        )
    except engine.EngineError as error:
        log.verdict, log.line, log.message, log.recorded = "unreadable", 1, _storable(str(error)), None
        return
    record = _recorded_game(found, rulebook)
    if found.log:
        _keep_followed(log, found, record, rulebook)
    has_ended = found.winner is not None or found.reason is not None
    log.verdict = "incomplete" if found.evidence == "audited" and not has_ended else found.evidence.value
    faults = [finding.line for finding in found.findings if finding.kind is engine.FindingKind.FAULT]
    last_line = len(content.rstrip().splitlines()) if log.kind == GameLog.Kind.TEXT else None
    log.line = min(faults[0], 2**31 - 1) if faults and faults[0] >= 0 else last_line
    log.message, log.digest = "\n".join(map(str, record.notes)), found.digest
    log.recorded = msgspec.to_builtins(record)


def _keep_followed(log: GameLog, found: engine.GameRecord, record: RecordedGame, rulebook: Rulebook) -> None:
    """The log holds cards that were made up for those never shown, so the record has the last word on what was seen."""
    assert found.log is not None
    log.followed = found.log
    verified = engine.verify(found.log, cards=rulebook.cards, narrate=True)
    verification.keep_game(log, verified)
    log.followed_digest, log.narration = verified.digest, msgspec.to_builtins(verified.narration, str_keys=True)
    log.facts = msgspec.to_builtins(list(map(_facts, record.seats, found.seats, verified.facts)))


def _facts(seat: RecordedSeat, found: engine.SeatRecord, logged: SeatFacts) -> SeatFacts | None:
    if seat.opening is None or seat.drawn is None:
        return None
    shown = {name: value for name in ("searched", "played") if (value := getattr(seat, name)) is not None}
    return replace(logged, opening=seat.opening, drawn=seat.drawn, impact=found.impact or {}, **shown)


def _recorded_game(found: engine.GameRecord, rulebook: Rulebook) -> RecordedGame:
    assert rulebook.ruleset is not None
    shown = [place for place, seat in enumerate(found.seats) if not seat.hidden]
    record = RecordedGame(
        game=found.kind.game,
        title=found.kind.title,
        place=found.kind.place,
        seats=[_recorded_seat(seat, rulebook.ruleset.sections[0]) for seat in found.seats],
        winner=found.winner,
        reason=found.reason or "",
        format=found.format or "",
        played_on=found.played_at.date() if found.played_at else None,
        saved_by=shown[0] if len(shown) == 1 else None,
        notes=[_note(finding, found.kind.place) for finding in found.findings],
    )
    return msgspec.convert(_storable(msgspec.to_builtins(record)), RecordedGame)


def _recorded_seat(seat: engine.SeatRecord, leaders_section: str) -> RecordedSeat:
    return RecordedSeat(
        handle=seat.player or "",
        side=seat.side or "",
        deck=seat.deck,
        leaders={leaders_section: dict.fromkeys(seat.leaders, 1)} if seat.leaders else {},
        seen=seat.seen,
        went_first=seat.went_first,
        turns=seat.turns,
        mulligans=seat.mulligans,
        opening=_copies(seat.opening),
        drawn=_copies(seat.drawn),
        searched=_copies(seat.searched),
        played=seat.played,
    )


def _copies(names: Sequence[str] | None) -> Copies | None:
    return None if names is None else dict(Counter(sorted(names)))


def _note(finding: engine.Finding, place: str) -> Note:
    return Note(f"{place.capitalize()} {finding.line}" if finding.line else "", finding.message, finding.kind.value)


def _storable(value: Any) -> Any:
    """Any text here may come from the file. PostgreSQL stores no NUL, and no database half a surrogate pair."""
    if isinstance(value, str):
        return value.replace("\0", "").encode(errors="replace").decode()
    if isinstance(value, dict):
        return {_storable(key): _storable(item) for key, item in value.items()}
    return list(map(_storable, value)) if isinstance(value, list | tuple) else value


def list_of(log: GameLog, record: RecordedGame, place: int) -> Deck | None:
    """A seat's list: the record's own, or else the one that was given for it."""
    deck: Deck | None = record.seats[place].deck or (log.stand_ins[place] if log.stand_ins else None)
    return deck


def give_lists(log: GameLog, lists: Mapping[int, Deck]) -> None:
    """Store lists, by seat, to stand in for those that the record lacks. It then waits to be checked again."""
    assert log.recorded_game is not None
    before = log.stand_ins or [None] * len(log.recorded_game.seats)
    stand_ins = [lists.get(place, deck) for place, deck in enumerate(before)]
    GameLog.objects.filter(pk=log.pk).update(stand_ins=stand_ins, verdict="")
