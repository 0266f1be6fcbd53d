"""Each setting of an event, declared once: its column, its words and its limits.

The models inherit the columns. The settings page, the API's schema, copying and the archive all read `OPTIONS`.
docs/develop/settings.md shows how to add one.
"""

import datetime
from dataclasses import dataclass
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone

from tournaments.files.events.embedded_settings import MOST_POINTS
from tournaments.rules.pairing.drafts import LARGEST_POD, SMALLEST_POD

Column = TypeVar("Column", bound="models.Field[Any, Any]")

YEARS = range(1901, 3000)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
# The parts of the settings page, in order.
GROUPS = (EVENT, SIGN_UP, DECKS, LIMITED, ROUNDS, LONG_ROUNDS, RESULTS, POINTS, RULES) = (
    "The event",
    "Sign-up",
    "Decks",
    "Draft and sealed",
    "Rounds",
    "Long rounds",
    "Results",
    "Points and tiebreakers",
    "The game's rules",
)


@dataclass(frozen=True)
class Option:
    column: "models.Field[Any, Any]"
    group: str
    label: str
    help: str = ""
    least: int = 0  # of a number, as is `most`
    most: int = 30_000
    fixed: bool = False  # once a round is paired, since stored results and verdicts rest on it
    copied: bool = True  # False for what belongs to one day or one field of players
    needs_engine: bool = False  # a game with no engine does not offer it
    empty: str = ""  # what a list of choices calls choosing none
    after: str = ""  # the setting that it follows on the page, if not the one declared before it
    inside: str = ""  # the event's JSON column that holds it, if it has no column of its own
    api_name: str = ""  # if the API has promised another name
    api_help: str = ""  # if the page's words do not suit a program

    @property
    def name(self) -> str:
        return self.column.name

    @property
    def home(self) -> str:
        """Where the value is kept: "event", "stage", or the name of a JSON column."""
        return self.inside or ("stage" if self.column.model is StageOptions else "event")

    def clean(self, value: Any) -> Any:
        """The value as it is stored. Raises `ValidationError` if it is outside the setting's limits."""
        if self.column.is_relation or isinstance(self.column, models.JSONField):
            return value
        if value in (None, "") and not self.column.blank:
            raise ValidationError("This field is required.")
        is_number = isinstance(self.column, models.IntegerField | models.DecimalField)
        if is_number and (value := self.column.to_python(value)) is not None:
            MinValueValidator(self.least)(value)
            MaxValueValidator(self.most)(value)
        value = self.column.clean(value, None)
        if isinstance(value, datetime.date) and value.year not in YEARS:
            raise ValidationError(f"Check the year, {value.year}.")
        return value


_declared: list[Option] = []


def option(column: Column, group: str, label: str, help: str = "", **rest: Any) -> Column:
    """Declare a setting. It returns the column, for the model. `rest` are any other fields of `Option`."""
    _declared.append(Option(column, group, label, help, **rest))
    return column


def _count(default: int) -> "models.PositiveSmallIntegerField[int, int]":
    return models.PositiveSmallIntegerField(default=default)


def _count_or_none(**choices: Any) -> "models.PositiveSmallIntegerField[int | None, int | None]":
    return models.PositiveSmallIntegerField(null=True, blank=True, **choices)


def _line(length: int = 200) -> "models.CharField[str, str]":
    return models.CharField(max_length=length, blank=True)


def _switch(*, on: bool = False) -> "models.BooleanField[bool, bool]":
    return models.BooleanField(default=on)


class StageOptions(models.Model):
    """The settings of a stage. An event's settings page shows those of its main stage."""

    class Kind(models.TextChoices):
        SWISS = "best-of", "Swiss"
        DOUBLE_SIDED = "double-sided", "Double-sided Swiss"
        SINGLE_SIDED = "single-sided", "Single-sided Swiss"
        PODS = "pods", "Swiss in pods"
        ROUND_ROBIN = "round-robin", "Round robin"
        SINGLE = "single", "Single elimination"
        RESEEDED = "reseeded", "Single elimination, reseeded each round"
        DOUBLE = "double", "Double elimination"
        FINAL_TABLE = "final-table", "A final table"
        RECORDED = "recorded", "Played elsewhere"

    kind = option(
        models.CharField(max_length=24, choices=Kind, default=Kind.SWISS),
        ROUNDS,
        "Pairing",
        fixed=True,
        api_name="pairing",
        api_help="Of the rounds before the cut.",
    )
    best_of = option(
        _count(default=3),
        ROUNDS,
        "Matches",
        least=1,
        most=9,
        fixed=True,
        api_help="1, 3 or 5. The preset decides for pods and sides, where 2 is a game on each side.",
    )
    minutes = option(_count(default=50), ROUNDS, "Minutes a round", least=1, api_name="round_minutes")
    planned_rounds = option(
        _count_or_none(), ROUNDS, "Rounds", "Leave empty to go by attendance. 0 plays only the cut.", copied=False
    )
    apart_rounds = option(
        _count(default=0), ROUNDS, "Rounds that keep groups apart", "Give a player a group on their page."
    )
    day_one_rounds = option(_count_or_none(), ROUNDS, "Rounds on day one", "Leave empty for a one-day event.", least=1)
    day_two_points = option(_count_or_none(), ROUNDS, "Points that reach day two")
    last_round_down = option(_switch(), ROUNDS, "Pair the last round down the standings")

    class Meta:
        abstract = True


