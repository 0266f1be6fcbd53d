"""From a replay's history to the moments of its game, without chat and without what was undone."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from engine.core.errors import Unreadable
from engine.core.records.reader import check_frames
from engine.games.netrunner.records.replay.moments import UNREAD, Moment, StateReader, fields
from engine.games.netrunner.records.replay.patches import APPEND, BadPatch, patched

SERVER = "__system__"
MAX_MESSAGES, MAX_LETTERS = 100, 1_000
"""How much is read of one entry's lines."""
_FURTHEST_UNDO = 500


@dataclass(slots=True)
class History:
    moments: list[Moment] = field(default_factory=list)
    undos: list[tuple[int, int]] = field(default_factory=list)
    """The entry of each undo, and the first entry that it took back."""


def read_history(entries: Any, printed_name: Callable[[str], str]) -> History:
    check_entries(entries)
    history, reader = History(), StateReader(printed_name)
    state, at = entries[0], 0
    try:
        history.moments.append(reader.moment(0, state, []))
        for at in range(1, len(entries)):
            alterations, removals = entries[at]
            before, state = state, patched(state, alterations, removals, UNREAD)
            if state is not before:
                lines = server_lines(alterations.get("log"))[:MAX_MESSAGES]
                _add(history, reader.moment(at, state, [_words(line.get("text")) for line in lines]))
    except (BadPatch, RecursionError) as error:
        cause = error if isinstance(error, BadPatch) else "it is nested too deeply"
        raise Unreadable(f"The replay is damaged at entry {at}: {cause}. Download it again.", at) from None
    return history


def check_entries(entries: Any) -> None:
    first = fields(entries[0]) if type(entries) is list and entries else {}
    if not (fields(first.get("corp")) and fields(first.get("runner"))):
        raise Unreadable("The replay has no opening state. It may have been saved before the game started.", 0)
    check_frames(len(entries))
    for at, entry in enumerate(entries[1:], 1):
        if type(entry) is not list or [type(half) for half in entry] != [dict, dict]:
            raise Unreadable(f"The replay is damaged at entry {at}: it is not a patch. Download it again.", at)


def server_lines(log: Any) -> list[dict[str, Any]]:
    """The lines that are not chat, from a whole log or from a patch that adds to it."""
    if type(log) is not list:
        return []
    if log and type(log[0]) is not dict:
        log = [line for index, line in zip(log[::2], log[1::2], strict=False) if index == APPEND]
    return [line for line in map(fields, log) if line.get("user") == SERVER]


def _words(message: Any) -> str:
    """A line's text. A line that is data, to be put into the reader's language later, gives its values."""
    return (message if type(message) is str else " ".join(_values(message)))[:MAX_LETTERS]


def _values(message: Any) -> Iterator[str]:
    if type(message) in (dict, list):
        for value in message.values() if type(message) is dict else message:
            yield from _values(value)
    elif type(message) in (str, int):
        yield str(message)


def _add(history: History, moment: Moment) -> None:
    moments = history.moments
    keep = _kept_by_undo(moments, moment)
    if keep < len(moments):
        history.undos.append((moment.at, moments[keep].at))
        del moments[keep:]
    moments.append(moment)


def _kept_by_undo(moments: list[Moment], new: Moment) -> int:
    """How many of the moments still stand. An undo restores an old state, and with it that state's number."""
    keep = len(moments)
    if new.sequence is not None:
        if new.sequence == moments[-1].sequence and _same_game(new, moments[-1]):
            return keep
        while keep > 1 and (moments[keep - 1].sequence or 0) >= new.sequence:
            keep -= 1
    elif new.quiet and not _same_game(new, moments[-1]):
        # Older replays do not number their states.
        for index in range(keep - 2, max(keep - _FURTHEST_UNDO, -1), -1):
            if moments[index].quiet and _same_game(new, moments[index]):
                return index + 1
    return keep


def _same_game(one: Moment, other: Moment) -> bool:
    return (
        one.figures == other.figures
        and (one.round, one.active, one.between_turns) == (other.round, other.active, other.between_turns)
        and one.cards == other.cards
    )
