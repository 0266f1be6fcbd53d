import secrets
from functools import cached_property

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from tournaments.cards.models import CardSet, Decklist
from tournaments.cards.rulebook import Rulebook
from tournaments.play.recorded_games import RecordedGame


def new_key() -> str:
    return secrets.token_hex(10)


def new_token() -> str:
    return secrets.token_hex(20)


class GameLog(models.Model):
    """A game's file, and what the engine found in it. A later engine never rewrites those findings.

    The file is a Topcut log, or a record: a game as another program saved it.
    """

    class Kind(models.TextChoices):
        LOG = "log"
        REPLAY = "replay"
        TEXT = "text", "text log"

    class Source(models.TextChoices):
        SITE = "site"
        UPLOAD = "upload"
        SIMULATION = "simulation"

    LONG_FIELDS = ("content", "followed", "narration", "facts")

    content = models.BinaryField(help_text="A log as it arrived, or a record without its chat.")
    kind = models.CharField(max_length=8, choices=Kind, default=Kind.LOG, db_default=Kind.LOG)
    source = models.CharField(max_length=12, choices=Source)
    created = models.DateTimeField(auto_now_add=True)

    verdict = models.CharField(max_length=12, blank=True, help_text="Empty until the engine has replayed the log.")
    line = models.PositiveIntegerField(null=True, help_text="Where the fault is; for a verified log, its result.")
    message = models.TextField(blank=True)
    legal = models.JSONField(default=list, help_text="The steps that would have been legal at the fault.")
    digest = models.CharField(max_length=128, blank=True, help_text="The same for every file of one game.")
    setup = models.JSONField(default=dict, help_text="The game, format, options and decks as replayed.")
    winners = models.JSONField(default=list, help_text="The winning seats; none for a draw.")
    facts = models.JSONField(default=list, help_text="For each seat, what it drew and played; null if it is hidden.")
    narration = models.JSONField(default=list)
    crashed = models.BooleanField(
        default=False,
        db_default=False,
        help_text="The verifier failed on it, so a retry may replace its verdict.",
    )

    recorded = models.JSONField(null=True, help_text="What a record shows, as a `RecordedGame`.")
    stand_ins = models.JSONField(null=True, help_text="By seat, the lists given for those that a record lacks.")
    followed = models.BinaryField(null=True, help_text="The log that came of following a record through the engine.")
    followed_digest = models.CharField(max_length=128, blank=True, db_default="")

    class Meta:
        indexes = [
            models.Index(fields=["id"], condition=models.Q(crashed=True), name="crashed_logs"),
            models.Index(fields=["followed_digest"], name="followed_logs"),
        ]

    def __str__(self) -> str:
        return f"Log {self.pk} ({self.verdict or 'waiting'})"

    @property
    def is_record(self) -> bool:
        return self.kind != self.Kind.LOG

    @property
    def recorded_game(self) -> RecordedGame | None:
        return msgspec.convert(self.recorded, RecordedGame) if self.recorded else None

    @property
    def digests(self) -> set[str]:
        """What names its game. A followed record and the log that came of it are the same game."""
        return {self.digest, self.followed_digest} - {""}

    @property
    def steps(self) -> bytes:
        """The game as a Topcut log. Empty for a record that was not followed."""
        return bytes(self.followed or b"") if self.is_record else bytes(self.content)


class CheckedLog(models.Model):
    """A log sent to the public check. Whoever has its key may see all of it, until it expires."""

    key = models.CharField(max_length=20, unique=True, default=new_key)
    log = models.OneToOneField(GameLog, models.CASCADE, related_name="+")
    name = models.CharField(max_length=120)
    size = models.PositiveIntegerField()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("play:checked", args=[self.key])