class EventOptions(models.Model):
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
        CUT = "cut", "In the cut, for its players; the rest at the end"
        START = "start", "When round 1 starts"
        NEVER = "never", "Never"

    class Sideboarding(models.TextChoices):
        BETWEEN = "between", "Between games"
        BEFORE = "before", "Also before game 1, after showing the decks' leaders"
        OFF = "off", "Off"

    class DeckChanges(models.TextChoices):
        NEVER = "never", "Never"
        ROUND = "round", "Before each round"
        CUT = "cut", "Once, for the cut"

    class Limited(models.TextChoices):
        NO = "no", "Bring their own decks"
        DRAFT = "draft", "Draft in pods, and play inside them"
        SEALED = "sealed", "Build from sealed packs"

    name = option(
        models.CharField(max_length=120),
        EVENT,
        "Event name",
        copied=False,
        api_help="The slug is made from the first name, and then stays.",
    )
    date = option(
        models.DateField(default=timezone.localdate),
        EVENT,
        "Date",
        copied=False,
        api_help="The first day. It decides which ban list holds.",
    )
    # A time on the wall, so that it holds through a change of date and of summer time.
    start_time = option(
        models.TimeField(null=True, blank=True),
        EVENT,
        "Starts at",
        api_name="starts_at",
        api_help="Setting it also sets `date`. A later change of `date` or `time_zone` keeps the time on the clock.",
    )
    time_zone = option(
        models.CharField(max_length=60, default="UTC"),
        EVENT,
        "Time zone",
        api_help="An IANA name, such as Europe/Berlin.",
    )
    visibility = option(
        models.CharField(max_length=12, choices=Visibility, default=Visibility.PUBLIC), EVENT, "Visibility"
    )
    venue = option(_line(), EVENT, "Venue")
    fee = option(
        models.DecimalField(max_digits=9, decimal_places=2, null=True, blank=True),
        EVENT,
        "Entry fee",
        "0 is free. Topcut takes no money.",
        most=1_000_000,
        api_help="For each entry, in `currency`. 0 is free. Topcut takes no money.",
    )
    currency = option(_line(8), EVENT, "Currency", "Such as €, $ or kr.")
    prizes = option(_line(300), EVENT, "Prizes")
    contact = option(_line(), EVENT, "Contact", "Everyone who can see the event sees this.")
    description = option(models.TextField(blank=True), EVENT, "Notes for players")

    cap = option(
        models.PositiveIntegerField(null=True, blank=True),
        SIGN_UP,
        "Cap",
        "Later entries go on a waiting list.",
        least=2,
        most=100_000,
    )
    sign_up_deadline = option(models.DateTimeField(null=True, blank=True), SIGN_UP, "Sign-up closes", copied=False)
    self_sign_up = option(_switch(on=True), SIGN_UP, "Players can sign up themselves")
    check_in = option(_switch(), SIGN_UP, "Players must check in", "Whoever has not is dropped when round 1 is paired.")

    decklists = option(
        models.CharField(max_length=12, choices=Decklists, default=Decklists.OPTIONAL), DECKS, "Decklists"
    )
    open_lists = option(
        models.CharField(max_length=12, choices=OpenLists, default=OpenLists.END), DECKS, "Everyone sees the decklists"
    )
    decklist_deadline = option(models.DateTimeField(null=True, blank=True), DECKS, "Decklists are due", copied=False)
    sideboarding = option(
        models.CharField(max_length=12, choices=Sideboarding, default=Sideboarding.BETWEEN), DECKS, "Sideboarding"
    )
    deck_changes = option(
        models.CharField(max_length=8, choices=DeckChanges, default=DeckChanges.NEVER),
        DECKS,
        "Players may change decks",
        "A change is secret, and takes effect when its round is published.",
    )
    accept_unknown_cards = option(
        _switch(),
        DECKS,
        "Accept unknown cards, with a warning",
        "For a set that is newer than this site's cards.",
        needs_engine=True,
    )

    limited = option(
        models.CharField(max_length=8, choices=Limited, default=Limited.NO), LIMITED, "Players", fixed=True
    )
    pod_size = option(
        _count(default=LARGEST_POD),
        LIMITED,
        "Players in a pod",
        f"From {SMALLEST_POD} to {LARGEST_POD}. Pods come as near to this as the field allows.",
        least=SMALLEST_POD,
        most=LARGEST_POD,
    )
    draft_minutes = option(_count(default=45), LIMITED, "Minutes to draft", least=1, most=24 * 60)
    build_minutes = option(_count(default=25), LIMITED, "Minutes to build a deck", least=1, most=24 * 60)

    cut_size = option(
        _count_or_none(),
        ROUNDS,
        "Cut to the top",
        "Leave empty to go by attendance. 0 is no cut.",
        copied=False,
        after="planned_rounds",
    )

    round_days = option(
        _count_or_none(),
        LONG_ROUNDS,
        "Days a round",
        "Gives rounds a deadline. Leave empty for a clock.",
        least=1,
        most=90,
    )
    deadline_weekday = option(
        _count_or_none(choices=list(enumerate(WEEKDAYS))),
        LONG_ROUNDS,
        "Rounds end on",
        "The day holds even if you pair a round two days late.",
        empty="Any day",
        api_help="The day on which rounds with a deadline end. Null for any day.",
    )
    deadline_time = option(
        models.TimeField(default=datetime.time(23, 59)),
        LONG_ROUNDS,
        "Rounds end at",
        "In the event's time zone, in summer and in winter.",
    )

    self_reporting = option(_switch(on=True), RESULTS, "Players report their own results")
    require_logs = option(
        _switch(),
        RESULTS,
        "A result needs a log of each game",
        "Staff can still enter or confirm one without.",
        needs_engine=True,
    )
    confirm_after = option(
        models.PositiveIntegerField(null=True, blank=True),
        RESULTS,
        "Minutes until an undisputed report counts",
        "1440 is a day. Leave empty to wait for the opponent.",
        api_name="confirm_after_minutes",
    )
    online_play = option(_switch(), RESULTS, "Matches can be played on this site", needs_engine=True)
    spectators = option(_switch(), RESULTS, "Anyone who can see the event may watch those games", needs_engine=True)
    move_minutes = option(
        _count_or_none(),
        RESULTS,
        "Minutes until an idle player forfeits there",
        "Leave empty for no limit.",
        least=1,
        needs_engine=True,
    )

    second_points = option(
        _count_or_none(),
        POINTS,
        "Points for second place in a pod",
        "Leave empty to count only the winner.",
        most=MOST_POINTS,
        fixed=True,
        after="bye",
    )
    third_points = option(
        _count_or_none(),
        POINTS,
        "Points for third place",
        "Fourth place is a loss.",
        most=MOST_POINTS,
        fixed=True,
        after="bye",
    )

    format = option(
        models.CharField(max_length=40, blank=True),
        RULES,
        "Format",
        fixed=True,
        needs_engine=True,
        api_help="One of the game's `formats`.",
    )
    card_set = option(
        models.ForeignKey("cards.CardSet", models.PROTECT, null=True, blank=True, related_name="+"),
        RULES,
        "Card set",
        fixed=True,
        needs_engine=True,
        empty="The site's own",
        api_help="One of the game's `card_sets`, or null for the site's own cards.",
    )
    options = option(
        models.JSONField(default=dict, blank=True),
        RULES,
        "Options",
        fixed=True,
        api_help="Those of the game's `options` that differ from their defaults.",
    )

    class Meta:
        abstract = True


