"""Replaying a log to one of five verdicts."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

import msgspec
from msgspec.structs import replace

from engine.core.decks.deck import Deck
from engine.core.errors import Illegal, Unreadable, Unsupported, quoted
from engine.core.logs import format
from engine.core.play.facts import SeatFacts
from engine.core.play.questions import Outcome, Step
from engine.core.play.setup import Header
from engine.core.play.table import Table
from engine.core.play.views import Remark
from engine.core.ruleset import Ruleset

logger = logging.getLogger(__name__)


class Verdict(StrEnum):
    VERIFIED = "verified"
    ILLEGAL = "illegal"
    INCOMPLETE = "incomplete"
    UNSUPPORTED = "unsupported"
    UNREADABLE = "unreadable"


@dataclass(slots=True)
class Verification:
    """What a replay found. `message`, `legal` and `Remark.text` may name hidden cards."""

    verdict: Verdict = Verdict.UNREADABLE
    line: int | None = None
    """Where the replay stopped, from 1; None when verified."""
    message: str = ""
    legal: list[str] = field(default_factory=list)
    """The lines that would have been legal there, as JSON."""
    winner: int | list[int] | None = None
    """Set only when verified, like `reason` and `facts`."""
    reason: str | None = None
    steps: int = 0
    """How many steps were replayed and found legal."""
    header: Header | None = None
    """With defaults and supplied decks filled in, once it has passed its checks."""
    digest: str = ""
    facts: list[SeatFacts] = field(default_factory=list)
    narration: list[Remark] = field(default_factory=list)
    interrupts: list[tuple[str, int | None, int]] = field(default_factory=list)
    """Each concession, forfeit and call of time, with its seat and turn. No rule can tell that one is forged."""


def verify_log(
    content: bytes, rules_for: Callable[[str], Ruleset], *, decks: Sequence[Deck] | None = None, narrate: bool = False
) -> Verification:
    """Any content gets a verdict. Only an `Unreadable` from `rules_for`, about the caller's own cards, is raised."""
    found = Verification()
    try:
        lines = format.numbered_lines(content)
        found.line, first = format.first_line(lines)
        header = found.header = _with_decks(format.parse_header(found.line, first), decks or ())
        body = format.parse_body(lines, ends_cleanly=content.endswith((b"\n", b"\r")))
    except Unreadable as error:
        found.line = error.line
        return _conclude(found, Verdict.UNREADABLE, error)
    except Unsupported as error:
        return _conclude(found, Verdict.UNSUPPORTED, error)
    _judge(found, header, body, rules_for, narrate)
    found.digest = found.digest or format.digest(body.steps())
    return found


def _judge(
    found: Verification, header: Header, body: format.Body, rules_for: Callable[[str], Ruleset], narrate: bool
) -> Verification:
    try:
        rules = rules_for(header.game)
    except Unsupported as error:
        return _conclude(found, Verdict.UNSUPPORTED, error)
    try:
        _replay(found, Table(rules, header, narrate=narrate), body)
    except Illegal as error:
        _conclude(found, Verdict.ILLEGAL, error)
    except Unsupported as error:
        return _conclude(found, Verdict.UNSUPPORTED, error)
    except Exception as error:
        logger.exception("The engine failed at line %s of a log of %s", found.line, rules.key)
        cause = f"The engine failed here ({type(error).__name__}). That is a fault in Topcut, not in the log."
        return _conclude(found, Verdict.UNSUPPORTED, cause)
    return found


def _conclude(found: Verification, verdict: Verdict, cause: object) -> Verification:
    found.verdict, found.message = verdict, str(cause)
    return found


def _with_decks(header: Header, decks: Sequence[Deck]) -> Header:
    seats = [
        seat if seat.deck else replace(seat, deck=decks[number] if number < len(decks) else None)
        for number, seat in enumerate(header.seats)
    ]
    return replace(header, seats=tuple(seats))


def _replay(found: Verification, table: Table, body: format.Body) -> None:
    found.header, found.narration, found.interrupts = table.header, table.narration, table.interrupts
    claimed, steps, taken = False, table.steps, 0
    try:
        for found.line, entry in zip(body.lines, body.entries, strict=True):
            taken = len(steps)
            if not isinstance(entry, format.Claim):
                table.follow(entry)
                found.steps += 1
            elif claimed:
                raise Illegal("The log already has a result.")
            else:
                table.take_defaults()
                _check_limit(table)
                _check_claim(entry, table)
                claimed = True
        if claimed and body.cut_at:
            found.line = body.cut_at
            raise Illegal("The game is already over.")
    except Illegal:
        found.legal = [] if claimed else _left_out_lines(table, taken) + _legal_lines(table)
        raise
    _check_limit(table)
    outcome = table.outcome
    if outcome is None or not claimed:
        found.line = body.cut_at or found.line
        found.legal = _legal_lines(table)
        cause = "The log stops before the game ends." if outcome is None else "The log stops before its result."
        _conclude(found, Verdict.INCOMPLETE, cause)
        return
    # These have today's card names and no defaults, so neither can pass one game off as two.
    found.digest = format.digest(table.required_steps())
    found.facts = table.facts()
    found.line, found.reason = None, outcome.reason
    found.winner = list(outcome.winner) if isinstance(outcome.winner, tuple) else outcome.winner
    _conclude(found, Verdict.VERIFIED, f"The game ends in {_ending(outcome, table)}.")


def _check_limit(table: Table) -> None:
    if table.limit:
        raise Unsupported(table.limit)


def _check_claim(claim: format.Claim, table: Table) -> None:
    outcome = table.outcome
    if outcome is None and table.header.revision < table.rules.revision and claim.reason in table.rules.old_limits:
        raise Unsupported(f"An older engine stopped here ({claim.reason}), but by the rules the game goes on.")
    winner = tuple(sorted(claim.winner)) if isinstance(claim.winner, tuple) else claim.winner
    claimed = Outcome(winner, claim.reason)
    if outcome is None:
        raise Illegal(f"The result claims {_ending(claimed, table)}, but the game is not over.")
    if claimed != outcome:
        raise Illegal(f"The result claims {_ending(claimed, table)}, but the game ends in {_ending(outcome, table)}.")


def _ending(outcome: Outcome, table: Table) -> str:
    winner, reason = outcome.winner, quoted(outcome.reason)
    if winner is None:
        return f"a draw by {reason}"
    seats = (winner,) if isinstance(winner, int) else winner[:8]
    return f"a win for {' and '.join(map(table.game.who, seats))} by {reason}"


def _left_out_lines(table: Table, taken: int) -> list[str]:
    """The answers to the questions whose defaults were taken after that many steps. They were legal there too."""
    if len(table.steps) == taken:
        return []
    again, lines = Table(table.rules, table.header, narrate=False), []
    for number, step in enumerate(table.steps):
        if number >= taken:
            lines += _legal_lines(again)
        again.apply(step)
    return list(dict.fromkeys(lines))


def _legal_lines(table: Table) -> list[str]:
    entries: Sequence[Step | dict[str, Outcome]] = [{"result": table.outcome}] if table.outcome else table.legal_steps()
    return [msgspec.json.format(msgspec.json.encode(entry), indent=0).decode() for entry in entries]
