"""What the preview of an import asks."""

from dataclasses import replace

from django import forms

from tournaments.cards.forms import encoding_field
from tournaments.cards.games import game_choices
from tournaments.events.importing.previews import Choices, Preview
from tournaments.events.models import Event

AS_IN_THE_FILE = ("", "As each file says")
OVER, GOES_ON = "no", "on"


class ImportForm(forms.Form):
    """An empty answer leaves the matter to the file."""

    unfinished = forms.ChoiceField(
        label="Is the event over?",
        choices=[AS_IN_THE_FILE, (OVER, "Yes, these are the final results"), (GOES_ON, "No, go on with it here")],
        widget=forms.RadioSelect,
        required=False,
    )
    visibility = forms.ChoiceField(
        choices=[("", "Public, unless an archive or an earlier import says otherwise"), *Event.Visibility.choices],
        required=False,
    )
    name = forms.CharField(max_length=120, required=False)
    date = forms.DateField(required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))
    game = forms.ChoiceField(choices=lambda: [AS_IN_THE_FILE, *game_choices()], required=False)
    format = forms.CharField(max_length=40, required=False, widget=forms.TextInput({"list": "formats"}))
    encoding = encoding_field()
    as_new = forms.BooleanField(required=False)

    def choices(self, same: list[str]) -> Choices:
        """Of the answers that are valid."""
        self.is_valid()
        answers = dict(self.cleaned_data)
        unfinished = {GOES_ON: True, OVER: False}.get(answers.pop("unfinished", ""))
        return replace(Choices(**answers), unfinished=unfinished, same=set(same))

    def fit_to(self, previews: list[Preview], *, one_event: bool, asks_encoding: bool) -> None:
        """For one event, show what will be taken where there is no answer yet."""
        if not asks_encoding:
            del self.fields["encoding"]
        if not one_event:
            del self.fields["name"]
            self.fields["date"].help_text = self.fields["format"].help_text = "If you give one, it is for every event."
        if not (one_event and (ready := [each for each in previews if each.plan])):
            return
        event = ready[0].outcome
        over = event.status == Event.Status.FINISHED
        taken = {"unfinished": OVER if over else GOES_ON, "visibility": event.visibility, "game": event.game}
        for name in taken:
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = [choice for choice in field.widget.choices if choice[0]]
        if ready[0].plan and not ready[0].plan.assumes_today and not ready[0].earlier:
            taken["date"] = event.date.isoformat()
        self.data = taken | {name: self.data[name] for name in self.fields if self.data.get(name)}
        self.fields["name"].widget.attrs["placeholder"] = event.name
        self.fields["format"].widget.attrs["placeholder"] = event.format
