"""Reading naming rules from files: Topcut's own, or the community's in MTGOFormatData's layout."""

import datetime
import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Annotated, TypeVar

import msgspec
import pyjson5

from analytics.archetypes.rules import EVERY_FORMAT, Condition, Fallback, Place, Rule, Rules, card_key
from tournaments.files import File, Remark, UnreadableFile
from tournaments.files.text import text_of

Shape = TypeVar("Shape")
Name = Annotated[str, msgspec.Meta(pattern=r"^\s*[^\s\x00-\x1f][^\x00-\x1f]*\Z", max_length=90)]
Card = Annotated[str, msgspec.Meta(pattern=r"^[^\x00-\x1f]+\Z", max_length=200)]

# For each type of condition: how many of its cards a deck needs, where None is all of them, and in which place.
CONDITIONS: dict[str, tuple[int | None, Place]] = {
    "InMainboard": (None, "main"),
    "InSideboard": (None, "sideboard"),
    "InMainOrSideboard": (None, "anywhere"),
    "OneOrMoreInMainboard": (1, "main"),
    "OneOrMoreInSideboard": (1, "sideboard"),
    "OneOrMoreInMainOrSideboard": (1, "anywhere"),
    "TwoOrMoreInMainboard": (2, "main"),
    "TwoOrMoreInSideboard": (2, "sideboard"),
    "TwoOrMoreInMainOrSideboard": (2, "anywhere"),
    "DoesNotContain": (0, "anywhere"),
    "DoesNotContainMainboard": (0, "main"),
    "DoesNotContainSideboard": (0, "sideboard"),
}
_CONDITIONS = {name.casefold(): meaning for name, meaning in CONDITIONS.items()}
WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z])")


class OwnRule(msgspec.Struct, forbid_unknown_fields=True):
    name: Name
    has: list[Card] = []
    has_one_of: list[Card] = []
    lacks: list[Card] = []


class _OwnFile(msgspec.Struct, forbid_unknown_fields=True):
    format: Annotated[str, msgspec.Meta(max_length=40, pattern=r"^[^\x00-\x1f]*\Z")] = EVERY_FORMAT
    archetype: list[OwnRule] = []


class _Condition(msgspec.Struct, rename="pascal"):
    type: str
    cards: list[str] | None = None


class _Archetype(msgspec.Struct, rename="pascal"):
    name: Name
    conditions: list[_Condition]
    include_color_in_name: bool = False
    variants: "list[_Archetype] | None" = None


class _Fallback(msgspec.Struct, rename="pascal"):
    name: Name
    common_cards: list[str] | None = None
    include_color_in_name: bool = False


class _Period(msgspec.Struct, rename="pascal"):
    name: Name
    start_date: datetime.date


class _Periods(msgspec.Struct, rename="pascal"):
    metas: list[_Period] = []


class _Card(msgspec.Struct, rename="pascal"):
    name: str
    color: str


class _Colours(msgspec.Struct, rename="pascal"):
    lands: list[_Card] | None = None
    non_lands: list[_Card] | None = None


@dataclass
class LoadedRules:
    """Each by format."""

    community: dict[str, Rules] = field(default_factory=dict)
    own: dict[str, list[OwnRule]] = field(default_factory=dict)
    periods: dict[str, dict[datetime.date, str]] = field(default_factory=dict)

    def __str__(self) -> str:
        counts = {format: len(rules.rules) for format, rules in self.community.items()}
        counts |= {format: len(rules) for format, rules in self.own.items()}
        lines = (f"Loaded {n} rule{'s' * (n != 1)} for {format or 'every format'}." for format, n in counts.items())
        return "\n".join(lines)


