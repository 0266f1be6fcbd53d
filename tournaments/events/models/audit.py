"""The audit trail. `queries.audit` says how its sentences are stored, and reads them."""

from django.conf import settings
from django.db import models

from tournaments.events.models.events import Event


class AuditEntry(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="audit")
    at = models.DateTimeField(auto_now_add=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    by = models.JSONField(default=str, help_text="A reference to the account or member that made the change.")
    action = models.TextField(default="", help_text="A sentence with a {} for each of the details.")
    details = models.JSONField(default=list, help_text="Values, and references to people.")
    before = models.JSONField(default=str, help_text="What the change replaced, stored like one of the details.")

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.action


class RemovedMember(models.Model):
    """Somebody whose entry was removed before round 1. The audit trail still refers to them by their old ids."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="removed_members")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="removed_members")
    member_id = models.BigIntegerField()
    name = models.TextField()
    entry_id = models.BigIntegerField()
    entry_name = models.TextField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class FlaggedText(models.Model):
    """Free text that may still name somebody who deleted their account. It waits for staff to erase or keep it."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="flagged_texts")
    place = models.CharField(max_length=20, help_text="The kind of text, such as an announcement or a ruling.")
    row = models.BigIntegerField(help_text="The id of the row that holds it.")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["event", "place", "row"], name="one_flag_per_text")]

    def __str__(self) -> str:
        return f"{self.place} {self.row}"
