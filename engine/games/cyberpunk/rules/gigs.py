"""Gig dice: rolling them in, changing their values, swapping and stealing them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.games.cyberpunk.rules.events import (
    ADJUSTS,
    ROLLS,
    STEALS,
    STEALS_ANY,
    SWAPS,
    WOULD_KEEP_ROLL,
    WOULD_STEAL,
    Event,
)
from engine.games.cyberpunk.rules.pieces import Gig
from engine.games.cyberpunk.rules.questions import DECLINE, Asks, Menu, Play

if TYPE_CHECKING:
    from engine.games.cyberpunk.rules.card import Card
    from engine.games.cyberpunk.rules.game import Game
    from engine.games.cyberpunk.rules.player import Player


def roll_in(game: Game, player: Player) -> Play:
    offered = [gig for gig in player.fixer if gig.sides != 20] or player.fixer
    gig = yield from game.ask(player, "Choose a die to roll in", {("roll", gig.label): gig for gig in offered})
    yield from roll(game, gig)
    game.board.move(gig, player.piles["gigs"])
    game.check_gigs()
    yield from game.replaced(Event(WOULD_KEEP_ROLL, player, gig=gig))
    game.happen(Event(ROLLS, player, gig=gig, amount=gig.value))


def roll(game: Game, gig: Gig) -> Play:
    gig.value = yield from game.board.roll(gig.owner, gig.sides)


def all_gigs(game: Game) -> list[Gig]:
    return game.players[0].gigs + game.players[1].gigs


def adjust(
    game: Game, player: Player, *, up: int = 0, down: int = 0, among: Sequence[Gig] | None = None, optional: bool = True
) -> Asks[Gig | None]:
    """Move one Gig, either player's unless told, by as much as `up` or `down`. Returns it if it changed."""
    menu: Menu[tuple[Gig, int] | None] = {
        ("adjust", gig.label, value): (gig, value)
        for gig in (all_gigs(game) if among is None else among)
        for value in range(max(1, gig.value - down), min(gig.sides, gig.value + up) + 1)
        if value != gig.value
    }
    if menu and optional:
        menu[DECLINE] = None
    if not menu or not (change := (yield from game.ask(player, "Choose a Gig and its new value", menu))):
        return None
    gig, value = change
    game.say(player.seat, "adjusts {} from {} to {}", gig, gig.value, value)
    gig.value = value
    game.happen(Event(ADJUSTS, player, gig=gig))
    return gig


def copy_value(game: Game, player: Player, pairs: Sequence[tuple[Gig, Gig]], *, optional: bool = False) -> Play:
    """Set the first Gig of a pair to the value of the second. Setting is not adjusting."""
    menu: Menu[tuple[Gig, int] | None] = {
        ("set", gig.label, model.value): (gig, model.value) for gig, model in pairs if model.value <= gig.sides
    }
    if menu and optional:
        menu[DECLINE] = None
    if menu and (change := (yield from game.ask(player, "Choose a Gig and its new value", menu))):
        gig, value = change
        gig.value = value
        game.say(player.seat, "sets {} to {}", gig, gig.value)


def swap(game: Game, player: Player, *, optional: bool = False) -> Play:
    rival = player.rival
    if not rival.gigs or not (mine := (yield from game.choose(player, "swap", player.gigs, optional=optional))):
        return
    theirs = yield from game.ask(player, "Choose the rival Gig to take", {("swap-for", g.label): g for g in rival.gigs})
    game.board.move(mine, rival.piles["gigs"])
    game.board.move(theirs, player.piles["gigs"])
    game.say(player.seat, "swaps {} for {}", mine, theirs)
    game.happen(Event(SWAPS, player, gig=theirs))


def steal(game: Game, unit: Card, count: int = 1, among: Sequence[Gig] | None = None) -> Play:
    """The Unit takes `count` rival Gigs, in an attack or by an effect."""
    thief = unit.controller
    for source in game.listeners["steal_bonus"]:
        count += source.steal_bonus(game, unit)
    within_reach = thief.rival.gigs if among is None else among
    for guard in game.listeners["forbids_steal"]:
        within_reach = [gig for gig in within_reach if not guard.forbids_steal(game, unit, gig)]
    picked = yield from game.choose_several(thief, "steal", within_reach, count)
    haul = []
    for gig in picked:
        if not (yield from game.replaced(Event(WOULD_STEAL, thief, unit, gig=gig), affected=thief.rival)):
            haul.append(gig)
    if not haul:
        game.say(None, "{} steals nothing", unit)
        return
    power = game.power(unit)
    for gig in haul:
        game.board.move(gig, thief.piles["gigs"])
        game.say(None, "{} steals {}, showing {}", unit, gig, gig.value)
    game.check_gigs()
    for gig in haul:
        game.happen(Event(STEALS, thief, unit, gig=gig, amount=gig.value, power=power))
    game.happen(Event(STEALS_ANY, thief, unit))
