"""An event, its staff, and the records that it keeps of itself."""

import secrets
from datetime import datetime
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.db import models
from django.urls import reverse

from tournaments.cards.rulebook import Rulebook
from tournaments.events.models.clocks import Clocked
from tournaments.events.options import EventOptions
from tournaments.events.times import on_the_clock

if TYPE_CHECKING:
    from tournaments.events.models.stages import Stage

# The numbers of an event's stages.
MAIN_STAGE, CUT_STAGE = 1, 2


def random_number() -> int:
    return secrets.randbits(31)


class RealEvents(models.Manager["Event"]):
    def get_queryset(self) -> models.QuerySet["Event"]:
        return super().get_queryset().filter(discard_after=None)


class Event(EventOptions, Clocked):
    """Its settings are in `options.EventOptions`. Its own clock times the draft and the building of decks."""

    class Status(models.TextChoices):
        SIGN_UP = "sign_up", "Signing up"
        RUNNING = "running", "In progress"
        FINISHED = "finished", "Finished"

    class Mode(models.TextChoices):
        DUEL = "duel"
        TEAMS = "teams"
        PODS = "pods"

    class Published(models.TextChoices):
        """What the file of a finished event held beside its own standings."""

        WHOLE = "whole", "Every match"
        INCOMPLETE = "incomplete", "Some matches"
        LISTS = "lists", "No Swiss matches"
        WINNERS = "winners", "No Swiss matches, and only the players who did well"

    class Phase(models.TextChoices):
        DRAFTING = "drafting"
        BUILDING = "building", "Building decks"

    slug = models.SlugField(max_length=80, unique=True)
    status = models.CharField(max_length=12, choices=Status, default=Status.SIGN_UP)
    simulated = models.BooleanField(default=False, help_text="Played by bots; kept apart from real statistics.")
    created = models.DateTimeField(auto_now_add=True)
    source = models.CharField(
        max_length=64, blank=True, db_index=True, help_text="Tells an imported event's file, against importing twice."
    )
    published = models.CharField(
        max_length=12, choices=Published, blank=True, help_text="Empty where the standings are worked out here."
    )

    preset = models.CharField(max_length=40, blank=True)
    game = models.CharField(max_length=40)
    mode = models.CharField(max_length=8, choices=Mode, default=Mode.DUEL)
    sides = models.JSONField(default=list, blank=True, help_text="The two sides' names, if players take sides.")
    points = models.JSONField(default=dict, blank=True, help_text="For a win, a draw, a loss and a bye.")
    tiebreaking = models.JSONField(default=dict, blank=True, help_text="The tiebreakers in order, and their floor.")

    phase = models.CharField(max_length=8, choices=Phase, blank=True, help_text="What the event's own clock times.")
    round_taken_back = models.PositiveSmallIntegerField(
        default=0, help_text="The highest round that players saw before it was taken back. Its decks stay fixed."
    )
    set_by_attendance = models.JSONField(
        default=list, blank=True, help_text="Which of planned_rounds and cut_size the organizer had left empty."
    )

    revision = models.PositiveIntegerField(default=1, help_text="Rises with every write that bears on statistics.")
    version = models.PositiveIntegerField(default=1, help_text="Rises with every write, so that open pages refresh.")
    bulletin = models.PositiveIntegerField(default=1, help_text="Rises with what every player's page must show.")

    discard_after = models.DateTimeField(
        null=True, blank=True, help_text="Only for a scratch event, which holds rows for an import or a deletion."
    )

    objects = RealEvents()
    with_scratch = models.Manager["Event"]()

    class Meta:
        ordering = ["-date", "-pk"]
        indexes = [
            models.Index(
                fields=["discard_after"], condition=models.Q(discard_after__isnull=False), name="scratch_events"
            ),
            models.Index(fields=["date"], name="events_by_date"),
            models.Index(fields=["source", "date"], name="own_events_by_date"),
            models.Index(fields=["status", "date"], name="events_by_status"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("events:event", args=[self.slug])

    def refresh_from_db(self, *args: Any, **kwargs: Any) -> None:
        super().refresh_from_db(*args, **kwargs)
        for derived in ("rulebook", "_open_in_cut"):
            self.__dict__.pop(derived, None)

    @cached_property
    def rulebook(self) -> Rulebook:
        return Rulebook(self.game, self.format, self.options, self.card_set, self.date, self.accept_unknown_cards)

    @property
    def starts_at(self) -> datetime | None:
        return None if self.start_time is None else on_the_clock(self.date, self.start_time, self.time_zone)

    @property
    def fee_in_words(self) -> str:
        return "" if self.fee is None else self.money(self.fee) if self.fee else "Free"

    def money(self, amount: Decimal) -> str:
        """A sign goes before the amount and a word after it, as in "€7.50" and "60 kr"."""
        figure = f"{amount:,.2f}".removesuffix(".00")
        return f"{figure} {self.currency}" if self.currency.rstrip(".").isalpha() else self.currency + figure

    @property
    def is_limited(self) -> bool:
        """Whether players are seated to draft or build before round 1."""
        return self.limited != self.Limited.NO

    @property
    def main_stage(self) -> "Stage":
        """The stage that everybody plays. Like `cut`, it is read anew each time."""
        return self.stages.get(number=MAIN_STAGE)

    @property
    def cut(self) -> "Stage | None":
        return self.stages.filter(number=CUT_STAGE).first()

    @property
    def keeps_published(self) -> bool:
        """Whether the standings are those that an imported file published."""
        return bool(self.published) and self.status == self.Status.FINISHED

    @property
    def is_incomplete(self) -> bool:
        return self.keeps_published and self.published != self.Published.WHOLE

    @property
    def has_only_lists(self) -> bool:
        return self.published in (self.Published.LISTS, self.Published.WINNERS)

    @property
    def team_size(self) -> int:
        return 2 if self.mode == self.Mode.TEAMS else 1

    @property
    def deck_sides(self) -> list[str]:
        """A member registers one deck for each of these."""
        return self.sides or [""]

    @property
    def lists_are_open(self) -> bool:
        """Whether whoever can see the event may see all its decklists."""
        if self.open_lists == self.OpenLists.START:
            return self.status != self.Status.SIGN_UP
        ended_in_public = self.status == self.Status.FINISHED and self.visibility == self.Visibility.PUBLIC
        return self.open_lists != self.OpenLists.NEVER and ended_in_public

    def list_is_open(self, entry_id: int) -> bool:
        return self.lists_are_open or entry_id in self._open_in_cut

    @cached_property
    def _open_in_cut(self) -> set[int]:
        if self.open_lists != self.OpenLists.CUT:
            return set()
        cut = self.stages.filter(number=CUT_STAGE, rounds__published__isnull=False).first()
        return set(cut.seeds) if cut else set()

    @property
    def feeds_statistics(self) -> bool:
        return self.visibility == self.Visibility.PUBLIC and self.lists_are_open

    @classmethod
    def feeding_statistics(cls) -> models.QuerySet["Event"]:
        """The events for which `feeds_statistics` holds."""
        started = models.Q(open_lists=cls.OpenLists.START) & ~models.Q(status=cls.Status.SIGN_UP)
        ended = ~models.Q(open_lists=cls.OpenLists.NEVER) & models.Q(status=cls.Status.FINISHED)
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


class Announcement(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="announcements")
    text = models.CharField(max_length=500)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.text
