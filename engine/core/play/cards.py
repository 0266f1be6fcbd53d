"""Cards, the piles that they lie in, and the bags that stand for what nobody has seen yet."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeAlias, TypeVar

# Who knows a card is a bit mask: bit n for seat n, and one more for spectators.
NOBODY = 0
EVERYONE = -1
SPECTATORS = 1 << 20


def eyes(seat: int | None) -> int:
    """The mask of one seat, or of spectators for None."""
    return SPECTATORS if seat is None else 1 << seat


Detail: TypeAlias = int | str | bool
"""Several values, such as a card's tags, are one text with ", " between them."""


class Face:
    """What is printed on a card. One object serves every copy in every game, so it holds no state of play.

    A game subclasses it to add numbers and behaviour. Tokens and dice have faces too.
    """

    name: str
    type: str
    summary: str = ""
    scripted: bool = True
    aliases: tuple[str, ...] = ()
    """Former names, which old logs and decklists may still use."""

    def numbers(self) -> Mapping[str, int | str]:
        """The printed figures that a board shows, such as cost and power."""
        return {}

    def details(self) -> Mapping[str, Detail]:
        """Every other printed fact, such as tags. A mark that the card bears is True, and one it lacks is left out."""
        return {}


class Card:
    """One piece on the table. A game subclasses it to add state, such as `spent`, and to narrow `face`.

    While it is tied to a bag nobody, not even the engine, knows which card it is: `name` is empty and `face` is unset.
    """

    __slots__ = ("bag", "face", "face_up", "known", "label", "name", "number", "owner", "pile")

    face: Face
    pile: "Pile[Any]"

    def __init__(self, owner: int) -> None:
        self.owner = owner
        self.name = ""
        self.label = ""
        """`Name#n` once it has been face up in play, and until it leaves play; otherwise its name."""
        self.number = 0
        self.bag: Bag | None = None
        self.known = NOBODY
        self.face_up = False

    def known_to(self, seat: int | None) -> bool:
        return bool(self.known & eyes(seat))

    def __repr__(self) -> str:
        return f"<{self.label or 'unsettled card'}>"


C = TypeVar("C", bound=Card)


class Bag:
    """The names that a group of cards bear between them, in no order. There is one name for each card still tied."""

    __slots__ = ("cards", "names")

    def __init__(self, names: list[str], cards: list[Card]) -> None:
        self.names = sorted(names)
        self.cards = cards
        for card in cards:
            card.bag = self

    def tied(self) -> list[Card]:
        return [card for card in self.cards if card.bag is self]


@dataclass(frozen=True, slots=True)
class Zone:
    """A kind of pile: who sees its cards, and where a board draws it."""

    key: str
    title: str
    seen_by: Literal["all", "team", "owner", "nobody"] = "all"
    in_play: bool = False
    """Cards here are numbered when face up, and go by their place when face down."""
    shape: Literal["row", "stack", "hand"] = "row"
    """A stack shows its count and the cards that the viewer knows. A hand has no order that others can follow."""
    row: int = 0
    """Distance from the middle of the table. Zones of one row are drawn in the order of `Ruleset.zones`."""


class Pile(Generic[C]):
    """The cards in one zone of one seat, from bottom to top or left to right. Only `Game.move` changes it."""

    __slots__ = ("cards", "key", "owner", "title", "viewers", "zone")

    def __init__(self, zone: Zone, owner: int | None, viewers: int, key: str, title: str) -> None:
        self.zone = zone
        self.owner = owner
        self.viewers = viewers
        self.key = key
        self.title = title
        self.cards: list[C] = []

    def top(self, count: int) -> list[C]:
        """Up to that many cards, the topmost first."""
        return self.cards[: -count - 1 : -1] if count > 0 else []

    def __len__(self) -> int:
        return len(self.cards)

    def __iter__(self) -> Iterator[C]:
        return iter(self.cards)

    def __repr__(self) -> str:
        return f"<{self.key} of seat {self.owner}: {self.cards}>"
