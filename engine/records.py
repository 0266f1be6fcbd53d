"""Records from other programs, of any game: telling their kind, reading them, and making them safe to store."""

import gzip
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from engine.core.decks.deck import Deck
from engine.core.errors import Unreadable
from engine.core.play.setup import Options
from engine.core.records.evidence import audited, followed
from engine.core.records.packing import unpack_one
from engine.core.records.reader import Document, Reader
from engine.core.records.record import GameRecord, RecordKind
from engine.games import game_keys, ruleset, ruleset_class


def record_kinds() -> list[RecordKind]:
    """Every kind of record that can be read."""
    return [reader.kind for reader in _readers()]


def record_kind(content: bytes) -> RecordKind:
    """The kind of one record, told from its content. Raises `Unreadable` for anything else, a Topcut log included."""
    return _open(content)[0].kind


def read_record(
    content: bytes,
    *,
    decks: Sequence[Deck | None] = (),
    cards: Path | None = None,
    format: str | None = None,
    options: Options | None = None,
    follow: bool = True,
) -> GameRecord:
    """Read one record, however it is packed, and follow it into a log if that can be done. Raises `Unreadable`.

    `decks`, in the order of the seats, stand in only for those that the record lacks. `format` and `options` are those
    that the log is to have, such as an event's.
    """
    reader, document = _open(content)
    rules = ruleset(reader.kind.game, cards)
    reading = reader.read(document, rules)
    return followed(reading, rules, decks, format, options) if follow else audited(reading)


def redact_record(content: bytes) -> bytes:
    """The record without chat or e-mail hashes, gzipped. `read_record` gives the same for it. Raises `Unreadable`.

    It still shows hands and face-down cards, so it is as secret as a log.
    """
    reader, document = _open(content)
    return gzip.compress(reader.redact(document), compresslevel=6, mtime=0)


@cache
def _readers() -> list[Reader]:
    return [reader for key in game_keys() for reader in ruleset_class(key).record_readers()]


def _open(content: bytes) -> tuple[Reader, Document]:
    document = Document(unpack_one(content))
    for reader in _readers():
        if reader.recognises(document):
            return reader, document
    raise Unreadable(_why_unknown(document))


def _why_unknown(document: Document) -> str:
    start = document.content[:200].lstrip(b"\xef\xbb\xbf \t\r\n")
    if not document.content.strip():
        return "The file is empty."
    if b'"topcut_log"' in start:
        return "This is a Topcut log, not a record from another program. Verify it instead."
    if start.startswith(b"{") and document.json is None:
        return "The file starts like a replay, but it is damaged or cut short. Download it again."
    kinds = ", ".join(kind.title for kind in record_kinds())
    advice = "" if document.json is not None else " A text log must be in English: otherwise, send the game's replay."
    return f"This is none of the records that Topcut reads: {kinds}.{advice}"
