"""A results table: a row for each match, as organizers keep them in spreadsheets."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tournaments.files.events.round_checks import seating_faults, swiss_faults
from tournaments.files.events.scores import best_of_in, why_impossible
from tournaments.files.limits import LONGEST_NAME, MOST_FAULTS, MOST_PLAYERS, MOST_ROUNDS, check_limit
from tournaments.files.names import alike_names, name_key, tidy
from tournaments.files.recorded import (
    RecordedEvent,
    RecordedPlayer,
    RecordedSeat,
    RecordedTable,
    Remark,
    UnreadableFile,
)
from tournaments.files.tables import cells
from tournaments.files.tables.cells import BadCell, Score
from tournaments.files.tables.columns import Column, find_columns, missing_columns
from tournaments.files.tables.sheets import HEADER_WITHIN, Sheet
from tournaments.files.text import quoted

EXAMPLE = "A results table needs a header such as: round, player1, player2, wins1, wins2, draws."
SHIFTED = "The row has more cells than the header: put a name with a separator in it in quotation marks."


@dataclass(frozen=True, slots=True)
class _Line:
    """A row below a header."""

    place: str
    cells: dict[Column, str]
    heading: int | None  # the round that the sheet's title or a row above names
    overflow: str  # the first cell to the right of the header

    def __getitem__(self, column: Column) -> str:
        return self.cells.get(column, "")


@dataclass(frozen=True, slots=True)
class _Result:
    place: str
    round: int
    table: int | None
    players: tuple[str, ...]
    score: Score | None


def read_results(sheets: Sequence[Sheet], name: str, warnings: list[Remark]) -> RecordedEvent:
    lines = [line for sheet in sheets for line in _lines(sheet, len(sheets) > 1)]
    if not lines:
        raise UnreadableFile(_why_no_table(sheets))
    results = _ResultReader(lines, warnings).read()
    best_of = best_of_in((len(result.players), max(result.score[:2])) for result in results if result.score)
    by_round: defaultdict[int, list[RecordedTable]] = defaultdict(list)
    rounds_of: defaultdict[str, set[int]] = defaultdict(set)
    for result in results:
        by_round[result.round].append(_table(result, best_of, warnings))
        for player in result.players:
            rounds_of[player].add(result.round)
    check_limit(len(rounds_of), MOST_PLAYERS, "players")

    cut_rounds = [by_round[number] for number in sorted(by_round) if number < 0]
    rounds = [by_round[number] for number in range(1, max(by_round) + 1)]
    faults = [
        *swiss_faults(rounds),
        *(f for tables in cut_rounds for f in seating_faults(tables, "a round of the cut")),
    ]
    if faults:
        raise UnreadableFile(*faults)

    first_place = {player: result.place for result in reversed(results) for player in result.players}
    alike = list(alike_names(rounds_of))
    for one, other in alike:
        question = f"is {other} the same player as {one}? They are kept apart; if they are one, spell them alike."
        warnings.append(Remark(first_place[other], question))
    return RecordedEvent(
        name=name,
        layout="results",
        kind="best-of",
        best_of=best_of,
        players=[RecordedPlayer(player) for player in rounds_of],
        rounds=rounds,
        closed_rounds=len(rounds),
        cut_size=sum(min(played) < 0 for played in rounds_of.values()),
        cut_rounds=cut_rounds,
        alike_names=alike,
        warnings=warnings,
    )


def header_likeness(headings: list[str]) -> int:
    return len(find_columns(headings[:100]))


def _lines(sheet: Sheet, among_several: bool) -> Iterator[_Line]:
    columns: dict[Column, int] = {}
    header: list[str] = []
    heading = cells.round_of(sheet.title)
    for index, (number, row) in enumerate(sheet.rows):
        filled = [cell for cell in row if cell]
        if len(filled) == 1 and not filled[0].isdigit() and (named := cells.round_of(filled[0][:40])):
            heading = named
        elif not columns:
            if index >= HEADER_WITHIN:
                return
            if not missing_columns(found := find_columns(row)):
                columns, header = found, row
        elif row[: len(header)] != header:
            yield _Line(
                f"Sheet {quoted(sheet.title)}, row {number}" if among_several else f"Row {number}",
                {column: row[place] for column, place in columns.items() if place < len(row)},
                heading,
                next(filter(None, row[len(header) :]), ""),
            )


def _why_no_table(sheets: Sequence[Sheet]) -> Remark:
    rows = [row for sheet in sheets for row in sheet.rows[:HEADER_WITHIN]]
    header = max(rows, key=lambda row: header_likeness(row.cells), default=None)
    if header is None or header_likeness(header.cells) < 2:
        return Remark("", f"the file is neither a results table nor NRTM JSON. {EXAMPLE}")
    if missing := missing_columns(find_columns(header.cells)):
        return Remark(f"Row {header.number}", f"the header has no column for {' or '.join(missing)}. {EXAMPLE}")
    return Remark(f"Row {header.number}", "there are no results below the header.")


class _ResultReader:
    def __init__(self, lines: list[_Line], warnings: list[Remark]) -> None:
        self.lines = lines
        self.warnings = warnings
        self.usually_overflows = 2 * sum(bool(line.overflow) for line in lines) > len(lines)
        firsts = {line["player1"] for line in lines}
        seconds = Counter(line["player2"] for line in lines)
        # "N/A" or "None" stands for no opponent, unless it is also somebody's name in the first column.
        self.nobody = {
            cell for cell in firsts | seconds.keys() if cells.is_bye(cell) or cells.NOTHING.fullmatch(tidy(cell))
        }
        self.placeholders = {cell for cell in seconds.keys() - firsts - self.nobody if cells.is_blank(cell)}
        self.nobody |= self.placeholders

        # A player goes by their most frequent spelling.
        uses = Counter(line[column] for line in lines for column in ("player1", "player2"))
        spellings: dict[str, str] = {}
        self.names = {cell: spellings.setdefault(name_key(cell), tidy(cell)) for cell, _ in uses.most_common()}
        self.uses = Counter(self.names[cell] for cell in uses.elements())

    def read(self) -> list[_Result]:
        results: list[_Result] = []
        faults = []
        round_above = heading = None
        for line in self.lines:
            if line.heading != heading:
                round_above = heading = line.heading
            try:
                if self._is_note(line):
                    self._skip(line)
                    continue
                round_above = self._round(line, round_above)
                results.append(self._result(line, round_above))
            except BadCell as fault:
                faults.append(Remark(line.place, str(fault)))
                if len(faults) >= MOST_FAULTS:
                    break
        if faults:
            raise UnreadableFile(*faults)
        if not results:
            raise UnreadableFile("there are no results below the header.")
        return results

    def _is_note(self, line: _Line) -> bool:
        """Whether the row is a total, a comment or a footer, and not a match."""
        seats = [line["player1"], line["player2"]]
        if line["round"].startswith("# ") and not cells.round_of(line["round"][:40]):
            return True
        if all(seat in self.nobody for seat in seats):
            scored = any(line[column] for column in ("wins1", "wins2", "score"))
            return not (scored and cells.round_of(line["round"][:40]))
        if all(seats) or cells.round_of(line["round"][:40]):
            return False
        # A lone name with no round may be a bye under merged cells, but only if that player is seen elsewhere.
        return self.uses[self.names[seats[0] or seats[1]]] == 1

    def _skip(self, line: _Line) -> None:
        if text := next((cell for cell in line.cells.values() if cell.strip("-:= ")), ""):
            self.warnings.append(Remark(line.place, f"this row ({quoted(text)}) is not a match, so it was left out."))

    def _round(self, line: _Line, round_above: int | None) -> int:
        if not line["round"]:
            if round_above is None:
                raise BadCell("the round is not given. Add a column named round, with each match's round.")
            return round_above
        if not (number := cells.round_of(line["round"][:40])):
            raise BadCell(f"{quoted(line['round'])} is not a round. Give a number from 1 to {MOST_ROUNDS}.")
        return number

    def _result(self, line: _Line, round_number: int) -> _Result:
        seats = [line["player1"], line["player2"]]
        players = tuple(self.names[seat] for seat in seats if seat not in self.nobody)
        if not players:
            raise BadCell("there is a score, but no player.")
        if any(len(player) > LONGEST_NAME for player in players):
            raise BadCell(f"a name is longer than {LONGEST_NAME} characters.")
        try:
            score = self._score(line)
        except BadCell as fault:
            raise BadCell(f"{fault} {SHIFTED}" if line.overflow else str(fault)) from None
        if line.overflow.isdigit() and not self.usually_overflows:
            raise BadCell(f"the cells may have slipped. {SHIFTED}")
        if len(players) == 1:
            if score and seats[0] in self.nobody:
                score = score._replace(wins1=score.wins2, wins2=score.wins1)
            score = self._lone_score(line, players[0], score)
        return _Result(line.place, round_number, cells.whole_number(line["table"]), players, score)

    def _score(self, line: _Line) -> Score | None:
        draws = cells.games_of(line["draws"])
        if "score" in line.cells:
            score = cells.score_of(line["score"], line["player1"], line["player2"])
            if score and draws and not score.draws:
                score = score._replace(draws=draws)
        else:
            wins1, wins2 = cells.games_of(line["wins1"]), cells.games_of(line["wins2"])
            if wins1 is None and wins2 is None and not draws:
                return None
            if (wins1 is None) != (wins2 is None) and not {line["player1"], line["player2"]} & self.nobody:
                self.warnings.append(Remark(line.place, "one player's wins are not given, and were read as 0."))
            score = Score(wins1 or 0, wins2 or 0, draws or 0)
        return self._agree_with_winner(line, score) if score and line["winner"] else score

    def _agree_with_winner(self, line: _Line, score: Score) -> Score:
        winner = name_key(line["winner"])
        behind = line["player1"] if score.wins1 < score.wins2 else line["player2"]
        if score.wins1 == score.wins2 or winner != name_key(behind):
            return score
        # Beside a winner's name, people write the winner's games first.
        if "score" in line.cells and score.wins1 > score.wins2:
            return score._replace(wins1=score.wins2, wins2=score.wins1)
        raise BadCell(f"the winner is given as {quoted(line['winner'])}, who has fewer wins.")

    def _lone_score(self, line: _Line, player: str, score: Score | None) -> Score | None:
        """The score of a player with no opponent. None is a bye, at whatever score the event gives one."""
        called_bye = any(cells.is_bye(line[column]) for column in ("player1", "player2", "score", "wins1"))
        remark = ""
        if score and (score.wins2 > score.wins1 or score.double_loss):
            score = Score(0, score.wins2)
            remark = "has a bye with a losing score, which was read as an assigned loss" * called_bye
        elif score is None or not (score.wins1 or score.draws):
            score = None
            remark = "has no opponent and no score, which was read as a bye" * (not called_bye)
        elif score.wins2 or score.draws:
            remark = "has no opponent, but a score that shows games played, so a name may be missing"
        if line["player2"] in self.placeholders:
            remark = remark or f"plays {quoted(line['player2'])}, which was read as no opponent"
        if remark:
            self.warnings.append(Remark(line.place, f"{player} {remark}."))
        return score


def _table(result: _Result, best_of: int, warnings: list[Remark]) -> RecordedTable:
    alone = len(result.players) == 1
    score = result.score or Score(best_of // 2 + 1 if alone else 0, 0)
    finished = alone or result.score is not None
    if not finished:
        warnings.append(Remark(result.place, "the match has no result yet."))
    elif reason := why_impossible(best_of, *score[:3]):
        written = f"{score.wins1}-{score.wins2}-{score.draws}"
        warnings.append(Remark(result.place, f"{written} is not a possible score: {reason}. It is kept as recorded."))
    return RecordedTable(
        tuple(RecordedSeat(player, wins, score.draws) for player, wins in zip(result.players, score[:2], strict=False)),
        result.place,
        result.table,
        finished,
        intentional_draw=score[:3] == (0, 0, 3),
        double_loss=score.double_loss,
    )
