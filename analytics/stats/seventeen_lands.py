"""Card win rates from a 17Lands `game_data` file of any size, read a few thousand games at a time."""

import csv
import gzip
import io
import math
import tarfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, cast

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from analytics.stats.rates import card_rates
from analytics.stats.sums import SUMS, pool_players, sum_cards, totals
from engine.core.encoding import decode
from engine.core.errors import Unreadable

PREFIXES = {"deck": "deck_", "opening": "opening_hand_", "drawn": "drawn_", "searched": "tutored_"}
RESULTS = {"true": 1.0, "1": 1.0, "1.0": 1.0, "yes": 1.0, "false": 0.0, "0": 0.0, "0.0": 0.0, "no": 0.0, "0.5": 0.5}
MOST_COPIES = 1000
LONGEST_LINE = 4_000_000
LINES_ABOVE_HEADER = 20
MOST_COLUMNS = 50_000
CHARACTERS_AT_ONCE = 4_000_000
CARDS_AT_ONCE = 100_000
DRAFT_GROUPS = 64
DRAFT_CARD = np.dtype([("player", np.uint64), ("card", np.int32), ("gp", np.float32), ("gp_won", np.float32)])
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


@dataclass(frozen=True)
class Limits:
    """How much work one file may be. Memory does not depend on them."""

    lines: float = math.inf
    characters: float = math.inf
    draft_cards: float = math.inf  # the different cards of each draft, summed; each takes 20 bytes on disk


NO_LIMITS = Limits()


class Totals:
    """Sums by card. Intervals also need each draft's own sums, and a draft may go on anywhere in the file.

    So those wait on disk, in groups that share no draft and are pooled one after another.
    """

    def __init__(self, cards: int, folder: Path) -> None:
        self.sums = pd.DataFrame(0.0, pd.RangeIndex(cards), list(SUMS))
        self.groups, self.draft_cards = [folder / str(number) for number in range(DRAFT_GROUPS)], 0

    def add(self, seats: pd.DataFrame, cards: pd.DataFrame) -> None:
        for start in range(0, len(cards), CARDS_AT_ONCE):
            sums = sum_cards(seats, cards.iloc[start : start + CARDS_AT_ONCE])
            card = sums["card"].to_numpy()
            self.sums += np.column_stack([totals(card, sums[name].to_numpy(), len(self.sums)) for name in SUMS])
            kept = np.rec.fromarrays([sums[name].to_numpy() for name in DRAFT_CARD.names or ()], DRAFT_CARD)
            group = kept["player"] % DRAFT_GROUPS
            for number in np.unique(group):
                with self.groups[number].open("ab") as file:
                    file.write(kept[group == number].tobytes())
            self.draft_cards += len(kept)

    def pooled(self) -> pd.DataFrame:
        nothing = pool_players(pd.DataFrame(np.empty(0, DRAFT_CARD))).reindex(self.sums.index, fill_value=0)
        groups = (pool_players(pd.DataFrame(np.fromfile(path, DRAFT_CARD))) for path in self.groups if path.exists())
        products = sum((each.reindex(self.sums.index, fill_value=0) for each in groups), nothing)
        return self.sums.join(products.drop(columns=["gp", "gp_won"]))


def read_card_rates(
    file: IO[bytes],
    games_at_once: int = 4000,
    *,
    encoding: str = "",
    warn: Callable[[str], object] | None = None,
    limits: Limits = NO_LIMITS,
) -> pd.DataFrame:
    """`card_rates` for every card that the file names. Its players are anonymous, so a draft stands for one.

    `encoding` names the code page of a file that is not in Unicode. If it has to be guessed, `warn` is told.
    """
    try:
        lines = _within(_lines(file, encoding, warn), limits)
        header, has_games = _header(lines), False
        with TemporaryDirectory(prefix="topcut-games-") as folder:
            counted = Totals(len(header.cards), Path(folder))
            for chunk in _chunks(_rows(lines, header), games_at_once):
                counted.add(*_games(chunk, header))
                has_games = True
                if counted.draft_cards > limits.draft_cards:
                    raise _past(f"{limits.draft_cards:,} cards in its drafts")
            pooled = counted.pooled()
    except (EOFError, gzip.BadGzipFile, zlib.error, tarfile.TarError) as error:
        raise UnreadableGames("The compressed file is damaged or cut off. Download it again.") from error
    if not has_games:
        raise UnreadableGames("The file has a header but no games.")
    return card_rates(pooled.set_axis(header.cards))


def _past(limit: str) -> UnreadableGames:
    return UnreadableGames(f"The file has more than {limit}. The command topcut card_stats --17lands reads any size.")


def _within(lines: Iterator[tuple[int, str]], limits: Limits) -> Iterator[tuple[int, str]]:
    characters = 0
    for number, line in lines:
        if number > limits.lines:
            raise _past(f"{limits.lines:,} lines")
        if (characters := characters + len(line)) > limits.characters:
            raise _past(f"{limits.characters:,} characters")
        yield number, line


def _chunks(rows: Iterator[tuple[int, str]], most_games: int) -> Iterator[dict[int, str]]:
    """A cell takes at least one character, so this bounds a chunk's cells too."""
    chunk, characters = {}, 0
    for number, line in rows:
        chunk[number] = line
        if (characters := characters + len(line)) >= CHARACTERS_AT_ONCE or len(chunk) >= most_games:
            yield chunk
            chunk, characters = {}, 0
    if chunk:
        yield chunk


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
    if len(titles) > MOST_COLUMNS:
        raise UnreadableGames(f"Line {number} has more than {MOST_COLUMNS:,} columns, far more than any set needs.")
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


def _games(chunk: dict[int, str], header: Header) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The frames that `sum_cards` takes. A draft is known by a 64-bit hash of its id."""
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
    players = [name or f"line {line}" for line, name in zip(chunk, names, strict=True)]

    copies = {kind: _copies(table[places], header) for kind, places in header.counts.items()}
    seat, card = np.nonzero(copies["deck"] + copies["opening"] + copies["drawn"])
    found = {kind: counts[seat, card] for kind, counts in copies.items()}
    return (
        pd.DataFrame({"player": pd.util.hash_array(np.array(players, object)), "won": won.to_numpy()}),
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
