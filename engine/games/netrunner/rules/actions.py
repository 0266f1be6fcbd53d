"""The basic actions, and playing events and operations."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeAlias

from engine.core.play.questions import Decision, Option
from engine.games.netrunner.rules import moves, rig, servers
from engine.games.netrunner.rules.abilities import ACTION, usable
from engine.games.netrunner.rules.credits import REMOVING_A_TAG, VIRUS, gain
from engine.games.netrunner.rules.printed import EVENT, OPERATION, RESOURCE
from engine.games.netrunner.rules.runs.run import make_run
from engine.games.netrunner.rules.timing.events import BASIC_DRAW, PLAY, Happening
from engine.games.netrunner.rules.timing.windows import paid_menu

if TYPE_CHECKING:
    from engine.games.netrunner.rules.card import Card
    from engine.games.netrunner.rules.game import Game
    from engine.games.netrunner.rules.player import Player
    from engine.games.netrunner.rules.questions import Play

Basics: TypeAlias = dict[Option, tuple[Any, ...]]
"""Each basic action's option, with the arguments for its verb."""

PURGE_CLICKS = 3
TAG_COST = 2


def take_action(game: Game, player: Player) -> Play[None]:
    """One question offers the actions and what the player could do in the window before them."""
    is_corp = player is game.corp
    basics = _corp_basics(game) if is_corp else _runner_basics(game)
    others = usable(game, player, ACTION) | (paid_menu(game, player, score=is_corp) or {})
    option = yield Decision(player.seat, [*basics, *others] if others else basics, _PROMPTS[min(player.clicks, 2)])
    if option in others:
        yield from others[option]()
        return
    player.clicks -= 1
    yield from (_CORP_VERBS if is_corp else _RUNNER_VERBS)[option[0]](game, *basics[option]) or ()
    yield from game.checkpoint()


def play(game: Game, card: Card) -> Play[None]:
    player = card.controller
    card = game.move(card, player.play_area)
    game.say(player, "plays {}", card)
    game.board.note_played(player.seat, card.piece)
    if (most := card.greatest_x(game)) is not None:
        card.x = yield from game.choose_number(player, "x", f"{card.name}: choose X", min(most, game.funds(player)))
    yield from game.pay(player, card.cost + card.x)
    moves.activate(game, card)
    yield from game.announce(Happening(PLAY, card))
    yield from card.resolve(game) or ()
    if card.here:
        moves.to_discard_pile(game, card)


def _shared_basics(game: Game, player: Player, hand: list[Card]) -> Basics:
    basics: Basics = {("credit",): (player, 1), ("draw",): (player,)}
    for card in hand:
        if card.type in (EVENT, OPERATION) and game.can_pay(player, card.cost) and card.playable(game):
            basics.setdefault(("play", card.name), (card,))
    return basics


def _corp_basics(game: Game) -> Basics:
    corp = game.corp
    hand = corp.hand
    basics = _shared_basics(game, corp, hand)
    basics |= servers.placements(game, hand)
    if game.can_pay(corp, 1):
        for card in corp.advanceable():
            basics["advance", card.ref] = (card,)
    if game.runner.tags and game.can_pay(corp, TAG_COST):
        for card in game.runner.installed(RESOURCE):
            basics["trash", card.ref] = (card,)
    if corp.clicks >= PURGE_CLICKS:
        basics["purge",] = ()
    return basics


def _runner_basics(game: Game) -> Basics:
    runner = game.runner
    hand = runner.hand
    basics = _shared_basics(game, runner, hand)
    basics |= rig.placements(game, hand)
    for server in game.corp.servers:
        basics["run", server.name] = (server,)
    if runner.tags and game.can_pay(runner, TAG_COST, REMOVING_A_TAG):
        basics["remove-tag",] = ()
    return basics


def _draw(game: Game, player: Player) -> Play[None]:
    extra = sum([source.extra_basic_draws(game, player) for source in game.listeners["extra_basic_draws"]])
    game.history.append(Happening(BASIC_DRAW))
    if not player.deck.cards:
        game.say(player, "spends a click to draw from an empty deck")
    return game.draw(player, 1 + extra)


def _advance(game: Game, card: Card) -> Play[None]:
    yield from game.pay(game.corp, 1)
    yield from servers.advance(game, card)


def _trash_resource(game: Game, card: Card) -> Play[None]:
    yield from game.pay(game.corp, TAG_COST)
    yield from game.trash(card)


def _purge(game: Game) -> None:
    game.corp.clicks -= PURGE_CLICKS - 1
    game.say(game.corp, "purges virus counters")
    for card in game.runner.installed() + game.corp.installed():
        card.counters.pop(VIRUS, None)


def _remove_tag(game: Game) -> Play[None]:
    yield from game.pay(game.runner, TAG_COST, REMOVING_A_TAG)
    game.remove_tags(1)


_Verbs: TypeAlias = dict[str | int, Callable[..., "Play[object] | None"]]
_SHARED_VERBS: _Verbs = {"credit": gain, "draw": _draw, "play": play}
_CORP_VERBS: _Verbs = {
    **_SHARED_VERBS,
    "install": servers.install,
    "advance": _advance,
    "trash": _trash_resource,
    "purge": _purge,
}
_RUNNER_VERBS: _Verbs = {**_SHARED_VERBS, "install": rig.install, "run": make_run, "remove-tag": _remove_tag}
_PROMPTS = {1: "Take your last action", 2: "Take an action"}
