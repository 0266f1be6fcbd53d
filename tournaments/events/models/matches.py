"""A match, its games, and the evidence for them."""

from django.db import models
from django.urls import reverse

from tournaments.cards.models import Decklist
from tournaments.events.models.entries import Entry, Member
from tournaments.events.models.events import Round
from tournaments.play.models import GameLog


class Evidence(models.IntegerChoices):
    """What stands behind a result, in rising order. It counts from `CONFIRMED` on."""

    NONE = 0, "Open"
    REPORTED = 1
    CONFIRMED = 2
    AUDITED = 3
    VERIFIED = 4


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
    def standing(self) -> str:
        """One word for how far the result has come: open, reported, disputed, confirmed, audited or verified."""
        return Evidence(self.evidence).label.lower() if self.counts else self.status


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

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="one_game_per_number")]

    def __str__(self) -> str:
        return f"Game {self.number}"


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


class Upload(models.Model):
    """A log that somebody offers as the record of one game of a match."""

    class Finding(models.TextChoices):
        WAITING = "waiting", "Being checked"
        SOUND = "sound", "Verified"
        NO_RESULT = "no_result", "Legal; the game has no result yet"
        ILLEGAL = "illegal", "Illegal"
        INCOMPLETE = "incomplete", "Incomplete"
        UNSUPPORTED = "unsupported", "Cannot be checked here"
        UNREADABLE = "unreadable", "Unreadable"
        OTHER_RULES = "other_rules", "Played under other rules"
        OTHER_DECKS = "other_decks", "Played with other decks"
        CONTRADICTS = "contradicts", "Contradicts the result"
        REUSED = "reused", "Already used"
        SPARE = "spare", "The game has a log already"

    match = models.ForeignKey(Match, models.CASCADE, related_name="uploads")
    game_number = models.PositiveSmallIntegerField()
    log = models.OneToOneField(GameLog, models.PROTECT, related_name="+")
    sender = models.ForeignKey(Entry, models.SET_NULL, null=True, related_name="+", help_text="None for staff.")
    seating = models.JSONField(default=list, help_text="The member in each of the log's seats, once known.")
    accepted = models.BooleanField(default=False, help_text="By the other side or by staff.")
    finding = models.CharField(max_length=12, choices=Finding, default=Finding.WAITING, db_index=True)
    explanation = models.TextField(blank=True, help_text="Safe to show to both players.")
    claim = models.CharField(  # noqa: DJ001 - many rows have no claim, and only nulls may repeat
        max_length=128, null=True, unique=True, help_text="The log's digest while it stands for this game."
    )

    class Meta:
        ordering = ["game_number", "pk"]

    def __str__(self) -> str:
        return f"Log for game {self.game_number}"

    @property
    def tone(self) -> str:
        """How a page marks the finding: as good news, as a fault for a judge, or as neither."""
        if self.finding == self.Finding.SOUND:
            return "success"
        if self.finding in (self.Finding.WAITING, self.Finding.NO_RESULT, self.Finding.SPARE):
            return "info"
        return "warning" if self.finding in (self.Finding.INCOMPLETE, self.Finding.UNSUPPORTED) else "error"
