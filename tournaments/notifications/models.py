"""An event's webhook, and the outbox."""

from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from tournaments.events.models import Event, Match

# Longer than any one sending can take. After it, the sender is taken for dead and the message is sent again.
HOLD = timedelta(seconds=90)
# After each failed try; the last is repeated.
REST_SECONDS = (5, 15, 60, 300, 900)
PATIENCE = timedelta(days=1)
USUAL_REMINDER_HOURS = 24


class Webhook(models.Model):
    """The Discord channel that hears of an event. Whoever has its address can post there, so that is never shown."""

    event = models.OneToOneField(Event, models.CASCADE, related_name="webhook")
    address = models.CharField(max_length=400)
    pairings = models.BooleanField(default=True)
    reminders = models.BooleanField(default=True)
    standings = models.BooleanField(default=True)
    reminder_hours = models.PositiveSmallIntegerField(default=USUAL_REMINDER_HOURS)

    told = models.JSONField(default=dict, help_text="The event as the channel last heard of it. A difference is news.")
    turn = models.PositiveIntegerField(default=0, help_text="Rises with each change, so that one of two workers tells.")
    stopped = models.CharField(max_length=200, blank=True, help_text="Why the address is not to be tried again.")
    rests_until = models.DateTimeField(default=timezone.now, help_text="As Discord's rate limit asks.")

    def __str__(self) -> str:
        return self.address.rpartition("/")[0] + "/…"


class NoticeProgress(models.Model):
    """How far an event's notices have been prepared."""

    event = models.OneToOneField(Event, models.CASCADE, related_name="notice_progress")
    version = models.PositiveIntegerField(help_text="The event's. A difference is pending work.")
    next_reminder = models.DateTimeField(null=True)
    deadlines = models.JSONField(default=dict, help_text="By match, as last seen. A difference calls for e-mail.")

    class Meta:
        db_table = "notices_watch"

    def __str__(self) -> str:
        return f"{self.event} at version {self.version}"


class Notice(models.Model):
    """A message in the outbox."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        FAILED = "failed"
        WITHDRAWN = "withdrawn"

    status = models.CharField(max_length=12, choices=Status, default=Status.WAITING, db_index=True)
    created = models.DateTimeField(default=timezone.now, db_index=True)
    tries = models.PositiveIntegerField(default=0)
    next_try = models.DateTimeField(default=timezone.now)
    held_until = models.DateTimeField(default=timezone.now, help_text="Until then, a worker is sending it.")
    remark = models.CharField(max_length=200, blank=True, help_text="Why it was not sent. It holds no address.")

    class Meta:
        abstract = True

    @classmethod
    def due(cls) -> Q:
        now = timezone.now()
        return Q(status=cls.Status.WAITING, next_try__lte=now, held_until__lte=now)

    @property
    def is_too_old(self) -> bool:
        return timezone.now() > self.created + PATIENCE

    def claim(self) -> bool:
        """True for one of the workers that ask."""
        row = type(self)._default_manager.filter(self.due(), pk=self.pk)
        self.tries += 1
        return bool(row.update(tries=F("tries") + 1, held_until=timezone.now() + HOLD))

    def settle(self, status: Status, remark: str = "") -> None:
        self._release(status=status, remark=remark)

    def postpone(self, remark: str, until: datetime | None = None) -> datetime:
        until = until or timezone.now() + timedelta(seconds=REST_SECONDS[min(self.tries, len(REST_SECONDS)) - 1])
        self._release(next_try=until, remark=remark)
        return until

    def _release(self, **fields: Any) -> None:
        # Not `save`, since the row may have gone with its event or account meanwhile.
        type(self)._default_manager.filter(pk=self.pk).update(held_until=timezone.now(), **fields)


class Post(Notice):
    """One message for a webhook. They go out in the order of their ids."""

    class Kind(models.TextChoices):
        PAIRINGS = "pairings"
        REMINDER = "reminder"
        STANDINGS = "standings"
        OTHER = "other"

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="posts")
    kind = models.CharField(max_length=12, choices=Kind)
    title = models.CharField(max_length=100)
    content = models.TextField(help_text="Emptied once it is settled, so that no name outlives its owner's account.")
    round_id = models.BigIntegerField(null=True, help_text="No foreign key, since a round that is taken back is gone.")
    expires = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.title

    def settle(self, status: Notice.Status, remark: str = "") -> None:
        self._release(status=status, remark=remark, content="")


class OutgoingEmail(Notice):
    """One e-mail. It is written as it is sent, so it is up to date, and no link that opens an account is stored."""

    class Kind(models.TextChoices):
        PASSWORD = "password"
        CONFIRMATION = "confirmation"
        PAIRING = "pairing"
        REPORT = "report"
        REMINDER = "reminder"
        DEADLINE = "deadline"

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="outgoing_emails")
    kind = models.CharField(max_length=12, choices=Kind)
    event = models.ForeignKey(Event, models.CASCADE, null=True, related_name="outgoing_emails")
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")
    key = models.CharField(
        max_length=254, help_text="Tells its cause from others: a round, a time, a version or an address."
    )

    class Meta:
        db_table = "notices_letter"
        constraints = [models.UniqueConstraint(fields=["match", "user", "kind", "key"], name="one_letter_per_cause")]

    def __str__(self) -> str:
        return self.get_kind_display()
