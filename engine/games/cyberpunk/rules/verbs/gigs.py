"""Gig dice: rolling them in, changing their values, swapping and stealing them."""

from collections.abc import Sequence

from engine.core.play.choices import Menu
from engine.core.play.questions import Play
from engine.games.cyberpunk.rules.model.card import Card
from engine.games.cyberpunk.rules.model.events import (
    ADJUSTS,
    ROLLS,
    STEALS,
    STEALS_ANY,
    SWAPS,
    WOULD_KEEP_ROLL,
    WOULD_STEAL,
    Event,
)
from engine.games.cyberpunk.rules.model.pieces import Gig
from engine.games.cyberpunk.rules.model.player import DECLINE, Player
from engine.games.cyberpunk.rules.model.state import State
from engine.games.cyberpunk.rules.verbs import pending

GIGS_TO_WIN = 7


def roll_in(game: State, player: Player) -> Play[None]:
    offered = [gig for gig in player.fixer if gig.sides != 20] or player.fixer
    gig = yield from player.ask(player.prompts["roll"], player.menu("roll", offered))
    yield from roll(game, gig)
    game.board.move(gig, player.piles["gigs"])
    check_gigs(game)
    if game.listeners[WOULD_KEEP_ROLL]:
        yield from pending.replaced(game, Event(WOULD_KEEP_ROLL, player, gig=gig))
    pending.happen(game, Event(ROLLS, player, gig=gig, amount=gig.value))


def roll(game: State, gig: Gig) -> Play[None]:
    gig.value = yield from game.board.roll(gig.owner, gig.sides)


def adjust(
    game: State,
    player: Player,
    *,
    up: int = 0,
    down: int = 0,
    among: Sequence[Gig] | None = None,
    optional: bool = True,
) -> Play[Gig | None]:
    """Move one Gig, either player's unless told, by as much as `up` or `down`. Returns it if it changed."""
    menu: Menu[tuple[Gig, int] | None] = {
        ("adjust", gig.label, value): (gig, value)
        for gig in (game.all_gigs() if among is None else among)
        for value in range(max(1, gig.value - down), min(gig.sides, gig.value + up) + 1)
        if value != gig.value
    }
    if menu and optional:
        menu[DECLINE] = None
    if not menu or not (change := (yield from player.ask("Choose a Gig and its new value", menu))):
        return None
    gig, value = change
    game.say(player.seat, "adjusts {} from {} to {}", gig, gig.value, value)
    gig.value = value
    pending.happen(game, Event(ADJUSTS, player, gig=gig))
    return gig


def copy_value(game: State, player: Player, pairs: Sequence[tuple[Gig, Gig]], *, optional: bool = False) -> Play[None]:
    """Set the first Gig of a pair to the value of the second. Setting is not adjusting."""
    menu: Menu[tuple[Gig, int] | None] = {
        ("set", gig.label, model.value): (gig, model.value) for gig, model in pairs if model.value <= gig.sides
    }
    if menu and optional:
        menu[DECLINE] = None
    if menu and (change := (yield from player.ask("Choose a Gig and its new value", menu))):
        gig, value = change
        gig.value = value
        game.say(player.seat, "sets {} to {}", gig, gig.value)


def swap(game: State, player: Player, *, optional: bool = False) -> Play[None]:
    rival = player.rival
    if not rival.gigs or not (mine := (yield from player.choose("swap", player.gigs, optional=optional))):
        return
    theirs = yield from player.ask(player.prompts["swap-for"], player.menu("swap-for", rival.gigs))
    game.board.move(mine, rival.piles["gigs"])
    game.board.move(theirs, player.piles["gigs"])
    game.say(player.seat, "swaps {} for {}", mine, theirs)
    pending.happen(game, Event(SWAPS, player, gig=theirs))


def steal(game: State, unit: Card, count: int = 1, among: Sequence[Gig] | None = None) -> Play[None]:
    """The Unit takes `count` rival Gigs, in an attack or by an effect."""
    thief = unit.controller
    for source in game.listeners["steal_bonus"]:
        count += source.steal_bonus(game, unit)
    within_reach = thief.rival.gigs if among is None else among
    for guard in game.listeners["forbids_steal"]:
        within_reach = [gig for gig in within_reach if not guard.forbids_steal(game, unit, gig)]
    picked = yield from thief.choose_several("steal", within_reach, count=count)
    haul = []
    for gig in picked:
        if not (yield from pending.replaced(game, Event(WOULD_STEAL, thief, unit, gig=gig), affected=thief.rival)):
            haul.append(gig)
    if not haul:
        game.say(None, "{} steals nothing", unit)
        return
    power = game.power(unit)
    for gig in haul:
        game.board.move(gig, thief.piles["gigs"])
        game.say(None, "{} steals {}, showing {}", unit, gig, gig.value)
    check_gigs(game)
    for gig in haul:
        pending.happen(game, Event(STEALS, thief, unit, gig=gig, amount=gig.value, power=power))
    pending.happen(game, Event(STEALS_ANY, thief, unit))


def check_gigs(game: State) -> None:
    """The wins that come at once, even in mid-effect."""
    if not game.overtime and not game.playing_on:
        return
    for player in game.players:
        if game.overtime and len(player.gigs) >= GIGS_TO_WIN:
            game.board.end(player.seat, "overtime")
        if game.playing_on and player.gigs_behind() < 0:
            game.board.end(player.seat, "time")
