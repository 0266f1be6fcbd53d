import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse

from tournaments.play.models import GameLog, new_key


def new_stamp() -> int:
    return secrets.randbits(31)


class SentReplay(models.Model):
    """One file that a player sent. Only they see it, and it goes when their account does."""

    class State(models.TextChoices):
        WAITING = "waiting", "Being read"
        UNCLEAR = "unclear", "Which player are you?"
        COUNTED = "counted"
        DUPLICATE = "duplicate", "Already sent"
        LEFT_OUT = "left_out", "Left out"

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    key = models.CharField(max_length=20, unique=True, default=new_key)
    log = models.OneToOneField(GameLog, models.CASCADE, related_name="+")
    name = models.CharField(max_length=120, help_text="The file's.")
    file_hash = models.CharField(max_length=64, help_text="Of the file as it was sent, so that it is taken once.")
    size = models.PositiveIntegerField(help_text="The bytes stored.")
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    shared = models.BooleanField(default=False, help_text="Its sender lets it feed the public statistics.")

    # Known once it has been read.
    game = models.CharField(max_length=40, blank=True)
    format = models.CharField(max_length=200, blank=True)
    day = models.DateField(null=True, help_text="When it was played, or else when it was sent.")
    digest = models.CharField(max_length=128, blank=True, help_text="The log's, which names the game.")
    seat = models.PositiveSmallIntegerField(null=True, help_text="The sender's.")
    handle = models.CharField(max_length=200, blank=True, help_text="What that seat is called in the replay.")
    stamp = models.PositiveIntegerField(default=new_stamp, help_text="Random, and new when its figures change.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "file_hash"], name="one_copy_of_a_file")]
        indexes = [
            models.Index(fields=["user", "digest"]),
            models.Index(fields=["state", "shared", "game", "day", "format"]),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("replays:game", args=[self.key])

    @property
    def why_uncounted(self) -> str:
        if self.state == self.State.DUPLICATE:
            return "You have sent this game before, and it counts once."
        if self.log.verdict == "incomplete":
            return "It stops before the game's end."
        return self.log.message


def delete_file(instance: SentReplay, **signal: object) -> None:
    GameLog.objects.filter(pk=instance.log_id).only("pk").delete()
