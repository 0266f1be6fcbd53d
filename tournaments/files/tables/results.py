"""A results table: a row for each match, as organizers keep them in spreadsheets."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from tournaments.files.documents import Document
from tournaments.files.events.assembly import assemble, bye, duel
from tournaments.files.events.cuts import knockout_rounds
from tournaments.files.events.scores import best_of_in
from tournaments.files.limits import LONGEST_NAME, MOST_FAULTS, MOST_PLAYERS, MOST_ROUNDS, check_limit
from tournaments.files.names import alike_names, name_key, tidy
from tournaments.files.recorded import (
    RecordedEvent,
    RecordedPlayer,
    RecordedSeat,
    RecordedTable,
    Remark,
    Rounds,
    UnreadableFile,
)
from tournaments.files.tables import cells
from tournaments.files.tables.cells import BadCell
from tournaments.files.tables.columns import find_columns, header_likeness, missing_columns
from tournaments.files.tables.result_rows import Header, Line, score_in
from tournaments.files.tables.score_cells import Score
from tournaments.files.tables.sheets import HEADER_WITHIN, Sheet
from tournaments.files.text import quoted

EXAMPLE = "A results table needs a header such as: round, player1, player2, wins1, wins2, draws."
SHIFTED = "The row has more cells than the header: put a name with a separator in it in quotation marks."


@dataclass(frozen=True, slots=True)
class _Result:
    place: str
    phase: str
    round: int
    table: int | None
    players: tuple[str, ...]
    score: Score | None


def is_results_table(document: Document) -> bool:
    return any(not missing_columns(find_columns(row)) for row in document.top_rows(header_likeness))


def read_results(document: Document) -> RecordedEvent:
    sheets, warnings = document.sheets(header_likeness), list(document.warnings)
    lines = [line for sheet in sheets for line in _lines(sheet, len(sheets) > 1)]
    if not lines:
        raise UnreadableFile(why_no_results(document))
    results = _ResultReader(lines, warnings).read()
    rounds_of: defaultdict[str, set[int]] = defaultdict(set)
    for result in results:
        for player in result.players:
            rounds_of[player].add(result.round)
    check_limit(len(rounds_of), MOST_PLAYERS, "players")

    first_place = {player: result.place for result in reversed(results) for player in result.players}
    alike = list(alike_names(rounds_of))
    for one, other in alike:
        question = f"is {other} the same player as {one}? They are kept apart; if they are one, spell them alike."
        warnings.append(Remark(first_place[other], question))
    best_of = best_of_in((len(result.players), max(result.score[:2])) for result in results if result.score)
    players = map(RecordedPlayer, rounds_of)
    return assemble("results", document.title, players, *_stages(results), warnings, best_of=best_of, alike_names=alike)


def _stages(results: list[_Result]) -> tuple[Rounds, Rounds]:
    """The Swiss and the cut. The cut is the rounds that are named as one, or else a last phase that is a knockout."""
    phases = list(dict.fromkeys(result.phase for result in results))
    cut: Rounds = []
    if len(phases) > 1 and all(phases) and all(result.round > 0 for result in results):
        last = max(phases, key=int) if all(phase.isdecimal() for phase in phases) else phases[-1]
        in_last = sorted((result for result in results if result.phase == last), key=lambda result: result.round)
        if cut := knockout_rounds([_table(result) for result in in_last]):
            results = [result for result in results if result.phase != last]
    by_round: defaultdict[int, list[RecordedTable]] = defaultdict(list)
    for result in results:
        by_round[result.round].append(_table(result))
    cut = cut or [by_round[number] for number in sorted(by_round) if number < 0]
    return [by_round[number] for number in range(1, max(by_round) + 1)], cut


def _lines(sheet: Sheet, among_several: bool) -> Iterator[Line]:
    header: Header | None = None
    heading = cells.round_of(sheet.title)
    for index, (number, row) in enumerate(sheet.rows):
        filled = [cell for cell in row if cell]
        if len(filled) == 1 and not filled[0].isdigit() and (named := cells.round_of(filled[0][:40])):
            heading = named
        elif header is None:
            if index >= HEADER_WITHIN:
                return
            if not missing_columns(found := find_columns(row)):
                header = Header(found, row)
        elif row[: len(header.cells)] != header.cells:
            yield Line(
                f"Sheet {quoted(sheet.title)}, row {number}" if among_several else f"Row {number}",
                header,
                {column: row[place] for column, place in header.columns.items() if place < len(row)},
                heading,
                next(filter(None, row[len(header.cells) :]), ""),
            )


def why_no_results(document: Document) -> Remark:
    rows = [row for sheet in document.sheets(header_likeness) for row in sheet.rows[:HEADER_WITHIN]]
    header = max(rows, key=lambda row: header_likeness(row.cells), default=None)
    if header is None or header_likeness(header.cells) < 2:
        return Remark("", f"the file is neither a results table nor NRTM JSON or another platform's export. {EXAMPLE}")
    if missing := missing_columns(find_columns(header.cells)):
        return Remark(f"Row {header.number}", f"the header has no column for {' or '.join(missing)}. {EXAMPLE}")
    return Remark(f"Row {header.number}", "there are no results below the header.")


class _ResultReader:
    def __init__(self, lines: list[Line], warnings: list[Remark]) -> None:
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

    def _is_note(self, line: Line) -> bool:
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

    def _skip(self, line: Line) -> None:
        if text := next((cell for cell in line.cells.values() if cell.strip("-:= ")), ""):
            self.warnings.append(Remark(line.place, f"this row ({quoted(text)}) is not a match, so it was left out."))

    def _round(self, line: Line, round_above: int | None) -> int:
        if not line["round"]:
            if round_above is None:
                raise BadCell("the round is not given. Add a column named round, with each match's round.")
            return round_above
        if not (number := cells.round_of(line["round"][:40])):
            raise BadCell(f"{quoted(line['round'])} is not a round. Give a number from 1 to {MOST_ROUNDS}.")
        return number

    def _result(self, line: Line, round_number: int) -> _Result:
        seats = [line["player1"], line["player2"]]
        players = tuple(self.names[seat] for seat in seats if seat not in self.nobody)
        if not players:
            raise BadCell("there is a score, but no player.")
        if any(len(player) > LONGEST_NAME for player in players):
            raise BadCell(f"a name is longer than {LONGEST_NAME} characters.")
        try:
            score = score_in(line, self.warnings, alone=len(players) == 1)
        except BadCell as fault:
            raise BadCell(f"{fault} {SHIFTED}" if line.overflow else str(fault)) from None
        if line.overflow.isdigit() and not self.usually_overflows:
            raise BadCell(f"the cells may have slipped. {SHIFTED}")
        if len(players) == 1:
            if score and seats[0] in self.nobody:
                score = score.mirrored()
            score = self._lone_score(line, players[0], score)
        return _Result(
            line.place, line["phase"][:40].casefold(), round_number, cells.whole_number(line["table"]), players, score
        )

    def _lone_score(self, line: Line, player: str, score: Score | None) -> Score | None:
        """The score of a player with no opponent. None is a bye, at whatever score the event gives one."""
        called_bye = any(cells.is_bye(line[column]) for column in ("player1", "player2", "score", "wins1"))
        called_bye |= line["score"].endswith(" a bye")
        remark = ""
        if score and (score.leader == 1 or score.double_loss):
            score = Score(0, score.wins2)
            remark = "has a bye with a losing score, which was read as an assigned loss" * called_bye
        elif score is None or not (score.wins1 or score.draws):
            won = called_bye or (score and score.leader == 0) or name_key(line["winner"]) == name_key(player)
            score, remark = None, "has no opponent and no score, which was read as a bye" * (not won)
        elif score.wins2 or score.draws:
            remark = "has no opponent, but a score that shows games played, so a name may be missing"
        if line["player2"] in self.placeholders:
            remark = remark or f"plays {quoted(line['player2'])}, which was read as no opponent"
        if remark:
            self.warnings.append(Remark(line.place, f"{player} {remark}."))
        return score


def _table(result: _Result) -> RecordedTable:
    if len(result.players) == 2:
        return duel(result.players, result.score, result.place, result.table)
    if result.score is None:
        return bye(result.players[0], result.place)
    return RecordedTable((RecordedSeat(result.players[0], result.score.wins1, result.score.draws),), result.place)
