"""Forms that set an event up."""

from datetime import date, datetime
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django import forms

from tournaments.accounts.models import User
from tournaments.cards.rulebook import card_sets_for
from tournaments.events.forms.players import NamesField
from tournaments.events.models import Event, Staff
from tournaments.events.models.events import WEEKDAYS
from tournaments.events.presets import preset_of, presets
from tournaments.events.queries.scoresheet import CUT_OPTION
from tournaments.events.services.base import fingerprint
from tournaments.events.services.rounds.cuts import cut_kinds
from tournaments.events.services.setup.settings import FIXED_BY_ROUND_1, MOST_DAYS, settings_of, stage_kinds
from tournaments.rules import TIEBREAKER_NAMES

BEST_OF = [(games, f"Best of {games}") for games in (1, 3, 5)]
OPTION = "option_"


@cache
def time_zones() -> list[tuple[str, str]]:
    return [
        (name, name.replace("_", " ")) for name in sorted(available_timezones() - {"localtime", "Factory"} | {"UTC"})
    ]


def _count(label: str, help_text: str = "", least: int = 0, most: int = 50, required: bool = False) -> forms.Field:
    return forms.IntegerField(label=label, help_text=help_text, min_value=least, max_value=most, required=required)


def _switch(label: str, help_text: str = "") -> forms.Field:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


def _in_our_time(day: date) -> None:
    if not 1990 <= day.year <= 2200:
        raise forms.ValidationError(f"Check the year, {day.year}.")


def _deadline(label: str) -> forms.Field:
    widget = forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")
    return forms.DateTimeField(
        label=label, required=False, widget=widget, validators=[_in_our_time], help_text="In the event's time zone."
    )


