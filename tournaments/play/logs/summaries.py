"""A record's game as a page tells it, which needs no following."""

from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from tournaments.cards.decklists import pool
from tournaments.cards.games import game_title
from tournaments.play.models import GameLog
from tournaments.play.recorded_games import Copies, RecordedGame, RecordedSeat


@dataclass(frozen=True)
class SeatSummary:
    name: str
    seat: RecordedSeat
    won: bool

    @property
    def leaders(self) -> str:
        return " / ".join(pool(self.seat.leaders))

    @property
    def opening(self) -> str:
        return _listed(self.seat.opening)

    @property
    def drawn(self) -> str:
        return _listed(self.seat.drawn)

    @property
    def turns(self) -> list[tuple[int, str]]:
        """Each of the player's turns in which they played something, with those cards."""
        plays = groupby(self.seat.played or (), itemgetter(1))
        return [(turn, " · ".join(card for card, _ in cards)) for turn, cards in plays]


@dataclass(frozen=True)
class Summary:
    record: RecordedGame
    seats: list[SeatSummary]

    @property
    def title(self) -> str:
        return " v ".join(seat.name for seat in self.seats)

    @property
    def game_title(self) -> str:
        return game_title(self.record.game)

    @property
    def ending(self) -> str:
        record = self.record
        if record.winner is None:
            return "The game was drawn." if record.reason else "It stops before the game's end."
        return f"{self.seats[record.winner].name} won" + (f" ({record.reason})." if record.reason else ".")


def summary_of(log: GameLog) -> Summary | None:
    if (record := log.recorded_game) is None:
        return None
    seats = [SeatSummary(seat_name(seat, n), seat, n == record.winner) for n, seat in enumerate(record.seats)]
    return Summary(record, seats)


def seat_name(seat: RecordedSeat, place: int) -> str:
    return seat.handle or seat.side.capitalize() or f"Player {place + 1}"


def _listed(cards: Copies | None) -> str:
    if cards is None:
        return "Not shown"
    return " · ".join(f"{copies}× {name}" if copies > 1 else name for name, copies in sorted(cards.items())) or "None"
