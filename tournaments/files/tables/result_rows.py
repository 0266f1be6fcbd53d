"""One row of a results table, and the score that its cells give between them."""

from dataclasses import dataclass

from tournaments.files.names import bare_words, name_key
from tournaments.files.recorded import Remark
from tournaments.files.tables import cells
from tournaments.files.tables.cells import BadCell
from tournaments.files.tables.columns import Column
from tournaments.files.tables.score_cells import DOUBLE_LOSS, DRAWN, NO_RESULT, Score, score_of, score_of_marks, won_by
from tournaments.files.text import quoted

# What a winner's column holds in place of a name. The figures are Limitless'.
NO_WINNER = {**dict.fromkeys((*DRAWN, "0"), Score(0, 0)), "id": Score(0, 0, 3)}
NO_WINNER |= dict.fromkeys(("-1", "double loss", "dl"), DOUBLE_LOSS)
SEAT_NAMES = (("1", "p1", "player1", "home"), ("2", "p2", "player2", "away"))


@dataclass(frozen=True, slots=True)
class Header:
    columns: dict[Column, int]
    cells: list[str]

    @property
    def lists_winner_first(self) -> bool:
        return self.columns.get("winner") == self.columns["player1"]

    @property
    def counts_wins(self) -> bool:
        """Nobody has -1 wins, but a score of -1 is a disqualification."""
        return "score" not in self.cells[self.columns["wins1"]].casefold()


@dataclass(frozen=True, slots=True)
class Line:
    """A row below a header."""

    place: str
    header: Header
    cells: dict[Column, str]
    heading: int | None  # the round that the sheet's title or a row above names
    overflow: str  # the first cell to the right of the header

    def __getitem__(self, column: Column) -> str:
        return self.cells.get(column, "")


def score_in(line: Line, warnings: list[Remark], *, alone: bool) -> Score | None:
    """None while there is no result. `alone` is for a row with one player."""
    if not line["winner"]:
        return _written_score(line, None, warnings, alone=alone)
    winner = _named_seat(line)
    score = _written_score(line, winner, warnings, alone=alone)
    told = name_key(line["winner"])
    if winner is not None:
        return score if alone else _with_winner(line, score, winner, warnings)
    if told in NO_WINNER and (score is None or score.leader is None):
        return DOUBLE_LOSS if NO_WINNER[told].double_loss else score or NO_WINNER[told]
    if alone or cells.is_blank(told) or told in NO_RESULT:
        return score
    fault = f"the winner is given as {quoted(line['winner'])}, which is neither player."
    if score is None or score.leader is None:
        raise BadCell(f"{fault} Give one of their names, or Draw.")
    warnings.append(Remark(line.place, f"{fault} The score counts."))
    return score


def _named_seat(line: Line) -> int | None:
    if not (told := name_key(line["winner"])):
        return None
    if told in (names := [name_key(line["player1"]), name_key(line["player2"])]):
        return names.index(told)
    words = "".join(bare_words(told)) if told[:1].isalnum() else ""
    return next((seat for seat in (0, 1) if words in SEAT_NAMES[seat]), None)


def _written_score(line: Line, winner: int | None, warnings: list[Remark], *, alone: bool) -> Score | None:
    draws = cells.games_of(line["draws"])
    if "wins1" not in line.header.columns or "wins2" not in line.header.columns:
        score = score_of(line["score"], line["player1"], line["player2"], winner)
        return score._replace(draws=draws) if score and draws and not score.draws else score
    marks = line["wins1"], line["wins2"]
    if not all(map(str.isdigit, marks)) and (score := score_of_marks(*marks)):
        if "-1" in marks and line.header.counts_wins:
            raise BadCell("'-1' is not a number of games. If the player was disqualified, write DQ.")
        return score
    wins1, wins2 = map(cells.games_of, marks)
    if wins1 is None and wins2 is None and not draws:
        return None
    if (wins1 is None) != (wins2 is None) and not alone:
        warnings.append(Remark(line.place, "one player's wins are not given, and were read as 0."))
    return Score(wins1 or 0, wins2 or 0, draws or 0)


def _with_winner(line: Line, score: Score | None, winner: int, warnings: list[Remark]) -> Score:
    if score is None:
        return won_by(winner)
    if score.leader == winner:
        return score
    if score.leader is None and line.header.lists_winner_first:
        if not score.double_loss:
            warnings.append(Remark(line.place, "the score is level, so the match was read as a draw."))
        return score
    if score.leader is None and not score.double_loss:
        return score._replace(winner=winner)
    # Beside a winner's name, people write the winner's games first.
    if "score" in line.cells and score.wins1 > score.wins2:
        return score.mirrored()
    raise BadCell(f"the winner is given as {quoted(line['winner'])}, who lost by the score.")
