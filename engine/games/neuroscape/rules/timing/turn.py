"""The four phases, and the order of turns."""

from __future__ import annotations

from typing import TYPE_CHECKING, NoReturn

from engine.games.neuroscape.rules import arena, damage, ram
from engine.games.neuroscape.rules.abilities import always_on
from engine.games.neuroscape.rules.cyberdeck import INITIALIZE
from engine.games.neuroscape.rules.effects import THIS_TURN, YOUR_SYSTEM_CHECK, end_effects
from engine.games.neuroscape.rules.questions import PASS
from engine.games.neuroscape.rules.timing.cache import deploy, swift_check
from engine.games.neuroscape.rules.timing.checks import settle
from engine.games.neuroscape.rules.timing.combat import combat
from engine.games.neuroscape.rules.timing.events import NETCHECK, SYSTEM_CHECK, TURN_END, Event
from engine.games.neuroscape.rules.traits import BLEED, CANT_QUIT, CORRUPTION, GEAR, MAINFRAME, MINUS

if TYPE_CHECKING:
    from engine.core.play.questions import Option
    from engine.games.neuroscape.rules.act import Act
    from engine.games.neuroscape.rules.card import Card
    from engine.games.neuroscape.rules.game import Game
    from engine.games.neuroscape.rules.player import Player
    from engine.games.neuroscape.rules.traits import Asking, Play

HIGHEST_CRASH = 10
IDLE_ROUNDS = 10
"""Nobody loses to an empty cyberdeck. Once all are empty, this many rounds with no new low in health are a draw."""

_PICKS: dict[Option, bool] = {("draw",): True, ("install",): False}
_QUITTING: dict[Option, bool] = {("force-quit",): True, PASS: False}


def take_turns(game: Game, last: Player) -> Asking[NoReturn]:
    """Play on from the player after this one."""
    lows, idle = _totals(game), 0
    while True:
        if game.extra_turns:
            player = game.extra_turns.pop()
        else:
            player = last = game.after(last)[0]
        if player.gone:
            continue
        yield from initialize(player)
        yield from finish_turn(player)
        before, lows = lows, list(map(min, lows, _totals(game)))
        idle = 0 if lows != before or any(each.deck.cards for each in game.living) else idle + 1
        if idle >= IDLE_ROUNDS * len(game.living):
            game.board.end(None, "stalemate")


def _totals(game: Game) -> list[int]:
    return [total for player in game.players for total in player.health.values()]


def initialize(player: Player) -> Play:
    game = player.game
    game.active, game.board.phase = player, INITIALIZE
    game.board.begin_turn(player.seat)
    if game.effects:
        end_effects(game, lambda effect: effect.until == YOUR_SYSTEM_CHECK and effect.controller is player)
    if any(len(card.ram) < card.cost for card in player.characters):
        yield from destabilize(player)
        yield from settle(game)
    game.happen(SYSTEM_CHECK, Event(player, player.mainframe))
    yield from settle(game)

    ram.refresh_bank(player)
    for card in player.characters:
        card.running = card.spent = False

    for left in range(1 if game.board.turn == 1 else 2, 0, -1):
        draws = yield from player.ask(f"Draw a card or install a RAM ({left} to go)", _PICKS)
        if not player.gone:
            if draws:
                yield from player.draw()
            else:
                player.install()
        yield from settle(game)
    yield from _force_quit(player)


def destabilize(player: Player) -> Play:
    """A d20 for each character and program that is there at the start, cheapest first."""
    game = player.game
    game.say(None, "The mainframe of {} is unstable", player)
    left = [card for card in game.persistents if card.controller is player and card.type != GEAR]
    while left := [card for card in left if card.in_play]:
        lowest = min(card.cost for card in left)
        cheapest = [card for card in left if card.cost == lowest]
        card = yield from player.choose("Unstable: name the next card to roll for", "roll-for", cheapest)
        left.remove(card)
        game.say(player.seat, "rolls for {}", card)
        if (yield from player.roll()) <= HIGHEST_CRASH:
            yield from arena.destroy(game, [card], None)


def _force_quit(player: Player) -> Play:
    game = player.game
    while cards := [card for card in game.persistents if card.controller is player and not card.traits & CANT_QUIT]:
        if not (yield from player.ask("Force quit a card of yours?", _QUITTING)):
            break
        if (card := (yield from player.may_choose("Force quit which card?", "force-quit", cards))) is None:
            break
        game.say(player.seat, "force quits {}", card)
        yield from arena.destroy(game, [card], player, force_quit=True)
        yield from settle(game)


def finish_turn(player: Player) -> Play:
    """From the deploy phase on. The turn of a player who is out goes straight to its reset."""
    game = player.game
    game.board.phase = "deploy"
    yield from deploy(player)
    if not player.gone:
        yield from _netcheck(player)
    if not player.gone:
        game.board.phase = "combat"
        yield from combat(player)
    game.board.phase = "reset"
    game.happen(TURN_END, Event(player, player.mainframe))
    yield from settle(game)
    for card in game.characters:
        card.damage, card.hurt, card.last_hit_by = 0, False, None
    for each in game.players:
        each.free_plays = 0
    game.played = []
    if game.effects:
        end_effects(game, lambda effect: effect.until == THIS_TURN)
        yield from settle(game)


def _netcheck(player: Player) -> Play:
    game = player.game
    event = Event(player, player.mainframe)
    game.happen(NETCHECK, event)
    if CORRUPTION in player.mainframe.counters:
        game.trigger(player.mainframe, _corruption, event)
    for card in player.characters:
        if BLEED in card.counters:
            game.trigger(card, _bleed, event)
    yield from settle(game)
    if game.cache:
        yield from swift_check(game, player)


@always_on
def _corruption(mainframe: Card, act: Act) -> Play:
    hits = [damage.Hit(mainframe, act.you, act.you, 1, MAINFRAME) for _ in range(mainframe.count(CORRUPTION))]
    yield from damage.deal(act.game, hits)


@always_on
def _bleed(card: Card, act: Act) -> None:
    card.add_counter(MINUS, card.count(BLEED))
