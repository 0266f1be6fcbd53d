"""`topcut-engine`. Exit status: 0 for yes, 1 for no, 2 for input that cannot be read."""

import argparse
import io
import json
import logging
import os
import signal
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import engine
from engine import Deck, EngineError, Illegal, Ruleset, Unreadable, Verdict, Verification, audit_command
from engine.core.catalogue.loading import in_unicode
from engine.core.decks.text import MAX_LIST_BYTES, list_text
from engine.core.encoding import check_encoding
from engine.core.errors import quoted
from engine.core.play.bots import BOTS
from engine.core.play.setup import OptionValue
from engine.games import ruleset_class

T = TypeVar("T")

YES, NO, UNREADABLE = 0, 1, 2
MOST_LEGAL_SHOWN = 12


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    _hide_tracebacks()
    try:
        arguments = build_parser(words).parse_args(words)
        status = _run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has seen enough, as with `| head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return NO
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except EngineError as error:
        return _fail(str(error), NO if isinstance(error, Illegal) else UNREADABLE)
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}." if error.filename else str(error), UNREADABLE)
    except Exception as error:
        return _fail(f"The engine failed ({type(error).__name__}: {error}). That is a fault in Topcut.", UNREADABLE)
    return status


def _run(arguments: argparse.Namespace) -> int:
    if arguments.encoding:
        check_encoding(arguments.encoding)
    if (given := arguments.cards) is None:
        return int(arguments.run(arguments))
    with in_unicode(given, arguments.encoding) as (arguments.cards, warning):
        if warning:
            print(f"Warning: {given}: {warning}", file=sys.stderr)
        return int(arguments.run(arguments))


def _hide_tracebacks() -> None:
    # The verifier logs a crash for a site's owner. Here its verdict says enough.
    if not (logger := logging.getLogger("engine")).handlers:
        logger.addHandler(logging.NullHandler())


def _fail(message: str, status: int) -> int:
    print(f"topcut-engine: {message}", file=sys.stderr)
    return status


def build_parser(words: Sequence[str] = ()) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="topcut-engine", description="Check decks, play games and verify logs.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Any, help: str, *, of_a_game: bool = True) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=help, description=help)
        sub.set_defaults(run=run)
        if of_a_game:
            sub.add_argument("game", metavar="GAME", help=", ".join(engine.game_keys()))
        sub.add_argument("--cards", type=Path, metavar="PATH", help="a catalogue, a card set or a card file")
        sub.add_argument("--encoding", default="", metavar="NAME", help="the code page of files not in Unicode")
        sub.add_argument("--json", action="store_true", help="print JSON, for programs")
        return sub

    command("cards", _cards, "List a game's cards.")

    check = command("check-deck", _check_deck, "Check a decklist, and name every problem.")
    check.add_argument("file", type=Path, metavar="FILE", help="the decklist")
    check.add_argument("--accept-unknown", action="store_true", help="an unknown card is a warning, not a problem")

    simulate = command("simulate", _simulate, "Have bots play games, and write a log of each.")
    simulate.add_argument(
        "--deck", type=Path, action="append", default=[], metavar="FILE", help="a decklist for each seat"
    )
    simulate.add_argument("--random-decks", action="store_true", help="deal random legal decks, not built-in ones")
    simulate.add_argument("--bot", choices=BOTS, default="random", help="who plays (default: %(default)s)")
    simulate.add_argument("--games", type=_positive, required=True, metavar="N", help="how many games to play")
    simulate.add_argument("--seed", type=int, required=True, metavar="S", help="one seed always gives the same logs")
    simulate.add_argument("--out", type=Path, required=True, metavar="DIR", help="the folder for the logs")

    for sub in (check, simulate):
        sub.add_argument("--format", metavar="NAME", help="the format; by default, the game's first")
        sub.add_argument("--option", action="append", default=[], metavar="K=V", help="one of the game's options")
        sub.add_argument(
            "--date",
            type=_day,
            metavar="YYYY-MM-DD",
            help="the day whose ban list and card pool hold; by default today",
        )

    verify = command("verify", _verify, "Replay logs, and give each a verdict.", of_a_game=False)
    verify.add_argument("paths", type=Path, nargs="+", metavar="PATH", help="a log, or a folder of .jsonl files")
    verify.add_argument("--jobs", type=_positive, default=1, metavar="N", help="how many processes to use")

    about = "Read replays and logs from other programs, and verify those that can be followed."
    audit_command.add_arguments(command("audit", audit_command.run, about, of_a_game=False))

    # Importing every game takes time, so it waits until a game's own command may be wanted.
    if not words or words[0] not in commands.choices:
        for key in engine.game_keys():
            for extra in ruleset_class(key).commands:
                run = partial(_run_with_rules, key, extra.run)
                extra.add_arguments(command(extra.name, run, extra.help, of_a_game=False))
    return parser


def _run_with_rules(key: str, run: Any, arguments: argparse.Namespace) -> int:
    return int(run(engine.ruleset(key, arguments.cards), arguments))


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from 1")
    return int(text)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a day, such as 2027-01-31") from None


def _rules(arguments: argparse.Namespace) -> Ruleset:
    rules = engine.ruleset(arguments.game, arguments.cards)
    if rules.cards_notice and not arguments.json:
        print(rules.cards_notice)
    return rules


def _options(rules: Ruleset, pairs: Iterable[str]) -> dict[str, OptionValue]:
    options = {}
    for pair in pairs:
        key, equals, text = pair.partition("=")
        if not equals:
            raise Unreadable(f"Write an option as key=value, not {quoted(pair)}.")
        options[key] = rules.setting(key).parse(text)
    return options


def _read(path: Path, limit: int) -> bytes:
    """One byte past the limit is enough for a reader to refuse the file."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def _read_decklist(path: Path, encoding: str) -> str | bytes:
    """A file whose encoding is a guess goes on as bytes, so that the deck's report has the warning."""
    content = _read(path, MAX_LIST_BYTES)
    try:
        decoded = list_text(content, encoding)
    except Unreadable as error:
        raise Unreadable(f"{path}: {error}") from None
    return content if decoded.guessed else decoded.text


def _cards(arguments: argparse.Namespace) -> int:
    faces = _rules(arguments).cards()
    if arguments.json:
        print(json.dumps([{"name": face.name, "type": face.type, "scripted": face.scripted} for face in faces]))
        return YES
    names = max((len(face.name) for face in faces), default=0)
    types = max((len(face.type) for face in faces), default=0)
    for face in faces:
        print(f"{face.name:{names}}  {face.type:{types}}  {face.summary if face.scripted else '(not scripted)'}")
    print(f"{len(faces)} cards, {sum(face.scripted for face in faces)} of them scripted.")
    return YES


def _check_deck(arguments: argparse.Namespace) -> int:
    rules = _rules(arguments)
    format, options = rules.resolve_format(arguments.format), _options(rules, arguments.option)
    text = _read_decklist(arguments.file, arguments.encoding)
    report = rules.read_deck(text, format, options, day=arguments.date, accept_unknown=arguments.accept_unknown)
    if arguments.json:
        fields = {"legal": report.legal, "problems": report.problems, "warnings": report.warnings, "deck": report.deck}
        print(json.dumps(fields))
    else:
        sizes = ", ".join(f"{section} {sum(cards.values())}" for section, cards in report.deck.items())
        print(f"{'Legal' if report.legal else 'Not legal'} in {format}: {sizes}.")
        for line in (*report.problems, *(f"Warning: {warning}" for warning in report.warnings)):
            print(f"  {line}")
    return YES if report.legal else NO


def _simulate(arguments: argparse.Namespace) -> int:
    rules = _rules(arguments)
    format, options = rules.resolve_format(arguments.format), _options(rules, arguments.option)
    decks: list[Deck] = []
    for path in arguments.deck:
        report = rules.read_deck(_read_decklist(path, arguments.encoding), format, options, day=arguments.date)
        if not report.legal:
            raise Illegal("\n  ".join([f"{path} is not legal in {format}.", *report.problems, *report.warnings]))
        decks.append(report.deck)
    files = []
    for number in _with_progress(range(1, arguments.games + 1), arguments.games, "Playing"):
        log = engine.simulate(
            rules.key,
            seed=f"{arguments.seed}/{number}",
            decks=decks,
            format=format,
            options=options,
            bot=arguments.bot,
            cards=arguments.cards,
            random_decks=arguments.random_decks,
        )
        arguments.out.mkdir(parents=True, exist_ok=True)
        path = arguments.out / f"{rules.key}-{arguments.seed}-{number:06}.jsonl"
        path.write_bytes(log)
        files.append(str(path))
    print(json.dumps({"files": files}) if arguments.json else f"Wrote {_logs(len(files))} to {arguments.out}.")
    return YES


def _logs(count: int) -> str:
    return f"{count:,} log" + "s" * (count != 1)


def _verify(arguments: argparse.Namespace) -> int:
    paths = [log for path in arguments.paths for log in _logs_at(path)]
    tally: Counter[Verdict] = Counter()
    verdicts = _verify_all(paths, arguments.cards, arguments.jobs)
    for path, found in _with_progress(zip(paths, verdicts, strict=True), len(paths), "Verifying"):
        tally[found.verdict] += 1
        print(_as_json(path, found) if arguments.json else _in_words(path, found))
    if len(paths) > 1 and not arguments.json:
        counts = ", ".join(f"{tally[verdict]:,} {verdict}" for verdict in Verdict if tally[verdict])
        print(f"{_logs(len(paths))}: {counts}.")
    return UNREADABLE if tally[Verdict.UNREADABLE] else YES if tally[Verdict.VERIFIED] == len(paths) else NO


def _logs_at(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    logs = sorted(log for log in path.rglob("*") if log.suffix.lower() == ".jsonl" and not log.is_dir())
    if not logs:
        raise Unreadable(f"{path} holds no .jsonl files.")
    return logs


def _verify_all(paths: Sequence[Path], cards: Path | None, jobs: int) -> Iterator[Verification]:
    verify = partial(_verify_file, cards=cards)
    jobs = min(jobs, len(paths), os.cpu_count() or 1)
    if jobs == 1:
        yield from map(verify, paths)
        return
    pool = ProcessPoolExecutor(jobs, initializer=_start_job)
    try:
        yield from pool.map(verify, paths, chunksize=max(1, min(16, len(paths) // (4 * jobs))))
    finally:
        pool.shutdown(cancel_futures=True)


def _start_job() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _hide_tracebacks()


def _verify_file(path: Path, cards: Path | None) -> Verification:
    try:
        content = _read(path, engine.MAX_LOG_BYTES)
    except OSError as error:
        return Verification(Verdict.UNREADABLE, message=f"The file cannot be opened: {error.strerror}.")
    found = engine.verify(content, cards=cards)
    # Nothing prints these, and sending them between processes would cost a good part of the gain.
    found.facts, found.header = [], None
    return found


def _as_json(path: Path, found: Verification) -> str:
    fields = {name: getattr(found, name) for name in ("verdict", "line", "message", "winner", "steps")}
    if legal := _what_was_legal(found):
        fields["message"] += f" Legal there: {'; '.join(legal)}"
    return json.dumps({"file": str(path), **fields})


def _what_was_legal(found: Verification) -> list[str]:
    legal = found.legal if found.verdict is Verdict.ILLEGAL else []
    more = len(legal) - MOST_LEGAL_SHOWN
    return [*legal[:MOST_LEGAL_SHOWN], f"and {more} more"] if more > 0 else legal


def _in_words(path: Path, found: Verification) -> str:
    lines = [f"{path}: {found.verdict}{f' at line {found.line}' if found.line else ''}. {found.message}"]
    if legal := _what_was_legal(found):
        lines += ["  Legal there:", *(f"    {line}" for line in legal)]
    return "\n".join(lines)


def _with_progress(work: Iterable[T], total: int, doing: str) -> Iterator[T]:
    if total < 2 or not sys.stderr.isatty():
        yield from work
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    # The bar starts a thread, so the first piece of work, which forks any jobs, comes before it.
    rest = iter(work)
    yield next(rest)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    console = Console(stderr=True, soft_wrap=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task(doing, total=total, completed=1)
        for piece in rest:
            yield piece
            bar.advance(task)
