"""Who plays in an event, and with what."""

import secrets
from urllib.parse import urlencode

from django.apps import apps
from django.conf import settings
from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.urls import reverse

from tournaments.cards.models import Decklist
from tournaments.events.models.events import Event, random_number

TOKEN_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
NAME_LENGTH = 120
GROUP_LENGTH = 60
MOST_AWARDED_BYES = 5
REASON_LENGTH = 200
HIGHEST_TABLE = 99_999
# The `from_round` of a deck that waits for the cut, whose first round has no number yet.
FOR_THE_CUT = 2**15 - 1


def private_token() -> str:
    """79 random bits that can be typed from a printed slip: no letter here passes for another."""
    number, base = secrets.randbelow(len(TOKEN_LETTERS) ** 16), len(TOKEN_LETTERS)
    letters = "".join(TOKEN_LETTERS[number // base**place % base] for place in range(16))
    return "-".join(letters[start : start + 4] for start in range(0, 16, 4))


class Entry(models.Model):
    """What gets paired and ranked: one player, or a team."""

    class Status(models.TextChoices):
        ACTIVE = "active", "Playing"
        WAITING = "waiting", "Waiting list"
        DROPPED = "dropped", "Dropped"
        DISQUALIFIED = "disqualified", "Disqualified"

    event = models.ForeignKey(Event, models.CASCADE, related_name="entries")
    name = models.CharField(max_length=2 * NAME_LENGTH + 48, help_text="As the pairings show it, and unlike any other.")
    status = models.CharField(max_length=12, choices=Status, default=Status.ACTIVE)
    tiebreak = models.PositiveIntegerField(default=random_number, help_text="Settles a full tie.")
    checked_in = models.BooleanField(default=False)
    paid = models.BooleanField(default=False, help_text="A tick for the staff. Topcut takes no money.")
    pod = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Where it drafts or builds, from 1.")
    seat = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Round that table, from 1.")
    group = models.CharField(
        max_length=GROUP_LENGTH, blank=True, help_text="A club or family, kept apart in early rounds."
    )
    awarded_byes = models.PositiveSmallIntegerField(default=0)
    fixed_table = models.PositiveIntegerField(null=True, blank=True)
    missed = models.CharField(
        max_length=8, default="nothing", help_text="What a late entry that waits gets for missed rounds, once admitted."
    )
    published = models.JSONField(
        null=True, blank=True, help_text="Its place, Swiss rank, points and record in an imported file's own standings."
    )
    stamp = models.PositiveIntegerField(
        default=1, help_text="Rises with a change that only its own players' pages show."
    )

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class Adjustment(models.Model):
    """Points that staff gave to an entry or took from it. Everyone who sees the standings sees the reason."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="adjustments")
    points = models.SmallIntegerField()
    reason = models.CharField(max_length=REASON_LENGTH)
    round_number = models.PositiveSmallIntegerField(help_text="It counts from the standings after this round on.")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.points:+}".replace("-", "−")


class Member(models.Model):
    """A person in an entry. The private link stands in for an account."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="members")
    name = models.CharField(max_length=NAME_LENGTH + 16, help_text="Unlike any other in the event.")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="members")
    token = models.CharField(max_length=40, unique=True, default=private_token)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def private_path(self) -> str:
        return reverse("events:private_link", args=[self.token])


class ReplacedLink(models.Model):
    """A private link that no longer works, kept so that whoever opens it can be told why."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="replaced_links")
    token = models.CharField(max_length=40, unique=True)

    def __str__(self) -> str:
        return f"An old link of {self.member}"


class Registrations(models.QuerySet["Registration"]):
    def played(self) -> "Registrations":
        """Each member's first deck, and the later ones that have had a table in a published round.

        Open lists show these alone: a deck handed in for a round to come is its owner's secret.
        """
        its = {name: OuterRef(OuterRef(name)) for name in ("member", "side")}
        successor = Registration.objects.filter(
            from_round__gt=OuterRef(OuterRef("from_round")), from_round__lte=OuterRef("match__round__number"), **its
        )
        tables = apps.get_model("events", "Participant").objects.filter(
            Q(side="") | Q(side=OuterRef("side")),
            ~Exists(successor),
            entry=OuterRef("member__entry"),
            match__table__isnull=False,
            match__round__published__isnull=False,
            match__round__number__gte=OuterRef("from_round"),
        )
        return self.filter(Q(from_round__lte=1) | Exists(tables))


class Registration(models.Model):
    """The deck that a member plays on one side, from one round on. It may be an archetype with no list."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="registrations")
    side = models.CharField(max_length=20, blank=True)
    from_round = models.PositiveSmallIntegerField(default=1)
    decklist = models.ForeignKey(Decklist, models.PROTECT, null=True, related_name="+")
    archetype = models.CharField(max_length=200, blank=True)

    objects = Registrations.as_manager()

    class Meta:
        ordering = ["from_round"]
        constraints = [models.UniqueConstraint(fields=["member", "side", "from_round"], name="one_deck_per_side")]

    def __str__(self) -> str:
        return self.archetype or f"Deck of {self.member}"

    def list_path(self, event: Event) -> str:
        """The list's own page. The event is given, since whoever asks has it at hand."""
        return reverse("events:decklist", args=[event.slug, self.member_id]) + self.list_query

    @property
    def list_query(self) -> str:
        query = {"side": self.side, "round": self.from_round if self.from_round > 1 else ""}
        return f"?{text}" if (text := urlencode({key: value for key, value in query.items() if value})) else ""

    @property
    def since(self) -> str:
        return "for the cut" if self.from_round == FOR_THE_CUT else f"from round {self.from_round}"
