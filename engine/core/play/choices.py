"""Asking a player to choose, and the words by which each choice goes in a log."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from typing import Any, ClassVar, TypeAlias, TypedDict, Unpack

from engine.core.play.questions import PASS, Decision, Option, Play, T, Word

Menu: TypeAlias = dict[Option, T]
"""Options, each with what it stands for."""


class Marks(TypedDict, total=False):
    """What a question may say about itself: see `Decision`."""

    since: int
    default: Option
    routine: bool


def name_options(
    things: Iterable[T], words: Callable[[T], Option], tell_apart: Callable[[T], Hashable] | None = None
) -> Menu[T]:
    """An option for each thing that differs from the others.

    Things with the same words are one option, the first of them, unless `tell_apart` gives them different values. It
    gives None for an ordinary copy, and something else for one that has been chosen already or that an effect refers
    to. The bare words mean an ordinary copy, or the first if there is none. The others get one more word: their value
    if that is text, or else a number from 2.

    >>> name_options(["Ram 1", "Ram 2", "Ram 3"], lambda ram: ("target", "Ram"), {"Ram 1": "targeted"}.get)
    {('target', 'Ram'): 'Ram 2', ('target', 'Ram', 'targeted'): 'Ram 1'}
    """
    menu: Menu[T] = {}
    namesakes: dict[Option, list[T]] = {}
    for thing in things:
        option = words(thing)
        if option not in menu:
            menu[option] = thing
        elif tell_apart:
            namesakes.setdefault(option, [menu[option]]).append(thing)
    for option, copies in namesakes.items():
        assert tell_apart
        kinds: dict[Hashable, T] = {}
        for thing in copies:
            kinds.setdefault(tell_apart(thing), thing)
        menu[option] = kinds.pop(None if None in kinds else next(iter(kinds)))
        for number, (kind, thing) in enumerate(kinds.items(), 2):
            menu[*option, kind if isinstance(kind, str) else number] = thing
    return menu


class AnyNumber(Menu[int]):
    """A menu for a number with no upper bound. It lists a few, and takes any higher one as well."""

    def __init__(self, verb: str, listed: range) -> None:
        super().__init__({(verb, number): number for number in listed})
        self.verb, self.least = verb, listed.start

    def __contains__(self, option: object) -> bool:
        match option:
            case (self.verb, int(number)):
                return number >= self.least
        return False

    def __missing__(self, option: Option) -> int:
        return int(option[1])


class Offers(Menu[T]):
    """A menu of actions, which knows those of them that gain nothing."""

    pointless: tuple[Option, ...] = ()


class LazyMenu(Mapping[Option, T | None]):
    """Actions and a way to decline, worked out only as far as they are looked at. A replay looks at one option.

    `offer(())` gives every action. Given an option, it may leave out any of the others.
    """

    __slots__ = ("_all", "_decline", "_offer", "_some")

    def __init__(self, offer: Callable[[Option], Offers[T]], decline: Option = PASS) -> None:
        self._offer, self._decline = offer, decline
        self._all: Offers[T] | None = None
        self._some: Mapping[Any, T] = {}

    def offers(self) -> Offers[T]:
        if self._all is None:
            self._some = self._all = self._offer(())
        return self._all

    def question(self, seat: int, prompt: str) -> Decision:
        return Decision(seat, self, prompt, _Pointless(self), self._decline)

    def __contains__(self, option: Any) -> bool:
        if option == self._decline:
            return True
        if self._all is None and option not in self._some:
            self._some = self._offer(option)
        return option in self._some

    def __getitem__(self, option: Option) -> T | None:
        if option not in self:
            raise KeyError(option)
        return self._some.get(option)

    def __iter__(self) -> Iterator[Option]:
        return iter((*self.offers(), self._decline))

    def __len__(self) -> int:
        return len(self.offers()) + 1


class _Pointless(Collection[Option]):
    __slots__ = ("_menu",)

    def __init__(self, menu: LazyMenu[Any]) -> None:
        self._menu = menu

    def __contains__(self, option: object) -> bool:
        return option in self._menu.offers().pointless

    def __iter__(self) -> Iterator[Option]:
        return iter(self._menu.offers().pointless)

    def __len__(self) -> int:
        return len(self._menu.offers().pointless)


class Chooser:
    """A player, as somebody who is asked. A game's player subclasses it, and every question goes through `ask`."""

    seat: int
    decline: ClassVar[Option] = PASS
    """The option that turns down an optional choice."""
    prompts: ClassVar[Mapping[str, str]] = {}
    """What `choose` says for a verb, where it is given no prompt."""

    def words_for(self, thing: Any) -> Option:
        """The words by which an option points at a card, a die or a player."""
        words: Option = thing.words
        return words

    def tell_apart(self, thing: Any) -> Hashable:
        """What sets a thing apart from others with the same words, or None: see `name_options`."""
        return None

    def worded(self, prompt: str) -> str:
        """The prompt as the player reads it."""
        return prompt

    def menu(self, verb: str, things: Iterable[T]) -> Menu[T]:
        words_for = self.words_for
        return name_options(things, lambda thing: (verb, *words_for(thing)), self.tell_apart)

    def ask(
        self, prompt: str, menu: Mapping[Option, T], *, pointless: Collection[Option] = (), **marks: Unpack[Marks]
    ) -> Play[T]:
        """What the chosen option stands for. Unless one is named, the default is to decline, or else the first."""
        if marks and "default" not in marks:
            marks["default"] = self.decline if self.decline in menu else next(iter(menu))
        return menu[(yield Decision(self.seat, menu, self.worded(prompt), pointless, **marks))]

    def choose(
        self,
        verb: str,
        things: Iterable[T],
        prompt: str = "",
        *,
        optional: bool = False,
        secret: bool = False,
        pointless: Callable[[T], object] | None = None,
        **marks: Unpack[Marks],
    ) -> Play[T | None]:
        """One of the things. With none, the player is asked only if that very fact is `secret`."""
        named = self.menu(verb, things)
        if not named and not secret:
            return None
        idle = [option for option, thing in named.items() if pointless(thing)] if pointless else ()
        menu: Mapping[Option, T | None] = {**named, self.decline: None} if optional or not named else named
        return (yield from self.ask(prompt or self._prompt(verb), menu, pointless=idle, **marks))

    def choose_several(
        self,
        verb: str,
        things: Iterable[T],
        prompt: str = "",
        count: int | None = None,
        *,
        optional: bool = False,
        secret: bool = False,
        pointless: Callable[[T], object] | None = None,
        **marks: Unpack[Marks],
    ) -> Play[list[T]]:
        """That many different things (None for all), or up to that many if `optional`, with a question for each."""
        left, chosen, prompt = list(things), list[T](), prompt or self._prompt(verb)
        while count is None or len(chosen) < count:
            progress = f" ({len(chosen) + 1} of {'up to ' * optional}{count})" if count and count > 1 else ""
            thing = yield from self.choose(
                verb, left, prompt + progress, optional=optional, secret=secret, pointless=pointless, **marks
            )
            if thing is None:
                break
            left.remove(thing)
            chosen.append(thing)
        return chosen

    def choose_next(
        self, waiting: list[T], words: Callable[[T], Option], prompt: str, **marks: Unpack[Marks]
    ) -> Play[T]:
        """Take one out of the list, as when abilities wait to resolve. It asks only if they differ."""
        menu = name_options(waiting, words, self.tell_apart) if len(waiting) > 1 else {}
        chosen = (yield from self.ask(prompt, menu, **marks)) if len(menu) > 1 else waiting[0]
        del waiting[next(index for index, each in enumerate(waiting) if each is chosen)]
        return chosen

    def choose_word(
        self, verb: str, words: Iterable[T], prompt: str, *, pointless: Collection[T] = (), **marks: Unpack[Marks]
    ) -> Play[T]:
        """A number from a range, or one of some named modes."""
        menu: dict[Any, T] = {(verb, word): word for word in words}
        return self.ask(prompt, menu, pointless=[option for option in menu if option[1] in pointless], **marks)

    def may(
        self, words: tuple[Word, ...], prompt: str, *, pointless: bool = False, **marks: Unpack[Marks]
    ) -> Play[bool]:
        """Yes, by those words, or no. If yes is `pointless`, the question is routine."""
        if pointless:
            marks.setdefault("routine", True)
        return self.ask(prompt, {words: True, self.decline: False}, pointless=[words] * pointless, **marks)

    def _prompt(self, verb: str) -> str:
        return self.prompts.get(verb) or f"Choose a card to {verb}"
