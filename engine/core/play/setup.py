"""What is fixed before a game starts: its options, its seats and their decks."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from msgspec import Struct

from engine.core.decks.deck import Deck
from engine.core.errors import Unsupported, quoted

OptionValue: TypeAlias = bool | int | str
Options: TypeAlias = Mapping[str, OptionValue]

_SWITCH = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}


class Seat(Struct, frozen=True, omit_defaults=True):
    """`deck` is None where a log leaves it out."""

    deck: Deck | None = None
    side: str | None = None
    team: int | None = None


def seat_name(number: int, side: str | None = None) -> str:
    """What messages and narration call a seat. People count from 1, where a log counts from 0."""
    return side.capitalize() if side else f"Player {number + 1}"


class Header(Struct, frozen=True, kw_only=True):
    """The first line of a log. A `Game` gets one with every option, deck, side and team filled in."""

    game: str
    revision: int
    format: str
    options: dict[str, OptionValue] = {}
    seats: tuple[Seat, ...]
    chooser: int | None = None
    """The seat that decides who starts; None leaves it to the game's own rule."""
    cards: str | None = None
    """The hash of the card set, for a game whose cards are loaded."""


@dataclass(frozen=True, slots=True)
class Setting:
    """An option that an event may set. Its type is its default's, and a default never changes once released."""

    key: str
    default: OptionValue
    title: str
    choices: tuple[str, ...] = ()
    least: int = 0
    most: int = 1_000

    def check(self, value: object) -> OptionValue:
        if isinstance(self.default, bool):
            if isinstance(value, bool):
                return value
            allowed = "true or false"
        elif isinstance(self.default, int):
            if type(value) is int and self.least <= value <= self.most:
                return value
            allowed = f"a whole number from {self.least} to {self.most}"
        else:
            if isinstance(value, str) and (not self.choices or value in self.choices):
                return value
            allowed = f"one of {', '.join(self.choices)}" if self.choices else "text"
        raise Unsupported(f"The option '{self.key}' must be {allowed}, not {quoted(value)}.")

    def parse(self, text: str) -> OptionValue:
        """The value of `key=text` on a command line or in a form."""
        if isinstance(self.default, bool):
            return self.check(_SWITCH.get(text.lower(), text))
        if isinstance(self.default, int) and len(text) < 20 and text.removeprefix("-").isdecimal():
            return self.check(int(text))
        return self.check(text)


@dataclass(frozen=True, slots=True)
class Seating:
    """A table that the game can be played at. `teams` gives each seat's team, as in (0, 1, 0, 1), or is empty."""

    seats: int
    teams: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Trial:
    """One way to play the game that the conformance suite must try."""

    format: str | None = None
    options: Options | None = None
    seats: int | None = None
    random_decks: bool = False
