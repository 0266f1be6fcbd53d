"""Card win rates from a 17Lands `game_data` file of any size, read a few thousand games at a time."""

import csv
import gzip
import io
import tarfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import IO, cast

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from analytics.stats.rates import card_rates
from analytics.stats.sums import SUMS, pool_players, sum_cards
from engine.core.encoding import decode
from engine.core.errors import Unreadable

PREFIXES = {"deck": "deck_", "opening": "opening_hand_", "drawn": "drawn_", "searched": "tutored_"}
RESULTS = {"true": 1.0, "1": 1.0, "1.0": 1.0, "yes": 1.0, "false": 0.0, "0": 0.0, "0.0": 0.0, "no": 0.0, "0.5": 0.5}
MOST_COPIES = 1000
LONGEST_LINE = 4_000_000
LINES_ABOVE_HEADER = 20
DRAFT_GROUPS = 8
GZIP = b"\x1f\x8b"


class UnreadableGames(ValueError):
    """The file is not 17Lands game data; the message says where and why."""


@dataclass(frozen=True)
class Header:
    delimiter: str
    titles: list[str]
    won: int
    draft: int | None
    cards: list[str]
    # For each kind of count, the position of each card's column.
    counts: dict[str, list[int]]


def read_card_rates(
    file: IO[bytes], games_at_once: int = 4000, *, encoding: str = "", warn: Callable[[str], object] | None = None
) -> pd.DataFrame:
    """`card_rates` for every card that the file names. Its players are anonymous, so a draft stands for one.

    `encoding` names the code page of a file that is not in Unicode. If it has to be guessed, `warn` is told.
    """
    try:
        lines = _lines(file, encoding, warn)
        header = _header(lines)
        rows = _rows(lines, header)
        drafts: dict[str, int] = {}
        # Groups that share no draft are pooled one after another, which bounds the memory needed.
        groups: list[list[pd.DataFrame]] = [[] for _ in range(DRAFT_GROUPS)]
        while chunk := dict(islice(rows, games_at_once)):
            sums = sum_cards(*_games(chunk, header, drafts)).astype(dict.fromkeys(SUMS, np.float32))
            for number, group in enumerate(groups):
                group.append(sums[sums["player"] % DRAFT_GROUPS == number])
    except (EOFError, gzip.BadGzipFile, zlib.error, tarfile.TarError) as error:
        raise UnreadableGames("The compressed file is damaged or cut off. Download it again.") from error
    if not drafts:
        raise UnreadableGames("The file has a header but no games.")
    pooled = pd.concat(pool_players(pd.concat(group)) for group in groups).groupby("card").sum()
    return card_rates(pooled.reindex(range(len(header.cards)), fill_value=0).set_axis(header.cards))


def is_within(file: IO[bytes], most_bytes: int, most_lines: int) -> bool:
    """Whether the unpacked file is that small. A damaged one is left for `read_card_rates` to name."""
    is_packed, size, lines = file.read(2) == GZIP, 0, 0
    file.seek(0)
    stream = gzip.GzipFile(fileobj=file, mode="rb") if is_packed else file
    with suppress(EOFError, gzip.BadGzipFile, zlib.error):
        while size <= most_bytes and lines <= most_lines and (block := stream.read(1 << 20)):
            size, lines = size + len(block), lines + max(block.count(b"\n"), block.count(b"\r"))
    file.seek(0)
    return size <= most_bytes and lines <= most_lines


def _lines(file: IO[bytes], encoding: str, warn: Callable[[str], object] | None) -> Iterator[tuple[int, str]]:
    """Numbered lines of text, whatever the file's compression and encoding."""
    stream, start = _peek(file)
    if start.startswith(GZIP):
        stream, start = _peek(cast(IO[bytes], gzip.GzipFile(fileobj=stream)))
    if start[257:262] == b"ustar":
        # The earliest data sets are tar archives of one file.
        archive = tarfile.open(fileobj=stream, mode="r:")  # noqa: SIM115
        tables = (archive.extractfile(m) for m in archive if m.name.endswith(".csv") and "._" not in m.name)
        stream, start = _peek(next(filter(None, tables), io.BytesIO()))
    if start.startswith(b"PK\x03\x04"):
        raise UnreadableGames("This is a zip archive or a workbook. Give the games as a .csv or .csv.gz file.")
    try:
        # The cards' names are all in the header, so the start of the file tells all that matters.
        head = decode(start, encoding, errors="replace")
    except Unreadable as error:
        raise UnreadableGames(f"{error} Give the games as a .csv or .csv.gz file.") from None
    if warn and head.guessed:
        warn(head.warning)
    with io.TextIOWrapper(stream, encoding=head.encoding, errors="replace") as text:
        for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE), ""), start=1):
            if len(line) == LONGEST_LINE:
                raise UnreadableGames(f"Line {number} is too long to be a row of 17Lands game data.")
            yield number, line


def _peek(file: IO[bytes]) -> tuple[IO[bytes], bytes]:
    stream = io.BufferedReader(cast(io.RawIOBase, file), buffer_size=1 << 20)
    return stream, stream.peek()


def _cells(number: int, line: str, delimiter: str) -> list[str]:
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])]
    except csv.Error as error:
        raise UnreadableGames(f"Line {number} is not a row of a CSV file.") from error


