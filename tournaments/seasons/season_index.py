"""Seasons as the front page and their own index list them."""

from django.db.models import Count, Exists, F, Max, OuterRef, Q, QuerySet

from tournaments.events.models import Event
from tournaments.seasons.models import Season

EVENTS_LOOKED_AT = 100


def has_public_event() -> Exists:
    held = Season.events.through.objects.filter(season=OuterRef("pk"))
    return Exists(held.filter(event__visibility=Event.Visibility.PUBLIC))


def with_figures(seasons: QuerySet[Season]) -> QuerySet[Season]:
    """With the number of their public events and the latest one's date, the latest first. Narrow them down first."""
    public = Q(events__visibility=Event.Visibility.PUBLIC)
    counted = seasons.annotate(event_count=Count("events", public), latest=Max("events__date", filter=public))
    return counted.order_by(F("latest").desc(nulls_last=True), "-pk")


def latest_seasons(most: int) -> QuerySet[Season]:
    """Of those that have lately been given a public event."""
    held = Season.events.through.objects.filter(event__visibility=Event.Visibility.PUBLIC).order_by("-pk")
    return with_figures(Season.objects.filter(pk__in=held.values("season")[:EVENTS_LOOKED_AT]))[:most]