class _Basics(forms.Form):
    name = forms.CharField(max_length=120, label="Event name")
    date = forms.DateField(widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"), validators=[_in_our_time])


class CopyForm(_Basics):
    pass


class NewEventForm(_Basics):
    preset = forms.ChoiceField(label="Game", choices=lambda: [(key, each.title) for key, each in presets().items()])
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
    visibility = forms.ChoiceField(choices=Event.Visibility)
    time_zone = forms.ChoiceField(choices=time_zones, initial="UTC")
    names = NamesField(required=False)

    field_order = ["name", "preset"]


class SettingsForm(_Basics):
    based_on = forms.CharField(widget=forms.HiddenInput)
    time_zone = forms.ChoiceField(choices=time_zones)
    visibility = forms.ChoiceField(choices=Event.Visibility)
    description = forms.CharField(
        label="Notes for players", required=False, max_length=5000, widget=forms.Textarea({"rows": 3})
    )

    self_sign_up = _switch("Players can sign up themselves")
    check_in = _switch("Players must check in", "Whoever has not is dropped when round 1 is paired.")
    cap = _count("Cap", "Later entries go on a waiting list.", 2, 100_000)
    sign_up_deadline = _deadline("Sign-up closes")

    decklists = forms.ChoiceField(choices=Event.Decklists)
    open_lists = forms.ChoiceField(label="Everyone sees the decklists", choices=Event.OpenLists)
    decklist_deadline = _deadline("Decklists are due")
    sideboarding = forms.ChoiceField(choices=Event.Sideboarding)
    deck_changes = forms.ChoiceField(
        label="Players may change decks",
        choices=Event.DeckChanges,
        required=False,
        help_text="A change is secret, and takes effect when its round is published.",
    )
    accept_unknown_cards = _switch(
        "Accept unknown cards, with a warning", "For a set that is newer than this site's cards."
    )

    minutes = _count("Minutes a round", least=1, most=1440, required=True)
    planned_rounds = _count("Rounds", "Leave empty to go by attendance. 0 plays only the cut.")
    cut_size = _count("Cut to the top", "Leave empty to go by attendance. 0 is no cut.", most=4096)
    apart_rounds = _count("Rounds that keep groups apart", "Give a player a group on their page.", required=True)
    day_one_rounds = _count("Rounds on day one", "Leave empty for a one-day event.", 1)
    day_two_points = _count("Points that reach day two", most=999)
    last_round_down = _switch("Pair the last round down the standings")

    round_days = _count("Days a round", "Gives rounds a deadline. Leave empty for a clock.", 1, MOST_DAYS)
    deadline_weekday = forms.TypedChoiceField(
        label="Rounds end on",
        coerce=int,
        empty_value=None,
        required=False,
        choices=[("", "Any day"), *WEEKDAYS],
        help_text="The day holds even if you pair a round two days late.",
    )
    deadline_time = forms.TimeField(
        label="Rounds end at",
        required=False,
        widget=forms.TimeInput({"type": "time"}, format="%H:%M"),
        help_text="In the event's time zone, in summer and in winter.",
    )

    win, draw = _count("Points for a win", most=99, required=True), _count("Points for a draw", most=99, required=True)
    loss, bye = _count("Points for a loss", most=99, required=True), _count("Points for a bye", most=99, required=True)
    floor = forms.ChoiceField(label="Least win rate", choices=[("1/3", "1/3 (Melee)"), ("0.33", "0.33"), ("0", "None")])
    raw_gw = _switch("Show a player's own game-win rate without that floor")

    self_reporting = _switch("Players report their own results")
    require_logs = _switch("A result needs a log of each game", "Staff can still enter or confirm one without.")
    confirm_after = _count(
        "Minutes until an undisputed report counts", "1440 is a day. Leave empty to wait for the opponent.", most=20_160
    )
    online_play = _switch("Matches can be played on this site")
    spectators = _switch("Anyone who can see the event may watch those games")
    move_minutes = _count("Minutes until an idle player forfeits there", "Leave empty for no limit.", 1, 20_160)

    GROUPS = {
        "The event": "name date time_zone visibility description",
        "Sign-up": "cap sign_up_deadline self_sign_up check_in",
        "Decks": "decklists open_lists decklist_deadline sideboarding deck_changes accept_unknown_cards",
        "Rounds": "kind best_of minutes planned_rounds cut_size apart_rounds "
        "day_one_rounds day_two_points last_round_down",
        "Long rounds": "round_days deadline_weekday deadline_time",
        "Results": "self_reporting require_logs confirm_after online_play spectators move_minutes",
        "Points and tiebreakers": "win draw loss bye tiebreaker0 tiebreaker1 tiebreaker2 floor raw_gw",
        "The game's rules": "format card_set",
    }

    def __init__(self, event: Event, user: User | None, typed: Any = None) -> None:
        self.event, self.current = event, settings_of(event)
        super().__init__(
            typed, initial=self.current | {"based_on": fingerprint(self.current), "card_set": event.card_set_id}
        )
        kinds = [(kind.value, kind.label) for kind in stage_kinds(event, self.current["best_of"])]
        self.fields["kind"] = forms.ChoiceField(label="Pairing", choices=kinds)
        if not event.sides and event.mode != Event.Mode.PODS:
            self.fields["best_of"] = forms.TypedChoiceField(label="Matches", coerce=int, choices=BEST_OF)
        names = [("", "None"), *((key, f"{long} ({short})") for key, (short, long) in TIEBREAKER_NAMES.items())]
        for index, ordinal in enumerate(("First", "Second", "Third")):
            chosen = self.current["tiebreakers"][index : index + 1]
            self.fields[f"tiebreaker{index}"] = forms.ChoiceField(
                label=f"{ordinal} tiebreaker", choices=names, required=False, initial="".join(chosen)
            )
        self._add_game_fields(user)
        for name in self.fields if event.rounds.exists() else ():
            if name in FIXED_BY_ROUND_1 or name.startswith(OPTION):
                self.fields[name].disabled = True

    def _add_game_fields(self, user: User | None) -> None:
        event = self.event
        if (ruleset := event.rulebook.ruleset) is None:
            for name in ("accept_unknown_cards", "require_logs", "online_play", "spectators", "move_minutes"):
                del self.fields[name]
            return
        formats = dict.fromkeys([*ruleset.formats, event.format])
        self.fields["format"] = forms.ChoiceField(choices=[(name, name.capitalize()) for name in formats])
        offered = [*([event.card_set] if event.card_set else []), *(card_sets_for(user, event.game) if user else [])]
        self.card_sets = {card_set.pk: card_set for card_set in offered}
        if offered:
            choices = [("", "The site's own"), *((pk, str(card_set)) for pk, card_set in self.card_sets.items())]
            self.fields["card_set"] = forms.TypedChoiceField(
                choices=choices, coerce=int, empty_value=None, required=False
            )
        for setting in ruleset.settings:
            if setting.key == CUT_OPTION or setting.key in preset_of(event).options:
                continue
            if isinstance(setting.default, bool):
                field = _switch(setting.title)
            elif isinstance(setting.default, int):
                field = _count(setting.title, least=setting.least, most=setting.most, required=True)
            else:
                field = forms.ChoiceField(label=setting.title, choices=[(each, each) for each in setting.choices])
            field.initial = event.options.get(setting.key, setting.default)
            self.fields[OPTION + setting.key] = field

    def groups(self) -> list[tuple[str, list[forms.BoundField]]]:
        groups = {
            title: [self[name] for name in names.split() if name in self.fields] for title, names in self.GROUPS.items()
        }
        groups["The game's rules"] += [field for field in self if field.name.startswith(OPTION)]
        return [(title, fields) for title, fields in groups.items() if fields]

    @property
    def settings(self) -> dict[str, Any]:
        typed = dict(self.cleaned_data)
        typed["tiebreakers"] = tuple(filter(None, (typed.pop(f"tiebreaker{index}") for index in range(3))))
        for name in ("deck_changes", "deadline_time"):
            if typed[name] in ("", None):
                typed[name] = self.current[name]
        if "card_set" in typed:
            typed["card_set"] = self.card_sets.get(typed["card_set"])
        for name in ("sign_up_deadline", "decklist_deadline"):
            # Typed beside a new time zone, a deadline is meant in that one.
            if isinstance(typed[name], datetime):
                typed[name] = typed[name].replace(tzinfo=ZoneInfo(typed["time_zone"]))
        if ruleset := self.event.rulebook.ruleset:
            options = {name.removeprefix(OPTION): typed.pop(name) for name in list(typed) if name.startswith(OPTION)}
            defaults, fixed = ruleset.resolve_options({}), preset_of(self.event).options
            typed["options"] = fixed | {key: value for key, value in options.items() if value != defaults[key]}
        return typed


class StaffForm(forms.Form):
    username = forms.CharField(max_length=150)
    role = forms.ChoiceField(
        choices=[*Staff.Role.choices[::-1], ("", "Not on the staff")], required=False, initial="judge"
    )


class CutForm(forms.Form):
    size = forms.IntegerField(label="Players in the cut", min_value=2, max_value=4096)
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
