"""Taking in a game's file: telling a Topcut log from a record, and removing a record's chat before it is stored."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import engine
from tournaments.errors import Refused
from tournaments.play.models import GameLog

MB = 2**20
# Removing chat means parsing the file in the request. This is some 200 replays, and several seconds.
MOST_BYTES_A_REQUEST = 50 * MB


class TooLarge(Refused):
    pass


class Budget:
    """How much more one request or job may parse."""

    def __init__(self, most_bytes: int | None = None) -> None:
        self.most = self.left = most_bytes or MOST_BYTES_A_REQUEST

    @property
    def spent(self) -> int:
        return self.most - self.left

    @property
    def is_spent(self) -> bool:
        return self.left <= 0


def unpack(content: bytes) -> Iterator[engine.RecordFile]:
    """Each file of a zip, or else the one file. What cannot be unpacked comes as a file with an `error`."""
    try:
        yield from engine.unpack_records(content)
    except engine.Unreadable as error:
        yield engine.RecordFile("", error=str(error))


def take(content: bytes, budget: Budget | None = None) -> GameLog:
    """An unsaved row for the file of one game, plain or packed. Raises `TooLarge`."""
    if len(content) > engine.MAX_RECORD_BYTES:
        raise too_large()
    file, *others = islice(unpack(content), 2)
    if others:
        file = engine.RecordFile("", error="The zip holds several files. Send the file of one game here.")
    log = take_unpacked(file, budget)
    if not log.content:
        # So that the same file sent twice is still known for the same.
        log.digest = hashlib.sha256(content).hexdigest()
    return log


def take_unpacked(file: engine.RecordFile, budget: Budget | None = None) -> GameLog:
    """A file that is neither a log nor a record may still hold chat. Its row has no content, and a `message`."""
    content = file.content
    if budget:
        budget.left -= len(content)
    if file.error:
        return unreadable(file.error)
    if not _has_header(content):
        try:
            return _record(content)
        except engine.Unreadable as error:
            # A log with a damaged header is left for the verifier to explain.
            if len(content) <= engine.MAX_LOG_BYTES and not _has_mark(content):
                return unreadable(str(error))
    if len(content) > engine.MAX_LOG_BYTES:
        raise too_large()
    return GameLog(content=content, source=GameLog.Source.UPLOAD)


def take_late(log: GameLog) -> None:
    """Remove the chat of a record that was stored unseen, as an event's archive is, and store its kind."""
    if log.content and not log.is_record and not _has_header(bytes(log.content)):
        with suppress(engine.Unreadable):
            record = _record(bytes(log.content))
            log.content, log.kind = record.content, record.kind
            GameLog.objects.filter(pk=log.pk).update(content=log.content, kind=log.kind)


def _has_mark(content: bytes) -> bool:
    """Whether it holds the key that every Topcut log has. UTF-16 puts a NUL between the letters."""
    return b'"topcut_log"' in content.replace(b"\0", b"")


def _has_header(content: bytes) -> bool:
    with suppress(engine.EngineError):
        return _has_mark(content) and bool(engine.read_header(content))
    return False


def _record(content: bytes) -> GameLog:
    is_text, packed = engine.record_kind(content).place == "line", engine.redact_record(content)
    kind = GameLog.Kind.TEXT if is_text else GameLog.Kind.REPLAY
    return GameLog(content=plain(packed) if is_text else packed, kind=kind, source=GameLog.Source.UPLOAD)


def plain(content: bytes) -> bytes:
    """A stored record, unpacked."""
    return next(unpack(content)).content


def unreadable(cause: str) -> GameLog:
    return GameLog(content=b"", source=GameLog.Source.UPLOAD, message=cause.replace("\0", ""))


def too_large() -> TooLarge:
    log, replay = engine.MAX_LOG_BYTES // MB, engine.MAX_RECORD_BYTES // MB
    return TooLarge(f"The file is larger than a log may be ({log} MB). A replay may have {replay} MB, unpacked.")


def printable(name: str) -> str:
    """A file's name as it can be stored."""
    return "".join(filter(str.isprintable, name))[-120:]
