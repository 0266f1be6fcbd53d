"""Ranked games outside events. Each day of each format is counted as if it were an event."""

import datetime
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from analytics.models import LAYOUT, Tally
from analytics.store.counting import count_day
from analytics.store.pending import ranked_is_behind
from tournaments.events.models import Evidence
from tournaments.events.queries.matches.counted_games import SeatGame, player_key
from tournaments.play.ladder.ranked_games import RankedGame, ranked_games


def count_ranked(game: str) -> None:
    """Count the latest days again, and every day only if a game was verified so late that they do not add up."""
    days = Tally.objects.filter(game=game, of_replays=False, layout=LAYOUT)
    latest = days.order_by("-day").values_list("day", flat=True).first()
    if latest:
        _count_from(game, latest - datetime.timedelta(1))
    if ranked_is_behind(game):
        _count_from(game, None)


def _count_from(game: str, day: datetime.date | None) -> None:
    since = datetime.datetime.combine(day, datetime.time(), datetime.UTC) if day else None
    stored = Tally.objects.filter(game=game, of_replays=False)
    stored.exclude(layout=LAYOUT).delete()
    counted = {(day, format): games for day, format, games in stored.values_list("day", "format", "revision")}
    for date, games in groupby(ranked_games(game, since), lambda one: one.finished.astimezone(datetime.UTC).date()):
        formats = defaultdict(list)
        for one in games:
            formats[one.format].append(one)
        for format, played in formats.items():
            if counted.get((date, format)) != len(played):
                seats = [seat for one in played for seat in _seats(one)]
                count_day(game, date, format, len(played), seats, of_replays=False)


def _seats(game: RankedGame) -> Iterator[SeatGame]:
    for number, seat in enumerate(game.seats):
        # An account that is gone is a stranger in each game.
        who = seat.user_id or -(game.id * len(game.seats) + number)
        yield SeatGame(
            match_id=game.id,
            game_id=game.id,
            round=0,
            in_cut=False,
            number=1,
            evidence=Evidence.VERIFIED,
            entry_id=who,
            member_id=who,
            player=player_key(0, seat.user_id) if seat.user_id else f"ranked:{who}",
            side=seat.side,
            score=0.5 if seat.won is None else float(seat.won),
            went_first=seat.facts.went_first,
            archetype=seat.decklist.archetype,
            registered=seat.decklist,
            deck=seat.facts.deck,
            deck_is_assumed=False,
            facts=seat.facts,
        )
