from django.db import models


class GameLog(models.Model):
    """A log as it arrived, and what the engine found in it. A later engine never rewrites those findings."""

    class Source(models.TextChoices):
        SITE = "site"
        UPLOAD = "upload"
        SIMULATION = "simulation"

    content = models.BinaryField()
    source = models.CharField(max_length=12, choices=Source)
    created = models.DateTimeField(auto_now_add=True)

    verdict = models.CharField(max_length=12, blank=True, help_text="Empty until the engine has replayed the log.")
    line = models.PositiveIntegerField(null=True, help_text="Where the fault is; for a verified log, its result.")
    message = models.TextField(blank=True)
    legal = models.JSONField(default=list, help_text="The steps that would have been legal at the fault.")
    digest = models.CharField(max_length=128, blank=True, help_text="A hash of the parsed steps.")
    setup = models.JSONField(default=dict, help_text="The game, format, options and decks as replayed.")
    winners = models.JSONField(default=list, help_text="The winning seats; none for a draw.")
    facts = models.JSONField(default=list, help_text="For each seat, what it drew and played.")
    narration = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"Log {self.pk} ({self.verdict or 'waiting'})"
