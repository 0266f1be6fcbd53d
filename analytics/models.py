"""Counted events, which are a cache that can be rebuilt, and the archetypes' names, which are not."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any, TypeVar

from django.conf import settings
from django.db import models
from django.db.models.expressions import RawSQL

from tournaments.cards.models import Decklist
from tournaments.events.models import Event
from tournaments.jobs.pacing import batches

# Raise this when `analytics.store.packing` or the meaning of a sum changes, and every event is counted again.
LAYOUT = 5

NAME_LENGTH = 200
# How many values one query names, well under any database's limit.
BATCH = 5000

Row = TypeVar("Row")


class Label(models.Model):
    """A number for the name of a card, player, archetype or side, so that events' arrays can be joined end to end."""

    text = models.TextField(unique=True)

    def __str__(self) -> str:
        return self.text

    @staticmethod
    def numbers(texts: Iterable[str]) -> dict[str, int]:
        wanted = set(texts)
        known = dict(in_batches(Label.objects.values_list("text", "pk"), "text", wanted))
        # Sorted, so that two workers lock new rows in the same order.
        if new := sorted(wanted - known.keys()):
            Label.objects.bulk_create([Label(text=text) for text in new], ignore_conflicts=True)
            known.update(in_batches(Label.objects.values_list("text", "pk"), "text", new))
        return known

    @staticmethod
    def texts(numbers: Collection[int]) -> dict[int, str]:
        return dict(in_batches(Label.objects.values_list("pk", "text"), "pk", numbers))


class Tally(models.Model):
    """One event as counted at one revision, or one day's games outside events.

    Who may see it is decided when it is read.
    """

    event = models.OneToOneField(Event, models.CASCADE, null=True, related_name="tally")
    game = models.CharField(max_length=40, blank=True, help_text="Of a day; an event has its own.")
    of_replays = models.BooleanField(default=False, help_text="A day of shared replays, and not of ranked games.")
    day = models.DateField(null=True)
    format = models.CharField(max_length=200, blank=True, help_text="Of a day; an event has its own.")
    revision = models.PositiveIntegerField(help_text="For a day, a number that changes with its games.")
    layout = models.PositiveSmallIntegerField()
    stamp = models.BigIntegerField(help_text="Random, and new with every count.")
    status = models.CharField(
        max_length=12, blank=True, help_text="The event's, which decides whether it has final places."
    )
    provisional = models.BooleanField(help_text="Its lists were secret, so their clusters were not kept.")
    mode = models.CharField(max_length=12)
    entries = models.PositiveIntegerField()

    # Packed records. SQLite reaches a column by walking those before it, so the least read come last.
    decks = models.BinaryField()
    seats = models.BinaryField()
    lines = models.BinaryField()
    swaps = models.BinaryField()
    sideboards = models.BinaryField()
    log_sums = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "of_replays", "day", "format"], name="one_tally_a_day")]
        # Listing the tallies must not walk past their packed records to reach the event's column.
        indexes = [models.Index(fields=["layout", "event", "status", "stamp", "mode", "entries"], name="tally_listing")]

    def __str__(self) -> str:
        return f"{self.event or self.day} at revision {self.revision}"


class Month(models.Model):
    """A roll-up of like events. A page uses it only if it counts every tally in it, as they are now."""

    key = models.TextField(unique=True)
    game = models.CharField(max_length=40)
    stamps = models.BinaryField(help_text="Packed: those of the tallies added up.")

    def __str__(self) -> str:
        return self.key


class MonthSums(models.Model):
    month = models.ForeignKey(Month, models.CASCADE, related_name="parts")
    part = models.IntegerField(help_text="A kind of deck, or one of the totals named in analytics.store.months.")
    log_sums = models.BinaryField()

    def __str__(self) -> str:
        return f"{self.month}, part {self.part}"


class Ratings(models.Model):
    """Every player's rating after some tallies, for one game, one way to play it, and one format or all."""

    key = models.TextField(unique=True)
    stamps = models.BinaryField(help_text="Packed: those of the tallies rated, in order.")
    ratings = models.BinaryField()

    def __str__(self) -> str:
        return self.key


