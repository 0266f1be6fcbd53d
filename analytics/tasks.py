"""Keeping each event's tally at the event's revision, and roll-ups and ratings up with the tallies.

Every process loads this module and most never need pandas, so the tasks import their work when they run.
"""

from collections.abc import Callable, Iterable

import engine
from analytics.models import uncounted
from analytics.store.pending import (
    counted_games,
    ranked_is_behind,
    settled_events,
    stale_months,
    stale_ratings,
    stale_replay_days,
)
from tournaments.events.models import Entry, Event
from tournaments.jobs import Pending, task, wake
from tournaments.jobs.garbage import no_collecting

LARGE_EVENT = 256  # entries


def _games_where(games: Callable[[], Iterable[str]], is_behind: Callable[[str], object]) -> Pending:
    return lambda: [(game,) for game in games() if is_behind(game)]


@task(queue="count", pending=lambda: uncounted(Event.objects.all()).values_list("pk"))
def count_event(event_id: int) -> None:
    """Count the event if its tally is behind. Called directly, it needs no worker."""
    from analytics.store.counting import count

    if event := uncounted(Event.objects.filter(pk=event_id)).first():
        with no_collecting():
            count(event)


@task(queue="count", pending=_games_where(engine.game_keys, ranked_is_behind))
def count_ranked_games(game: str) -> None:
    from analytics.store.ranked import count_ranked

    if ranked_is_behind(game):
        count_ranked(game)


@task(queue="count", pending=_games_where(engine.game_keys, stale_replay_days))
def count_shared_replays(game: str) -> None:
    if stale_replay_days(game):
        from analytics.store.shared_replays import count_replays

        count_replays(game)


@task(queue="count", pending=_games_where(counted_games, lambda game: stale_months(game, settled_events(game))))
def roll_up_months(game: str) -> None:
    from analytics.store.months import roll_up

    roll_up(game, stale_months(game, settled_events(game)))


@task(queue="count", pending=_games_where(counted_games, lambda game: stale_ratings(settled_events(game))))
def rate_players(game: str) -> None:
    from analytics.store.ratings import store_ratings

    for key, events in stale_ratings(settled_events(game)).items():
        store_ratings(key, events)


def wake_for_revision(event_id: int, **_: object) -> None:
    """A large event's results come faster than it can be counted, so it is left to the sweep."""
    entries = Entry.objects.filter(event=event_id, event__status=Event.Status.RUNNING).order_by()
    if not entries[LARGE_EVENT:].exists():
        wake(count_event, event_id)


def count_game_now(game: str) -> None:
    """For a command, which may have no worker beside it."""
    for event_id in list(
        uncounted(Event.objects.filter(game=game)).order_by("date", "pk").values_list("pk", flat=True)
    ):
        count_event(event_id)
    count_ranked_games(game)
    count_shared_replays(game)
