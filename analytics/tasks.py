"""Keeping each event's tally at the event's revision."""

from analytics.models import uncounted
from tournaments.events.models import Event
from tournaments.jobs import sweeper, task, wake


@task(queue="count")
def count_event(event_id: int) -> None:
    """Count the event if its tally is behind. Called directly, it needs no worker."""
    # Every process loads this module, and most never need pandas.
    from analytics.counting import count

    if event := uncounted(Event.objects.filter(pk=event_id)).first():
        count(event)


def wake_for_revision(event_id: int, **_: object) -> None:
    wake(count_event, event_id)


@sweeper
def wake_for_uncounted_events() -> None:
    for event_id in uncounted(Event.objects.all()).values_list("pk", flat=True):
        wake(count_event, event_id)
