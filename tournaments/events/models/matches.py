"""A match and its games."""

from datetime import datetime
from typing import Any

from django.db import models
from django.urls import reverse

from tournaments.cards.models import Decklist
from tournaments.events.models.entries import Entry, Member
from tournaments.events.models.stages import Round
from tournaments.play.models import GameLog


class Evidence(models.IntegerChoices):
    """What stands behind a result, in rising order. It counts from `CONFIRMED` on."""

    NONE = 0, "Open"
    REPORTED = 1
    CONFIRMED = 2
    AUDITED = 3
    VERIFIED = 4


class Matches(models.QuerySet["Match"]):
    def update(self, **values: Any) -> int:
        """Any update raises the stamp, and one that stores a result raises the version too."""
        counters = ["stamp", "version"] if "status" in values else ["stamp"]
        return super().update(**{name: models.F(name) + 1 for name in counters} | values)


class Match(models.Model):
    """A bye, a duel or a pod: it has a participant for each entry."""

    class Status(models.TextChoices):
        OPEN = "open"
        REPORTED = "reported"
        DISPUTED = "disputed"
        CONFIRMED = "confirmed"

    round = models.ForeignKey(Round, models.CASCADE, related_name="matches")
    table = models.PositiveIntegerField(null=True, help_text="None when there is no opponent.")
    why = models.CharField(max_length=300, blank=True, help_text="Why these entries were paired.")
    by_hand = models.BooleanField(default=False, help_text="Paired by staff, so a new draw of the round keeps it.")
    slot = models.PositiveSmallIntegerField(null=True, help_text="Its number in a cut's bracket.")
    extension = models.PositiveSmallIntegerField(default=0, help_text="Extra minutes on the round's clock.")
    deadline = models.DateTimeField(null=True, help_text="An extension of the round's deadline.")
    agreed_time = models.DateTimeField(null=True, help_text="When the players mean to play; for them and staff alone.")
    agreed_by = models.ForeignKey(
        Entry, models.SET_NULL, null=True, related_name="+", help_text="Who noted that time; None for staff."
    )
    chooser = models.ForeignKey(
        Entry, models.SET_NULL, null=True, related_name="+", help_text="Chooses who starts game 1."
    )
    status = models.CharField(max_length=12, choices=Status, default=Status.OPEN)
    evidence = models.PositiveSmallIntegerField(choices=Evidence, default=Evidence.NONE)
    in_order = models.BooleanField(default=True, help_text="False for a bare score, whose games have no known order.")
    reporter = models.ForeignKey(Entry, models.SET_NULL, null=True, related_name="+")
    reported = models.DateTimeField(null=True)
    dispute = models.TextField(blank=True)

    version = models.PositiveIntegerField(default=1, help_text="Rises when the result changes, to catch stale forms.")
    stamp = models.PositiveIntegerField(default=1, help_text="Rises with any change, so that open pages refresh.")

    objects = Matches.as_manager()

    class Meta:
        ordering = [models.F("table").asc(nulls_last=True), "pk"]
        constraints = [models.UniqueConstraint(fields=["round", "table"], name="one_match_per_table")]

    def __str__(self) -> str:
        return f"Round {self.round.number}, " + (f"table {self.table}" if self.table else "no table")

    def get_absolute_url(self) -> str:
        return reverse("events:match", args=[self.round.event.slug, self.pk])

    @property
    def counts(self) -> bool:
        return self.status == self.Status.CONFIRMED

    @property
    def is_extended(self) -> bool:
        """An extension lapses when the whole round's deadline is moved past it."""
        return bool(self.deadline and self.round.deadline and self.deadline > self.round.deadline)

    @property
    def due(self) -> datetime | None:
        """The deadline that applies to this match."""
        return self.deadline if self.is_extended else self.round.deadline

    @property
    def standing(self) -> str:
        return standing_of(self.status, self.evidence)


def standing_of(status: str, evidence: int) -> str:
    """One word for how far a result has come: open, reported, disputed, confirmed, audited or verified."""
    return Evidence(evidence).label.lower() if status == Match.Status.CONFIRMED else status


class Participant(models.Model):
    """One entry's line in a match. These rows alone feed the standings."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="participants")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="participations")
    position = models.PositiveSmallIntegerField()
    side = models.CharField(max_length=20, blank=True)
    wins = models.SmallIntegerField(default=0)
    losses = models.SmallIntegerField(default=0)
    draws = models.SmallIntegerField(default=0)
    points = models.SmallIntegerField(default=0)
    place = models.PositiveSmallIntegerField(null=True, help_text="In a pod, if more than its winner was reported.")

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["match", "entry"], name="one_line_per_entry")]

    def __str__(self) -> str:
        return self.entry.name


class Game(models.Model):
    class Kind(models.TextChoices):
        PLAYED = "played"
        CONCEDED = "conceded", "Conceded unplayed"
        INTENTIONAL_DRAW = "intentional_draw", "Intentional draw"
        TWO_FOR_ONE = "two_for_one", "Two-for-one"
        PENALTY = "penalty"
        NO_SHOW = "no_show", "No-show"

    match = models.ForeignKey(Match, models.CASCADE, related_name="games")
    number = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=20, choices=Kind, default=Kind.PLAYED)
    winner = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+", help_text="None for a draw.")
    starter = models.ForeignKey(Entry, models.SET_NULL, null=True, related_name="+", help_text="As reported.")
    log = models.OneToOneField(
        GameLog, models.PROTECT, null=True, related_name="+", help_text="The verified and accepted log."
    )
    record = models.OneToOneField(
        GameLog, models.PROTECT, null=True, related_name="+", help_text="Failing that, an audited partial record."
    )

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="one_game_per_number")]

    def __str__(self) -> str:
        return f"Game {self.number}"

    @property
    def evidence(self) -> Evidence:
        """What stands behind it, given that its match is confirmed."""
        return Evidence.VERIFIED if self.log_id else Evidence.AUDITED if self.record_id else Evidence.CONFIRMED


class Seat(models.Model):
    """One member's place in a game."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    member = models.ForeignKey(Member, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField(help_text="From 0; the same as in the game's log, if it has one.")
    side = models.CharField(max_length=20, blank=True)
    decklist = models.ForeignKey(
        Decklist, models.PROTECT, null=True, related_name="+", help_text="As sideboarded, if that is known."
    )

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        return f"Seat {self.number}"


class SideboardSwap(models.Model):
    """The deck that a member takes into a game after the first. It holds until the next swap or the match's end."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="swaps")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    game_number = models.PositiveSmallIntegerField()
    decklist = models.ForeignKey(Decklist, models.PROTECT, related_name="+")

    class Meta:
        ordering = ["game_number"]
        constraints = [models.UniqueConstraint(fields=["match", "member", "game_number"], name="one_swap_per_game")]

    def __str__(self) -> str:
        return f"{self.member}, game {self.game_number}"
