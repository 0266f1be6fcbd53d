from base64 import b64decode
from collections.abc import Mapping
from copy import copy
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.urls import reverse

from engine.core.encoding import CODE_PAGES
from tournaments.cards import deck_links, downloads
from tournaments.cards.display.as_typed import DeckText
from tournaments.cards.games import formats_of
from tournaments.cards.models import CardSet, SavedDeck
from tournaments.cards.rulebook import Rulebook, card_sets_for
from tournaments.cards.saved_decks import rulebook_of
from tournaments.errors import Refused
from tournaments.files import Remark, UnreadableFile
from tournaments.files.text import text_of

MOST_DECK_LETTERS = 30_000
# In Base64 this must still fit the limit that Django puts on a form.
MOST_SET_BYTES = 1024 * 1024


# Besides those that are guessed.
RARER_CODE_PAGES = {
    "cp850": "Western European, DOS",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp874": "Thai",
    "cp950": "Traditional Chinese",
}


def encoding_field() -> forms.ChoiceField:
    named = [(name, f"{title} ({name})") for name, title in (CODE_PAGES | RARER_CODE_PAGES).items()]
    help_text = "Only for a file that is not in UTF-8. Choose one if names look wrong."
    return forms.ChoiceField(choices=[("", "Guess it"), *named], required=False, help_text=help_text)


def _text_area(rows: int) -> forms.Textarea:
    return forms.Textarea({"rows": rows, "spellcheck": "false", "autocapitalize": "off"})


class _CardsForm(forms.Form):
    """Cards that come in exactly one of several ways."""

    most_bytes: int
    ways: tuple[str, ...]
    choose_one = "Choose a file or paste the text: one of the two."

    file = forms.FileField(label="File", required=False)
    text = forms.CharField(label="Or paste the text", required=False, strip=False, widget=_text_area(8))
    encoding = encoding_field()

    def clean_file(self) -> "UploadedFile[bytes] | None":
        file: UploadedFile[bytes] | None = self.cleaned_data["file"]
        if file and (file.size or 0) > self.most_bytes:
            raise forms.ValidationError(f"The file is larger than it may be ({self.most_bytes // 2**20} MB).")
        return file

    def clean_text(self) -> str:
        text: str = self.cleaned_data["text"]
        return text.replace("\r\n", "\n") if text.strip() else ""

    def clean(self) -> None:
        if not self.errors and sum(bool(self.cleaned_data[way]) for way in self.ways) != 1:
            raise forms.ValidationError(self.choose_one)

    def content(self) -> bytes:
        file = self.cleaned_data["file"]
        return bytes(file.read() if file else self.cleaned_data["text"].encode())


class LoadForm(_CardsForm):
    most_bytes = downloads.MAX_BYTES
    ways = ("file", "address", "text")
    choose_one = "Choose a file, give an address or paste the text: one of the three."
    field_order = ("file", "address", "text")

    address = forms.CharField(
        label="Or its address",
        required=False,
        max_length=2_000,
        widget=forms.URLInput({"placeholder": "https://"}),
        help_text="This site downloads it once, now. A GitHub repository's own address will do.",
    )


class SetForm(_CardsForm):
    most_bytes = MOST_SET_BYTES
    ways = ("file", "text", "checked")

    # The file that the preview showed, so that nothing is stored before it is confirmed.
    checked = forms.CharField(required=False, widget=forms.HiddenInput)

    def clean_checked(self) -> bytes:
        try:
            return b64decode(self.cleaned_data["checked"], validate=True)
        except ValueError:
            raise forms.ValidationError("It is damaged.") from None


class DeckForm(forms.Form):
    name = forms.CharField(max_length=80, required=False, help_text="If you leave it empty, the deck names itself.")
    text = forms.CharField(
        label="Decklist",
        required=False,
        max_length=MOST_DECK_LETTERS,
        help_text="One card a line, as in “3 Card Name”, or any deck builder's export.",
    )
    file = forms.FileField(label="Or a file", required=False, help_text="It takes the place of the text above.")

    def __init__(self, deck: SavedDeck, sent: Mapping[str, Any] | None = None, files: Any = None) -> None:
        initial = {"name": deck.name, "format": deck.format, "card_set": deck.card_set, "text": deck.text}
        super().__init__(sent, files, initial=initial)
        self.deck = deck
        self.warnings: list[Remark] = []
        rules = Rulebook(deck.game).ruleset
        checker = reverse("cards:check_deck", args=[deck.game])
        self.fields["text"].widget = DeckText(Rulebook(deck.game, card_set=deck.card_set), checker)
        formats = list(dict.fromkeys(filter(None, [*(rules.formats if rules else formats_of(deck.game)), deck.format])))
        sets = [*(each.pk for each in card_sets_for(deck.user, deck.game)), *filter(None, [deck.card_set_id])]
        if len(formats) > 1:
            titles = [(format, format.replace("_", " ").title()) for format in formats]
            self.fields["format"] = forms.ChoiceField(choices=titles, required=False)
        if rules and sets:
            choices = CardSet.objects.filter(pk__in=sets).order_by("name", "-pk")
            self.fields["card_set"] = forms.ModelChoiceField(choices, required=False, empty_label=rules.set_name)
        self.order_fields(["name", "format", "card_set"])

    def clean_text(self) -> str:
        try:
            text = deck_links.list_behind(Rulebook(self.deck.game), self.cleaned_data["text"])
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None
        if text != self.cleaned_data["text"]:
            self._show(text)
        return text

    def _show(self, text: str) -> None:
        self.data = {**{key: self.data[key] for key in self.data}, "text": text}

    def clean_file(self) -> str:
        if (file := self.cleaned_data["file"]) is None:
            return ""
        try:
            text = text_of(file.read(), self.warnings) if file.size <= 4 * MOST_DECK_LETTERS else None
        except UnreadableFile:
            raise forms.ValidationError("This is not a text file. Export the decklist as text, or paste it.") from None
        if text is None or len(text) > MOST_DECK_LETTERS:
            raise forms.ValidationError(f"This is longer than a decklist may be ({MOST_DECK_LETTERS:,} letters).")
        # A browser forgets the file, so a form that comes back shows its text.
        self._show(text)
        return text

    def clean(self) -> None:
        if not self.errors and not (self.cleaned_data["file"] or self.cleaned_data["text"]):
            self.add_error("text", "Paste a decklist, or choose a file.")

    def draft(self) -> SavedDeck:
        """The deck as the form has it, unsaved."""
        deck, given = copy(self.deck), self.cleaned_data
        deck.name, deck.text = " ".join(given["name"].split()), given["file"] or given["text"]
        deck.format, deck.card_set = given.get("format", ""), given.get("card_set")
        if given["file"].lstrip().startswith(("<", "{")):
            deck.text = deck_links.as_plain_list(rulebook_of(deck), deck.text)
        return deck
