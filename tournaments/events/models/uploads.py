import re

from django.db import models

from tournaments.events.models.entries import Entry, Member
from tournaments.events.models.matches import Match
from tournaments.play.models import GameLog


class Upload(models.Model):
    """A log that somebody offers as the record of one game of a match."""

    class Finding(models.TextChoices):
        WAITING = "waiting", "Being checked"
        SOUND = "sound", "Verified"
        AUDITED = "audited", "Audited"
        INCONSISTENT = "inconsistent", "Does not add up"
        NO_RESULT = "no_result", "Checked; the game has no result yet"
        ILLEGAL = "illegal", "Illegal"
        INCOMPLETE = "incomplete", "Incomplete"
        UNSUPPORTED = "unsupported", "Cannot be checked here"
        UNREADABLE = "unreadable", "Unreadable"
        OTHER_RULES = "other_rules", "Played under other rules"
        OTHER_DECKS = "other_decks", "Played with other decks"
        CONTRADICTS = "contradicts", "Contradicts the result"
        REUSED = "reused", "Already used"
        SPARE = "spare", "The game has a log already"
        OTHER_VIEW = "other_view", "The other player's view of the same game"
        UNCLEAR = "unclear", "Its players are unclear"

    match = models.ForeignKey(Match, models.CASCADE, related_name="uploads")
    game_number = models.PositiveSmallIntegerField()
    log = models.OneToOneField(GameLog, models.PROTECT, related_name="+")
    sender = models.ForeignKey(Entry, models.SET_NULL, null=True, related_name="+", help_text="None for staff.")
    seating = models.JSONField(default=list, help_text="The member in each of the log's seats, once known.")
    partial = models.BooleanField(default=False, help_text="A record that was not followed, so it is audited.")
    outdated = models.BooleanField(
        default=False, db_default=False, help_text="A record to follow again, since its players' lists have changed."
    )
    link = models.URLField(max_length=500, blank=True, help_text="To a replay elsewhere.")
    accepted = models.BooleanField(default=False, help_text="By the other side or by staff.")
    finding = models.CharField(max_length=12, choices=Finding, default=Finding.WAITING, db_index=True)
    explanation = models.TextField(blank=True, help_text="Safe to show to both players.")
    claim = models.CharField(  # noqa: DJ001 - many rows have no claim, and only nulls may repeat
        max_length=128, null=True, unique=True, help_text="The log's digest while it stands for this game."
    )

    class Meta:
        ordering = ["game_number", "pk"]
        indexes = [models.Index(fields=["id"], condition=models.Q(outdated=True), name="outdated_uploads")]

    def __str__(self) -> str:
        return f"Log for game {self.game_number}"

    @property
    def stands(self) -> bool:
        return self.finding in (self.Finding.SOUND, self.Finding.AUDITED)

    @property
    def needs_judge(self) -> bool:
        found = self.Finding
        faults = (found.ILLEGAL, found.INCONSISTENT, found.OTHER_RULES, found.OTHER_DECKS, found.CONTRADICTS)
        # Its sender writes the header, and so could keep any log from being checked by naming a revision or a card.
        is_unchecked = self.finding == found.UNSUPPORTED and not self.log.crashed
        return is_unchecked or self.finding in (*faults, found.REUSED)

    @property
    def message(self) -> str:
        """What the engine found, with players' names where their seats are known. It may name hidden cards."""
        members = Member.objects.in_bulk(self.seating) if self.log.kind == GameLog.Kind.LOG else {}
        names = {f"Player {at}": members[pk].name for at, pk in enumerate(self.seating, 1) if pk in members}
        return re.sub(r"\bPlayer \d+", lambda seat: names.get(seat[0], seat[0]), self.log.message)

    @property
    def tone(self) -> str:
        """How a page marks the finding: as good news, as a fault for a judge, or as neither."""
        if self.stands:
            return "success"
        if self.finding in (self.Finding.WAITING, self.Finding.NO_RESULT, self.Finding.SPARE, self.Finding.OTHER_VIEW):
            return "info"
        return "error" if self.needs_judge else "warning"