def read_rules(files: Sequence[File], warnings: list[Remark], encoding: str = "") -> LoadedRules:
    """Raises `UnreadableFile`, which names the file at fault."""
    reader, paths = _Reader(warnings, encoding), {PurePosixPath(file.name): file for file in files}
    folders: dict[PurePosixPath, list[File]] = {}
    for path, file in sorted(paths.items()):
        if path.suffix.lower() == ".json" and path.parent.name.lower() == "archetypes":
            folders.setdefault(path.parent.parent, []).append(file)
    found = LoadedRules()
    for folder, its in folders.items():
        found.community[folder.name[:40]] = reader.community(folder, its, paths)
        found.periods[folder.name[:40]] = reader.periods(paths.get(folder / "metas.json"))
    for path, file in sorted(paths.items()):
        if path.suffix.lower() == ".toml" and not folders:
            own = reader.own(file)
            found.own.setdefault(own.format.strip().casefold(), []).extend(own.archetype)
    if not (found.community or found.own):
        raise UnreadableFile("there are no rules here. Give a .toml file, or a folder or zip with FORMAT/Archetypes/.")
    return found


class _Reader:
    def __init__(self, warnings: list[Remark], encoding: str) -> None:
        self.warnings, self.encoding = warnings, encoding

    def _parsed(self, file: File, shape: type[Shape]) -> Shape:
        text = text_of(file.content, self.warnings, self.encoding)
        try:
            # The community's files have commas that strict JSON forbids.
            return msgspec.convert(tomllib.loads(text) if shape is _OwnFile else pyjson5.decode(text), shape)
        except (tomllib.TOMLDecodeError, msgspec.ValidationError, RecursionError) as error:
            raise UnreadableFile(Remark(file.name, f"{error}.")) from None
        except pyjson5.Json5Exception as error:
            raise UnreadableFile(Remark(file.name, f"this is not JSON. {error.message}.")) from None

    def own(self, file: File) -> _OwnFile:
        own = self._parsed(file, _OwnFile)
        for rule in own.archetype:
            rule.name = rule.name.strip()
            if not (rule.has or rule.has_one_of):
                raise UnreadableFile(Remark(file.name, f"{rule.name} needs a card in `has` or `has_one_of`."))
        return own

    def periods(self, file: File | None) -> dict[datetime.date, str]:
        """Named after what begins them, as "PostRingBan" is."""
        metas = self._parsed(file, _Periods).metas if file else []
        return {each.start_date: _in_words(each.name).removeprefix("Post ") for each in metas}

    def community(self, folder: PurePosixPath, files: Sequence[File], paths: Mapping[PurePosixPath, File]) -> Rules:
        rules = Rules([self._rule(self._parsed(file, _Archetype), file) for file in files])
        for path, file in sorted(paths.items()):
            if (path.parent.parent, path.parent.name.lower(), path.suffix.lower()) == (folder, "fallbacks", ".json"):
                each = self._parsed(file, _Fallback)
                cards = frozenset(map(card_key, each.common_cards or ()))
                rules.fallbacks.append(Fallback(_in_words(each.name), cards, each.include_color_in_name))
        for path in folder.parent / "card_colors.json", folder / "color_overrides.json":
            colours = self._parsed(paths[path], _Colours) if path in paths else _Colours()
            rules.lands.update((card_key(card.name), card.color) for card in colours.lands or ())
            rules.spells.update((card_key(card.name), card.color) for card in colours.non_lands or ())
        if not rules.spells and any(rule.with_colours for rule in rules.rules):
            self.warnings.append(Remark(str(folder), "card_colors.json is not beside it, so names will lack colours."))
        return rules

    def _rule(self, archetype: _Archetype, file: File) -> Rule:
        conditions = []
        for each in archetype.conditions:
            if (meaning := _CONDITIONS.get(each.type.casefold())) is None:
                raise UnreadableFile(Remark(file.name, f"there is no condition of the type “{each.type[:40]}”."))
            conditions += [_condition(each.cards, *meaning)] if each.cards else []
        variants = [self._rule(variant, file) for variant in archetype.variants or ()]
        return Rule(_in_words(archetype.name), conditions, archetype.include_color_in_name, variants)


def _in_words(name: str) -> str:
    return " ".join(WORD_START.sub(" ", name.replace("Generic", "")).split())


def _condition(cards: Sequence[str], least: int | None, place: Place) -> Condition:
    keys = frozenset(map(card_key, cards))
    return Condition(keys, len(keys) if least is None else least, place)
