from typing import Any

from django import forms

import engine
from engine import Deck
from tournaments.cards.decklists import in_play, slots_of
from tournaments.cards.models import Decklist
from tournaments.events.models import Event
from tournaments.events.presets import PRESETS
from tournaments.events.scoresheet import MOST_GAMES, Score, Scoresheet

MOST_PASTED_NAMES = 5_000


class SettingsForm(forms.Form):
    name = forms.CharField(max_length=120, label="Event name")
    date = forms.DateField(widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"))
    best_of = forms.TypedChoiceField(
        label="Matches", coerce=int, initial=3, choices=[(games, f"Best of {games}") for games in (1, 3, 5)]
    )
    planned_rounds = forms.IntegerField(
        label="Swiss rounds", required=False, min_value=1, max_value=50, help_text="Leave empty to decide later."
    )
    visibility = forms.ChoiceField(choices=Event.Visibility)
    decklists = forms.ChoiceField(choices=Event.Decklists, initial=Event.Decklists.OPTIONAL)
    open_lists = forms.ChoiceField(label="Everyone sees the decklists", choices=Event.OpenLists)
    self_reporting = forms.BooleanField(label="Players report their own results", required=False, initial=True)


class NewEventForm(SettingsForm):
    preset = forms.ChoiceField(label="Game", choices=[(key, preset.title) for key, preset in PRESETS.items()])

    field_order = ["name", "preset"]


class NamesForm(forms.Form):
    names = forms.CharField(
        label="Players' names",
        widget=forms.Textarea({"rows": 6}),
        help_text="One a line. They need no account: each gets a private link.",
    )

    def clean_names(self) -> list[str]:
        names = [line for line in self.cleaned_data["names"].splitlines() if line.strip()]
        if len(names) > MOST_PASTED_NAMES:
            raise forms.ValidationError(f"Add at most {MOST_PASTED_NAMES:,} players at a time.")
        return names


class DeckForm(forms.Form):
    text = forms.CharField(
        label="Decklist",
        strip=False,  # Problems are named by line, so the lines must stay where they were typed.
        max_length=100_000,
        widget=forms.Textarea({"rows": 22, "spellcheck": "false", "class": "decklist"}),
        help_text="Paste it from your deck builder, or type a card a line, as in “3 Card Name”. "
        "Put the sideboard last, under the heading “Sideboard”.",
    )


class ScoreForm(forms.Form):
    version = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, sheet: Scoresheet, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["version"].initial = sheet.match.version
        self.positions = [line.position for line in sheet.lines]
        for line in sheet.lines:
            self.fields[f"wins{line.position}"] = self._games(f"Games won by {line.entry.name}", line.wins)
        self.fields["draws"] = self._games("Games drawn", sheet.score.draws)

    @staticmethod
    def _games(label: str, initial: int) -> forms.IntegerField:
        return forms.IntegerField(label=label, initial=initial, min_value=0, max_value=MOST_GAMES)

    @property
    def score(self) -> Score:
        typed = self.cleaned_data
        return Score(tuple(typed[f"wins{position}"] for position in self.positions), typed["draws"])


class UploadForm(forms.Form):
    game_number = forms.TypedChoiceField(label="Game", coerce=int)
    log = forms.FileField(label="Log file", allow_empty_file=True)
    first_seat = forms.TypedChoiceField(
        label="Seat 0 in the log",
        coerce=int,
        empty_value=None,
        required=False,
        help_text="Needed only for equal decks.",
    )

    def __init__(self, sheet: Scoresheet, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        last = max(sheet.scoring.best_of, len(sheet.games), sheet.next_game or 0)
        game_number, first_seat = self.fields["game_number"], self.fields["first_seat"]
        assert isinstance(game_number, forms.ChoiceField)
        assert isinstance(first_seat, forms.ChoiceField)
        game_number.choices = [(number, f"Game {number}") for number in range(1, last + 1)]
        claimed = set(sheet.match.uploads.exclude(claim=None).values_list("game_number", flat=True))
        game_number.initial = next((game.number for game in sheet.games if game.number not in claimed), sheet.next_game)
        first_seat.choices = [("", "Tell from the decks"), *((member.pk, member.name) for member in sheet.members)]

    def clean_log(self) -> bytes:
        content: bytes = self.cleaned_data["log"].read(engine.MAX_LOG_BYTES + 1)
        return content


class SideboardForm(forms.Form):
    """How many copies of each card go in the deck."""

    game_number = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, registered: Decklist, current: Decklist, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.registered = registered
        self.slots = {f"card{index}": slot for index, slot in enumerate(slots_of(registered))}
        for key, slot in self.slots.items():
            playing = current.cards.get(slot.section, {}).get(slot.name, 0)
            self.fields[key] = forms.IntegerField(label=slot.name, initial=playing, min_value=0, max_value=slot.owned)

    def groups(self) -> list[tuple[str, list[Any]]]:
        rows = [(slot, self[key]) for key, slot in self.slots.items()]
        return [
            ("From your sideboard", [row for row in rows if row[0].registered < row[0].owned]),
            ("From your deck", [row for row in rows if row[0].registered == row[0].owned]),
        ]

    @property
    def deck(self) -> Deck:
        deck = in_play(self.registered.cards)
        for key, slot in self.slots.items():
            deck.setdefault(slot.section, {})[slot.name] = self.cleaned_data[key]
        return deck
