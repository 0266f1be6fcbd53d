"""Forms that set an event up."""

from typing import Any

from django import forms

from tournaments.events.forms.players import NamesField
from tournaments.events.forms.settings import field_for
from tournaments.events.models import Event, Staff
from tournaments.events.options import OPTIONS
from tournaments.events.presets import site_presets
from tournaments.events.queries.settings import BEST_OF, cut_kinds, time_zones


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
    time_zone = forms.ChoiceField(choices=time_zones, initial="UTC")
    names = NamesField(required=False)

    field_order = ["name", "preset"]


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
