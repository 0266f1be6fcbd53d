"""Replays that players share. Each day of each format is counted as if it were an event."""

from collections import defaultdict

from analytics.models import LAYOUT, Tally
from analytics.replays.queries import shared_replays, with_records
from analytics.replays.seats import SeatMaker
from analytics.store.counting import Count, new_stamp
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
        fields = Count(rulebook, seats, is_public=True).packed() | {
            "revision": revision,
            "layout": LAYOUT,
            "stamp": new_stamp(),
            "mode": "duel",
            "entries": len({seat.player for seat in seats if seat.counts}),
        }
        Tally.objects.update_or_create(game=game, of_replays=True, day=day, format=format, defaults=fields)
