"""From a pasted log to the server's own messages, whichever way the browser laid them out.

A message is one line, or three: a name, a time and a sentence. Chat has the name twice, beside the player's picture.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.core.decks.text import MAX_LIST_BYTES, list_text
from engine.core.encoding import decode
from engine.core.errors import Unreadable
from engine.games.netrunner.records.text_log.wording import INTRODUCTION, TURN_LINE, side_of_hand
from engine.games.netrunner.rules.printed import SIDES

MAX_MESSAGES = 10_000
MAX_LETTERS = 1_000
MAX_NAME_LETTERS = 50
IN_ENGLISH_ONLY = "A log can be read only in English. If it is in another language, send the game's replay instead."

_LINES = re.compile(r"\r*\n|[\r\u2028\u2029\x85]")
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\ufeff\ufffc\x1a\ud800-\udfff]")
_TIME = re.compile(r"\[[^\[\]\d]{0,6}\d{1,2}[:.]\d\d(?:[:.]\d\d)?[^\[\]\d]{0,8}\]")
_NOTICE = re.compile(r"(?:\[!\]|!)\s*")
_NOT_A_CREDIT = re.compile(r"(?<=\d) ?\[(click|mu|link)s?\]", re.I)
_ICON = re.compile(r"\[(?:(?:recurring[ -])?credits?|c|clicks?|subroutine|trash|mu|link|hr)\]", re.I)
_CENTRAL = re.compile(r"(?<![A-Za-z])(?:HQ|R&D)(?![A-Za-z])")
_LOOSE_MARK = re.compile(r" (?=[.,)](?:\W|$))")


@dataclass(frozen=True, slots=True)
class Message:
    line: int
    side: str | None
    """Whose name it starts with; None for the server's own remarks, and for spectators."""
    text: str
    """Without that name, icons or the final stop."""
    notice: bool = False


@dataclass(frozen=True, slots=True)
class _Row:
    line: int
    text: str
    indented: bool
    timed: bool
    """Whether a time comes just before its text."""
    after_blank: bool


def read_log(record: str | bytes) -> tuple[dict[str, str], list[Message]]:
    """The name that plays each side, and every message but chat."""
    said = list(_without_chat(_rows(_decoded(record))))
    if len(said) > MAX_MESSAGES:
        raise Unreadable(f"This has more messages than a game's log may have ({MAX_MESSAGES:,}).")
    players = _players([text for _, text, notice in said if not notice])
    # One name may be the start of the other.
    speakers = sorted(players.items(), key=lambda pair: -len(pair[1]))
    messages = []
    names, chat = tuple(name.removesuffix(".") for name in players.values()), False
    for line, text, notice in said:
        # Some browsers leave out the picture, and with it one of a chat's two names.
        if text in names or (chat and not (notice or text.startswith(names))):
            chat = text in names
            continue
        chat = False
        side, name = next((pair for pair in speakers if text.startswith(f"{pair[1]} ")), (None, ""))
        messages.append(Message(line, side, text.removeprefix(name).strip(), notice))
    return players, messages


def looks_like_a_log(content: bytes) -> bool:
    """Whether this is text with a line that begins or ends a turn, or with many lines that name a central server.

    The second kind is a log in another language. Too long a log is told by its start.
    """
    try:
        rows = _rows(decode(content[:MAX_LIST_BYTES], errors="ignore").text)
    except Unreadable:
        return False
    return sum(bool(_CENTRAL.search(row.text)) for row in rows) >= 10 or any(
        TURN_LINE.search(_plain(row.text)) for row in rows
    )


def _decoded(record: str | bytes) -> str:
    if len(record) > MAX_LIST_BYTES:
        raise Unreadable(f"This is larger than a game's log may be ({MAX_LIST_BYTES // 1024:,} kB).")
    if isinstance(record, str):
        return record
    try:
        return list_text(record).text
    except Unreadable:
        raise Unreadable("This is not a text file. Copy the log from the game's page, and paste it.") from None


def _rows(text: str) -> list[_Row]:
    rows, timed, after_blank = [], False, False
    for number, line in enumerate(_LINES.split(unicodedata.normalize("NFC", _INVISIBLE.sub("", text))), 1):
        words, times = _TIME.subn(" ", line[: 2 * MAX_LETTERS], count=1)
        if words.strip():
            rows.append(_Row(number, " ".join(words.split()), line[:1].isspace(), timed, after_blank))
            timed, after_blank = bool(times) and line.rstrip().endswith("]"), False
        elif times:
            timed = True
        else:
            after_blank = True
    return rows


def _without_chat(rows: Sequence[_Row]) -> Iterator[tuple[int, str, bool]]:
    spaced = sum(row.after_blank for row in rows) > len(rows) / 10
    # Where the server's sentences kept their leading space, text without one is chat.
    indents = sum(row.timed and row.indented for row in rows) > sum(row.timed for row in rows) / 2
    place, notice = 0, False
    while place < len(rows):
        row, after, third = (rows[at] if at < len(rows) else None for at in range(place, place + 3))
        assert row is not None
        place += 1
        line, text = row.line, row.text
        if mark := _NOTICE.match(text):
            notice, text = True, text[mark.end() :]
        if not text:
            continue
        if after and _could_be_a_name(text, [after]):
            if after.text == text and not after.timed:
                place += 1 + _is_chat_text(third, rows[place + 2 : place + 3], spaced=spaced)
                notice = False
                continue
            if after.timed or (after.indented and not row.indented):
                place += 1
                if not (after.indented if indents else after.text.endswith(".") or notice):
                    notice = False
                    continue
                line, text = after.line, f"{text} {after.text}"
        if text := _plain(text):
            yield line, text, notice
        notice = False


def _could_be_a_name(row: str, following: Sequence[_Row]) -> bool:
    """A sentence can come twice running, and must not be taken for the two names of a chat."""
    sentence = row.endswith(".") and " " in row
    return len(row) <= MAX_NAME_LETTERS and (not sentence or any(after.timed and after.indented for after in following))


def _is_chat_text(row: _Row | None, following: Sequence[_Row], *, spaced: bool) -> bool:
    """Chat that was only an icon leaves no text, and the next message must not be lost in its place."""
    if row is None or (row.after_blank and not spaced):
        return False
    return not any(after.timed and after.indented for after in following)


def _plain(text: str) -> str:
    """The browser drops the icons, so they are dropped from every copy."""
    text = " ".join(_ICON.sub(" ", _NOT_A_CREDIT.sub(r" \1", text)).split())
    return _LOOSE_MARK.sub("", text).removesuffix(".")


def _players(texts: Sequence[str]) -> dict[str, str]:
    names: dict[str, Counter[str]] = {side: Counter() for side in SIDES}
    for text in texts:
        if (turn := TURN_LINE.search(text)) and turn.start():
            names[side_of_hand(turn["hand"])][text[: turn.start()].strip()] += 1
    players = {side: seen.most_common(1)[0][0] for side, seen in names.items() if seen}
    if not players:
        raise Unreadable(
            "This is not a jinteki.net log: it has no line such as 'NAME started their turn 1 with 5 and 5 cards in "
            "HQ.' Select the whole log on the game's page, and copy it. " + IN_ENGLISH_ONLY
        )
    if len(set(players.values())) < len(players):
        raise Unreadable("One name plays both sides here, so this is not the log of one game. Give one game at a time.")
    # A game can end before its second turn.
    others = (match["name"] for text in reversed(texts) if (match := INTRODUCTION.fullmatch(text)))
    other = next((name for name in others if name not in players.values()), None)
    return {side: name for side in SIDES if (name := players.get(side, other))}
