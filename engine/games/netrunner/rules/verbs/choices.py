"""Asking a player. Whether one is asked may depend only on what is public."""

from collections.abc import Callable, Collection

from engine.core.play.choices import Marks
from engine.core.play.questions import PASS, SKIP, Decision, Option, Play
from engine.games.netrunner.rules.model.objects import Card, Player
from engine.games.netrunner.rules.model.selectors import Cards
from engine.games.netrunner.rules.model.state import State

ROUTINE: Marks = {"since": 2, "routine": True}
"""For a question that seldom matters, and that revision 1 therefore answered itself."""


class Offers(dict[Option, Callable[[], Play[object]]]):
    """Options, each with what taking it does."""

    pointless: tuple[Option, ...] = ()
    secret = False
    """Whether facedown cards might add to them, so that the player is asked even if there are none."""
    moot = False
    """Whether everyone can see that none of them could matter, secret or not."""
    since = 1

    def add(self, option: Option, act: Callable[[], Play[object]], useful: object) -> None:
        self[option] = act
        if not useful:
            self.pointless += (option,)

    def matter(self) -> bool:
        return not self.moot and (self.secret or len(self.pointless) < len(self))


def offer(game: State, player: Player, prompt: str, offers: Offers, *, optional: bool = True) -> Play[bool]:
    """Do what the player picks; False for a pass. With no offers it still asks, since they may rest on secrets."""
    options = [*offers, PASS] if optional or not offers else offers
    option = yield Decision(player.seat, options, prompt, offers.pointless)
    if option == PASS:
        return False
    yield from offers[option]()
    return True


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


def may(game: State, card: Card, words: str) -> Play[bool]:
    """Whether its controller takes up an optional ability."""
    used = yield from card.controller.may(("use", card.ref, words), f"{card.name}: {words}?")
    if used:
        game.say(card.controller, "uses {} to {}", card, words)
    return used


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
