"""Lists of regulars, what ties them to events, and seasons."""

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from tournaments.accounts.models import User
from tournaments.events.models import Event, Member
from tournaments.seasons.points import Points

RENAMED, MERGED = ~models.Q(former_names=[]), models.Q(merged_into__isnull=False)


class PlayerList(models.Model):
    """One organizer's regulars. The site's own list is kept by its owners and by commands."""

    owner = models.OneToOneField(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="player_list")
    of_site = models.BooleanField(default=False)
    declined = models.ManyToManyField(
        settings.AUTH_USER_MODEL, related_name="declined_lists", help_text="Accounts that this list may not use."
    )
    changed = models.DateTimeField(default=timezone.now)
    compared = models.DateTimeField(null=True, help_text="The change as of which its likely duplicates are stored.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["of_site"], condition=models.Q(of_site=True), name="one_list_of_the_site")
        ]

    def __str__(self) -> str:
        return "The site's regulars" if self.of_site else f"The regulars of {self.owner or 'a former user'}"


class Regular(models.Model):
    """A merge only points one regular at another, and moves nothing. So undoing it is exact, whatever came after."""

    player_list = models.ForeignKey(PlayerList, models.CASCADE, related_name="regulars")
    name = models.CharField(max_length=160, help_text="Unlike any other on the list.")
    key = models.TextField(help_text="The name without its case, accents and spaces.")
    former_names = models.JSONField(default=list)
    by_hand = models.BooleanField(default=False, help_text="The list's keeper chose the name.")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="regulars")
    merged_into = models.ForeignKey("self", models.SET_NULL, null=True, related_name="merged")
    removed = models.BooleanField(default=False, help_text="No longer offered, but still one player in past events.")
    unlike = models.ManyToManyField("self", help_text="Known to be somebody else, so never suggested as a duplicate.")

    class Meta:
        ordering = ["pk"]
        indexes = [
            # It holds all that a search or a count reads, so that neither opens the table.
            models.Index(fields=["player_list", "key", "removed", "merged_into"], name="regulars_by_key"),
            models.Index(fields=["player_list"], condition=RENAMED, name="renamed_regulars"),
            models.Index(fields=["player_list"], condition=MERGED, name="merged_regulars"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("seasons:regular", args=[self.pk])


class LikelyDuplicate(models.Model):
    """Two regulars who may be one player. A long list is compared by the worker, and not while its page loads."""

    player_list = models.ForeignKey(PlayerList, models.CASCADE, related_name="likely_duplicates")
    kept = models.ForeignKey(Regular, models.CASCADE, related_name="+")
    other = models.ForeignKey(Regular, models.CASCADE, related_name="+")
    why = models.CharField(max_length=40)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.kept} and {self.other}"


class Listing(models.Model):
    """An event whose players are on a list. An event may be on the list of each of its organizers."""

    player_list = models.ForeignKey(PlayerList, models.CASCADE, related_name="listings")
    event = models.ForeignKey(Event, models.CASCADE, related_name="listings")
    stale = models.BooleanField(default=False, help_text="The event has yet to hear of a change.")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["event", "player_list"], name="one_listing_per_list")]
        indexes = [models.Index(fields=["player_list"], condition=models.Q(stale=True), name="stale_listings")]

    def __str__(self) -> str:
        return f"{self.event} in {self.player_list}"


class Appearance(models.Model):
    """A member of an event is this regular."""

    listing = models.ForeignKey(Listing, models.CASCADE, related_name="appearances")
    member = models.ForeignKey(Member, models.CASCADE, related_name="appearances")
    regular = models.ForeignKey(Regular, models.CASCADE, related_name="appearances")
    name = models.CharField(max_length=160, help_text="The member's, when matched.")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", help_text="The member's, when matched."
    )
    lent = models.BooleanField(default=False, help_text="The member's account came from the list.")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["member", "listing"], name="one_regular_per_member")]

    def __str__(self) -> str:
        return f"{self.name} is {self.regular}"


class StoredFinishes(models.Model):
    """How each entry did in a finished event, so that a season's table need not work out its standings again."""

    event = models.OneToOneField(Event, models.CASCADE, primary_key=True, related_name="stored_finishes")
    version = models.PositiveIntegerField(help_text="The event's, when they were worked out.")
    layout = models.PositiveSmallIntegerField()
    rows = models.JSONField(help_text="For each entry, its id and then the fields of a `Finish`.")

    def __str__(self) -> str:
        return f"The finishes of {self.event}"


class Season(models.Model):
    """A series of events with one points table. Its list says who is who."""

    class Matches(models.TextChoices):
        EVENT = "event", "Each event's own match points"
        RECORD = "record", "Your own points for a win, a draw and a loss"
        NONE = "none", "Nothing"

    slug = models.SlugField(max_length=80, unique=True)
    name = models.CharField(max_length=120)
    description = models.TextField(blank=True)
    player_list = models.ForeignKey(PlayerList, models.CASCADE, related_name="seasons")
    events = models.ManyToManyField(Event, related_name="seasons")
    keepers = models.ManyToManyField(
        settings.AUTH_USER_MODEL, related_name="kept_seasons", help_text="Who runs it, beside the owner of its list."
    )
    final = models.ForeignKey(Event, models.SET_NULL, null=True, blank=True, related_name="final_of")

    matches = models.CharField(max_length=8, choices=Matches, default=Matches.EVENT)
    win = models.PositiveSmallIntegerField(default=3)
    draw = models.PositiveSmallIntegerField(default=1)
    loss = models.PositiveSmallIntegerField(default=0)
    places = models.JSONField(default=list, blank=True, help_text="The points for each place, from first.")
    attendance = models.PositiveSmallIntegerField(default=0)
    best = models.PositiveSmallIntegerField(null=True, blank=True, help_text="How many of a player's events count.")

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("seasons:season", args=[self.slug])

    @property
    def points(self) -> Points:
        record = (self.win, self.draw, self.loss) if self.matches == self.Matches.RECORD else (0, 0, 0)
        return Points(self.matches == self.Matches.EVENT, record, tuple(self.places), self.attendance, self.best)

    def public_events(self) -> models.QuerySet[Event]:
        """All that the table counts or names, oldest first."""
        return self.events.filter(visibility=Event.Visibility.PUBLIC).order_by("date", "pk")

    def is_run_by(self, user: object) -> bool:
        return isinstance(user, User) and (self.is_owned_by(user) or self.keepers.contains(user))

    def is_owned_by(self, user: User) -> bool:
        return user.is_superuser or self.player_list.owner_id == user.pk
