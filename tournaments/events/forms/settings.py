"""The settings page's form, which is made from `options.OPTIONS`."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.db import models

from tournaments.accounts.models import User
from tournaments.cards.models import CardSet
from tournaments.events.models import Event
from tournaments.events.options import GROUPS, LIMITED, OPTIONS, Option
from tournaments.events.queries import settings
from tournaments.events.services.base import fingerprint
from tournaments.events.times import UNKNOWN_ZONE
from tournaments.play.forms import game_option_field
from tournaments.rules import TIEBREAKER_NAMES

# Starts the name of a field for one of the game's own options.
GAME_OPTION = "option_"


def field_for(option: Option, choices: settings.Choices | None = None) -> forms.Field:
    column = option.column
    words: dict[str, Any] = {"label": option.label, "help_text": option.help, "required": not column.blank}
    if choices := choices or column.flatchoices:
        choices = [("", option.empty), *choices] if column.null else choices
        if option.name == "time_zone":
            words["error_messages"] = {"invalid_choice": UNKNOWN_ZONE}
        return forms.TypedChoiceField(choices=choices, coerce=column.to_python, empty_value=None, **words)
    match column:
        case models.BooleanField():
            return forms.BooleanField(label=option.label, help_text=option.help, required=False)
        case models.IntegerField():
            return forms.IntegerField(min_value=option.least, max_value=option.most, **words)
        case models.DecimalField():
            return forms.DecimalField(
                min_value=option.least, max_value=option.most, decimal_places=column.decimal_places, **words
            )
        case models.DateTimeField():
            words["help_text"] = f"{option.help} In the event's time zone.".strip()
            widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")
            return forms.DateTimeField(widget=widget, validators=[option.clean], **words)
        case models.DateField():
            return forms.DateField(
                widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"), validators=[option.clean], **words
            )
        case models.TimeField():
            return forms.TimeField(widget=forms.TimeInput({"type": "time"}, "%H:%M"), **words)
        case models.TextField():
            return forms.CharField(widget=forms.Textarea({"rows": 3}), **words)
    return forms.CharField(max_length=column.max_length, **words)


class SettingsForm(forms.Form):
    based_on = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, event: Event, user: User | None, typed: Any = None) -> None:
        self.event, self.current = event, settings.settings_of(event)
        super().__init__(
            typed, initial=self.current | {"based_on": fingerprint(self.current), "card_set": event.card_set_id}
        )
        self._grouped: dict[str, list[str]] = {title: [] for title in GROUPS}
        started = event.rounds.exists()
        for name, choices in settings.offered_settings(event, user).items():
            option = OPTIONS[name]
            for key, field in self._fields_of(option, choices).items():
                field.disabled = option.fixed and started
                self.fields[key] = field
                self._grouped[option.group].append(key)

    def _fields_of(self, option: Option, choices: settings.Choices | None) -> dict[str, forms.Field]:
        if option.name == "tiebreakers":
            return _tiebreaker_fields(self.current["tiebreakers"])
        if option.name == "options":
            chosen = self.event.options
            return {
                GAME_OPTION + each.key: game_option_field(each, chosen.get(each.key, each.default), required=True)
                for each in settings.offered_game_options(self.event)
            }
        field = field_for(option, choices)
        if isinstance(field, forms.ChoiceField | forms.TimeField) or option.group == LIMITED:
            field.required = False  # Left empty, it stays as it is.
        return {option.name: field}

    def groups(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [(title, [self[name] for name in names]) for title, names in self._grouped.items() if names]

    @property
    def settings(self) -> dict[str, Any]:
        typed = self.cleaned_data
        wanted = {
            name: typed[name]
            for name in OPTIONS
            if name in typed and (typed[name] is not None or OPTIONS[name].column.null)
        }
        wanted["tiebreakers"] = tuple(typed[name] for name in typed if name.startswith("tiebreaker") and typed[name])
        if wanted.get("card_set"):
            wanted["card_set"] = CardSet.objects.get(pk=wanted["card_set"])
        # Typed beside a new time zone, a deadline is meant in that one.
        zone = ZoneInfo(wanted.get("time_zone", self.event.time_zone))
        wanted |= {name: value.replace(tzinfo=zone) for name, value in wanted.items() if isinstance(value, datetime)}
        if self.event.rulebook.ruleset:
            chosen = {name.removeprefix(GAME_OPTION): typed[name] for name in typed if name.startswith(GAME_OPTION)}
            wanted["options"] = settings.game_options_to_store(self.event, chosen)
        return wanted


def _tiebreaker_fields(chosen: tuple[str, ...]) -> dict[str, forms.Field]:
    names = [("", "None"), *((key, f"{long} ({short})") for key, (short, long) in TIEBREAKER_NAMES.items())]
    return {
        f"tiebreaker{index}": forms.ChoiceField(
            label=f"{ordinal} tiebreaker", choices=names, required=False, initial="".join(chosen[index : index + 1])
        )
        for index, ordinal in enumerate(("First", "Second", "Third"))
    }
