"""Reading and writing logs: JSON Lines with a header, a line for each step, and the result."""

import codecs
import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec
from msgspec import UNSET, Struct, UnsetType

from engine.core.errors import Unreadable, Unsupported
from engine.core.play.questions import Interrupt, Luck, Move, Outcome, Step
from engine.core.play.setup import Header

LOG_VERSION = 1
MAX_LOG_BYTES = 5 * 1024 * 1024
MAX_LINE_BYTES = 256 * 1024
MAX_STEPS = 100_000

# However many blank lines there are, they are passed over in one match.
_NEXT_LINE = re.compile(rb"(\s*[\r\n])?([^\r\n]*)")


class Claim(Struct, forbid_unknown_fields=True):
    """How a log says that its game ended."""

    winner: int | tuple[int, ...] | None
    reason: str


class _Line(Struct, forbid_unknown_fields=True, gc=False):
    seat: int | UnsetType | None = UNSET
    do: tuple[str | int, ...] | UnsetType = UNSET
    chance: str | UnsetType = UNSET
    value: str | int | UnsetType = UNSET
    interrupt: str | UnsetType = UNSET
    result: Claim | UnsetType = UNSET
    meta: msgspec.Raw | UnsetType = UNSET


_decode_line = msgspec.json.Decoder(_Line).decode
_encode = msgspec.json.Encoder().encode
_BAD_JSON = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


@dataclass(slots=True)
class Body:
    """What follows the header, in order, with each entry's line number."""

    entries: list[Step | Claim] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    cut_at: int | None = None
    """A last line that breaks off in the middle."""

    def steps(self) -> list[Step]:
        return [entry for entry in self.entries if not isinstance(entry, Claim)]


def numbered_lines(content: bytes) -> Iterator[tuple[int, bytes]]:
    """The lines that are not blank."""
    if len(content) > MAX_LOG_BYTES:
        raise Unreadable(f"The file is larger than a log may be ({MAX_LOG_BYTES // 2**20} MB).", 1)
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise Unreadable("The file is in UTF-16. Save the log as UTF-8.", 1)
    number = 1
    for found in _NEXT_LINE.finditer(content.removeprefix(codecs.BOM_UTF8)):
        gap, line = found.groups(b"")
        number += 1 if gap == b"\n" else line_breaks(gap)
        if len(line) > MAX_LINE_BYTES:
            raise Unreadable(f"The line is longer than a log's may be ({MAX_LINE_BYTES // 1024} kB).", number)
        if line and not line.isspace():
            yield number, line


def line_breaks(content: bytes) -> int:
    return content.count(b"\n") + content.count(b"\r") - content.count(b"\r\n")


def first_line(lines: Iterator[tuple[int, bytes]]) -> tuple[int, bytes]:
    for numbered in lines:
        return numbered
    raise Unreadable("The file is empty.", 1)


def read_header(content: bytes) -> Header:
    """A log's header, as written. Raises `Unreadable`, or `Unsupported` for a newer version of the log format."""
    return parse_header(*first_line(numbered_lines(content)))


def parse_header(number: int, line: bytes) -> Header:
    try:
        fields = msgspec.json.decode(line)
    except _BAD_JSON:
        fields = None
    if not isinstance(fields, dict) or "topcut_log" not in fields:
        raise Unreadable('This is not a Topcut log: its first line must be a header, {"topcut_log": 1, …}.', number)
    version = fields.pop("topcut_log")
    if type(version) is not int or version < 1:
        raise Unreadable("The header's topcut_log must be a whole number from 1.", number)
    if version > LOG_VERSION:
        raise Unsupported(f"The log is of version {version}, and this engine reads version {LOG_VERSION}.")
    try:
        return msgspec.convert(fields, Header)
    except msgspec.ValidationError as error:
        raise Unreadable(f"The header cannot be read: {_cause(error)}.", number) from None


def parse_body(lines: Iterable[tuple[int, bytes]], *, ends_cleanly: bool) -> Body:
    """`ends_cleanly` says that the file ends with a line break, so that its last line was not cut."""
    body = Body()
    rest = iter(lines)
    # Many lines repeat, such as a pass.
    known: dict[bytes, Step | Claim] = {}
    for number, line in rest:
        if len(body.entries) > MAX_STEPS:
            raise Unreadable(f"The log has more steps than a log may have ({MAX_STEPS:,}).", number)
        if entry := known.get(line):
            body.entries.append(entry)
            body.lines.append(number)
            continue
        try:
            fields = _decode_line(line)
        except _BAD_JSON as error:
            if not ends_cleanly and _breaks_off(line) and next(rest, None) is None:
                body.cut_at = number
                break
            if isinstance(error, msgspec.ValidationError):
                raise Unreadable(f"The line is not a step: {_cause(error)}.", number) from None
            raise Unreadable("The line is not JSON in UTF-8.", number) from None
        entry = known[line] = _entry(fields, number)
        body.entries.append(entry)
        body.lines.append(number)
    return body


def read_steps(content: bytes) -> list[Step]:
    """A log's steps, unchecked, for stepping a `Table` through them. Raises as `read_header` does."""
    lines = numbered_lines(content)
    parse_header(*first_line(lines))
    return parse_body(lines, ends_cleanly=content.endswith((b"\n", b"\r"))).steps()


def write_log(header: Header, steps: Iterable[Step], outcome: Outcome | None) -> bytes:
    fields = {key: value for key, value in msgspec.structs.asdict(header).items() if value is not None}
    entries: list[Any] = [{"topcut_log": LOG_VERSION, **fields}, *steps]
    if outcome is not None:
        entries.append({"result": outcome})
    return b"".join([msgspec.json.format(_encode(entry), indent=0) + b"\n" for entry in entries])


def digest(steps: Sequence[Step]) -> str:
    """The same for two logs with the same steps, however they are spaced, ordered within a line or annotated."""
    return hashlib.sha256(_encode(steps)).hexdigest()


def _entry(line: _Line, number: int) -> Step | Claim:
    seat, do, chance, value = line.seat, line.do, line.chance, line.value
    interrupt, result = line.interrupt, line.result
    if interrupt is UNSET and result is UNSET:
        if do is not UNSET and chance is UNSET and value is UNSET and type(seat) is int:
            return Move(seat, do)
        if do is UNSET and chance is not UNSET and value is not UNSET:
            return Luck(chance, None if seat is UNSET else seat, value)
    elif do is UNSET and chance is UNSET and value is UNSET:
        if interrupt is not UNSET and result is UNSET:
            return Interrupt(interrupt, None if seat is UNSET else seat)
        if result is not UNSET and interrupt is UNSET and seat is UNSET:
            return result
    raise Unreadable(
        "The line is not a step: it must hold seat and do, or chance, seat and value, or interrupt and seat, "
        "or result.",
        number,
    )


def _breaks_off(line: bytes) -> bool:
    try:
        msgspec.json.decode(line)
    except _BAD_JSON as error:
        return line.lstrip().startswith(b"{") and ("truncated" in str(error) or not line.rstrip().endswith(b"}"))
    return False


def _cause(error: msgspec.ValidationError) -> str:
    text = "".join(filter(str.isprintable, str(error)[:200])).replace("`$.", "`").replace("`", "'")
    return text[:1].lower() + text[1:]
