"""A replay cut into segments, each from just before one click action to just before the next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from engine.games.netrunner.records.following.clues import Clue, find_clues
from engine.games.netrunner.records.following.stages import Stage, after_change
from engine.games.netrunner.records.replay.changes import PLAYED, Change
from engine.games.netrunner.records.replay.moments import Moment
from engine.games.netrunner.rules.zones import ARCHIVES, HQ, RD

BASIC_SOUNDS = {
    "click-credit": "credit",
    "click-card": "draw",
    "click-advance": "advance",
    "click-run": "run",
    "click-remove-tag": "remove-tag",
    "virus-purge": "purge",
}


@dataclass
class Segment:
    """The first segment has no action: it is the deal, and the start of the first turn."""

    start: Moment
    changes: Sequence[Change]
    clues: list[Clue]
    stages: Sequence[Stage]
    """The stage before each change, and then the last."""

    @cached_property
    def changed_by_hand(self) -> bool:
        """A slip that is put right within the segment does not count."""
        by_hand = [change for change in self.changes if change.by_hand]
        sums: Counter[tuple[int, int]] = Counter()
        for change in by_hand:
            for seat, (old, new) in enumerate(zip(change.before.figures, change.after.figures, strict=True)):
                sums.update({(seat, index): new[index] - figure for index, figure in enumerate(old)})
        return any(sums.values()) or any(change.moves or change.altered for change in by_hand)

    @cached_property
    def has_log(self) -> bool:
        return any(change.after.messages for change in self.changes)


def cut_into_segments(first: Moment, changes: Sequence[Change]) -> list[Segment]:
    stages = [Stage()]
    for change in changes:
        stages.append(after_change(stages[-1], change))
    segments: list[Segment] = []
    for start, end in pairwise([0, *_actions(changes), len(changes)]):
        its_changes, its_stages = changes[start:end], stages[start : end + 1]
        clues = find_clues(its_changes, its_stages, action=bool(segments))
        segments.append(Segment(changes[start].before if start else first, its_changes, clues, its_stages))
    return segments


def server_names(changes: Sequence[Change]) -> dict[str, str]:
    """The engine's name for each server. jinteki.net may skip a remote's number, as when an install is cancelled."""
    names = {"hq": HQ, "rd": RD, "archives": ARCHIVES}
    for change in changes:
        for move in change.moves:
            if move.new.server:
                names.setdefault(move.new.server, f"Server {len(names) - 2}")
    return names


def _actions(changes: Sequence[Change]) -> list[int]:
    """Where each action starts: a command, given while nothing is in progress, with the answers that it asks for."""
    starts = [index for index, change in enumerate(changes) if change.before.quiet]
    return [start for start, end in pairwise([*starts, len(changes)]) if _is_action(changes, start, end)]


def _is_action(changes: Sequence[Change], start: int, end: int) -> bool:
    first = changes[start]
    moment, seat = first.before, first.before.active
    if moment.between_turns or moment.starting_turn or not moment.figures[seat].clicks:
        return False
    if first.by_hand:
        return _clicks_gained(first, seat) < 0 and not _is_a_slip(changes, start)
    if any(new.rezzed and not old.rezzed for old, new in first.altered) or "agenda-score" in first.sounds:
        return False
    # A card can give the click back at once, and then only the rest shows that there was an action.
    return any(sound in BASIC_SOUNDS or sound.startswith("install") for sound in first.sounds) or any(
        _clicks_gained(change, seat)
        or change.after.run is not None
        or any(move.how == PLAYED for move in change.moves)
        or any("spends [Click]" in line for line in change.after.messages)
        for change in changes[start:end]
        if change.before.run is None
    )


def _is_a_slip(changes: Sequence[Change], index: int) -> bool:
    """Whether a click that was taken away by hand was given by hand too, with no play in between."""
    seat = changes[index].before.active
    for way in (-1, 1):
        for other in range(index + way, max(-1, min(index + 20 * way, len(changes))), way):
            if changes[other].material and not changes[other].by_hand:
                break
            if _clicks_gained(changes[other], seat) > 0:
                return True
    return False


def _clicks_gained(change: Change, seat: int) -> int:
    return change.after.figures[seat].clicks - change.before.figures[seat].clicks
