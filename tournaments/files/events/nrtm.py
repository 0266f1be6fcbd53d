"""NRTM JSON, in the dialects of the NRTM app, Cobra and Aesop's Tables."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import product

from tournaments.files.events.embedded_settings import EmbeddedSettings, about_in
from tournaments.files.events.round_checks import seating_faults, swiss_faults
from tournaments.files.json_values import Json, date_in, id_in, number_in, objects, text_in
from tournaments.files.limits import (
    HIGHEST_SCORE,
    LONGEST_NAME,
    MOST_FAULTS,
    MOST_PLAYERS,
    MOST_ROUNDS,
    MOST_ROWS,
    check_limit,
)
from tournaments.files.names import name_key
from tournaments.files.recorded import (
    Published,
    RecordedEvent,
    RecordedPlayer,
    RecordedSeat,
    RecordedTable,
    Remark,
    UnreadableFile,
)
from tournaments.files.tables.cells import is_bye
from tournaments.files.text import quoted

# The seat that won a game, by the points that each got for it.
WINNER_BY_POINTS: dict[tuple[int, int], int | None] = {(3, 0): 0, (0, 3): 1, (2, 0): 0, (0, 2): 1, (1, 1): None}
SIDES = ("corp", "runner")
WIN = 3


@dataclass(frozen=True, slots=True)
class _Seat:
    """A seat in any dialect."""

    player: str
    side: str | None
    points: int | None
    side_points: dict[str, int]
    won: bool


def is_nrtm(document: Json) -> bool:
    return "players" in document and "TID" not in document


def read_nrtm(document: Json, name: str, warnings: list[Remark]) -> RecordedEvent:
    entries = [entry for entry in objects(document.get("players"), "players") if entry.get("isBye") is not True]
    check_limit(len(entries), MOST_PLAYERS, "players")
    players = _players(entries, objects(document.get("eliminationPlayers"), "eliminationPlayers"), warnings)
    swiss, cut = _split_rounds(document)
    single_sided = any("corpPlayer" in table or _roles(table) for tables in swiss for table in tables) or (
        document.get("uploadedFrom") == "AesopsTables" and not swiss
    )
    about = about_in(document["topcut"], "topcut") if "topcut" in document else None
    if about and about.sides != SIDES:
        raise UnreadableFile(Remark("topcut", f"the sides must be {' and '.join(SIDES)}."))
    games = about.best_of if about else 1 if single_sided else 2
    reader = _TableReader({key: player.name for key, player in players.items()}, games, warnings, about)
    rounds = [reader.round(tables, number, in_cut=False) for number, tables in enumerate(swiss, 1)]
    cut_rounds = [reader.round(tables, number, in_cut=True) for number, tables in enumerate(cut, len(swiss) + 1)]
    cut_rounds = [tables for tables in cut_rounds if tables]
    if faults := reader.faults or [
        *swiss_faults(rounds),
        *(fault for tables in cut_rounds for fault in seating_faults(tables, "a round of the cut")),
    ]:
        raise UnreadableFile(*faults)

    published = {each.name: each.published.points for each in players.values() if each.published.points is not None}
    agreed = len(rounds) if about else _closed_rounds(rounds, published, warnings)
    closed = len(rounds) if agreed is None else agreed
    # Some programs write 0-0 for a table that is still playing.
    rounds[closed:] = [
        [replace(table, finished=False, double_loss=False) if table.double_loss else table for table in tables]
        for tables in rounds[closed:]
    ]
    warnings += [
        Remark(table.place, "the match has no result yet.")
        for tables in (*rounds, *cut_rounds)
        for table in tables
        if not table.finished
    ]
    event = RecordedEvent(
        name=text_in(document.get("name"))[:LONGEST_NAME] or name,
        layout="nrtm",
        kind="single-sided" if games == 1 else "double-sided",
        best_of=games,
        players=list(players.values()),
        rounds=rounds,
        closed_rounds=closed,
        sides=SIDES,
        date=date_in(document.get("date"), warnings),
        cut_size=max(number_in(document.get("cutToTop"), "", "cutToTop") or 0, 0),
        cut_rounds=cut_rounds,
        warnings=warnings,
        differs_from_published=agreed is None,
    )
    return replace(replace(event, **about.details([])), date=event.date, layout="topcut") if about else event


def _players(entries: list[Json], in_cut: list[Json], warnings: list[Remark]) -> dict[str, RecordedPlayer]:
    """The players by id. Ids tell namesakes apart, so each gets a name of their own."""
    if not entries:
        raise UnreadableFile("the file lists no players.")
    places = {id_in(entry.get("id")): entry for entry in in_cut}
    taken = {name_key(text_in(entry.get("name"))) for entry in entries}
    uses: Counter[str] = Counter()
    players = {}
    for number, entry in enumerate(entries, 1):
        place, key, name = f"Player entry {number}", id_in(entry.get("id")), text_in(entry.get("name"))
        if not key or key in players:
            raise UnreadableFile(Remark(place, f"the id {quoted(key)} is used twice." if key else "the id is missing."))
        if len(name) > LONGEST_NAME:
            raise UnreadableFile(Remark(place, f"the name is longer than {LONGEST_NAME} characters."))
        namesake = name_key(name)
        uses[namesake] += 1
        if not name or uses[namesake] > 1:
            stem, why = name[: LONGEST_NAME - 10] or "Unnamed", "has another's name" if name else "has no name"
            while name_key(name := f"{stem} ({uses[namesake]})") in taken:
                uses[namesake] += 1
            taken.add(name_key(name))
            warnings.append(Remark(place, f"this player {why}, and is listed as {name}."))
        cut = places.get(key, {})
        rank, cut_place = (
            number_in(entry.get("rank"), place, "rank"),
            number_in(cut.get("rank"), place, "the rank in the cut"),
        )
        players[key] = RecordedPlayer(
            name,
            {side: title for side in SIDES if (title := text_in(entry.get(f"{side}Identity"))[:LONGEST_NAME])},
            rank=rank,
            dropped=entry.get("forfeit") is True or entry.get("disqualified") is True,
            disqualified=entry.get("disqualified") is True,
            cut_seed=number_in(cut.get("seed"), place, "seed"),
            cut_place=cut_place,
            published=Published(cut_place if cut else rank, number_in(entry.get("matchPoints"), place, "matchPoints")),
        )
    return players


def _split_rounds(document: Json) -> tuple[list[list[Json]], list[list[Json]]]:
    listed = document.get("rounds") or []
    if not isinstance(listed, list):
        raise UnreadableFile(Remark("rounds", "this must be a list of rounds, each a list of tables."))
    check_limit(len(listed), MOST_ROUNDS, "rounds")
    rounds = [objects(tables, f"Round {number}") for number, tables in enumerate(listed, 1)]
    check_limit(sum(map(len, rounds)), MOST_ROWS, "tables")
    # The declared number may be the rounds planned, or be missing; the flag on a table is the surer sign.
    flagged = (at for at, tables in enumerate(rounds) if any(table.get("eliminationGame") is True for table in tables))
    declared = number_in(document.get("preliminaryRounds"), "", "preliminaryRounds") or 0
    count = next(flagged, declared if declared > 0 and document.get("cutToTop") else len(rounds))
    swiss, cut = rounds[:count], [tables for tables in rounds[count:] if tables]
    if cut and declared > len(swiss):
        fault = f"the file has {len(swiss)} Swiss rounds of the {declared} that it declares, so a round is missing."
        raise UnreadableFile(Remark("preliminaryRounds", fault))
    while swiss and not swiss[-1] and not cut:
        swiss.pop()
    if swiss and not swiss[-1]:
        raise UnreadableFile(Remark(f"Round {len(swiss)}", "this round is missing: it has no tables."))
    return swiss, cut


def _roles(table: Json) -> bool:
    return any(isinstance(seat := table.get(key), dict) and seat.get("role") for key in ("player1", "player2"))


def _possible_scores(games: int, win: int, draw: int, loss: int) -> dict[tuple[int, int], tuple[int, int, int]]:
    """Each player's wins and the drawn games, by the points that they give. No game at all is a double loss."""
    possible = {}
    for first, second, drawn in sorted(product(range(games + 1), repeat=3), key=lambda each: (sum(each), -each[2])):
        if first + second + drawn <= games:
            points = first * win + drawn * draw + second * loss, second * win + drawn * draw + first * loss
            possible[points] = first, second, drawn
    return possible | {(loss * games, loss * games): (0, 0, 0)}