# These are kept in two JSON columns, in the form that `rules.Scoring` and `rules.StandingsSettings` read.
for _result in ("win", "draw", "loss", "bye"):
    option(
        models.PositiveSmallIntegerField(name=_result),
        POINTS,
        f"Points for a {_result}",
        most=MOST_POINTS,
        fixed=True,
        inside="points",
        api_name=f"{_result}_points",
    )
option(
    models.JSONField(name="tiebreakers"),
    POINTS,
    "Tiebreakers",
    inside="tiebreaking",
    api_help="In order, and at most three.",
)
option(
    models.TextField(name="floor"),
    POINTS,
    "Least win rate",
    inside="tiebreaking",
    api_help="The least that a win rate counts as in a tiebreaker.",
)
option(
    models.BooleanField(name="raw_gw"),
    POINTS,
    "Show a player's own game-win rate without that floor",
    inside="tiebreaking",
    api_help="A player's own game-win rate has no floor.",
)
option(
    models.BooleanField(name="head_to_head"),
    POINTS,
    "Two who are still tied go by their own match",
    inside="tiebreaking",
)


def _place_on_the_page(each: Option) -> tuple[int, int, bool]:
    names = [other.name for other in _declared]
    return GROUPS.index(each.group), names.index(each.after or each.name), bool(each.after)


OPTIONS = {each.name: each for each in sorted(_declared, key=_place_on_the_page)}


def names_in(home: str) -> list[str]:
    return [name for name, each in OPTIONS.items() if each.home == home]
