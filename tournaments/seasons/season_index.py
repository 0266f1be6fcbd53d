"""Seasons as the front page and their own index list them."""

from django.db.models import Count, F, Max, Q, QuerySet

from tournaments.events.models import Event
from tournaments.seasons.models import Season


def with_figures(seasons: QuerySet[Season], fewest_events: int = 0) -> QuerySet[Season]:
    """With the number of their public events and the latest one's date, the latest first."""
    public = Q(events__visibility=Event.Visibility.PUBLIC)
    counted = seasons.annotate(event_count=Count("events", public), latest=Max("events__date", filter=public))
    return counted.filter(event_count__gte=fewest_events).order_by(F("latest").desc(nulls_last=True), "-pk")
