"""Forms about one match."""

import re
from typing import Any

from django import forms
from django.contrib.humanize.templatetags.humanize import ordinal

import engine
from engine import Deck
from tournaments.cards.decklists import in_play
from tournaments.cards.models import Decklist
from tournaments.cards.rulebook import Rulebook
from tournaments.events.models import Game
from tournaments.events.queries.matches.scoresheet import MOST_GAMES, Score, Scoresheet
from tournaments.play.logs.forms import GameFileForm, game_file_field


def quick_scores(sheet: Scoresheet, reader: int | None) -> dict[str, tuple[str, Score]]:
    """The usual ways for the match to end, by the value of each one's button, in words from the reader's side."""
    lines = sorted(sheet.lines, key=lambda line: line.entry_id != reader)
    names = ["I" if line.entry_id == reader else line.entry.name for line in lines]

    def score(*wins: int, draws: int = 0, kind: str = Game.Kind.PLAYED) -> Score:
        by_position = sorted(zip((line.position for line in lines), wins, strict=True))
        return Score(tuple(won for _, won in by_position), draws, kind)

    draws = sheet.score.draws if sheet.next_game else 0

    scores: list[tuple[str, Score]] = []
    if sheet.is_double_sided:
        first, second = (side.capitalize() for side in sheet.event.sides)
        for name, wins in zip(names, ((2, 0), (0, 2)), strict=True):
            scores.append((f"{name} won both", score(*wins)))
        scores += [
            (f"{first} won both", Score((1, 1), kind=Game.Kind.PLAYED, order=(0, 1))),
            (f"{second} won both", Score((1, 1), kind=Game.Kind.PLAYED, order=(1, 0))),
        ]
        for name, wins in zip(names, ((2, 0), (0, 2)), strict=True):
            scores.append((f"{name} won a two-for-one", score(*wins, kind=Game.Kind.TWO_FOR_ONE)))
    elif (most := sheet.scoring.games_to_win) > 1:
        loser = "I lost {1}–{0}" if names[0] == "I" else None
        for lost in range(most):
            scores.append((f"{names[0]} won {most}–{lost}", score(most, lost, draws=draws)))
        for lost in reversed(range(most)):
            label = loser.format(most, lost) if loser else f"{names[1]} won {most}–{lost}"
            scores.append((label, score(lost, most, draws=draws)))
    elif sheet.next_game is None and not sheet.asks_places:
        scores = [
            (f"{name} won", score(*(int(each is line) for each in lines)))
            for name, line in zip(names, lines, strict=True)
        ]
    if sheet.asks_places:
        scores.append(("Drawn game", score(*[0] * len(lines), draws=1)))
    if sheet.next_game:
        so_far = sheet.score.wins
        scores = [(label, each) for label, each in scores if all(map(int.__ge__, each.wins, so_far))]
    if (draw := sheet.intentional_draw()) and not (sheet.next_game and sheet.games):
        scores.append(("Agreed draw", draw))
    return {_value(each): (label, each) for label, each in scores}


def _value(score: Score) -> str:
    return "-".join(map(str, [*score.wins, score.draws, score.kind, *score.order]))


def score_from_button(value: str) -> Score | None:
    kinds = "|".join([Game.Kind.PLAYED, Game.Kind.INTENTIONAL_DRAW, Game.Kind.TWO_FOR_ONE])
    if not (found := re.fullmatch(rf"((?:[0-9]-){{2,}})([0-9])-({kinds})((?:-[0-9])*)", value)):
        return None
    wins, order = (tuple(map(int, digits.replace("-", ""))) for digits in (found[1], found[4]))
    return Score(wins, int(found[2]), found[3], order)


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


class PlacesForm(forms.Form):
    """The whole result of a pod whose places earn points."""

    version = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, sheet: Scoresheet, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["version"].initial = sheet.match.version
        self.positions = [line.position for line in sheet.lines]
        places = [("", "Choose a place"), *((place, ordinal(place)) for place in range(1, len(sheet.lines) + 1))]
        for line in sheet.lines:
            self.fields[f"place{line.position}"] = forms.TypedChoiceField(
                label=line.entry.name, choices=places, coerce=int, initial=line.place or line.wins or None
            )

    @property
    def score(self) -> Score:
        return Score.by_places([self.cleaned_data[f"place{position}"] for position in self.positions])


def score_form(sheet: Scoresheet, typed: Any = None) -> ScoreForm | PlacesForm:
    return PlacesForm(sheet, typed) if sheet.asks_places else ScoreForm(sheet, typed)


class UploadForm(GameFileForm):
    """One game's log, replay or text log."""

    file_field = "log"
    link = forms.URLField(label="Link to a replay elsewhere", required=False, max_length=500, assume_scheme="https")

    def __init__(self, sheet: Scoresheet, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        claimed = set(sheet.match.uploads.exclude(claim=None).values_list("game_number", flat=True))
        self.fields["game_number"] = forms.TypedChoiceField(
            label="Game",
            coerce=int,
            choices=[(number, _game_label(sheet, number)) for number in sheet.game_numbers],
            initial=next((game.number for game in sheet.games if game.number not in claimed), sheet.next_game),
        )
        kinds = [kind for kind in engine.record_kinds() if kind.game == sheet.event.game]
        self.fields["log"] = game_file_field(kinds)
        self.fields["first_seat"] = forms.TypedChoiceField(
            label="Who has the first seat in the file",
            help_text="Needed only for equal decks.",
            choices=[("", "Tell from the decks"), *((member.pk, member.name) for member in sheet.members)],
            coerce=int,
            required=False,
        )
        self.has_text_logs = any(kind.place == "line" for kind in kinds)

    def main_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ("game_number", "log", *["text"] * self.has_text_logs)]

    def further_fields(self) -> list[forms.BoundField]:
        return [self["first_seat"], self["link"]]


def _game_label(sheet: Scoresheet, number: int) -> str:
    side = sheet.side_of(sheet.entry_ids[0], number)
    return f"Game {number}" + (f", with {sheet.lines[0].entry.name} as {side.capitalize()}" if side else "")


class SideboardForm(forms.Form):
    """How many copies of each card go in the deck."""

    game_number = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, rulebook: Rulebook, registered: Decklist, current: Decklist, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.registered = registered
        self.slots = {f"card{index}": slot for index, slot in enumerate(rulebook.slots_of(registered))}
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
