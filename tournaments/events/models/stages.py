"""The stages of an event, and their rounds."""

from django.db import models

from tournaments.events.models.clocks import Clocked
from tournaments.events.models.events import CUT_STAGE, MAIN_STAGE, Event, random_number
from tournaments.events.options import StageOptions
from tournaments.rules import Scoring


class Stage(StageOptions):
    """An event's main stage, which everybody plays and which may have no rounds, or its cut."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="stages")
    number = models.PositiveSmallIntegerField(default=MAIN_STAGE)

    seeds = models.JSONField(default=list, help_text="The entries of a cut, best first, or of a round robin.")
    seeds_by_standings = models.JSONField(
        default=list, help_text="Whom the standings put in the cut when staff last set or kept its seeds."
    )
    places = models.JSONField(default=list, help_text="The entries of a cut that was played elsewhere, by final place.")
    third_place = models.BooleanField(default=False)
    side_choices = models.JSONField(default=dict, help_text="By entry, for a cut's first round; secret until then.")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["event", "number"], name="one_stage_per_number")]

    def __str__(self) -> str:
        return self.get_kind_display()

    @property
    def is_cut(self) -> bool:
        return self.number == CUT_STAGE

    @property
    def has_bracket(self) -> bool:
        return self.kind in (self.Kind.SINGLE, self.Kind.RESEEDED, self.Kind.DOUBLE)

    @property
    def scoring(self) -> Scoring:
        by_game = bool(self.event.sides) or self.event.mode == Event.Mode.PODS
        places = {"second": self.event.second_points, "third": self.event.third_points}
        return Scoring.from_json({**self.event.points, **places, "best_of": self.best_of, "by_game": by_game})


class Rounds(models.QuerySet["Round"]):
    def published(self) -> "Rounds":
        """Those that players can see, which leaves out a draft."""
        return self.exclude(published=None)


class Round(Clocked):
    event = models.ForeignKey(Event, models.CASCADE, related_name="rounds")
    stage = models.ForeignKey(Stage, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField(help_text="Counts through all stages, from 1.")
    seed = models.PositiveIntegerField(default=random_number, help_text="Reproduces the pairing.")
    published = models.DateTimeField(null=True, blank=True, help_text="Until then, only staff see the pairings.")
    version = models.PositiveIntegerField(default=1, help_text="Rises when its tables change, to catch stale forms.")
    drawn_from = models.CharField(max_length=16, blank=True, help_text="A digest of the points that it was paired on.")
    deadline = models.DateTimeField(null=True, blank=True, help_text="Instead of a clock.")

    objects = Rounds.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["event", "number"], name="one_round_per_number")]

    def __str__(self) -> str:
        return f"Round {self.number}"
