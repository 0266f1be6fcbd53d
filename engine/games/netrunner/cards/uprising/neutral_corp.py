"""Uprising: the neutral Corp cards."""

from typing import Any

from engine.games.netrunner.vocabulary import (
    ADVANCEMENT,
    FORFEITING_THIS,
    PAID,
    PURGE,
    SCORE,
    STEAL,
    Agenda,
    Cost,
    Game,
    Happening,
    Lockdown,
    Play,
    ability,
    first_each_turn,
    when,
    when_this,
)


class CyberdexSandbox(Agenda):
    """Scoring it lets the Corp purge virus counters. Each turn's first purge pays 4 credits."""

    name = "Cyberdex Sandbox"

    @when(PURGE, if_=first_each_turn(), any_order=True)
    def bounty(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 4)

    @when_this(SCORE)
    def scrub(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "purge virus counters")):
            game.purge()


class FalseLead(Agenda):
    """Forfeiting it, as a paid ability, makes the Runner lose 2 clicks if they have at least 2."""

    name = "False Lead"

    @ability(PAID, "take 2 clicks", also=FORFEITING_THIS, useful_if=lambda self, game: game.runner.clicks >= 2)
    def mislead(self, game: Game) -> None:
        if game.runner.clicks >= 2:
            game.lose_click(game.runner, 2)


class NapdCordon(Lockdown):
    """It needs no other lockdown to be active, and stays until the Corp's next turn begins. Stealing an agenda costs 4
    extra credits, and 2 more per advancement counter on it.
    """

    name = "NAPD Cordon"

    def extra_cost(self, game: Game, act: str, thing: Any) -> Cost | None:
        return Cost(credits=4 + 2 * thing.count(ADVANCEMENT)) if act == STEAL else None
