"""The forms of a season."""

from typing import Any

from django import forms

from tournaments.events.models import Event
from tournaments.events.queries.settings import cut_kinds
from tournaments.seasons.models import Season
from tournaments.seasons.points import MOST_POINTS, read_places, write_places


def _points(label: str, initial: int) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=0, max_value=MOST_POINTS, initial=initial)


class PlacesField(forms.CharField):
    def prepare_value(self, value: Any) -> Any:
        return write_places(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> Any:
        try:
            return read_places(super().clean(value))
        except ValueError as fault:
            raise forms.ValidationError(str(fault)) from None


class SeasonForm(forms.Form):
    based_on = forms.CharField(widget=forms.HiddenInput, required=False, empty_value=None)
    name = forms.CharField(max_length=120)
    description = forms.CharField(max_length=5000, required=False, widget=forms.Textarea({"rows": 2}))
    matches = forms.ChoiceField(
        label="Points for matches",
        choices=Season.Matches,
        initial=Season.Matches.EVENT,
        widget=forms.RadioSelect,
        help_text="A bye is a win. The matches of a cut count only through the final places.",
    )
    win, draw, loss = _points("A win", 3), _points("A draw", 1), _points("A loss", 0)
    places = PlacesField(
        label="Points by place",
        max_length=10_000,
        required=False,
        help_text="From first place down, as in “10, 7, 3-4: 5, 5-8: 2”. They count once an event is over.",
    )
    attendance = _points("Points for attending", 0)
    best = forms.IntegerField(
        label="Best events that count", min_value=1, max_value=1000, required=False, help_text="Empty for all of them."
    )

    def add_prefix(self, field_name: str) -> str:
        # In a browser, a field called "matches" hides the form's own method of that name, which scripts call.
        return "for_matches" if field_name == "matches" else field_name


class KeeperForm(forms.Form):
    username = forms.CharField(max_length=150, widget=forms.TextInput({"autocapitalize": "none"}))


class FinalForm(forms.Form):
    name = forms.CharField(max_length=120)
    date = forms.DateField(widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))
    size = forms.IntegerField(label="Players", min_value=2, max_value=1024)
    bracket = forms.ChoiceField(label="Played as", required=False)

    def __init__(self, like: Event, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        kinds = [(kind.value, kind.label) for kind in cut_kinds(like)]
        self.fields["bracket"].choices = [*kinds, ("", "Swiss or round robin first")]  # type: ignore[attr-defined]
        self.fields["bracket"].initial = kinds[0][0]
