import datetime
from collections.abc import Sequence
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from analytics.archetypes.rule_files import LoadedRules, read_rules
from analytics.models import NamingRule
from analytics.store.spellings import UNNAMED, spelling_key
from engine.core.decks.text import plain_name, split_count
from tournaments.files import File, Remark, UnreadableFile
from tournaments.files.zips import loose_files

LONGEST_NAME = 90
MOST_CARDS = 40
MOST_FILE_BYTES = 20 * 2**20

Formats = Sequence[tuple[str, str]]


class NameField(forms.CharField):
    def __init__(self, **arguments: Any) -> None:
        super().__init__(max_length=LONGEST_NAME, **arguments)

    def clean(self, value: Any) -> str:
        name = " ".join(super().clean(value).split())
        if not name.isprintable():
            raise forms.ValidationError("A name has no control characters.")
        if spelling_key(name) == spelling_key(UNNAMED):
            raise forms.ValidationError(f"“{UNNAMED}” stands for a deck with no name. Choose another.")
        return name


class CardsField(forms.CharField):
    """One card a line. Lines may be pasted from a decklist, with their counts and sets."""

    def __init__(self, **arguments: Any) -> None:
        area = forms.Textarea({"rows": 3, "spellcheck": "false", "autocapitalize": "off"})
        super().__init__(required=False, max_length=MOST_CARDS * 100, widget=area, **arguments)

    def clean(self, value: Any) -> list[str]:
        lines = filter(None, (" ".join(line.split()) for line in super().clean(value).splitlines()))
        names = list(dict.fromkeys(map(_card_in, lines)))
        if len(names) > MOST_CARDS or not all(len(name) <= 200 and name.isprintable() for name in names):
            raise forms.ValidationError(f"Give one card a line, and {MOST_CARDS} at most.")
        return names


def _card_in(line: str) -> str:
    # A larger number is a part of the name, as in "419: Amoral Scammer".
    counted = (rest for count, rest in split_count(line) if len(count) <= 2)
    return plain_name(next(counted, line))


class RuleForm(forms.Form):
    name = NameField(label="Call a deck")
    has = CardsField(label="If it has all of", help_text="One card a line. The sideboard does not count.")
    has_one_of = CardsField(label="And one or more of")
    lacks = CardsField(label="And none of")

    def __init__(self, rule: NamingRule, sent: Any, formats: Formats, suggestions: str) -> None:
        cards = dict(zip(("has", "has_one_of", "lacks"), rule.cards, strict=True))
        initial = {"name": rule.name, "format": rule.format} | {key: "\n".join(names) for key, names in cards.items()}
        super().__init__(sent, initial=initial, label_suffix="")
        self.rule = rule
        self.fields["format"] = forms.ChoiceField(label="In", choices=formats, required=False)
        self.order_fields(["name", "format"])
        # A preview needs no name yet.
        self.fields["name"].required = not sent or "save" in sent
        for key in cards:
            self.fields[key].widget.attrs["data-suggest"] = suggestions

    def clean(self) -> None:
        if self.errors:
            return
        given = self.cleaned_data
        if not (given["has"] or given["has_one_of"]):
            self.add_error("has", "Name a card that such a deck has.")
        elif both := [name for name in given["lacks"] if spelling_key(name) in map(spelling_key, given["has"])]:
            self.add_error("lacks", f"No deck both has and lacks {both[0]}.")

    def draft(self) -> NamingRule:
        """The rule as the form has it, unsaved."""
        for name, value in self.cleaned_data.items():
            setattr(self.rule, name, value)
        return self.rule


class PeriodForm(forms.Form):
    name = NameField(label="Name", help_text="Such as the set or the ban list that begins it.")
    starts = forms.DateField(label="First day", widget=forms.DateInput({"type": "date"}))

    def __init__(self, sent: Any, formats: Formats) -> None:
        super().__init__(sent, label_suffix="")
        self.fields["format"] = forms.ChoiceField(label="In", choices=formats, required=False)

    def clean_starts(self) -> datetime.date:
        starts: datetime.date = self.cleaned_data["starts"]
        if starts.year < 1990:
            raise forms.ValidationError("Give the year in full, as in 2027.")
        return starts


class RuleFileForm(forms.Form):
    file = forms.FileField(label="A zip of MTGOFormatData, or a .toml file of rules", label_suffix="")

    def __init__(self, sent: Any = None, files: Any = None) -> None:
        super().__init__(sent, files)
        self.warnings: list[Remark] = []

    def clean_file(self) -> LoadedRules:
        file: UploadedFile[bytes] = self.cleaned_data["file"]
        if (file.size or 0) > MOST_FILE_BYTES:
            raise forms.ValidationError(f"The file is larger than it may be ({MOST_FILE_BYTES // 2**20} MB).")
        try:
            return read_rules(loose_files([File(file.name or "", file.read())]), self.warnings)
        except UnreadableFile as error:
            raise forms.ValidationError(f"{file.name}: {error}") from None
