"""An event, its stages and rounds, its staff and its audit trail."""

import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from tournaments.rules import Scoring, SwissKind


def random_number() -> int:
    return secrets.randbits(31)


class Event(models.Model):
    class Status(models.TextChoices):
        SIGN_UP = "sign_up", "Signing up"
        RUNNING = "running", "In progress"
        FINISHED = "finished", "Finished"

    class Visibility(models.TextChoices):
        PUBLIC = "public", "Public: listed on this site"
        UNLISTED = "unlisted", "Unlisted: anyone with the link"
        PRIVATE = "private", "Private: players and staff only"

    class Decklists(models.TextChoices):
        REQUIRED = "required", "Required"
        OPTIONAL = "optional", "Optional"
        OFF = "off", "Off"

    class OpenLists(models.TextChoices):
        END = "end", "When the event ends, if it is public"
        START = "start", "When round 1 starts"
        NEVER = "never", "Never"

    slug = models.SlugField(max_length=80, unique=True)
    name = models.CharField(max_length=120)
    date = models.DateField(default=timezone.localdate)
    game = models.CharField(max_length=40)
    format = models.CharField(max_length=40, blank=True)
    options = models.JSONField(default=dict, blank=True, help_text="The game's options that differ from its defaults.")
    points = models.JSONField(default=dict, blank=True, help_text="For a win, a draw, a loss and a bye.")
    tiebreaking = models.JSONField(default=dict, blank=True, help_text="The tiebreakers in order, and their floor.")
    status = models.CharField(max_length=12, choices=Status, default=Status.SIGN_UP)
    visibility = models.CharField(max_length=12, choices=Visibility, default=Visibility.PUBLIC)
    decklists = models.CharField(max_length=12, choices=Decklists, default=Decklists.OPTIONAL)
    open_lists = models.CharField(max_length=12, choices=OpenLists, default=OpenLists.END)
    self_reporting = models.BooleanField(default=True)
    simulated = models.BooleanField(default=False, help_text="Played by bots; kept apart from real statistics.")
    created = models.DateTimeField(auto_now_add=True)

    revision = models.PositiveIntegerField(default=1, help_text="Rises with every write that bears on statistics.")
    version = models.PositiveIntegerField(default=1, help_text="Rises with every write, so that open pages refresh.")

    class Meta:
        ordering = ["-date", "-pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("events:event", args=[self.slug])

    @property
    def lists_are_open(self) -> bool:
        """Whether whoever can see the event may see its decklists, sideboard swaps and logs."""
        if self.open_lists == self.OpenLists.START:
            return self.status != self.Status.SIGN_UP
        ended_in_public = self.status == self.Status.FINISHED and self.visibility == self.Visibility.PUBLIC
        return self.open_lists == self.OpenLists.END and ended_in_public

    @property
    def feeds_statistics(self) -> bool:
        return self.visibility == self.Visibility.PUBLIC and self.lists_are_open

    @classmethod
    def feeding_statistics(cls) -> models.QuerySet["Event"]:
        """The events for which `feeds_statistics` holds."""
        started = models.Q(open_lists=cls.OpenLists.START) & ~models.Q(status=cls.Status.SIGN_UP)
        ended = models.Q(open_lists=cls.OpenLists.END, status=cls.Status.FINISHED)
        return cls.objects.filter(started | ended, visibility=cls.Visibility.PUBLIC)


class Staff(models.Model):
    class Role(models.TextChoices):
        ORGANIZER = "organizer"
        JUDGE = "judge"
        SCOREKEEPER = "scorekeeper"

    event = models.ForeignKey(Event, models.CASCADE, related_name="staff")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="staffing")
    role = models.CharField(max_length=12, choices=Role)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["event", "user"], name="one_role_per_event")]

    def __str__(self) -> str:
        return f"{self.user} ({self.role})"


class Stage(models.Model):
    class Kind(models.TextChoices):
        SWISS = "best-of", "Swiss"
        DOUBLE_SIDED = "double-sided", "Double-sided Swiss"
        SINGLE_SIDED = "single-sided", "Single-sided Swiss"

    event = models.ForeignKey(Event, models.CASCADE, related_name="stages")
    number = models.PositiveSmallIntegerField(default=1)
    kind = models.CharField(max_length=24, choices=Kind, default=Kind.SWISS)
    best_of = models.PositiveSmallIntegerField(default=3)
    planned_rounds = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["event", "number"], name="one_stage_per_number")]

    def __str__(self) -> str:
        return self.get_kind_display()

    @property
    def is_cut(self) -> bool:
        return self.kind not in SwissKind.__members__.values()

    @property
    def scoring(self) -> Scoring:
        by_game = self.kind in (self.Kind.DOUBLE_SIDED, self.Kind.SINGLE_SIDED)
        return Scoring.from_json({**self.event.points, "best_of": self.best_of, "by_game": by_game})


class Round(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="rounds")
    stage = models.ForeignKey(Stage, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField(help_text="Counts through all stages, from 1.")
    seed = models.PositiveIntegerField(default=random_number, help_text="Reproduces the pairing.")
    published = models.DateTimeField(null=True, blank=True, help_text="Until then, only staff see the pairings.")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["event", "number"], name="one_round_per_number")]

    def __str__(self) -> str:
        return f"Round {self.number}"


class AuditEntry(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="audit")
    at = models.DateTimeField(auto_now_add=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    who = models.CharField(max_length=200)
    what = models.TextField()
    old = models.TextField(blank=True, help_text="The value that the change replaced.")

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.who}: {self.what}"
