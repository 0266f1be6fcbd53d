"""What statistics may count of play outside events: ranked games, once their logs are verified."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass

import msgspec
from django.db.models import Prefetch, QuerySet

from engine import SeatFacts, Verdict
from tournaments.cards.models import Decklist
from tournaments.play.models import LiveGame, Seat


@dataclass(frozen=True, slots=True)
class RankedSeat:
    user_id: int | None  # None once the account is gone
    decklist: Decklist
    side: str
    won: bool | None  # None for a draw
    facts: SeatFacts
    rating: float | None  # OpenSkill's mu before the game, which starts at 25


@dataclass(frozen=True, slots=True)
class RankedGame:
    id: int
    finished: datetime.datetime
    format: str
    reason: str
    seats: tuple[RankedSeat, ...]


def ranked_revision(game: str) -> int:
    """Rises with each game that `ranked_games` gains. A game never changes or leaves it."""
    return _counted(game).count()


def ranked_games(
    game: str, since: datetime.datetime | None = None, until: datetime.datetime | None = None
) -> Iterator[RankedGame]:
    """The games that finished from `since` and before `until`, oldest first."""
    games = _counted(game)
    if since:
        games = games.filter(moved__gte=since)
    if until:
        games = games.filter(moved__lt=until)
    seats = Prefetch("seats", Seat.objects.select_related("decklist").defer("frame"))
    games = games.select_related("log").defer("frame", "log__content", "log__narration").prefetch_related(seats)
    for live in games.order_by("moved", "pk").iterator(500):
        assert live.log is not None
        ranked_seats = tuple(_seat_of(live, seat) for seat in live.seats.all())
        yield RankedGame(live.pk, live.moved, live.format, live.log.setup["reason"], ranked_seats)


def _seat_of(live: LiveGame, seat: Seat) -> RankedSeat:
    log = live.log
    assert log is not None
    assert live.header is not None
    assert seat.decklist is not None
    return RankedSeat(
        user_id=seat.user_id,
        decklist=seat.decklist,
        side=live.header["seats"][seat.number].get("side") or "",
        won=seat.number in log.winners if log.winners else None,
        facts=msgspec.convert(log.facts[seat.number], SeatFacts),
        rating=seat.rating,
    )


def _counted(game: str) -> QuerySet[LiveGame]:
    return LiveGame.objects.filter(kind=LiveGame.Kind.RANKED, game=game, settled=True, log__verdict=Verdict.VERIFIED)