class ListCluster(models.Model):
    """An archetype found among open decklists, for later lists to join."""

    game = models.CharField(max_length=40)
    name = models.CharField(max_length=NAME_LENGTH)
    centre = models.JSONField(help_text="The mean copies of each card in the lists that founded it.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "name"], name="one_cluster_per_name")]

    def __str__(self) -> str:
        return self.name


class ClusteredList(models.Model):
    """A list keeps its cluster, so that counting again never moves it."""

    decklist = models.OneToOneField(Decklist, models.CASCADE, primary_key=True, related_name="+")
    cluster = models.ForeignKey(ListCluster, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"{self.decklist} in {self.cluster}"


class Renaming(models.Model):
    """The name that pages give an archetype. Archetypes that are given the same name are merged."""

    game = models.CharField(max_length=40)
    archetype = models.CharField(max_length=NAME_LENGTH)
    shown_as = models.CharField(max_length=NAME_LENGTH)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "archetype"], name="one_renaming_per_archetype")]

    def __str__(self) -> str:
        return f"{self.archetype} as {self.shown_as}"


class CommunityRules(models.Model):
    """The rules of one format that were loaded in MTGOFormatData's layout."""

    game = models.CharField(max_length=40)
    format = models.CharField(max_length=120, blank=True, help_text="In lower case; empty for every format.")
    count = models.PositiveIntegerField()
    digest = models.CharField(max_length=64, help_text="Of the content, so that a process reads that only once.")
    content = models.TextField(help_text="The JSON of `analytics.archetypes.rules.Rules`.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "format"], name="one_set_of_rules_per_format")]

    def __str__(self) -> str:
        return f"{self.game} {self.format}"


class Curated(models.Model):
    """Something that an organizer or the site's owner has named, for everyone's pages."""

    game = models.CharField(max_length=40, db_index=True)
    format = models.CharField(max_length=200, blank=True, help_text="In lower case; empty for every format.")
    name = models.CharField(max_length=NAME_LENGTH)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    by_owner = models.BooleanField(default=False)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name


class NamingRule(Curated):
    """A deck has this name if, outside its sideboard, it has these cards and not those."""

    has = models.JSONField(default=list)
    has_one_of = models.JSONField(default=list)
    lacks = models.JSONField(default=list)
    from_file = models.BooleanField(default=False, help_text="The next file for its format replaces it.")

    @property
    def cards(self) -> tuple[list[str], list[str], list[str]]:
        return self.has, self.has_one_of, self.lacks


class NamedPeriod(Curated):
    """It begins with a set's release or a ban list, and lasts until the format's next one."""

    starts = models.DateField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "format", "starts"], name="one_period_a_day")]


class FormerName(models.Model):
    """A name that an archetype was once shown under, so that an address with that name still leads to it."""

    game = models.CharField(max_length=40)
    name = models.CharField(max_length=NAME_LENGTH)
    archetype = models.CharField(max_length=NAME_LENGTH)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "name"], name="one_archetype_per_former_name")]

    def __str__(self) -> str:
        return self.name


def uncounted(events: models.QuerySet[Event]) -> models.QuerySet[Event]:
    """Those of the events whose tally is missing or out of date."""
    same = {field: models.OuterRef(field) for field in ("revision", "status")}
    current = Tally.objects.filter(event=models.OuterRef("pk"), layout=LAYOUT, **same)
    opened = models.Q(tally__provisional=True) & models.Exists(
        Event.feeding_statistics().filter(pk=models.OuterRef("pk"))
    )
    return events.filter(~models.Exists(current) | opened)


def in_batches(rows: "models.QuerySet[Any, Row]", field: str, values: Collection[object]) -> Iterator[Row]:
    """The rows whose field has one of the values, however many those are."""
    for batch in batches(list(values), BATCH):
        # Django takes longer to prepare a thousand numbers than the database does to find their rows.
        is_plain = all(type(value) is int for value in batch)
        yield from rows.filter(**{f"{field}__in": RawSQL(",".join(map(str, batch)), ()) if is_plain else batch})


def recount_game(game: str, format: str = "", **_: object) -> None:
    """After a change to what names a game's decks. The old figures stand until the sweep has counted it again."""
    # Databases differ on the case of letters outside ASCII, so such a name has every format counted.
    alike = {"format__iexact": format} if format and format.isascii() else {}
    Event.objects.filter(game=game, **alike).update(revision=models.F("revision") + 1)
    # With another stamp, a count of the day that is under way is not stored.
    Tally.objects.filter(game=game, event=None, **alike).update(revision=0, stamp=models.F("stamp") - 1)
