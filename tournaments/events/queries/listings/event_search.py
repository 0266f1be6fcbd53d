"""Finding events by a few typed words."""

from django.db.models import Q, QuerySet

from tournaments.events.models import Event

MOST_WORDS = 6


def events_like(events: QuerySet[Event], typed: str) -> QuerySet[Event]:
    """Each word is in the name, the game or the format, or begins the date, as "2030-03" does."""
    for word in typed.split()[:MOST_WORDS]:
        named = Q(name__icontains=word) | Q(game__icontains=word) | Q(format__icontains=word)
        events = events.filter(named | Q(date__startswith=word))
    return events
