"""Encountering ice: boosting, breaking, bypassing, and the subroutines that are left."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import TYPE_CHECKING

from engine.games.netrunner.rules import effects
from engine.games.netrunner.rules.abilities import Cost
from engine.games.netrunner.rules.credits import USING
from engine.games.netrunner.rules.effects import THIS_ENCOUNTER
from engine.games.netrunner.rules.timing.events import ENCOUNTER, ENCOUNTER_ENDS, Happening
from engine.games.netrunner.rules.timing.reactions import react, record

if TYPE_CHECKING:
    from engine.games.netrunner.rules.card import Card
    from engine.games.netrunner.rules.game import Game
    from engine.games.netrunner.rules.questions import Menu, Play
    from engine.games.netrunner.rules.runs.run import Run


@dataclass(frozen=True, slots=True)
class Subroutine:
    words: str
    resolve: Callable[[Card, Game], Play[object] | None]


@dataclass(frozen=True, slots=True)
class Breaking:
    cost: Cost
    up_to: int = 1


@dataclass(frozen=True, slots=True)
class Boosting:
    credits: int
    strength: int
    until: str = THIS_ENCOUNTER


class Encounter:
    def __init__(self, run: Run, ice: Card) -> None:
        self.run = run
        self.ice = ice
        self.unbroken = list(range(1, len(ice.subroutines) + 1))
        self.breakers: list[Card] = []
        self.bypassed = False

    @property
    def over(self) -> bool:
        return self.bypassed or self.run.ended or self.run.sent_back or not self.ice.active


def encounter(game: Game, run: Run, ice: Card) -> Play[None]:
    met = game.encounter = Encounter(run, ice)
    run.encounters.append(met)
    game.board.phase = "Run: encounter"
    game.say(game.runner, "encounters {}", ice)
    yield from game.announce(Happening(ENCOUNTER, ice, run.server, run), lambda: met.over)
    if not met.over:
        yield from game.window(f"Encounter with {ice.ref}. Passing lets its unbroken subroutines fire.", rez=False)
    for number in met.unbroken:
        if met.over:
            break
        subroutine = ice.subroutines[number - 1]
        game.say(None, "{} fires subroutine {}: {}", ice, number, subroutine.words)
        yield from subroutine.resolve(ice, game) or ()
        yield from game.checkpoint()
    game.encounter = None
    ending = Happening(ENCOUNTER_ENDS, ice, run.server, run)
    pending = record(game, ending)
    effects.expire(game, THIS_ENCOUNTER)
    yield from react(game, ending, pending)


def encountering(game: Game, card: Card) -> bool:
    return game.encounter is not None and game.encounter.ice is card


def bypass(game: Game) -> None:
    if game.encounter:
        game.encounter.bypassed = True
        game.say(game.runner, "bypasses {}", game.encounter.ice)


def weaken_encountered(game: Game, card: Card) -> None:
    """The ice has 1 less strength until the encounter ends."""
    if game.encounter:
        game.change_strength(card, game.encounter.ice, -1, until=THIS_ENCOUNTER)


def breaker_menu(game: Game, met: Encounter) -> Menu:
    runner = game.runner
    menu: Menu = {}
    for source in game.listeners["breaking"] if met.unbroken else ():
        card = source.card
        if (way := source.breaking(game, met)) and way.cost.payable(game, runner, card):
            for size in range(1, way.up_to + 1):
                for numbers in combinations(met.unbroken, size):
                    menu[("break", card.ref, *numbers)] = partial(_break, game, met, card, way, numbers)
    for source in game.listeners["boosting"]:
        card = source.card
        if boost := source.boosting(game):
            shortfall = game.strength(met.ice) - game.strength(card)
            # One use, or at a stroke as many as it takes to match the ice.
            for times in (1, max(1, -(-shortfall // boost.strength))):
                if game.can_pay(runner, boost.credits * times, USING, card):
                    menu["boost", card.ref, times] = partial(_boost, game, card, boost, times)
    return menu


def _break(game: Game, met: Encounter, card: Card, way: Breaking, numbers: tuple[int, ...]) -> Play[None]:
    yield from way.cost.pay(game, game.runner, card)
    for number in numbers:
        met.unbroken.remove(number)
        means = "a click" if card is met.ice else card
        game.say(game.runner, "breaks subroutine {} of {} with {}", number, met.ice, means)
    met.breakers.append(card)
    card.after_breaking(game)
    yield from game.checkpoint()


def _boost(game: Game, card: Card, boost: Boosting, times: int) -> Play[None]:
    yield from game.pay(game.runner, boost.credits * times, USING, card)
    game.change_strength(card, card, boost.strength * times, until=boost.until)
