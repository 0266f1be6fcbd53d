"""Forms about one or more players."""

from typing import Any

from django import forms

from tournaments.events.models import Event, Penalty
from tournaments.events.models.entries import GROUP_LENGTH, HIGHEST_TABLE, MOST_AWARDED_BYES, NAME_LENGTH, REASON_LENGTH
from tournaments.events.services.results.judging import INFRACTION_LENGTH, NOTE_LENGTH

MOST_PASTED_NAMES = 5_000


class NamesField(forms.CharField):
    def __init__(self, *, required: bool = True) -> None:
        help_text = "One a line, and a team as “First, Second”. They need no account: each gets a private link."
        super().__init__(
            label="Players' names", widget=forms.Textarea({"rows": 5}), help_text=help_text, required=required
        )

    def clean(self, value: Any) -> Any:
        names = [line for line in super().clean(value).splitlines() if line.strip()]
        if len(names) > MOST_PASTED_NAMES:
            raise forms.ValidationError(f"Add at most {MOST_PASTED_NAMES:,} players at a time.")
        return names


class NamesForm(forms.Form):
    names = NamesField()
    checked_in = forms.BooleanField(label="They are here: check them in", required=False)
    missed = forms.ChoiceField(
        label="For the rounds that they missed",
        choices=[("nothing", "Nothing"), ("losses", "Losses"), ("byes", "Byes")],
    )

    def __init__(self, event: Event, *args: Any) -> None:
        super().__init__(*args)
        started = event.status != Event.Status.SIGN_UP
        if not started:
            del self.fields["missed"]
        if started or not event.check_in:
            del self.fields["checked_in"]


class EntryForm(forms.Form):
    based_on = forms.CharField(widget=forms.HiddenInput)
    name = forms.CharField(max_length=2 * NAME_LENGTH + 16)
    group = forms.CharField(
        max_length=GROUP_LENGTH, required=False, help_text="A club or a family, to keep apart in early rounds."
    )
    awarded_byes = forms.IntegerField(min_value=0, max_value=MOST_AWARDED_BYES)
    fixed_table = forms.IntegerField(
        min_value=1, max_value=HIGHEST_TABLE, required=False, help_text="For a player who cannot move."
    )


class DeckForm(forms.Form):
    based_on = forms.CharField(widget=forms.HiddenInput, required=False, empty_value=None)
    text = forms.CharField(
        label="Decklist",
        required=False,
        strip=False,  # Problems are named by line, so the lines must stay where they were typed.
        max_length=100_000,
        widget=forms.Textarea,
        help_text="Paste it from your deck builder, or type a card a line, as in “3 Card Name”. "
        "Put any sideboard last, under the heading “Sideboard”.",
    )
    file = forms.FileField(label="Or a file from your deck builder", required=False)
    archetype = forms.CharField(
        max_length=200,
        required=False,
        widget=forms.TextInput({"list": "archetypes", "autocomplete": "off"}),
        help_text="Enough on its own, if you have no list.",
    )
    from_now_on = forms.BooleanField(
        label="This is a change of deck: finished rounds keep the old list",
        required=False,
        initial=True,
        help_text="Untick it if the list was only mistyped.",
    )


class PenaltyForm(forms.Form):
    level = forms.ChoiceField(label="Penalty", choices=Penalty.Level, initial=Penalty.Level.WARNING)
    infraction = forms.CharField(
        label="For what", max_length=INFRACTION_LENGTH, required=False, help_text="The player sees this."
    )
    note = forms.CharField(
        label="Private note", max_length=NOTE_LENGTH, required=False, widget=forms.Textarea({"rows": 2})
    )


class AdjustmentForm(forms.Form):
    points = forms.IntegerField(label="Points to add", help_text="To take some away, type a number such as -1.")
    reason = forms.CharField(max_length=REASON_LENGTH, help_text="It shows in the standings.")
