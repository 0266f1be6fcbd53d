"""How text is written: activated and triggered abilities as decorated methods, and passive ones as hooks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeAlias

from engine.games.neuroscape.rules.timing.events import Condition, always

if TYPE_CHECKING:
    from engine.games.neuroscape.rules.act import Act
    from engine.games.neuroscape.rules.card import Card
    from engine.games.neuroscape.rules.damage import Hit
    from engine.games.neuroscape.rules.game import Game
    from engine.games.neuroscape.rules.pieces import Piece
    from engine.games.neuroscape.rules.player import Player
    from engine.games.neuroscape.rules.targets import Target
    from engine.games.neuroscape.rules.traits import Play

Body: TypeAlias = Callable[..., "Play | None"]
"""Called with the card that acts, the `Act`, and one argument for each `Target`.

An activated ability belongs to the character that uses it, even where it is written on gear or on another character.
"""

PLAIN = "resolve"
"""The key of a card's effect where it has no other, or no other but the reversed one."""
REVERSED = "reversed"


@dataclass(frozen=True, slots=True)
class Cost:
    """An additional cost."""

    payable: Callable[[Act], object]
    pay: Callable[[Act], Play | None]


@dataclass(frozen=True, slots=True, eq=False)
class Ability:
    """Whatever can wait on the cache: a card's effect, an activated ability or a triggered one."""

    key: str
    body: Body | None = None
    targets: Sequence[Target] = ()
    activated: bool = False
    ram: int = 0
    runs: bool = False
    cost: Cost | None = None
    moment: str = ""
    condition: Condition = always
    for_active_player: bool = False
    dormant: bool = False
    """It triggers only once `Act.start` has set it going."""


def _decorator(blank: Ability) -> Callable[[Body], Ability]:
    return lambda body: replace(blank, key=body.__name__.strip("_").replace("_", "-"), body=body)


def effect(*targets: Target) -> Callable[[Body], Ability]:
    """What a script does. A card with several is played for one of them."""
    return _decorator(Ability("", targets=targets))


def ability(*targets: Target, ram: int = 0, runs: bool = False, cost: Cost | None = None) -> Callable[[Body], Ability]:
    return _decorator(Ability("", targets=targets, activated=True, ram=ram, runs=runs, cost=cost))


def when(moment: str, condition: Condition, *targets: Target) -> Callable[[Body], Ability]:
    return _decorator(Ability("", targets=targets, moment=moment, condition=condition))


def each_turn(moment: str, *targets: Target) -> Callable[[Body], Ability]:
    """A trigger that the active player carries out, whoever controls the card."""
    return _decorator(Ability("", targets=targets, moment=moment, for_active_player=True))


def later(moment: str, condition: Condition, *targets: Target) -> Callable[[Body], Ability]:
    return _decorator(Ability("", targets=targets, moment=moment, condition=condition, dormant=True))


def always_on(body: Body) -> Ability:
    """The trigger behind a keyword or a counter, which the rules fire themselves."""
    return _decorator(Ability(""))(body)


HOOKS = (
    *("set_values", "share_values", "double_values", "modify", "overrule"),
    *("stolen", "shields", "set_price", "change_price", "offers", "save"),
)


class Source:
    """Text in force: a card in play, or an effect that lasts. The rules call only the hooks that it overrides."""

    game: Game
    controller: Player
    card: Card
    """The card that the text is from."""
    subjects: Sequence[Card] = ()
    triggers: Mapping[str, Sequence[Ability]] = {}
    hooks: tuple[str, ...] = ()
    tier = 0
    """How many of a mainframe's synergy effects are on."""
    echoes = 0
    """How many more times its abilities trigger."""

    def __init_subclass__(cls) -> None:
        cls.hooks = tuple(hook for hook in HOOKS if getattr(cls, hook) is not getattr(Source, hook))

    # Passive abilities, in the order in which they apply.

    def stolen(self) -> Sequence[Card]:
        """The characters that it gives its controller."""
        return ()

    def set_values(self) -> None:
        pass

    def share_values(self) -> None:
        pass

    def double_values(self) -> None:
        pass

    def modify(self) -> None:
        """Add to attack, defense, cost or psychosis, and grant traits and perks."""

    def overrule(self) -> None:
        """Have the last word on what others have granted."""

    # Replacement and prevention.

    def shields(self, hit: Hit) -> bool:
        """Whether it would prevent some of this damage. If so, and it is chosen, `absorb` is called."""
        return False

    def absorb(self, hit: Hit) -> Play | None:
        hit.amount = 0
        return None

    def save(self) -> Play:
        """What happens in place of its controller's defeat."""
        yield from ()

    # Playing cards.

    def set_price(self, player: Player, printed: type[Card]) -> int | None:
        return None

    def change_price(self, player: Player, printed: type[Card]) -> int:
        return 0

    def offers(self) -> Iterable[tuple[Piece, int]]:
        """Scripts that its controller may play from the recycle bin, each with the factor on its cost."""
        return ()


def written_in(printed: type[Any]) -> list[Ability]:
    """The abilities of a class and its bases, in the order in which they are written."""
    members = {name: member for base in reversed(printed.__mro__) for name, member in vars(base).items()}
    return [member for member in members.values() if isinstance(member, Ability)]
