"""Asking a player. Whether one is asked may depend only on what is public."""

from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeAlias

from engine.core.play.choices import Marks
from engine.core.play.questions import PASS, SKIP, Decision, Option, Play, T
from engine.games.netrunner.rules.model.objects import Card, Player, Server
from engine.games.netrunner.rules.model.selectors import Cards
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.printed import (
    AGENDA,
    ASSET,
    EVENT,
    HARDWARE,
    ICE,
    IDENTITY,
    OPERATION,
    PROGRAM,
    RESOURCE,
    UPGRADE,
)

ROUTINE: Marks = {"since": 2, "routine": True}
"""For a question that seldom matters, and that revision 1 therefore answered itself."""
Act: TypeAlias = Callable[[], Play[object]]
Modes: TypeAlias = Mapping[str, Callable[[], object]]
"""What each mode does, by its words, which read on from "chooses to"."""


class Offers(dict[Option, Act]):
    """Options, each with what taking it does."""

    pointless: tuple[Option, ...] = ()
    secret = False
    """Whether facedown cards might add to them, so that the player is asked even if there are none."""
    moot = False
    """Whether everyone can see that none of them could matter, secret or not."""
    since = 1
    unlisted: tuple[Callable[[Option], Act | None], ...] = ()
    """For options that are too many to list. Each gives what such an option does, or None if it is not one."""

    def find(self, option: Option) -> Act | None:
        return self.get(option) or next(filter(None, (find(option) for find in self.unlisted)), None)

    def options(self, decline: Option) -> list[Option]:
        return _WithUnlisted(self, decline) if self.unlisted else [*self, decline]

    def add(self, option: Option, act: Act, useful: object) -> None:
        self[option] = act
        if not useful:
            self.pointless += (option,)

    def matter(self) -> bool:
        return not self.moot and (self.secret or len(self.pointless) < len(self))


class _WithUnlisted(list[Option]):
    def __init__(self, offers: Offers, decline: Option) -> None:
        super().__init__((*offers, decline))
        self.offers = offers

    def __contains__(self, option: object) -> bool:
        return super().__contains__(option) or (isinstance(option, tuple) and self.offers.find(option) is not None)


def offer(game: State, player: Player, prompt: str, offers: Offers, *, optional: bool = True) -> Play[bool]:
    """Do what the player picks; False for a pass. With no offers it still asks, since they may rest on secrets."""
    options = [*offers, PASS] if optional or not offers else offers
    option = yield Decision(player.seat, options, prompt, offers.pointless)
    if option == PASS:
        return False
    yield from offers[option]()
    return True


def pick(
    game: State, player: Player, prompt: str, menu: Mapping[Option, T], cards: Cards, optional: bool
) -> Play[T | None]:
    """One of the ways to use these cards. If all can see that there is none, the question is routine."""
    if menu:
        return player.ask(prompt, {**menu, PASS: None} if optional else menu)
    return player.ask(prompt, {PASS: None}, routine=not (cards.hidden_among and cards.hidden_among(game)))


def choose(
    game: State, player: Player, verb: str, cards: Cards, prompt: str = "", *, optional: bool = False
) -> Play[Card | None]:
    """One of the cards, or None if there are none or the player declines."""
    secret = cards.are_secret(game)
    return player.choose(verb, cards.find(game), prompt or _prompt(verb, cards), optional=optional, secret=secret)


def choose_several(
    game: State, player: Player, verb: str, cards: Cards, count: int, prompt: str = "", *, optional: bool = False
) -> Play[list[Card]]:
    """That many different cards, or up to that many if `optional`."""
    secret = cards.are_secret(game)
    prompt = prompt or _prompt(verb, cards)
    return player.choose_several(verb, cards.find(game), prompt, count, optional=optional, secret=secret)


def choose_number(
    game: State, player: Player, verb: str, prompt: str, most: int, *, useful: range | None = None
) -> Play[int]:
    """From 0 to `most`. Numbers that are not `useful` are offered as pointless."""
    if most <= 0:
        return 0
    numbers = range(most + 1)
    useful = useful or numbers
    marks: Marks = {**ROUTINE, "default": (verb, useful[0])} if len(useful) == 1 else {}
    pointless = [number for number in numbers if number not in useful]
    return (yield from player.choose_word(verb, numbers, prompt, pointless=pointless, **marks))


def choose_mode(game: State, player: Player, prompt: str, *modes: str, pointless: Collection[str] = ()) -> Play[str]:
    return player.choose_word("mode", modes, prompt, pointless=pointless)


def resolve_modes(
    game: State, card: Card, modes: Modes, count: int = 1, *, optional: bool = False, player: Player | None = None
) -> Play[None]:
    """Its controller, or that player, resolves that many different modes, or up to that many, in any order."""
    player, left = player or card.controller, dict(modes)
    for _ in range(min(count, len(left))):
        menu: dict[Option, str | None] = {("mode", words): words for words in left}
        words = yield from player.ask(f"{card.name}: choose", {**menu, PASS: None} if optional else menu)
        if words is None:
            return
        game.say(player, "chooses to {}", words)
        done = left.pop(words)()
        if isinstance(done, Generator):
            yield from done


def choose_card_type(game: State, player: Player, prompt: str) -> Play[str]:
    """Any type may be named, but only those of a grip's cards are of use."""
    others = (IDENTITY, AGENDA, ASSET, ICE, OPERATION, UPGRADE)
    return choose_mode(game, player, prompt, EVENT, HARDWARE, PROGRAM, RESOURCE, *others, pointless=others)


def choose_card_name(game: State, player: Player, prompt: str, *useful_types: str) -> Play[str]:
    """From every card that the engine knows, so that the list tells nothing of either deck."""
    faces = game.board.faces
    pointless = {name for name, face in faces.items() if face.type not in useful_types}
    return player.choose_word("name", sorted(faces), prompt, pointless=pointless)


@contextmanager
def told_apart(cards: list[Card]) -> Iterator[None]:
    """For cards of a deck that a player has seen, topmost first. Copies differ, since the rest keep their order."""
    for depth, card in enumerate(cards):
        card.difference = depth
    yield
    for card in cards:
        card.difference = None


def choose_from_top(
    game: State, player: Player, verb: str, cards: list[Card], prompt: str, *, optional: bool = False
) -> Play[Card | None]:
    with told_apart(cards):
        return (yield from player.choose(verb, cards, prompt, optional=optional, secret=optional))


def choose_server(
    game: State, player: Player, prompt: str, servers: Iterable[Server] | None = None, *, optional: bool = False
) -> Play[Server | None]:
    menu: dict[Option, Server | None] = {
        ("server", server.name): server for server in (game.corp.servers if servers is None else servers)
    }
    if not menu:
        return None
    return (yield from player.ask(prompt, {**menu, PASS: None} if optional else menu))


def spare(game: State, play: Play[object], *, routine: bool = True) -> Play[None]:
    """Carry out text that looked useless. Its first question may be left out, which declines or takes the first."""
    try:
        question = next(play)
        if isinstance(question, Decision):
            options = [SKIP if option == PASS else option for option in question.options]
            default = SKIP if SKIP in options else options[0]
            answer = yield Decision(question.seat, options, question.prompt, (), default, since=2, routine=routine)
            question = play.send(PASS if answer == SKIP else answer)
        while True:
            question = play.send((yield question))
    except StopIteration:
        return


def _prompt(verb: str, cards: Cards) -> str:
    return f"{verb.capitalize()} {cards.noun}"
