"""What some entries of a replay did, and whether that is what an option's words say would be done.

The state decides, so this holds in whatever language the log is. The log's words only break ties.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.games.netrunner.records.replay.changes import DRAWN, INSTALLED, PLAYED, Change
from engine.games.netrunner.records.replay.moments import (
    CORP_SEAT,
    DECK,
    DISCARD,
    HAND,
    PLAY_AREA,
    RUNNER_SEAT,
    SEATS,
    SET_ASIDE,
)

_CLAIMS = {
    "drawn": r"\bdraws?\b(?: (\d+))?",
    "gained": r"\b(?:gains?|take|player) (?:(\d+) |a )?credit|^(\d+) credits? for",
    "spent": r"\b(?:pays?|spends?|loses?|and) (?:(\d+) |a )?credit",
    "damage": r"\bdamage\b",
    "tagged": r"\b(?:takes?|gives?)\b.*\btags?\b",
    "untagged": r"\b(?:removes?|trade)\b.*\btags?\b",
    "clicks": r"\b(?:gains?|spends?|loses?) (?:\d|a) click",
    "bad publicity": r"\bbad publicity",
    "trashed": r"\btrash",
    "installed": r"\binstall\b",
    "played": r"\bplay\b",
    "rezzed": r"\brez\b",
    "derezzed": r"\bderez",
    "hosted": r"\bhost\b",
    "placed": r"\b(?:place|advance)\b",
    "returned": r"\breturn\b",
    "ended": r"\bend the run|\brun ends",
}
"""For each kind of outcome, how an option's words would say it, with the amount if they give one."""
_SUMMING_UP = re.compile(r" resolves \d+ unbroken | to decline | declines ")


class Match(NamedTuple):
    """How many of the things that an option says were done, were not, and were done by another amount."""

    shown: int
    missing: int
    other_amount: int


def match(words: str, changes: Sequence[Change]) -> Match:
    done, shown, missing, other_amount = outcomes(changes), 0, 0, 0
    for kind, pattern in _CLAIMS.items() if not words.startswith("prevent") else ():
        if claim := re.search(pattern, words.lower()):
            amount = next((int(digits) for digits in claim.groups() if digits), None)
            if amount is None:
                shown, missing = shown + bool(done[kind]), missing + (not done[kind])
            elif amount == done[kind]:
                shown += 1
            else:
                missing, other_amount = missing + (not done[kind]), other_amount + bool(done[kind])
    return Match(shown, missing, other_amount)


def outcomes(changes: Sequence[Change]) -> Counter[str]:
    done: Counter[str] = Counter()
    for change in changes:
        before, after = change.before.figures, change.after.figures
        for seat in SEATS:
            done["gained"] += max(0, after[seat].credits - before[seat].credits)
            done["spent"] += spent(seat, change)
            done["clicks"] += abs(after[seat].clicks - before[seat].clicks)
        tags = after[RUNNER_SEAT].tags - before[RUNNER_SEAT].tags
        done["tagged" if tags > 0 else "untagged"] += abs(tags)
        done["bad publicity"] += abs(after[CORP_SEAT].bad_publicity - before[CORP_SEAT].bad_publicity)
        done["ended"] += change.before.run is not None and change.after.run is None
        for old, new, how in change.moves:
            done["drawn"] += how == DRAWN or (old.zone, new.zone) == (DECK, SET_ASIDE)
            done["installed"] += how == INSTALLED
            done["played"] += how == PLAYED
            done["rezzed"] += new.rezzed and not old.rezzed
            done["hosted"] += bool(new.host) and how != INSTALLED
            done["returned"] += new.zone in (HAND, DECK) and old.zone != DECK
            done["trashed"] += new.zone == DISCARD and old.zone != PLAY_AREA
            done["damage"] += (old.zone, old.owner, new.zone) == (HAND, RUNNER_SEAT, DISCARD)
        for old, new in change.altered:
            done["rezzed" if new.rezzed else "derezzed"] += old.rezzed != new.rezzed
            done["placed"] += any(count > old.counter(kind) for kind, count in new.counters)
    return done


def spent(seat: int, change: Change) -> int:
    """From the credit pool, from cards and from bad publicity, as far as each ends lower than it began."""
    before, after = change.before.figures[seat], change.after.figures[seat]
    hosted = [old.counter("credits") - new.counter("credits") for old, new in change.altered if old.owner == seat]
    fund = before.run_credits - after.run_credits if change.after.run else 0
    return sum(max(0, part) for part in (before.credits - after.credits, fund, *hosted))


def deeds(change: Change) -> list[str]:
    """The log's lines, without those that only sum up or say what was not done."""
    return [line for line in change.after.messages if not _SUMMING_UP.search(line)]


def share_told(words: str, changes: Sequence[Change]) -> int:
    """How much of the words the log and the next prompts repeat, out of 30. An earlier line counts for more."""
    stems = {word[:4] for word in re.findall(r"[a-z&]{3,}|\d+", words.lower())} - {"the", "and", "for"}
    lines = [line for change in changes for line in deeds(change)]
    lines += [prompt.words.partition("\n")[0] for change in changes for prompt in change.after.prompts if prompt]
    told = " ".join(lines).lower()
    in_one = [20 * sum(stem in line.lower() for stem in stems) // len(stems) for line in lines if stems]
    best = max((share - min(number, 3) for number, share in enumerate(in_one) if share), default=0)
    return best + 10 * sum(stem in told for stem in stems) // len(stems) if best > 0 else 0