class _TableReader:
    def __init__(
        self, names: dict[str, str], games: int, warnings: list[Remark], about: EmbeddedSettings | None
    ) -> None:
        self.names = names
        self.worth = {"win": WIN, "draw": 1, "loss": 0, "bye": WIN * games}
        self.worth.update(about.points.items() if about else ())
        self.games = games
        self.scores = _possible_scores(games, *(self.worth[name] for name in ("win", "draw", "loss")))
        self.warnings = warnings
        self.faults: list[Remark] = []

    def round(self, tables: list[Json], round_number: int, *, in_cut: bool) -> list[RecordedTable]:
        recorded = []
        for position, table in enumerate(tables, 1):
            place = f"Round {round_number}, entry {position}"
            try:
                number = number_in(table.get("table", table.get("tableNumber")), place, "the table number")
                if number is not None:
                    place = f"Round {round_number}, table {number}"
                seats = self._seats(table, place)
                # A bracket lists the games whose players are not yet known.
                if len(seats) > in_cut:
                    read = self._cut_table if in_cut else self._swiss_table
                    recorded.append(
                        replace(
                            read(seats, place),
                            number=number,
                            intentional_draw=table.get("intentionalDraw") is True,
                            two_for_one=table.get("twoForOne") is True,
                        )
                    )
            except UnreadableFile as error:
                self.faults += error.faults
                if len(self.faults) >= MOST_FAULTS:
                    raise UnreadableFile(*self.faults) from None
        return sorted(recorded, key=lambda table: (table.number is None, table.number))

    def _seats(self, table: Json, place: str) -> list[_Seat]:
        if "corpPlayer" in table or "runnerPlayer" in table:
            written: list[Json] = [
                {"id": table.get(f"{side}Player"), "role": side, f"{side}Score": table.get(f"{side}Score")}
                for side in SIDES
            ]
        elif "player1" in table or "player2" in table:
            written = objects([table.get("player1") or {}, table.get("player2") or {}], place)
        else:
            raise UnreadableFile(Remark(place, "the table has neither player1 nor corpPlayer."))
        seats = []
        for seat in written:
            key = id_in(seat.get("id"))
            if key in self.names:
                seats.append(self._seat(seat, self.names[key], key == id_in(table.get("winner_id")), place))
            elif key not in ("", "0") and not is_bye(key):
                raise UnreadableFile(Remark(place, f"no player has the id {quoted(key)}."))
        if len(seats) == 2 and (seats[0].side or seats[1].side):
            if seats[0].side == seats[1].side:
                raise UnreadableFile(Remark(place, f"both players have the role {seats[0].side}."))
            if seats[0].side == SIDES[1] or seats[1].side == SIDES[0]:
                seats.reverse()
            seats = [replace(seat, side=side) for seat, side in zip(seats, SIDES, strict=True)]
        return seats

    def _seat(self, seat: Json, player: str, won: bool, place: str) -> _Seat:
        role = text_in(seat.get("role")).casefold()
        side_points = {
            side: points
            for side in SIDES
            if (points := number_in(seat.get(f"{side}Score"), place, f"{side}Score")) is not None
        }
        # Cobra's side scores often do not add up to the combined score, which is the one that its standings count.
        points = number_in(seat.get("combinedScore"), place, "combinedScore")
        if points is None and side_points:
            points = side_points.get(role, sum(side_points.values()))
        if points is not None and abs(points) > HIGHEST_SCORE:
            raise UnreadableFile(Remark(place, f"a score of {points} is past the limit of {HIGHEST_SCORE}."))
        return _Seat(player, role if role in SIDES else None, points, side_points, won or seat.get("winner") is True)

    def _games_won_on_time(self, seats: list[_Seat]) -> tuple[int, int, int] | None:
        """The wins of each seat and the draws, where side scores show that a game won on time was worth 2 points."""
        if self.games != 2 or any(
            len(seat.side_points) != 2 or sum(seat.side_points.values()) != seat.points for seat in seats
        ):
            return None
        mine, theirs = (list(seat.side_points.values()) for seat in seats)
        games = list(zip(mine, reversed(theirs), strict=True))
        if not all(game in WINNER_BY_POINTS for game in games):
            return None
        winners = [WINNER_BY_POINTS[game] for game in games]
        return winners.count(0), winners.count(1), winners.count(None)

    def _cut_table(self, seats: list[_Seat], place: str) -> RecordedTable:
        merits = [(seat.won, seat.points or 0) for seat in seats]
        return RecordedTable(
            tuple(
                RecordedSeat(seat.player, wins=int(merit > min(merits)), side=seat.side)
                for seat, merit in zip(seats, merits, strict=True)
            ),
            place,
            finished=merits[0] != merits[1],
        )

    def _swiss_table(self, seats: list[_Seat], place: str) -> RecordedTable:
        if len(seats) == 1:
            full, lost = self.worth["bye"], self.worth["loss"] * self.games
            points = full if seats[0].points is None else seats[0].points
            if points not in (full, lost):
                self.warnings.append(Remark(place, f"a bye is worth {full}, not {points}. It is kept as recorded."))
            wins = self.games * (points > lost or points == full > 0)
            return RecordedTable((RecordedSeat(seats[0].player, wins, points=points),), place)
        if all(seat.points is None for seat in seats):
            return RecordedTable(
                tuple(RecordedSeat(seat.player, side=seat.side) for seat in seats), place, finished=False
            )

        scores = [seat.points or 0 for seat in seats]
        if (games := self.scores.get((scores[0], scores[1])) or self._games_won_on_time(seats)) is None:
            remark = f"{scores[0]} to {scores[1]} is not a possible score. It is kept as recorded."
            self.warnings.append(Remark(place, remark))
            first, second = (min(max(points, 0) // WIN, self.games) for points in scores)
            games = (
                first,
                second,
                max(min(self.games - first - second, scores[0] - WIN * first, scores[1] - WIN * second), 0),
            )
        *won_by, draws = games
        by_side = self.games == 2 and all(sum(seat.side_points.values()) == seat.points for seat in seats)
        return RecordedTable(
            tuple(
                RecordedSeat(seat.player, won, draws, points, seat.side, seat.side_points if by_side else {})
                for seat, won, points in zip(seats, won_by, scores, strict=True)
            ),
            place,
            double_loss=not any(games),
        )


def _closed_rounds(rounds: list[list[RecordedTable]], published: dict[str, int], warnings: list[Remark]) -> int | None:
    """How many rounds the published points count, or None if they fit none.

    Cobra exports a round that is not closed, and leaves it out.
    """
    if not rounds and any(published.values()):
        raise UnreadableFile("the file has standings but no rounds, so there are no results to read.")
    totals: Counter[str] = Counter()
    closed = None if any(published.values()) else 0
    for number, tables in enumerate(rounds, 1):
        for seat in (seat for table in tables for seat in table.seats):
            totals[seat.player] += seat.points or 0
        # A round that adds no points has not been played, although the totals still agree after it.
        if all(totals[player] == points for player, points in published.items()) and (
            closed is None or not published or not all(table.double_loss or not table.finished for table in tables)
        ):
            closed = number
    if closed is not None and closed >= len(rounds) - 1:
        if closed < len(rounds):
            warnings.append(
                Remark(f"Round {len(rounds)}", "this round is not closed: the file's standings leave it out.")
            )
        return closed
    warnings += [
        Remark("", f"the file gives {player} {points} points, but their results add up to {totals[player]}.")
        for player, points in published.items()
        if totals[player] != points
    ]
    return None
