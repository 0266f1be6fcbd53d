"""`topcut-engine audit`: records from other programs, each with its evidence, findings and facts."""

import json
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import Any

import engine
from engine import Deck, Evidence, GameRecord, RecordFile, Unreadable
from engine.core.decks.text import MAX_LIST_BYTES, list_text

UNREADABLE = "unreadable"
_SUFFIXES = (".gz", ".json", ".txt", ".zip")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", type=Path, nargs="+", metavar="FILE", help="a record: plain, gzipped, or a zip of many"
    )
    parser.add_argument(
        "--deck",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="a decklist for each seat, the Corp's first",
    )
    parser.add_argument("--out", type=Path, metavar="DIR", help="write a log of each verified record here")


def run(arguments: Namespace) -> int:
    lists = [_decklist(path, arguments.encoding) for path in arguments.deck]
    cards = _cards_by_game(arguments.cards)
    tally: Counter[str] = Counter()
    written: set[str] = set()
    for name, file in _files(arguments.files):
        try:
            record = _read(file, lists, cards)
        except Unreadable as error:
            tally[UNREADABLE] += 1
            print(json.dumps(_refusal(name, error)) if arguments.json else f"{name}: {UNREADABLE}. {error}")
            continue
        tally[record.evidence] += 1
        print(json.dumps(_fields(name, record)) if arguments.json else _in_words(name, record))
        if arguments.out and record.log:
            arguments.out.mkdir(parents=True, exist_ok=True)
            (arguments.out / _log_name(name, written)).write_bytes(record.log)
    if tally.total() > 1 and not arguments.json:
        counts = ", ".join(f"{tally[word]:,} {word}" for word in (*Evidence, UNREADABLE) if tally[word])
        print(f"{tally.total():,} records: {counts}.")
    return 2 if tally[UNREADABLE] else 1 if tally[Evidence.INCONSISTENT] else 0


def _decklist(path: Path, encoding: str) -> str:
    with path.open("rb") as file:
        content = file.read(MAX_LIST_BYTES + 1)
    try:
        return list_text(content, encoding).text
    except Unreadable as error:
        raise Unreadable(f"{path}: {error}") from None


def _cards_by_game(cards: Path | None) -> dict[str, Path]:
    """The records may be of several games, and the cards are for those that can load them."""
    if cards is None:
        return {}
    loaded, errors = {}, []
    for game in dict.fromkeys(kind.game for kind in engine.record_kinds()):
        try:
            engine.ruleset(game, cards)
            loaded[game] = cards
        except Unreadable as error:
            errors.append(str(error))
    if not loaded:
        raise Unreadable("\n".join(dict.fromkeys(errors)))
    return loaded


def _files(paths: Sequence[Path]) -> Iterator[tuple[str, RecordFile]]:
    for path in paths:
        try:
            with path.open("rb") as file:
                unpacked = engine.unpack_records(file.read(engine.MAX_ZIP_BYTES + 1))
        except OSError as error:
            unpacked = iter([RecordFile("", error=f"The file cannot be opened: {error.strerror}.")])
        except Unreadable as error:
            unpacked = iter([RecordFile("", error=str(error))])
        for each in unpacked:
            yield f"{path}/{each.name}" if each.name else str(path), each


def _read(file: RecordFile, lists: Sequence[str], cards: dict[str, Path]) -> GameRecord:
    if file.error:
        raise Unreadable(file.error)
    if not lists and not cards:
        return engine.read_record(file.content)
    game = engine.record_kind(file.content).game
    rules = engine.ruleset(game, cards.get(game))
    decks: list[Deck | None] = [rules.read_deck(text).deck for text in lists]
    return engine.read_record(file.content, decks=decks, cards=cards.get(game))


def _refusal(name: str, error: Unreadable) -> dict[str, Any]:
    findings = [{"at": error.line, "message": str(error)}]
    return {"file": name, "game": None, "evidence": UNREADABLE, "winner": None, "findings": findings, "seats": []}


def _fields(name: str, record: GameRecord) -> dict[str, Any]:
    return {
        "file": name,
        "game": record.kind.game,
        "evidence": record.evidence,
        "winner": record.winner,
        "findings": [{"at": finding.line, "message": finding.message} for finding in record.findings],
        "seats": [
            {
                "player": seat.player,
                "side": seat.side,
                "mulligans": seat.mulligans,
                "opening": seat.opening,
                "drawn": seat.drawn,
                "played": None if seat.played is None else [card for card, _ in seat.played],
            }
            for seat in record.seats
        ],
    }


def _in_words(name: str, record: GameRecord) -> str:
    if record.winner is None:
        result = "ends in a draw" if record.reason else "names no winner"
    else:
        seat = record.seats[record.winner]
        side = f" as the {seat.side.title()}" if seat.side else ""
        result = f"gives the win to {seat.player or f'seat {record.winner}'}{side} ({record.reason})"
    lines = [f"{name}: {record.evidence}. This {record.kind.title} {result}."]
    lines += [f"  {record.kind.place.title()} {each.line} ({each.kind}): {each.message}" for each in record.findings]
    return "\n".join("".join(filter(str.isprintable, line)) for line in lines)


def _log_name(name: str, taken: set[str]) -> str:
    """After the record's own file name, with a number if another record has had it."""
    path = PurePosixPath(name.replace("\\", "/"))
    while path.suffix.lower() in _SUFFIXES:
        path = path.with_suffix("")
    stem = "".join(letter if letter.isalnum() or letter in "-_. " else "_" for letter in path.name)[:60].lstrip(".")
    log, number = f"{stem or 'record'}.jsonl", 1
    while log.casefold() in taken:
        number += 1
        log = f"{stem or 'record'}-{number}.jsonl"
    taken.add(log.casefold())
    return log
