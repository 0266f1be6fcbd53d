"""Forms that set an event up."""

from typing import Any

from django import forms

from tournaments.events.forms.players import NamesField
from tournaments.events.forms.settings import field_for
from tournaments.events.models import Event, Series, Staff
from tournaments.events.models.series import LONGEST_GAP, SERIES_NAME_LENGTH
from tournaments.events.options import OPTIONS, WEEKDAYS
from tournaments.events.presets import site_presets
from tournaments.events.queries.settings import BEST_OF, cut_kinds, time_zones
from tournaments.events.times import UNKNOWN_ZONE

GAPS = [(1, "Every week"), *((weeks, f"Every {weeks} weeks") for weeks in range(2, LONGEST_GAP + 1))]
FOR_THE_SCHEDULE = ("start_time", "every_weeks", "venue", "fee", "currency", "prizes", "contact")


class CopyForm(forms.Form):
    name = field_for(OPTIONS["name"])
    date = field_for(OPTIONS["date"])


class NewEventForm(CopyForm):
    preset = forms.ChoiceField(
        label="Game", choices=lambda: [(key, each.title) for key, each in site_presets().items()]
    )
    best_of = forms.TypedChoiceField(
        label="Matches", coerce=int, empty_value=None, required=False, choices=[("", "As usual for the game"), *BEST_OF]
    )
    online_league = forms.TypedChoiceField(
        label="Played",
        coerce=bool,
        empty_value=None,
        required=False,
        choices=[("", "In one sitting, on a clock"), ("league", "As an online league, a round a week")],
    )
    visibility = field_for(OPTIONS["visibility"])
    time_zone = forms.ChoiceField(choices=time_zones, initial="UTC", error_messages={"invalid_choice": UNKNOWN_ZONE})
    names = NamesField(required=False)

    start_time = field_for(OPTIONS["start_time"])
    every_weeks = forms.TypedChoiceField(
        label="Repeats", coerce=int, empty_value=None, required=False, choices=[("", "Never"), *GAPS]
    )
    venue = field_for(OPTIONS["venue"])
    fee = field_for(OPTIONS["fee"])
    currency = field_for(OPTIONS["currency"])
    prizes = field_for(OPTIONS["prizes"])
    contact = field_for(OPTIONS["contact"])

    field_order = ["name", "preset"]

    def main_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in FOR_THE_SCHEDULE]

    def schedule_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in FOR_THE_SCHEDULE]


class RepeatForm(forms.Form):
    name = forms.CharField(max_length=SERIES_NAME_LENGTH, help_text="Each event adds its date to this.")
    every_weeks = forms.TypedChoiceField(label="Repeats", coerce=int, choices=GAPS)
    weekday = forms.TypedChoiceField(label="On", coerce=int, choices=list(enumerate(WEEKDAYS)))
    start_time = forms.TimeField(label="At", widget=forms.TimeInput({"type": "time"}, "%H:%M"))
    until = forms.DateField(
        label="Last day",
        required=False,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        validators=[OPTIONS["date"].clean],
        help_text="Leave empty to go on until you stop it.",
    )

    def __init__(self, event: Event, series: Series | None, typed: Any) -> None:
        fresh = {"name": event.name, "weekday": event.date.weekday(), "start_time": event.start_time}
        super().__init__(typed, initial={name: getattr(series, name) for name in self.base_fields} if series else fresh)
        self.fields["every_weeks"].disabled = self.fields["weekday"].disabled = series is not None


class MoveForm(forms.Form):
    date = field_for(OPTIONS["date"])
    start_time = field_for(OPTIONS["start_time"])


class StaffForm(forms.Form):
    username = forms.CharField(max_length=150)
    role = forms.ChoiceField(
        choices=[*Staff.Role.choices[::-1], ("", "Not on the staff")], required=False, initial="judge"
    )


class CutForm(forms.Form):
    size = forms.IntegerField(label="Players in the cut", min_value=2, max_value=OPTIONS["cut_size"].most)
    kind = forms.ChoiceField(label="Bracket")
    best_of = forms.TypedChoiceField(label="Matches", coerce=int, choices=BEST_OF)
    third_place = forms.BooleanField(label="Play for third place (single elimination)", required=False)

    def __init__(self, event: Event, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["kind"] = forms.ChoiceField(label="Bracket", choices=[(k.value, k.label) for k in cut_kinds(event)])
        if event.sides or event.mode == Event.Mode.PODS:
            del self.fields["best_of"]
        if event.mode == Event.Mode.PODS:
            del self.fields["third_place"]
