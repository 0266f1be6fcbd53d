"""What is printed on a card, and the face that the core shows of it."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from engine.core.play import effects as core_effects
from engine.core.play.cards import Detail, Face
from engine.games.neuroscape.rules.model.abilities import Ability, Cost
from engine.games.neuroscape.rules.model.traits import ARM, BIOFRAME, CHARACTER, GEAR, PORT_NAMES, trait_names


class Printed(core_effects.Source):
    """The facts of a card, as the attributes of its class."""

    name: ClassVar[str] = ""
    aliases: ClassVar[tuple[str, ...]] = ()
    type: ClassVar[str]
    kind: ClassVar[str] = ""
    subtype: ClassVar[str] = ""
    needs: ClassVar[Mapping[str, int]] = {}
    copies: ClassVar[int | None] = 4
    swift: ClassVar[bool] = False
    malicious: ClassVar[bool] = False
    extra_cost: ClassVar[Cost | None] = None
    keywords: ClassVar[int] = 0
    enters_with: ClassVar[Mapping[str, int]] = {}
    ports: ClassVar[tuple[int, int, int]] = (0, 0, 0)
    """A character's levels: head, each of two arms, and body."""
    port: ClassVar[int] = ARM
    level: ClassVar[int] = 0
    thresholds: ClassVar[tuple[tuple[int, int], ...]] = ()
    """For each synergy effect of a mainframe: cards in play, and synergy in each of its factions."""
    effects: ClassVar[Sequence[Ability]] = ()

    factions: tuple[str, ...] = ()
    kinds: frozenset[str] = frozenset()
    """Its type, kind of program, subtype and factions."""
    abilities: Sequence[Ability] = ()
    iconic = False
    token = False
    cost = attack = defense = 0
    channel = BIOFRAME

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.kinds = frozenset(filter(None, (getattr(cls, "type", ""), cls.kind, cls.subtype, *cls.factions)))
        written = cls.texts.get("", ())
        cls.abilities = tuple(each for each in written if each.activated)
        cls.effects = cls.ways_to_play(written)

    @classmethod
    def ways_to_play(cls, written: Sequence[Ability]) -> Sequence[Ability]:
        return (Ability(),)


P = TypeVar("P", bound=Printed)


class Printing(Face, Generic[P]):
    def __init__(self, printed: type[P]) -> None:
        self.printed = printed
        self.name = printed.name
        self.type = printed.type
        self.summary = _summary(printed)
        # Card lists print the names in capitals.
        self.aliases = tuple(alias for alias in (printed.name.upper(), *printed.aliases) if alias != printed.name)
        self._numbers = _numbers(printed)

    def numbers(self) -> Mapping[str, int | str]:
        return self._numbers

    def details(self) -> Mapping[str, Detail]:
        printed = self.printed
        ports = [f"{port} {level}" for port, level in zip(PORT_NAMES, printed.ports, strict=True) if level]
        facts: dict[str, Detail] = {
            "subtype": ", ".join(filter(None, (printed.subtype, printed.kind))),
            "keywords": ", ".join(trait_names(printed.keywords)),
            "ports": ", ".join(ports),
            "iconic": printed.iconic,
            "swift": printed.swift,
            "malicious": printed.malicious,
        }
        return {key: value for key, value in facts.items() if value}


class Reminder(Face):
    """Stands on the cache for what is no card: an activated ability, or the copy of a script."""

    def __init__(self, name: str, type: str, summary: str) -> None:
        self.name, self.type, self.summary = name, type, summary


def _summary(printed: type[Printed]) -> str:
    """Its text, between its type line and its ports or thresholds."""
    type_line = " ".join(filter(None, ("iconic" * printed.iconic, printed.subtype, printed.kind)))
    parts = [f"{type_line.capitalize()}."] if type_line else []
    parts += (printed.__doc__ or "").split()
    if ports := [f"{port} {level}" for port, level in zip(PORT_NAMES, printed.ports, strict=True) if level]:
        parts.append(f"Ports: {', '.join(ports)}.")
    if levels := [f"{cards} in play and {synergy} synergy" for cards, synergy in printed.thresholds]:
        parts.append(f"Levels{', in each faction' * (len(printed.factions) > 1)}: {'; '.join(levels)}.")
    return " ".join(parts)


def _numbers(printed: type[Printed]) -> dict[str, int | str]:
    numbers: dict[str, int | str] = {"cost": printed.cost} if printed.effects else {}
    if printed.type == CHARACTER:
        numbers |= {"attack": printed.attack, "defense": printed.defense, "hits": printed.channel}
    elif printed.type == GEAR:
        numbers["port"] = f"{PORT_NAMES[printed.port]} {printed.level}"
    if printed.factions:
        numbers["faction"] = ", ".join(printed.factions)
    if printed.needs:
        numbers["needs"] = ", ".join(f"{count} {faction}" for faction, count in printed.needs.items())
    return numbers
