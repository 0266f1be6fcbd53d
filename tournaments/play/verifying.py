"""Replaying a stored log, and keeping what the engine found."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

import engine
from engine import Deck, Verdict, Verification
from tournaments.play.models import GameLog

FINDINGS = ("verdict", "line", "message", "legal", "digest", "setup", "winners", "facts", "narration")


def lacks_decks(log: GameLog) -> bool:
    try:
        return not all(seat.deck for seat in engine.read_header(bytes(log.content)).seats)
    except engine.EngineError:
        return False


def replay(log: GameLog, deck_choices: Sequence[Sequence[Deck]] = ((),), cards: Path | None = None) -> int:
    """Fill in the log's `FINDINGS`, unsaved.

    Each of `deck_choices` is a guess at the decks that the log leaves out. The guess that gets furthest is kept, and
    its index returned.
    """
    content = bytes(log.content)
    attempts = [engine.verify(content, decks=decks, cards=cards, narrate=True) for decks in deck_choices]
    found = max(attempts, key=lambda attempt: (attempt.verdict is Verdict.VERIFIED, attempt.steps))
    log.verdict, log.digest, log.legal = found.verdict.value, found.digest, found.legal
    # PostgreSQL stores no NUL, and a message may quote any of the file's text.
    log.message = found.message.replace("\0", "")
    log.line = len(content.rstrip().splitlines()) if found.verdict is Verdict.VERIFIED else found.line
    log.narration = msgspec.to_builtins(found.narration, str_keys=True)
    if found.verdict is Verdict.VERIFIED:
        _keep_game(log, found)
    return next(index for index, attempt in enumerate(attempts) if attempt is found)


def _keep_game(log: GameLog, found: Verification) -> None:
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
    }
    log.winners = [] if winner is None else [winner] if isinstance(winner, int) else winner
    log.facts = msgspec.to_builtins(found.facts)
