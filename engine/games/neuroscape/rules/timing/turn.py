"""The four phases, and the order of turns."""

from typing import NoReturn

from engine.core.play.questions import PASS, Option, Play
from engine.games.neuroscape.rules.model.abilities import always_on
from engine.games.neuroscape.rules.model.events import NETCHECK, SYSTEM_CHECK, TURN_END
from engine.games.neuroscape.rules.model.state import Card, Event, Game, Hit, Player
from engine.games.neuroscape.rules.model.traits import BLEED, CANT_QUIT, CORRUPTION, GEAR, MAINFRAME, MINUS
from engine.games.neuroscape.rules.timing.cache import deploy, swift_check
from engine.games.neuroscape.rules.timing.checks import settle
from engine.games.neuroscape.rules.timing.combat import combat
from engine.games.neuroscape.rules.verbs import arena, damage, ram
from engine.games.neuroscape.rules.verbs.act import Act
from engine.games.neuroscape.rules.verbs.counters import add_counter
from engine.games.neuroscape.rules.verbs.cyberdeck import INITIALIZE, draw
from engine.games.neuroscape.rules.verbs.effects import THIS_TURN, YOUR_SYSTEM_CHECK, end_effects
from engine.games.neuroscape.rules.verbs.questions import roll
from engine.games.neuroscape.rules.verbs.ram import install

HIGHEST_CRASH = 10

_PICKS: dict[Option, bool] = {("draw",): True, ("install",): False}
_QUITTING: dict[Option, bool] = {("force-quit",): True, PASS: False}


def take_turns(game: Game, last: Player) -> Play[NoReturn]:
    """Play on from the player after this one."""
    while True:
        if game.extra_turns:
            player = game.extra_turns.pop()
        else:
            player = last = game.after(last)[0]
        if player.gone:
            continue
        yield from initialize(player)
        yield from finish_turn(player)


def initialize(player: Player) -> Play[None]:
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
                yield from draw(player)
            else:
                install(player)
        yield from settle(game)
    yield from _force_quit(player)


def destabilize(player: Player) -> Play[None]:
    """A d20 for each character and program that is there at the start, cheapest first."""
    game = player.game
    game.say(None, "The mainframe of {} is unstable", player)
    left = [card for card in game.persistents if card.controller is player and card.type != GEAR]
    while left := [card for card in left if card.in_play]:
        lowest = min(card.cost for card in left)
        cheapest = [card for card in left if card.cost == lowest]
        card = yield from player.ask("Unstable: name the next card to roll for", player.menu("roll-for", cheapest))
        left.remove(card)
        game.say(player.seat, "rolls for {}", card)
        if (yield from roll(player)) <= HIGHEST_CRASH:
            yield from arena.destroy(game, [card], None)


def _force_quit(player: Player) -> Play[None]:
    game = player.game
    while cards := [card for card in game.persistents if card.controller is player and not card.traits & CANT_QUIT]:
        if not (yield from player.ask("Force quit a card of yours?", _QUITTING)):
            break
        if (card := (yield from player.choose("force-quit", cards, "Force quit which card?", optional=True))) is None:
            break
        game.say(player.seat, "force quits {}", card)
        yield from arena.destroy(game, [card], player, force_quit=True)
        yield from settle(game)


def finish_turn(player: Player) -> Play[None]:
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


def _netcheck(player: Player) -> Play[None]:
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
def _corruption(mainframe: Card, act: Act) -> Play[None]:
    hits = [Hit(mainframe, act.you, act.you, 1, MAINFRAME) for _ in range(mainframe.count(CORRUPTION))]
    yield from damage.deal(act.game, hits)


@always_on
def _bleed(card: Card, act: Act) -> None:
    add_counter(card, MINUS, card.count(BLEED))
