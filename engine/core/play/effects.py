"""Card text in force: finding what a class of card does, and asking only the cards that care.

When a triggered ability resolves, and how long an effect lasts, is each game's own business.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

Method = TypeVar("Method", bound=Callable[..., Any])


@dataclass(frozen=True, slots=True, eq=False)
class Text:
    """One triggered or activated ability. A game subclasses it to add the method, its condition and its cost."""

    topic: str
    """The event or window that it waits for. With an empty one, it is collected but does not listen."""


def attach(method: Method, *texts: Text) -> Method:
    """For a game's decorators: the method carries out these abilities."""
    method.__dict__.setdefault("carries_out", []).extend(texts)
    return method


def hook(method: Method) -> Method:
    """Mark a method of a game's base class as a static ability. Classes that override it listen under its name."""
    method.__dict__["is_hook"] = True
    return method


class Source:
    """A card or a lasting effect. Its abilities are its members that are a `Text`, or that have one attached."""

    texts: Mapping[str, Sequence[Any]] = {}
    """Its abilities by topic, in the order in which they are written, a base class's first."""
    hooks: ClassVar[tuple[str, ...]] = ()
    """The hooks that it overrides."""
    topics: tuple[str, ...] = ()
    """What it listens for. An effect that is put together in play may set its own, and its `texts`."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        written = [(name, member) for base in reversed(cls.__mro__) for name, member in vars(base).items()]
        members = dict(written)
        texts: dict[str, list[Text]] = {}
        for member in members.values():
            for text in [member] if isinstance(member, Text) else getattr(member, "carries_out", ()):
                texts.setdefault(text.topic, []).append(text)
        cls.texts = texts
        cls.hooks = tuple(name for name, base in written if hasattr(base, "is_hook") and members[name] is not base)
        cls.topics = (*filter(None, texts), *cls.hooks)


S = TypeVar("S", bound=Source)


class Listeners(defaultdict[str, tuple[S, ...]], Generic[S]):
    """The sources in force by topic, oldest first. Each is a tuple, so a loop over it is safe from cards that leave."""

    def __init__(self) -> None:
        super().__init__(tuple)
        self.effects: list[Any] = []
        """The lasting effects among them, oldest first."""

    def add(self, source: S) -> None:
        for topic in source.topics:
            self[topic] += (source,)

    def remove(self, source: S) -> None:
        for topic in source.topics:
            self[topic] = tuple([other for other in self[topic] if other is not source])

    def start(self, effect: S) -> None:
        self.effects.append(effect)
        self.add(effect)

    def end(self, is_over: Callable[[Any], object]) -> list[Any]:
        """End the lasting effects that are over, and give them."""
        ended = [effect for effect in self.effects if is_over(effect)]
        for effect in ended:
            self.effects.remove(effect)
            self.remove(effect)
        return ended

    def abilities(self, topic: str) -> Iterator[tuple[S, Any]]:
        """Each ability in force that waits for the topic, with its source."""
        return ((source, text) for source in self[topic] for text in source.texts[topic])
