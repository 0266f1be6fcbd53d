"""What a card file adds to any game: cards that are known but not scripted, and dated ban lists."""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import TypeAlias

from msgspec import Struct

from engine.core.catalogue.printed import PrintedText
from engine.core.decks.deck import Fault
from engine.core.errors import Unreadable, quoted
from engine.core.play.cards import Detail, Face

Fact: TypeAlias = bool | int | str | tuple[str, ...] | None
"""None is JSON's null, which may say more than leaving the fact out does: that there is no limit."""


class AddedCard(Face):
    """A card from a card file. Asking for a fact of the wrong kind raises `Unreadable`."""

    scripted = False

    def __init__(self, name: str, type: str, facts: Mapping[str, Fact], aliases: tuple[str, ...] = ()) -> None:
        self.name, self.type, self.facts, self.aliases = name, type, facts, aliases

    def number(self, key: str) -> int | None:
        value = self.facts.get(key)
        if value is None or type(value) is int:
            return value
        raise Unreadable(f"its {key} must be a whole number, not {quoted(value)}.")

    def flag(self, key: str, default: bool = False) -> bool:
        if (value := self.facts.get(key)) is None:
            return default
        if value not in (True, False):
            raise Unreadable(f"its {key} must be true or false, not {quoted(value)}.")
        return bool(value)

    def words(self, key: str) -> tuple[str, ...]:
        if (value := self.facts.get(key)) is None:
            return ()
        return value if isinstance(value, tuple) else (str(value),)

    def word(self, key: str) -> str:
        return " ".join(self.words(key))

    def numbers(self) -> Mapping[str, int | str]:
        return {key: value for key, value in self.facts.items() if type(value) is int}

    def details(self) -> Mapping[str, Detail]:
        others = {key: value for key, value in self.facts.items() if value and type(value) is not int}
        return {key: True if value is True else ", ".join(self.words(key)) for key, value in others.items()}


class BanList(Struct, frozen=True):
    """It holds from its first day until a later list for the same format starts, and then not at all."""

    name: str
    starts: date
    formats: tuple[str, ...]
    """Empty for every format."""
    limits: dict[str, int]
    """The most copies of each card that it names: 0 for a banned one."""

    def faults(self, copies: Mapping[str, int]) -> Iterator[Fault]:
        since = f"{self.name}, from {self.starts}"
        for name, count in copies.items():
            limit = self.limits.get(name, count)
            if count > limit == 0:
                yield Fault(f"{quoted(name)} is banned ({since}).", name)
            elif count > limit:
                yield Fault(f"there are {count} copies of {quoted(name)}, and the limit is {limit} ({since}).", name)


class CardFile(Struct, frozen=True):
    name: str = ""
    game: str = ""
    cards: list[AddedCard] = []
    ban_lists: list[BanList] = []
    printed: list[PrintedText] = []
    """It may name cards that the file does not add. A packed file leaves it out."""
