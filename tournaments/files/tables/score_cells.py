"""How a match ended, as people and programs write it in one cell or in two."""

import re
import unicodedata
from typing import NamedTuple

from tournaments.files.names import name_key
from tournaments.files.tables.cells import DASH, BadCell, is_blank, is_bye, refuse_date
from tournaments.files.text import quoted

_GAMES, _BETWEEN = r"(0|[1-9]\d?)", rf" ?(?:[{DASH}:/x]|to) ?"
SCORE = re.compile(rf"(?:(.*?)[ (])??{_GAMES}{_BETWEEN}{_GAMES}(?:{_BETWEEN}{_GAMES})?\)?(?: (\D*))?")
NO_RESULT = ("pending", "not reported", "unreported", "no result", "in progress", "not played yet")
DRAWN, WON, LOST = ("d", "t", "draw", "drawn", "tie", "tied"), ("w", "win", "won"), ("l", "loss", "lost", "lose")
UNPLAYED = r"(?:forfeit(?:ed|s)?|ff|dq|dq'?e?d|dsq|disqualified|disqualification|no[- ]?show|w/?o|walkover|default)"
# Challonge and start.gg give a disqualified player the score -1.
GAVE_UP = re.compile(rf"{UNPLAYED}|f|[{DASH}]1")
_MARK = rf"({GAVE_UP.pattern}|[wl]|\d)"
TWO_MARKS = re.compile(rf"{_MARK} ?[{DASH}:] ?{_MARK}")
WON_UNPLAYED = re.compile(rf"(.*?)[ ,(]*(?:\b(?:by|via) )?\b{UNPLAYED}(?: (win|loss))?\)?")
NAMED_LOSER = re.compile(
    rf"(.+?) (?:was |were |has |have |is )?(?:{UNPLAYED}|conceded|did not show(?: up)?|assigned a loss)(?: the match)?"
)


class Score(NamedTuple):
    wins1: int
    wins2: int
    draws: int = 0
    double_loss: bool = False
    winner: int | None = None  # 0 or 1, where the games do not show it
    forfeit: bool = False

    @property
    def leader(self) -> int | None:
        return self.winner if self.wins1 == self.wins2 else int(self.wins2 > self.wins1)

    def mirrored(self) -> "Score":
        winner = None if self.winner is None else 1 - self.winner
        return self._replace(wins1=self.wins2, wins2=self.wins1, winner=winner)


DOUBLE_LOSS = Score(0, 0, double_loss=True)


def won_by(seat: int, *, forfeit: bool = False) -> Score:
    return Score(0, 0, winner=seat, forfeit=forfeit)


def score_of(cell: str, player1: str, player2: str, winner: int | None = None) -> Score | None:
    """A score in one cell, from the first player's side, or None when there is none yet.

    `winner` is the seat that another cell names. It tells whose a bare "Forfeit" is.
    """
    text = name_key(unicodedata.normalize("NFKC", cell[:500]))
    if is_blank(text) or is_bye(text) or text.endswith(" a bye") or text in NO_RESULT:
        return None
    names = name_key(player1), name_key(player2)
    if score := _in_words(text, names) or _in_figures(text, names) or _unplayed(text, names, winner):
        return score
    if marks := TWO_MARKS.fullmatch(text):
        if score := score_of_marks(marks[1], marks[2]):
            return score
    elif re.search(rf"\b{UNPLAYED}\b", text):
        raise BadCell(f"{quoted(cell)} does not say who forfeited. Write '{player1[:60]} forfeited', or name a winner.")
    refuse_date(cell)
    raise BadCell(f"{quoted(cell)} is not a score. Give the first player's wins first, as in 2-1 or 1-1-1.")


def score_of_marks(first: str, second: str) -> Score | None:
    """A mark for each player in place of their wins, such as W and L, or 0 and DQ. None if they are no such marks."""
    marks = name_key(first), name_key(second)
    gave_up = [bool(GAVE_UP.fullmatch(mark)) for mark in marks]
    if all(gave_up) or all(mark in LOST for mark in marks):
        return DOUBLE_LOSS
    if any(gave_up):
        return won_by(gave_up.index(False), forfeit=True)
    for seat in (0, 1):
        if marks[seat] in WON and marks[1 - seat] in (*LOST, ""):
            return won_by(seat)
    return Score(0, 0) if all(mark in DRAWN for mark in marks) else None


def _seat_that_won(words: str, names: tuple[str, str]) -> int | None:
    named = [seat for seat, name in enumerate(names) if name and words in (name, f"{name} won", f"{name} wins")]
    if named:
        return named[0] if len(named) == 1 else None
    return 0 if words in WON else 1 if words in LOST else None


def _in_words(text: str, names: tuple[str, str]) -> Score | None:
    if (seat := _seat_that_won(text, names)) is not None:
        return won_by(seat)
    if text in ("id", "intentional draw"):
        return Score(0, 0, 3)
    if text in ("double loss", "dl") or re.fullmatch(f"double {UNPLAYED}", text):
        return DOUBLE_LOSS
    return Score(0, 0) if text in DRAWN else None


def _in_figures(text: str, names: tuple[str, str]) -> Score | None:
    if not (found := SCORE.fullmatch(text)):
        return None
    wins1, wins2, draws = (int(games or 0) for games in found.group(2, 3, 4))
    more, fewer = max(wins1, wins2), min(wins1, wins2)
    words = f"{found[1] or ''} {found[5] or ''}".strip(" (),:")
    if not words or is_bye(words) or (more == fewer and words in (*DRAWN, "id")):
        return Score(wins1, wins2, draws)
    if (seat := _seat_that_won(words, names)) is None:
        return None
    score = Score(more, fewer, draws, winner=0 if more == fewer else None)
    return score.mirrored() if seat else score


def _unplayed(text: str, names: tuple[str, str], winner: int | None) -> Score | None:
    """Names are matched whole, since one player's may be the end of the other's."""
    if loser := NAMED_LOSER.fullmatch(text):
        both = [joint.join(pair) for pair in (names, names[::-1]) for joint in (" and ", ", ", " & ")]
        if loser[1] in (*both, "both", "both players", "all players"):
            return DOUBLE_LOSS
        if names.count(loser[1]) == 1:
            return won_by(1 - names.index(loser[1]), forfeit=True)
    if not (told := WON_UNPLAYED.fullmatch(text)):
        return None
    if rest := told[1] or told[2]:
        score = _in_words(rest, names) or _in_figures(rest, names)
        # Beside a winner's name, people write the winner's games first. "Name (DQ)" may mean either player.
        winner = winner if winner is not None or rest in names or not score else score.leader
    return None if winner is None else won_by(winner, forfeit=True)
