"""Events that repeat."""

import datetime

from django.db import models

from tournaments.events.models.events import Event
from tournaments.events.options import WEEKDAYS

SERIES_NAME_LENGTH = 100
LONGEST_GAP = 4  # weeks


class Series(models.Model):
    """A rule such as "every Friday at 18:30". Its time is on the clocks of its pattern's zone."""

    pattern = models.ForeignKey(
        Event, models.SET_NULL, null=True, related_name="+", help_text="The event that new ones copy."
    )
    name = models.CharField(max_length=SERIES_NAME_LENGTH)
    start_time = models.TimeField()
    every_weeks = models.PositiveSmallIntegerField(default=1)
    until = models.DateField(null=True, blank=True)
    next_day = models.DateField(db_index=True, help_text="The first of its days that is not yet made or passed over.")

    def __str__(self) -> str:
        often = "Every" if self.every_weeks == 1 else f"Every {self.every_weeks} weeks on"
        return f"{often} {WEEKDAYS[self.weekday]} at {self.start_time:%H:%M}"

    @property
    def weekday(self) -> int:
        return self.next_day.weekday()

    @property
    def gap(self) -> datetime.timedelta:
        return datetime.timedelta(weeks=self.every_weeks)

    @property
    def source(self) -> Event | None:
        """The pattern or, once that is deleted, the latest event."""
        return self.pattern or Event.objects.filter(occurrence__series=self).order_by("occurrence__day").last()

    def name_on(self, day: datetime.date) -> str:
        return f"{self.name}, {day.day} {day:%b %Y}"

    def falls_on(self, day: datetime.date) -> bool:
        return not (day - self.next_day) % self.gap and day <= (self.until or day)


class Occurrence(models.Model):
    """One day of a series. With no event it is skipped, so a deleted event is never made again."""

    series = models.ForeignKey(Series, models.CASCADE, related_name="occurrences")
    day = models.DateField(help_text="As the rule has it, even if the event was moved.")
    event = models.OneToOneField(Event, models.SET_NULL, null=True, related_name="occurrence")

    class Meta:
        ordering = ["day"]
        constraints = [models.UniqueConstraint(fields=["series", "day"], name="one_occurrence_per_day")]

    def __str__(self) -> str:
        return self.series.name_on(self.day)
