"""A clock that can be paused: a round's, or the one for drafting and building."""

from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone


class Clock:
    def __init__(self, left: timedelta, ends: datetime | None, extension: int) -> None:
        self.seconds = round(left.total_seconds())
        self.ends = ends  # None while paused
        self.extension = extension

    def __str__(self) -> str:
        minutes, seconds = divmod(abs(self.seconds), 60)
        return f"{'+' * (self.seconds < 0)}{minutes}:{seconds:02}"


class Clocked(models.Model):
    clock_ends = models.DateTimeField(null=True, blank=True, help_text="While the clock runs.")
    clock_left = models.DurationField(null=True, blank=True, help_text="While the clock is paused.")

    class Meta:
        abstract = True

    def clock(self, extension: int = 0) -> Clock | None:
        """For a table with that many extra minutes; None before it starts."""
        extra = timedelta(minutes=extension)
        if self.clock_ends:
            return Clock(self.clock_ends + extra - timezone.now(), self.clock_ends + extra, extension)
        return None if self.clock_left is None else Clock(self.clock_left + extra, None, extension)
