"""What people type into one cell of a results table."""

import re
from functools import lru_cache

from tournaments.files.limits import HIGHEST_SCORE, MOST_ROUNDS
from tournaments.files.names import bare_words
from tournaments.files.text import quoted

DASH = r"\-‐‑‒–—―−"
NOTHING = re.compile(rf"[{DASH}_.*/\s]*")
WHOLE = re.compile(r"\+?(\d{1,9})(?:[.,]0+)?(?:[eE]\+?0+)?")
DATE = re.compile(
    r"""\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}\.?(?:[ t].*)? | \d{1,2}[-/.](?:0\d|\d{4})\.? | 0\d[-/.]\d{1,2}\.?
    | \d{1,2}[-/. ]+[^\W\d]{3,9}\.?(?:[-/ ]\d{2,4})? | [^\W\d]{3,9}\.?[-/ ]\d{1,4}(?:,\ \d{4})? | \d+月\d+日
    | [34]\d{4}(?:\.0+)? | \d{1,2}:\d\d(?::\d\d)?(?:\ [ap]m)?""",
    re.VERBOSE,
)
MONTHS = re.compile(r"jan|ene|gen|feb|f[eé]v|m[aäá]r|mrz|apr")
BYES = {"bye", "byes", "byeround", "awardedbye", "autobye", "byeplayer", "noopponent", "freilos", "exempt", "descanso"}
PLACEHOLDERS = {"n/a", "#n/a", "na", "nan", "null", "none", "\\n", "tbd", "?"}
ROUND = re.compile(r"(?:swiss)?(?:round|rnd|rd|r|runde|ronda|ronde|rodada|turno)?(\d{1,9})(?:st|nd|rd|th)?(?:round)?")
CUT_ROUND = re.compile(r"(?:top|roundof)(\d{1,3})|(quarter|semi|grand|)(?:finals?|s)|(qf|sf)")
THIRD_PLACE = re.compile(
    r"(?:(?:match|game|playoff)for)?(?:(?:3rd|third)(?:(?:and|vs?)?(?:4th|fourth))?place|3rd4th|34place|bronze(?:medal)?"
    r"|consolation|small|petite|(?:spielum)?platz3|tercer(?:puesto|lugar))(?:match|game|playoff|decider|finale?s?)*"
)
PLAYERS_LEFT = {"quarter": 8, "qf": 8, "semi": 4, "sf": 4, "": 2, "grand": 1}


class BadCell(ValueError):
    pass


def is_bye(cell: str) -> bool:
    return _letters(cell[:40]) in BYES


@lru_cache(maxsize=4096)
def _letters(text: str) -> str:
    return "".join(word for word in bare_words(text) if not word.isdigit())


def is_blank(cell: str) -> bool:
    return bool(NOTHING.fullmatch(cell)) or cell.casefold() in PLACEHOLDERS


def whole_number(cell: str) -> int | None:
    number = WHOLE.fullmatch(cell)
    return int(number[1]) if number else None


@lru_cache(maxsize=256)
def round_of(cell: str) -> int | None:
    """A Swiss round's number, or for a round of the cut, the players left in it as a negative number."""
    if (number := whole_number(cell)) is None:
        label = "".join(bare_words(cell))
        # It is played beside the final.
        if THIRD_PLACE.fullmatch(label):
            return -PLAYERS_LEFT[""]
        if re.search(rf"^[{DASH}]\d|\d\W+\d", cell):
            return None
        if cut := CUT_ROUND.fullmatch(label):
            return -max(int(cut[1]), 1) if cut[1] else -PLAYERS_LEFT[cut[3] or cut[2]]
        if not (swiss := ROUND.fullmatch(label)):
            return None
        number = int(swiss[1])
    return number if 1 <= number <= MOST_ROUNDS else None


def refuse_date(cell: str) -> None:
    text = cell[:40].casefold()
    if DATE.fullmatch(text) and (MONTHS.search(text) or not re.search("[a-z]{3}", text)):
        raise BadCell(
            f"{quoted(cell)} looks like a score that a spreadsheet turned into a date or a time. Format the column "
            "as text and type the scores again, or put each player's wins in a column of their own."
        )


def games_of(cell: str) -> int | None:
    """A number of games, or None for an empty cell."""
    games = whole_number(cell)
    if games is not None and games <= HIGHEST_SCORE:
        return games
    if is_blank(cell) or is_bye(cell):
        return None
    refuse_date(cell)
    raise BadCell(f"{quoted(cell)} is not a number of games. Give a whole number from 0 to {HIGHEST_SCORE}.")
