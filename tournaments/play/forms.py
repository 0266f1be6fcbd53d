"""Choosing a table and a deck."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from secrets import choice
from typing import Any

from django import forms

import engine
from engine.core.play.setup import Setting
from tournaments.accounts.models import User
from tournaments.cards import deck_links
from tournaments.cards.rulebook import Rulebook
from tournaments.errors import Refused
from tournaments.play.models import LiveGame

ANY, PASTED = "any", "pasted"


def deck_title(key: str) -> str:
    return key.replace("-", " ").capitalize()


class DeckForm(forms.Form):
    """Cleans to `cards`. Whether they may be played is for the table to say."""

    deck = forms.ChoiceField()
    text = forms.CharField(
        label="Or paste a list",
        required=False,
        widget=forms.Textarea({"rows": 4, "spellcheck": "false"}),
        help_text="Any legal deck, as your deck builder exports it. It takes the place of the choice above.",
    )

    def __init__(self, *args: Any, rulebook: Rulebook, user: User | None, sides: list[str] | None = None) -> None:
        super().__init__(*args)
        rules = rulebook.ruleset
        assert rules is not None
        self.rulebook, self.rules = rulebook, rules
        builtin = rules.builtin_decks(rulebook.format or None).items()
        self.builtin = {f"builtin:{key}": deck for key, deck in builtin if not sides or rules.side_of(deck) in sides}
        saved = user.saved_decks.filter(game=rules.key).order_by("name") if user else ()
        self.saved = {f"saved:{deck.pk}": deck for deck in saved}
        groups = [
            ("Your decks", [(key, deck.name) for key, deck in self.saved.items()]),
            ("Built in", [(key, self._label(key, deck)) for key, deck in self.builtin.items()]),
        ]
        first = (ANY, "Any built-in deck") if self.builtin else (PASTED, "The list below")
        self.fields["deck"] = forms.ChoiceField(choices=[first, *(group for group in groups if group[1])])

    def chosen_rulebook(self) -> Rulebook:
        return self.rulebook

    def clean_text(self) -> str:
        try:
            return deck_links.list_behind(self.rulebook, self.cleaned_data["text"])
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def clean(self) -> None:
        if self.errors:
            return
        picked, text = self.cleaned_data["deck"], self.cleaned_data["text"]
        if text or picked in self.saved:
            report = self.chosen_rulebook().read_deck(text or self.saved[picked].text)
            for problem in report.problems:
                self.add_error("text" if text else "deck", problem)
            self.cleaned_data["cards"] = report.deck
        elif picked == PASTED:
            self.add_error("text", "Paste a decklist.")
        else:
            self.cleaned_data["cards"] = self.builtin[choice(list(self.builtin)) if picked == ANY else picked]

    def _label(self, key: str, deck: engine.Deck) -> str:
        title, about = deck_title(key.removeprefix("builtin:")), self.rules.side_of(deck) or self.rules.family(deck)
        return f"{title} ({about[:1].upper()}{about[1:]})" if about and about.lower() not in title.lower() else title


class JoinForm(DeckForm):
    name = forms.CharField(label="Your name", max_length=40, required=False)
    field_order = ["name"]

    def __init__(self, *args: Any, rulebook: Rulebook, user: User | None, sides: list[str]) -> None:
        super().__init__(*args, rulebook=rulebook, user=user, sides=sides)
        if user:
            del self.fields["name"]


@dataclass(frozen=True)
class TableShape:
    """A number of seats, with the option that allows it."""

    seats: int
    options: Mapping[str, str]

    def __str__(self) -> str:
        return ", ".join([f"{self.seats} players", *self.options.values()])


def table_shapes(rules: engine.Ruleset) -> list[TableShape]:
    standard = rules.seatings(rules.resolve_options())
    shapes = [TableShape(seating.seats, {}) for seating in standard]
    for setting in rules.settings:
        for value in setting.choices:
            if (seatings := rules.seatings(rules.resolve_options({setting.key: value}))) != standard:
                shapes += [TableShape(seating.seats, {setting.key: value}) for seating in seatings]
    return shapes


class NewGameForm(DeckForm):
    kind = forms.ChoiceField(
        label="Opponent",
        widget=forms.RadioSelect,
        initial=LiveGame.Kind.PRACTICE,
        choices=[
            (LiveGame.Kind.PRACTICE, "The bot, for practice"),
            (LiveGame.Kind.FRIENDLY, "A friendly challenge, sent as a link"),
            (LiveGame.Kind.RANKED, "A ranked challenge, sent as a link"),
        ],
    )
    move_minutes = forms.IntegerField(
        label="Minutes for a move",
        required=False,
        min_value=1,
        max_value=10_080,
        help_text="A player who takes longer forfeits. Left empty, a ranked game allows 5 and a friendly one any time.",
    )
    spectators = forms.BooleanField(label="Anyone with the link may watch", required=False)

    def __init__(self, *args: Any, rulebook: Rulebook, user: User | None) -> None:
        super().__init__(*args, rulebook=rulebook, user=user)
        self.shapes = {str(shape): shape for shape in table_shapes(self.rules)}
        if len(self.shapes) > 1:
            self.fields["shape"] = forms.ChoiceField(label="Table", choices=[(key, key) for key in self.shapes])
        shaping = {key for shape in self.shapes.values() for key in shape.options}
        self.settings = {f"option_{each.key}": each for each in self.rules.settings if each.key not in shaping}
        self.fields.update(
            {name: game_option_field(setting, setting.default) for name, setting in self.settings.items()}
        )

    def main_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ("kind", "shape", "deck", "text") if name in self.fields]

    def further_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ("move_minutes", "spectators", *self.settings)]

    def chosen_shape(self) -> TableShape:
        return self.shapes[self.cleaned_data.get("shape") or next(iter(self.shapes))]

    def chosen_rulebook(self) -> Rulebook:
        given = {setting.key: self.cleaned_data[name] for name, setting in self.settings.items()}
        options = {key: value for key, value in given.items() if value not in (None, "")}
        return replace(self.rulebook, options={**options, **self.chosen_shape().options})


def game_option_field(setting: Setting, initial: object, *, required: bool = False) -> forms.Field:
    if isinstance(setting.default, bool):
        return forms.BooleanField(label=setting.title, initial=initial, required=False)
    common: dict[str, Any] = {"label": setting.title, "initial": initial, "required": required}
    if isinstance(setting.default, int):
        return forms.IntegerField(min_value=setting.least, max_value=setting.most, **common)
    if setting.choices:
        return forms.ChoiceField(choices=[(value, value) for value in setting.choices], **common)
    return forms.CharField(max_length=200, **common)
