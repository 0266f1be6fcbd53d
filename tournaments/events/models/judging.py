"""What judges deal with."""

from django.db import models

from tournaments.events.models.entries import Entry
from tournaments.events.models.matches import Match
from tournaments.events.models.uploads import Upload


class Case(models.Model):
    """Something that waits in the judges' queue, and in time its ruling."""

    class Kind(models.TextChoices):
        CALL = "call", "Judge call"
        DISPUTE = "dispute", "Disputed result"
        LOG = "log", "Log at fault"
        REMARK = "remark", "Remark on a record"

    match = models.ForeignKey(Match, models.CASCADE, related_name="cases")
    kind = models.CharField(max_length=8, choices=Kind)
    raised_by = models.ForeignKey(Entry, models.SET_NULL, null=True, related_name="+")
    upload = models.ForeignKey(Upload, models.CASCADE, null=True, related_name="cases")
    text = models.TextField(blank=True)
    opened = models.DateTimeField(auto_now_add=True)

    closed = models.DateTimeField(null=True)
    judge = models.CharField(max_length=200, blank=True)
    ruling = models.TextField(blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.get_kind_display()


class Penalty(models.Model):
    """A penalty, or a judge's private note about an entry."""

    class Level(models.TextChoices):
        NOTE = "note", "Private note"
        WARNING = "warning"
        GAME_LOSS = "game_loss", "Game loss"
        MATCH_LOSS = "match_loss", "Match loss"
        DISQUALIFICATION = "disqualification"

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="penalties")
    level = models.CharField(max_length=20, choices=Level)
    infraction = models.CharField(max_length=200, blank=True, help_text="Told to the player.")
    note = models.TextField(blank=True, help_text="For judges alone.")
    round_number = models.PositiveSmallIntegerField()
    match = models.ForeignKey(
        Match, models.SET_NULL, null=True, related_name="penalties", help_text="Where a loss was applied, once it is."
    )
    judge = models.CharField(max_length=200)
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.get_level_display()

    @property
    def is_pending(self) -> bool:
        return self.level in (self.Level.GAME_LOSS, self.Level.MATCH_LOSS) and self.match_id is None
