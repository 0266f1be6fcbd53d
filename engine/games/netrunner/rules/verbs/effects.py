"""Lingering effects, and the figures of a card as the text in force makes them."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.core.play.questions import Play
from engine.games.netrunner.rules.model.events import SCORE, Happening
from engine.games.netrunner.rules.model.objects import Card
from engine.games.netrunner.rules.model.run import Encounter
from engine.games.netrunner.rules.model.state import Effect, State
from engine.games.netrunner.rules.model.text import THIS_ENCOUNTER, THIS_RUN, THIS_TURN, Subroutine, Trigger

Test = Callable[[Any], object]
BreakingTest = Callable[[Encounter, Card, Sequence[int]], bool]
"""It is given the card that would break, and the numbers of the subroutines."""


class StrengthChange(Effect):
    def __init__(self, card: Card, affects: Test, amount: int, summary: str = "") -> None:
        super().__init__(card)
        self.affects, self.amount, self.summary = affects, amount, summary

    def strength_change(self, game: State, card: Card) -> int:
        return self.amount if self.affects(card) else 0


class Prohibition(Effect):
    def __init__(self, card: Card, summary: str, acts: Sequence[str], affects: Test | None) -> None:
        super().__init__(card)
        self.summary, self.acts, self.affects = summary, acts, affects

    def forbids(self, game: State, act: str, thing: Any) -> bool:
        return act in self.acts and (self.affects is None or bool(self.affects(thing)))


class BreakingBan(Effect):
    def __init__(self, card: Card, summary: str, applies: BreakingTest) -> None:
        super().__init__(card)
        self.summary, self.applies = summary, applies

    def forbids_breaking(self, game: State, breaker: Card, numbers: Sequence[int]) -> bool:
        return self.applies(game.current_encounter, breaker, numbers)


class GainedSubroutines(Effect):
    def __init__(self, card: Card, ice: Card, gained: Sequence[Subroutine], first: bool) -> None:
        super().__init__(card)
        self.ice, self.gained, self.first = ice, gained, first

    def subroutines_before(self, game: State, ice: Card) -> Sequence[Subroutine]:
        return self.gained if ice is self.ice and self.first else ()

    def subroutines_after(self, game: State, ice: Card) -> Sequence[Subroutine]:
        return self.gained if ice is self.ice and not self.first else ()


class Delayed(Effect):
    """An ability that waits for the next happening of a kind that passes the test, and resolves once."""

    def __init__(
        self, card: Card, kind: str, then: Callable[[Happening], Play[object] | None], test: Test | None = None
    ) -> None:
        super().__init__(card)
        self.then, self.test, self.met = then, test, False
        self.topics = (kind,)
        self.texts = {kind: [Trigger(kind, kind, False, Delayed.is_due, None, Delayed.resolve)]}

    def is_due(self, game: State, happening: Happening) -> bool:
        due = not self.met and (self.test is None or bool(self.test(happening)))
        self.met = self.met or due
        return due

    def resolve(self, game: State, happening: Happening) -> Play[object] | None:
        stop(game, self)
        return self.then(happening)


def start(game: State, effect: Effect, *, until: str) -> None:
    """An effect for a run or an encounter does nothing if there is none (CR 9.10.4)."""
    if (until == THIS_RUN and not game.run) or (until == THIS_ENCOUNTER and not game.encounter):
        return
    effect.until, effect.encounter = until, game.encounter
    game.listeners.start(effect)
    if "blanks" in effect.hooks:
        refresh_blanks(game)


def stop(game: State, effect: Effect) -> None:
    _end(game, lambda other: other is effect)


def expire(game: State, until: str) -> None:
    """An encounter can be forced in the middle of another, whose effects go on."""
    if game.listeners.effects:
        met = game.encounter
        _end(game, lambda effect: effect.until == until and (until != THIS_ENCOUNTER or effect.encounter is met))


def _end(game: State, is_over: Test) -> None:
    if game.listeners.end(is_over) and game.blanked:
        refresh_blanks(game)


def later(
    game: State,
    card: Card,
    kind: str,
    then: Callable[[Happening], Play[object] | None],
    test: Callable[[Happening], object] | None = None,
    *,
    until: str,
) -> Effect:
    """Do something the next time that it happens, even if the card has gone by then."""
    effect = Delayed(card, kind, then, test)
    start(game, effect, until=until)
    return effect


def forbid(game: State, card: Card, summary: str, *acts: str, only: Test | None = None, until: str) -> None:
    """The acts are those of `Source.forbids`. Both players see the summary."""
    start(game, Prohibition(card, summary, acts, only), until=until)


def forbid_breaking(game: State, card: Card, summary: str, applies: BreakingTest, *, until: str) -> None:
    start(game, BreakingBan(card, summary, applies), until=until)


def forbid_scoring(game: State, card: Card, installed: Card) -> None:
    """For the rest of the turn, whatever the facedown card is."""
    summary = "The card that it installed cannot be scored"
    forbid(game, card, summary, SCORE, only=lambda agenda: agenda is installed, until=THIS_TURN)


def change_strength(game: State, card: Card, target: Card, amount: int, *, until: str) -> None:
    if amount > 0 and until == THIS_ENCOUNTER and boosts_last(game, target):
        until = THIS_RUN
    start(game, StrengthChange(card, lambda other: other is target, amount), until=until)
    if game.narrating and target.faceup:
        game.say(None, "{} now has strength {}", target, strength(game, target))


def change_strengths(game: State, card: Card, kind: str, amount: int, *, until: str) -> None:
    """For every card of a type or subtype, with those that are installed later."""
    summary = f"Each {kind.replace('_', ' ')} has {amount:+} strength"
    start(game, StrengthChange(card, lambda other: other.is_a(kind), amount, summary), until=until)


def boosts_last(game: State, breaker: Card) -> bool:
    return any(source.makes_boosts_last(game, breaker) for source in game.listeners["makes_boosts_last"])


def strength(game: State, card: Card) -> int:
    changes = [source.strength_change(game, card) for source in game.listeners["strength_change"]]
    return card.strength + (0 if card.blank else card.own_strength(game)) + sum(changes)


def add_subroutines(game: State, card: Card, ice: Card, *gained: Subroutine, first: bool = False, until: str) -> None:
    start(game, GainedSubroutines(card, ice, gained, first), until=until)


def gained_subroutines(game: State, ice: Card) -> tuple[list[Subroutine], list[Subroutine]]:
    """Those before its printed ones, and those after. What its own text gives it lies nearest to them (CR 9.8.3)."""
    before: list[Subroutine] = []
    after: list[Subroutine] = []
    if not ice.blank:
        for source in sorted(game.listeners["subroutines_before"], key=lambda source: source is not ice):
            before[:0] = source.subroutines_before(game, ice)
        for source in sorted(game.listeners["subroutines_after"], key=lambda source: source is not ice):
            after += source.subroutines_after(game, ice)
    return before, after


def subroutines(game: State, ice: Card) -> list[Subroutine]:
    before, after = gained_subroutines(game, ice)
    return [*before, *ice.subroutines, *after]


def refresh_blanks(game: State) -> None:
    """Take the text of cards that have lost their abilities out of force, and put back that of the others."""
    cards = [game.corp.identity, game.runner.identity, *game.corp.installed(), *game.runner.installed()]
    sources = game.listeners["blanks"]
    game.blanked = [card for card in cards if any(source.blanks(game, card) for source in sources)]
    for card in cards:
        if card.blank != (card in game.blanked):
            card.blank, game.disturbed = not card.blank, True
            if card.active:
                (game.listeners.remove if card.blank else game.listeners.add)(card)