def _header(lines: Iterator[tuple[int, str]]) -> Header:
    for number, line in islice(lines, LINES_ABOVE_HEADER):
        delimiter = max(",;\t|", key=line.count)
        titles = _cells(number, line, delimiter)
        if "won" in map(str.lower, titles):
            return _columns(number, titles, delimiter)
    raise UnreadableGames(
        "No header with a 'won' column was found. A 17Lands game_data file has 'won', "
        "then 'opening_hand_', 'drawn_' and 'deck_' columns for each card."
    )


def _columns(number: int, titles: list[str], delimiter: str) -> Header:
    lowered = [title.lower() for title in titles]
    places = {title: place for place, title in enumerate(lowered)}
    for title, times in Counter(lowered).items():
        if times > 1 and title.startswith(("won", *PREFIXES.values())):
            raise UnreadableGames(f"Line {number}: the column '{titles[places[title]]}' appears twice.")

    def named(prefix: str) -> list[str]:
        return [title[len(prefix) :] for title in titles if title.lower().startswith(prefix)]

    cards = list({card.lower(): card for kind in ("opening", "drawn") for card in named(PREFIXES[kind])}.values())
    known = {card.lower() for card in cards}
    cards += [card for card in named("deck_") if card.lower() not in known]
    if not cards:
        raise UnreadableGames(f"Line {number}: there are no 'deck_' columns. Use 17Lands' game_data file for the set.")
    counts = {}
    for kind, prefix in PREFIXES.items():
        # Older data sets do not record tutoring.
        if kind == "searched" and not named(prefix):
            continue
        for card in cards:
            if (prefix + card).lower() not in places:
                raise UnreadableGames(f"Line {number}: the column '{prefix}{card}' is missing.")
        counts[kind] = [places[(prefix + card).lower()] for card in cards]
    return Header(delimiter, titles, places["won"], places.get("draft_id"), cards, counts)


def _rows(lines: Iterator[tuple[int, str]], header: Header) -> Iterator[tuple[int, str]]:
    """The lines that hold a game, each checked to have a cell for every column."""
    width = len(header.titles)
    for number, line in lines:
        while line.count('"') % 2:
            _, more = next(lines, (0, ""))
            if not more or len(line) > LONGEST_LINE:
                raise UnreadableGames(f"Line {number}: a quotation mark is never closed.")
            line += more
        if not line.strip(header.delimiter + ' \t\n"\x1a'):
            continue
        # Counting delimiters is far quicker than parsing, and is enough for nearly every row.
        if '"' in line or "deck_" in line or line.count(header.delimiter) != width - 1:
            cells = _cells(number, line, header.delimiter)
            if cells == header.titles:
                continue
            if len(cells) < width or any(cells[width:]):
                raise UnreadableGames(f"Line {number} has {len(cells):,} cells, but the header has {width:,}.")
        yield number, line


def _games(chunk: dict[int, str], header: Header, drafts: dict[str, int]) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The frames that `sum_cards` takes. `drafts` gains a number for each draft not met before."""
    words = [header.won] if header.draft is None else [header.won, header.draft]
    try:
        table = pd.read_csv(
            io.StringIO("".join(chunk.values())),
            sep=header.delimiter,
            header=None,
            usecols=[*words, *(place for places in header.counts.values() for place in places)],
            dtype=dict.fromkeys(words, str),
            keep_default_na=False,
            na_values=[""],
            skipinitialspace=True,
            low_memory=False,
        ).set_axis(list(chunk))
    except ValueError as error:
        raise UnreadableGames(f"Lines {min(chunk)} to {max(chunk)} are not rows of a CSV file.") from error

    results = table[header.won].fillna("").str.strip()
    won = results.str.lower().map(RESULTS)
    if won.isna().any():
        row = int(won.isna().argmax())
        raise UnreadableGames(
            f"Line {table.index[row]}: 'won' is '{results.iloc[row][:40]}', but must be True or False."
        )
    names = [""] * len(table) if header.draft is None else table[header.draft].fillna("").str.strip()
    players = [drafts.setdefault(name or f"line {line}", len(drafts)) for line, name in zip(chunk, names, strict=True)]

    copies = {kind: _copies(table[places], header) for kind, places in header.counts.items()}
    seat, card = np.nonzero(copies["deck"] + copies["opening"] + copies["drawn"])
    found = {kind: counts[seat, card] for kind, counts in copies.items()}
    return (
        pd.DataFrame({"player": np.array(players, np.int32), "won": won.to_numpy()}),
        pd.DataFrame(
            {"seat": seat, "card": card, "watched": found["deck"], "searched": 0, "luck": 0, "chance": 0, **found}
        ),
    )


def _copies(cells: pd.DataFrame, header: Header) -> NDArray[np.float32]:
    """Whole numbers of copies, where an empty cell is none."""
    numbers = cells.copy(deep=False)
    for place in cells.select_dtypes(exclude="number"):
        text = cells[place].astype(str).fillna("").str.strip().replace("", "0")
        numbers[place] = pd.to_numeric(text.str.replace(r",0{1,2}$", "", regex=True), errors="coerce").fillna(-1)
    copies: NDArray[np.float32] = np.nan_to_num(numbers.to_numpy(np.float32), posinf=-1)
    wrong = (copies < 0) | (copies > MOST_COPIES) | (copies != np.floor(copies))
    if wrong.any():
        row, column = (int(position) for position in np.argwhere(wrong)[0])
        raise UnreadableGames(
            f"Line {cells.index[row]}: '{header.titles[int(cells.columns[column])]}' is "
            f"'{str(cells.iat[row, column])[:40]}', but must be a whole number of copies."
        )
    return copies
