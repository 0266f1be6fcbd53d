"""Replaying a stored log, and keeping what the engine found."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import msgspec
from django.db.models import Q

import engine
from engine import Deck, Verdict, Verification
from engine.core.logs.format import line_breaks
from tournaments.jobs import PermanentFailure
from tournaments.jobs.attempts import cause_of
from tournaments.jobs.deadlines import TimeLimitExceeded
from tournaments.jobs.outages import is_outage
from tournaments.play.models import GameLog

logger = logging.getLogger(__name__)

FINDINGS = (
    *("verdict", "line", "message", "legal", "digest", "setup", "winners", "facts", "narration", "crashed"),
    *("recorded", "followed", "followed_digest"),
)
# For a model with a `log`: the engine has not judged it yet.
UNJUDGED = Q(log__verdict="") | Q(log__crashed=True)
CRASHED = "Topcut failed while checking this log. That is a fault in Topcut, and accuses nobody."
# The engine answers its own exceptions with an `unsupported` verdict that begins so.
_ENGINE_FAILED = "The engine failed here"


@contextmanager
def failing_alone(log: GameLog) -> Iterator[None]:
    """A log that makes the engine raise or hang would do so again, so its job fails at once."""
    try:
        yield
    except (Exception, TimeLimitExceeded) as fault:
        if is_outage(fault) or isinstance(fault, MemoryError):
            raise
        logger.exception("The verifier failed on log %s", log.pk)
        raise PermanentFailure(cause_of(fault)) from fault
    log.crashed = False


def mark_crashed(log: GameLog) -> None:
    """Fill in the `FINDINGS`, unsaved, of a log whose job has failed."""
    log.verdict, log.message, log.crashed = Verdict.UNSUPPORTED.value, CRASHED, True


def findings(log: GameLog) -> dict[str, object]:
    return {name: getattr(log, name) for name in FINDINGS}


def lacks_decks(log: GameLog) -> bool:
    try:
        return not all(seat.deck for seat in engine.read_header(bytes(log.content)).seats)
    except engine.EngineError:
        return False


def replay(log: GameLog, deck_choices: Sequence[Sequence[Deck]] = ((),), cards: Path | None = None) -> int:
    """Fill in the log's `FINDINGS`, unsaved.

    Each of `deck_choices` is a guess at the decks that the log leaves out. The guess that gets furthest is kept, and
    its index returned. Raises `PermanentFailure` if the engine fails.
    """
    if not log.content and log.message:
        # It was no log, and only the reason was stored.
        log.verdict, log.line = Verdict.UNREADABLE.value, 1
        return 0
    content = bytes(log.content)
    with failing_alone(log):
        attempts = [engine.verify(content, decks=decks, cards=cards, narrate=True) for decks in deck_choices]
    found = max(attempts, key=lambda attempt: (attempt.verdict is Verdict.VERIFIED, attempt.steps))
    # A wrong guess at the decks may get further than the right one that crashed, and must not make the log illegal.
    failed = next((attempt for attempt in attempts if attempt.message.startswith(_ENGINE_FAILED)), None)
    if failed and found.verdict is not Verdict.VERIFIED:
        raise PermanentFailure(f"Line {failed.line}: {failed.message}")
    log.verdict, log.digest, log.legal = found.verdict.value, found.digest, found.legal
    # PostgreSQL stores no NUL, and a message may quote any of the file's text.
    log.message = found.message.replace("\0", "")
    log.line = line_breaks(content.rstrip()) + 1 if found.verdict is Verdict.VERIFIED else found.line
    log.narration = msgspec.to_builtins(found.narration, str_keys=True)
    if found.verdict is Verdict.VERIFIED:
        keep_game(log, found)
    return next(index for index, attempt in enumerate(attempts) if attempt is found)


def keep_game(log: GameLog, found: Verification) -> None:
    header, winner = found.header, found.winner
    assert header is not None
    log.setup = {
        "game": header.game,
        "revision": header.revision,
        "format": header.format,
        "options": header.options,
        "decks": [seat.deck for seat in header.seats],
        "teams": [seat.team for seat in header.seats],
        "cards": header.cards,
        "reason": found.reason,
        "interrupts": msgspec.to_builtins(found.interrupts),
    }
    log.winners = [] if winner is None else [winner] if isinstance(winner, int) else winner
    log.facts = msgspec.to_builtins(found.facts)
