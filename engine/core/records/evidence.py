"""From a record that has been read to its evidence: inconsistent, audited, or followed into a verified log."""

import logging
from collections.abc import Sequence

from msgspec.structs import replace

from engine.core.decks.deck import Deck
from engine.core.errors import EngineError
from engine.core.logs.header import new_header
from engine.core.logs.verifier import Verdict, verify_log
from engine.core.play.setup import Options
from engine.core.records.audit import Finding, FindingKind
from engine.core.records.following import CannotFollow, follow
from engine.core.records.reader import Reading
from engine.core.records.record import Evidence, GameRecord
from engine.core.ruleset import Ruleset

logger = logging.getLogger(__name__)


def audited(reading: Reading) -> GameRecord:
    """The record on its own word: only a fault makes it inconsistent."""
    record = reading.record
    faulty = any(finding.kind is FindingKind.FAULT for finding in record.findings)
    evidence = Evidence.INCONSISTENT if faulty else Evidence.AUDITED
    return replace(record, evidence=evidence, findings=_in_order(record.findings))


def followed(
    reading: Reading, rules: Ruleset, decks: Sequence[Deck | None], format: str | None, options: Options | None
) -> GameRecord:
    """The record as verified if it can be followed. Otherwise it stays as it was, with a finding that says why."""
    record = audited(reading)
    if record.evidence is Evidence.INCONSISTENT:
        return record
    lists = [seat.deck or (decks[number] if number < len(decks) else None) for number, seat in enumerate(record.seats)]
    try:
        return _verified(record, reading, rules, lists, format, options)
    except CannotFollow as error:
        at, cause = error.at, str(error)
    except EngineError as error:
        at, cause = 0, str(error)
    except Exception as error:
        logger.exception("The engine failed while following a %s", record.kind.title)
        at, cause = 0, f"The engine failed ({type(error).__name__}). That is a fault in Topcut, not in the record."
    finding = Finding(at, f"Not verified. {cause}", FindingKind.UNFOLLOWED)
    return replace(record, findings=_in_order([*record.findings, finding]))


def _verified(
    record: GameRecord,
    reading: Reading,
    rules: Ruleset,
    decks: Sequence[Deck | None],
    format: str | None,
    options: Options | None,
) -> GameRecord:
    guide = reading.guide(decks)
    if guide is None:
        return record
    header = new_header(rules, guide.decks, format=format or guide.format, options=options, chooser=guide.chooser)
    table, made_up = follow(rules, header, guide)
    log = table.log()
    # The verifier alone says what is legal, so it judges this log as it would any other.
    found = verify_log(log, lambda _: rules)
    if found.verdict is not Verdict.VERIFIED:
        raise CannotFollow(0, found.message)
    if found.winner != record.winner:
        raise CannotFollow(0, "By the rules, the game has another winner than the record names.")
    seats = [
        seat if seat.hidden else replace(seat, impact=facts.impact)
        for seat, facts in zip(record.seats, found.facts, strict=True)
    ]
    return replace(record, evidence=Evidence.VERIFIED, reason=found.reason, seats=seats, log=log, made_up=made_up)


def _in_order(findings: Sequence[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: finding.line)
