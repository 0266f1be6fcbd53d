import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone


class Job(models.Model):
    """How a piece of pending work is getting on. Whether it is pending is for its task's `pending` to say.

    Work that succeeds before a sweep sees it never has a row, and any row can be deleted at no cost but its history.
    """

    task = models.CharField(max_length=200)
    args = models.CharField(max_length=500, help_text="As JSON.")
    noticed = models.DateTimeField(default=timezone.now)
    queued = models.DateTimeField(null=True, help_text="Since when its message is thought to be in the queue.")
    tries = models.PositiveSmallIntegerField(default=0, help_text="Counted as each starts, in case it never ends.")
    held_until = models.DateTimeField(null=True, help_text="A worker that is running it keeps this in the future.")
    rests_until = models.DateTimeField(null=True)
    failed = models.DateTimeField(null=True, help_text="When it was given up.")
    cause = models.TextField(blank=True, help_text="Why the last try failed. It may quote anything stored.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["task", "args"], name="one_row_a_job")]

    def __str__(self) -> str:
        return f"{self.task}{self.args}"

    @property
    def is_running(self) -> bool:
        return self.held_until is not None and self.held_until > timezone.now()

    @property
    def is_resting(self) -> bool:
        return self.rests_until is not None and self.rests_until > timezone.now()


def random_key() -> str:
    return secrets.token_hex(16)


class LongJob(models.Model):
    """Heavy work that a person has asked for, and follows on a progress page."""

    class State(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        CANCELLING = "cancelling"
        DONE = "done"
        FAILED = "failed"
        CANCELLED = "cancelled"

    UNFINISHED = (State.WAITING, State.RUNNING, State.CANCELLING)

    key = models.CharField(max_length=32, unique=True, default=random_key)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="long_jobs")
    title = models.TextField()
    back = models.TextField(help_text="The address of the page that it was started from.")
    function = models.CharField(max_length=200, help_text="A dotted path.")
    arguments = models.JSONField(default=dict)
    request = models.CharField(max_length=64, help_text="A digest of its function, arguments and file.")
    sent = models.CharField(max_length=32, blank=True, help_text="The key of the temporary file that it works on.")
    state = models.CharField(max_length=12, choices=State, default=State.WAITING, db_index=True)
    changed = models.DateTimeField(default=timezone.now)

    message = models.TextField(blank=True, help_text="What came of it.")
    notes = models.JSONField(default=list, help_text="Warnings, or the reasons why it failed.")
    url = models.TextField(blank=True, help_text="Where its result is.")
    made = models.CharField(max_length=32, blank=True, help_text="The key of the temporary file that it made.")
    file_name = models.TextField(blank=True, help_text="If that temporary file is for downloading.")

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("progress:job", args=[self.key])

    @property
    def is_finished(self) -> bool:
        return self.state not in self.UNFINISHED


class FilePiece(models.Model):
    """One piece of the bytes that a process leaves for another, which may be on another machine."""

    owner = models.CharField(max_length=100, db_index=True)
    key = models.CharField(max_length=32)
    number = models.PositiveIntegerField()
    is_last = models.BooleanField()
    left = models.DateTimeField(db_index=True)
    # Last, so that SQLite reads the other columns without reading this one.
    content = models.BinaryField()

    class Meta:
        db_table = "jobs_parcel"
        constraints = [models.UniqueConstraint(fields=["key", "number"], name="one_piece_per_number")]

    def __str__(self) -> str:
        return f"A piece of a file of {self.owner}"


class KeyFingerprint(models.Model):
    """One row: a digest of the secret key that the site's processes use, so that a newcomer can compare its own."""

    digest = models.CharField(max_length=64)

    class Meta:
        db_table = "jobs_keyprint"

    def __str__(self) -> str:
        return self.digest[:8]
