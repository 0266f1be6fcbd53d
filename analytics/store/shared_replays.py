"""Replays that players share. Each day of each format is counted as if it were an event."""

from collections import defaultdict

from analytics.models import Tally
from analytics.replays.queries import shared_replays, with_records
from analytics.replays.seats import SeatMaker
from analytics.store.counting import count_day
from analytics.store.pending import stale_replay_days
from tournaments.cards.rulebook import Rulebook


def count_replays(game: str) -> None:
    """A day's revision is read before its games are, so a change in between leaves the day still pending."""
    rulebook = Rulebook(game)
    for (day, format), revision in stale_replay_days(game).items():
        if revision is None:
            Tally.objects.filter(game=game, of_replays=True, day=day, format=format).delete()
            continue
        copies, maker = defaultdict(list), SeatMaker(rulebook)
        for sent, record in with_records(shared_replays(game).filter(day=day, format=format)):
            copies[sent.digest].append((sent, record))
        seats = [seat for files in copies.values() for seat in maker.seats(files)]
        count_day(game, day, format, revision, seats, of_replays=True)
