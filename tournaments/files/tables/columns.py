"""Which column of a results table holds what."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from tournaments.files.names import bare_words

Column = Literal["round", "phase", "table", "player1", "player2", "wins1", "wins2", "draws", "score", "winner", "loser"]

PLAYER = (
    "player",
    "p",
    "name",
    "team",
    "entrant",
    "competitor",
    "spieler",
    "joueur",
    "jugador",
    "jogador",
    "giocatore",
)
WINS = ("wins", "win", "won", "w", "games", "gamewins", "gameswon", "gw", "score", "siege", "victoires", "victorias")
FILLERS = {"name", "number", "num", "no", "nr", "n", "s", "of", "by", "match"}


def _names(seat: tuple[str, ...], alone: tuple[str, ...]) -> tuple[list[str], list[str]]:
    players = [*(word + mark for word in PLAYER for mark in seat), *alone]
    wins = [name for word in WINS for owner in (*seat, *players) for name in (word + owner, owner + word)]
    return players, wins


_PLAYER1, _WINS1 = _names(("1", "a", "one"), ("home", "firstplayer", "player"))
_PLAYER2, _WINS2 = _names(("2", "b", "two"), ("away", "secondplayer", "opponent", "opp", "gegner", "adversaire"))

# Within a column, an earlier name is preferred when a header has several.
NAMES: dict[Column, list[str]] = {
    "round": ["round", "rnd", "rd", "swissround", "runde", "ronda", "ronde", "rodada", "turno", "r"],
    "phase": ["phase", "stage"],
    "table": ["table", "tbl", "board", "tisch", "mesa", "tavolo"],
    "player1": [*_PLAYER1, *PLAYER],
    "player2": _PLAYER2,
    "wins1": [*_WINS1, "winnerwins", "winnerscore", "winnergames", *(word for word in WINS if word != "score")],
    "wins2": [
        *_WINS2,
        "loserwins",
        "loserscore",
        "losergames",
        "losses",
        "lost",
        "loss",
        "gameslost",
        "gamelosses",
        "l",
    ],
    "draws": [
        *("draws", "drawngames", "gamesdrawn", "gamedraws", "draw", "drawn", "ties", "tie", "tied", "tiedgames"),
        *("gamestied", "unentschieden", "nuls", "empates", "pareggi", "d"),
    ],
    "score": [
        "score",
        "result",
        "scores",
        "results",
        "finalscore",
        "outcome",
        "wld",
        "wl",
        "ergebnis",
        "resultat",
        "resultado",
        "risultato",
    ],
    "winner": ["winner", "wonby", "victor", "sieger", "gewinner", "gagnant", "vainqueur", "ganador", "vencedor"],
    "loser": ["loser"],
}
COLUMN_OF = {name: (column, rank) for column, names in NAMES.items() for rank, name in enumerate(names)}
SECOND_OF: dict[Column, Column] = {"player1": "player2", "wins1": "wins2"}


@lru_cache(maxsize=1024)
def _lookup(heading: str) -> tuple[Column, int] | None:
    words = bare_words(heading)
    unit_free = bare_words(heading.partition("(")[0])
    forms = (words, [word for word in words if word not in FILLERS], unit_free)
    return next(filter(None, (COLUMN_OF.get("".join(form)) for form in forms)), None)


def find_columns(headings: Sequence[str]) -> dict[Column, int]:
    """The place of each column that the headings name."""
    found: dict[Column, list[tuple[int, int]]] = {}
    for place, heading in enumerate(headings):
        if heading and (known := _lookup(heading[:60])):
            found.setdefault(known[0], []).append((known[1], place))
    columns = {column: min(places)[1] for column, places in found.items()}
    # "Player, Wins, Player, Wins", and "Player, Score, Score, Opponent".
    for first, second in SECOND_OF.items():
        if second not in found and (twin := _twin(found.get(first, []))) is not None:
            columns[second] = twin
    if "wins1" not in found and "wins2" not in found and (twin := _twin(found.get("score", []))) is not None:
        columns["wins1"], columns["wins2"] = columns.pop("score"), twin
    if "player1" not in found and "player2" not in found and "winner" in found and "loser" in found:
        columns["player1"], columns["player2"] = columns["winner"], columns["loser"]
    if "wins1" in columns and "wins2" in columns:
        columns.pop("score", None)
    elif "score" not in columns and "wins1" in columns and headings[columns["wins1"]].casefold() == "games":
        columns["score"] = columns.pop("wins1")
    return columns


def _twin(places: list[tuple[int, int]]) -> int | None:
    """The second of two columns under the same heading."""
    best = sorted(places)[:2]
    return best[1][1] if len(best) == 2 and best[0][0] == best[1][0] else None


def missing_columns(columns: dict[Column, int]) -> list[Column]:
    needed: list[Column] = ["player1", "player2"]
    if "score" not in columns and ("winner" not in columns or "wins1" in columns or "wins2" in columns):
        needed += ["wins1", "wins2"]
    return [column for column in needed if column not in columns]


def header_likeness(headings: list[str]) -> int:
    return len(find_columns(headings[:100]))
