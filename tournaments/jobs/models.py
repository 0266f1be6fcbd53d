from django.db import models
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


class Parcel(models.Model):
    """What one request leaves for a later one, which may reach another machine. Each owner has one at a time."""

    owner = models.CharField(max_length=100, primary_key=True)
    key = models.CharField(max_length=32)
    content = models.BinaryField()
    left = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Parcel of {self.owner}"


class KeyPrint(models.Model):
    """One row: a digest of the secret key that the site's processes use, so that a newcomer can compare its own."""

    digest = models.CharField(max_length=64)

    def __str__(self) -> str:
        return self.digest[:8]