class LiveGame(models.Model):
    """One game played on the site. Its header and steps are the truth; the rest spares a poll from replaying them."""

    class Kind(models.TextChoices):
        PRACTICE = "practice"
        FRIENDLY = "friendly"
        RANKED = "ranked"
        EVENT = "event"

    class State(models.TextChoices):
        WAITING = "waiting"
        PLAYING = "playing"
        OVER = "over"
        VOID = "void"

    key = models.CharField(max_length=20, unique=True, default=new_key)
    kind = models.CharField(max_length=10, choices=Kind)
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    game = models.CharField(max_length=40)
    format = models.CharField(max_length=60)
    options = models.JSONField(default=dict)
    card_set = models.ForeignKey(CardSet, models.PROTECT, null=True, related_name="+")
    date = models.DateField(null=True, help_text="Decides which ban list holds.")
    spectators = models.BooleanField(default=False, help_text="Whether anyone with the link may watch.")
    move_minutes = models.PositiveSmallIntegerField(null=True, help_text="A seat that takes longer forfeits.")
    created = models.DateTimeField(auto_now_add=True)
    # Events lie above this app, so a game of one points at its match, and a seat at its member, by a plain id.
    match_id = models.BigIntegerField(null=True, db_index=True)
    game_number = models.PositiveSmallIntegerField(null=True, help_text="Within that match.")

    header = models.JSONField(null=True, help_text="Set once every seat is taken.")
    opening = models.JSONField(default=list, help_text="What was narrated before the first step.")
    frame = models.TextField(blank=True, help_text="What a spectator sees, as JSON.")
    length = models.PositiveIntegerField(default=0, help_text="How many steps there are.")
    rewound = models.PositiveIntegerField(default=0, help_text="Rises with each take-back, by more than it removes.")
    version = models.PositiveIntegerField(default=0, help_text="Rises with each change that everyone may know of.")
    waiting_for = models.PositiveSmallIntegerField(null=True)
    moved = models.DateTimeField(default=timezone.now)
    due = models.DateTimeField(null=True, db_index=True, help_text="When the seat being asked runs out of time.")
    held = models.BooleanField(default=False, help_text="The move timer stands still, as during a judge call.")
    time_called = models.BooleanField(default=False)
    take_back = models.JSONField(null=True, help_text="Who asks to take back a move, and who has yet to agree.")

    log = models.OneToOneField(GameLog, models.CASCADE, null=True, related_name="+")
    settled = models.BooleanField(default=False, help_text="The log is verified, and whatever it feeds is fed.")

    class Meta:
        indexes = [models.Index(fields=["state", "settled"]), models.Index(fields=["kind", "game", "moved"])]

    def __str__(self) -> str:
        return f"{self.kind} game {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("play:table", args=[self.key])

    @property
    def step(self) -> int:
        """The number that a move must quote. No take-back brings one round again, so an old click stays stale."""
        return self.length + self.rewound

    @cached_property
    def rulebook(self) -> Rulebook:
        return Rulebook(self.game, self.format, self.options, self.card_set, self.date)


class Seat(models.Model):
    live = models.ForeignKey(LiveGame, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    token = models.CharField(max_length=40, unique=True, default=new_token)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    name = models.CharField(max_length=200, blank=True)
    member_id = models.BigIntegerField(null=True)
    is_bot = models.BooleanField(default=False)
    decklist = models.ForeignKey(Decklist, models.PROTECT, null=True, related_name="+", help_text="None while open.")
    rating = models.FloatField(null=True, help_text="In a ranked game, the player's skill before it.")

    frame = models.TextField(blank=True, help_text="What this seat sees, as JSON.")
    passing = models.JSONField(null=True, help_text="A standing order to pass, and what was public when it was given.")
    asks_all = models.BooleanField(default=False, help_text="The site answers no routine question for this seat.")
    undo_points = models.JSONField(default=list, help_text="The lengths that this seat may ask to go back to.")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["live", "number"], name="one_player_a_seat")]

    def __str__(self) -> str:
        return self.name or f"Player {self.number + 1}"


class Step(models.Model):
    live = models.ForeignKey(LiveGame, models.CASCADE, related_name="steps", db_index=False)
    number = models.PositiveIntegerField(help_text="From 1.")
    line = models.TextField(help_text="As in the log.")
    remarks = models.TextField(blank=True, help_text="What was narrated after it, as JSON.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["live", "number"], name="one_step_a_number")]

    def __str__(self) -> str:
        return f"Step {self.number}"


class LadderEntry(models.Model):
    """One player's place on the ladder of one game and format."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    game = models.CharField(max_length=40)
    format = models.CharField(max_length=60)
    skill = models.FloatField()
    doubt = models.FloatField(help_text="The standard deviation of the skill.")
    points = models.IntegerField(help_text="What the ladder shows, and sorts by.")
    wins = models.PositiveIntegerField(default=0)
    losses = models.PositiveIntegerField(default=0)
    draws = models.PositiveIntegerField(default=0)

    class Meta:
        db_table = "play_rung"
        constraints = [models.UniqueConstraint(fields=["game", "format", "user"], name="one_rung_a_player")]

    def __str__(self) -> str:
        return f"{self.points} points in {self.game}"
