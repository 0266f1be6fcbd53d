"""Counted events. Everything here is a cache that can be rebuilt from the events."""

from collections.abc import Iterable

from django.db import models

from tournaments.events.models import Event

# Raise this when `analytics.packing` or the meaning of a sum changes, and every event is counted again.
LAYOUT = 1


class Label(models.Model):
    """A number for the name of a card, player, archetype or side, so that events' arrays can be joined end to end."""

    text = models.TextField(unique=True)

    def __str__(self) -> str:
        return self.text

    @staticmethod
    def numbers(texts: Iterable[str]) -> dict[str, int]:
        wanted = set(texts)
        known = Label.objects.in_bulk(wanted, field_name="text")
        # Sorted, so that two workers lock new rows in the same order.
        if new := sorted(wanted - known.keys()):
            Label.objects.bulk_create([Label(text=text) for text in new], ignore_conflicts=True)
            known |= Label.objects.in_bulk(new, field_name="text")
        return {text: label.pk for text, label in known.items()}


class Tally(models.Model):
    """One event as counted at one revision. Who may see it is decided when it is read, never stored."""

    event = models.OneToOneField(Event, models.CASCADE, primary_key=True, related_name="tally")
    revision = models.PositiveIntegerField()
    layout = models.PositiveSmallIntegerField()
    counted = models.DateTimeField()

    # SQLite reaches a column by walking those before it, so the one that pages never read is last.
    seats = models.BinaryField(help_text="Packed: a record for each seat of each game.")
    list_sums = models.BinaryField(help_text="Packed: additive sums for each card, player and filter value.")
    log_sums = models.BinaryField(help_text="Packed: the same for the metrics that need a log.")
    cards = models.BinaryField(help_text="Packed: a record for each card of each seat.")

    def __str__(self) -> str:
        return f"{self.event} at revision {self.revision}"


def uncounted(events: models.QuerySet[Event]) -> models.QuerySet[Event]:
    """Those of the events whose tally is missing or out of date."""
    current = Tally.objects.filter(event=models.OuterRef("pk"), revision=models.OuterRef("revision"), layout=LAYOUT)
    return events.filter(~models.Exists(current))
