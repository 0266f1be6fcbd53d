"""Sending a game's file, and the decklists that a replay lacks."""

from collections.abc import Sequence
from typing import Any

from django import forms

import engine
from engine import Deck
from tournaments.accounts.models import User
from tournaments.cards.decklists import tidy
from tournaments.cards.rulebook import Rulebook
from tournaments.play.logs.fitting_lists import cards_lacking
from tournaments.play.logs.summaries import seat_name
from tournaments.play.models import GameLog

CARDS_NAMED = 5


class GameFileForm(forms.Form):
    """The one box for a log, a replay or a text log. A subclass has the file's field, and names it in `file_field`."""

    file_field: str
    text = forms.CharField(label="Or paste a text log", required=False, strip=False, widget=forms.Textarea({"rows": 2}))

    def clean(self) -> None:
        """It adds `content`, and the file's `name`."""
        file, text = self.cleaned_data.get(self.file_field), self.cleaned_data.get("text", "")
        if file is not None:
            self.cleaned_data |= {"content": file.read(engine.MAX_RECORD_BYTES + 1), "name": file.name}
        elif text.strip():
            self.cleaned_data |= {"content": text.encode(errors="replace"), "name": "Pasted log"}
        elif not self.errors:
            self.add_error(self.file_field, "Choose a file, or paste a text log.")


def game_file_field(kinds: Sequence[engine.RecordKind]) -> forms.FileField:
    titles = ", a ".join(kind.title for kind in kinds)
    return forms.FileField(
        label="Log file or replay" if kinds else "Log file",
        required=False,
        allow_empty_file=True,
        help_text=f"A {titles} or a Topcut log. Chat is not stored." if kinds else "",
    )


class CheckForm(GameFileForm):
    file_field = "file"

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.fields["file"] = game_file_field(engine.record_kinds())
        self.order_fields(["file"])


class ListsForm(forms.Form):
    """A list for each seat whose own the replay lacks. It has no fields if there is no such seat."""

    def __init__(self, log: GameLog, *args: Any, user: User | None = None) -> None:
        super().__init__(*args)
        self.lists: dict[int, Deck] = {}
        record = log.recorded_game if log.kind == GameLog.Kind.REPLAY else None
        self.seats = {place: seat for place, seat in enumerate(record.seats) if not seat.deck} if record else {}
        self.rulebook = Rulebook(record.game if record else "")
        saved = user.saved_decks.filter(game=self.rulebook.game) if user and self.seats else ()
        self.saved = {str(deck.pk): deck for deck in saved}
        for place, seat in self.seats.items():
            name, has_one = seat_name(seat, place), bool(log.stand_ins and log.stand_ins[place])
            self.fields[f"text{place}"] = forms.CharField(
                label=f"List of {name}",
                required=False,
                widget=forms.Textarea({"rows": 3, "spellcheck": "false"}),
                help_text="A list was given. Paste another only to replace it." if has_one else "",
            )
            if self.saved:
                choices = [("", "None"), *((key, deck.name) for key, deck in self.saved.items())]
                self.fields[f"saved{place}"] = forms.ChoiceField(
                    label=f"Or a saved deck for {name}", choices=choices, required=False
                )

    def clean(self) -> None:
        for place, seat in self.seats.items():
            saved = self.saved.get(self.cleaned_data.get(f"saved{place}", ""))
            if text := self.cleaned_data.get(f"text{place}") or (saved.text if saved else ""):
                deck = tidy(self.rulebook.read_deck(text).deck)
                if lacking := cards_lacking(deck, seat, copies=True):
                    more = f" and {len(lacking) - CARDS_NAMED} more" * (len(lacking) > CARDS_NAMED)
                    cards = ", ".join(lacking[:CARDS_NAMED]) + more
                    self.add_error(f"text{place}", f"The replay shows cards that this list has too few of: {cards}.")
                elif deck:
                    self.lists[place] = deck
        if not self.lists and not self.errors:
            raise forms.ValidationError("Paste a decklist.")
