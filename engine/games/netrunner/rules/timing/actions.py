"""The basic actions, and playing events and operations."""

from collections.abc import Callable
from typing import Any, TypeAlias

from engine.core.play.questions import Decision, Option, Play
from engine.games.netrunner.rules.model.events import BASIC_DRAW, PLAY, Happening
from engine.games.netrunner.rules.model.objects import Card, Player
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.model.text import ACTION, VIRUS
from engine.games.netrunner.rules.printed import EVENT, OPERATION, RESOURCE
from engine.games.netrunner.rules.timing.run import make_run
from engine.games.netrunner.rules.timing.windows import paid_offers
from engine.games.netrunner.rules.verbs.abilities import usable
from engine.games.netrunner.rules.verbs.choices import choose_number
from engine.games.netrunner.rules.verbs.credits import REMOVING_A_TAG, can_pay, funds, gain, pay
from engine.games.netrunner.rules.verbs.deck import draw
from engine.games.netrunner.rules.verbs.harm import remove_tags, trash
from engine.games.netrunner.rules.verbs.moves import activate, move, to_discard_pile
from engine.games.netrunner.rules.verbs.reactions import announce, checkpoint
from engine.games.netrunner.rules.verbs.rig import install_in_rig, rig_placements
from engine.games.netrunner.rules.verbs.servers import advance, install_in_server, server_placements

Basics: TypeAlias = dict[Option, tuple[Any, ...]]
"""Each basic action's option, with the arguments for its verb."""

PURGE_CLICKS = 3
TAG_COST = 2
_REMOVE_TAG: Option = ("remove-tag",)


def take_action(game: State, player: Player) -> Play[None]:
    """One question offers the actions and what the player could do in the window before them."""
    is_corp = player is game.corp
    basics = _corp_basics(game) if is_corp else _runner_basics(game)
    others = paid_offers(game, True, is_corp, None, player)
    pointless = others.pointless
    if game.listeners[ACTION]:
        actions = usable(game, player, ACTION)
        others.update(actions)
        pointless += actions.pointless
    if _REMOVE_TAG in basics and not game.runner.tags:
        pointless += (_REMOVE_TAG,)
    options = [*basics, *others] if others else basics
    option = yield Decision(player.seat, options, _PROMPTS[min(player.clicks, 2)], pointless)
    if option in others:
        yield from others[option]()
        return
    player.clicks -= 1
    yield from (_CORP_VERBS if is_corp else _RUNNER_VERBS)[option[0]](game, *basics[option]) or ()
    yield from checkpoint(game)


def play_card(game: State, card: Card) -> Play[None]:
    player = card.controller
    card = move(game, card, player.play_area)
    game.say(player, "plays {}", card)
    game.board.note_played(player.seat, card.piece)
    if (most := card.greatest_x(game)) is not None:
        card.x = yield from choose_number(game, player, "x", f"{card.name}: choose X", min(most, funds(game, player)))
    yield from pay(game, player, card.cost + card.x)
    activate(game, card)
    yield from announce(game, Happening(PLAY, card))
    yield from card.resolve(game) or ()
    if card.here:
        to_discard_pile(game, card)


def _shared_basics(game: State, player: Player, hand: list[Card]) -> Basics:
    basics: Basics = {("credit",): (player, 1), ("draw",): (player,)}
    for card in hand:
        if card.type in (EVENT, OPERATION) and can_pay(game, player, card.cost) and card.playable(game):
            basics.setdefault(("play", card.name), (card,))
    return basics


def _corp_basics(game: State) -> Basics:
    corp = game.corp
    hand = corp.hand
    basics = _shared_basics(game, corp, hand)
    basics |= server_placements(game, hand)
    if can_pay(game, corp, 1):
        for card in corp.advanceable():
            basics["advance", card.ref] = (card,)
    if game.runner.tags and can_pay(game, corp, TAG_COST):
        for card in game.runner.installed(RESOURCE):
            basics["trash", card.ref] = (card,)
    if corp.clicks >= PURGE_CLICKS:
        basics["purge",] = ()
    return basics


def _runner_basics(game: State) -> Basics:
    runner = game.runner
    hand = runner.hand
    basics = _shared_basics(game, runner, hand)
    basics |= rig_placements(game, hand)
    for server in game.corp.servers:
        basics["run", server.name] = (server,)
    if can_pay(game, runner, TAG_COST, REMOVING_A_TAG):
        basics[_REMOVE_TAG] = ()
    return basics


def _draw(game: State, player: Player) -> Play[None]:
    extra = sum([source.extra_basic_draws(game, player) for source in game.listeners["extra_basic_draws"]])
    game.history.append(Happening(BASIC_DRAW))
    if not player.deck.cards:
        game.say(player, "spends a click to draw from an empty deck")
    return draw(game, player, 1 + extra)


def _advance(game: State, card: Card) -> Play[None]:
    yield from pay(game, game.corp, 1)
    yield from advance(game, card)


def _trash_resource(game: State, card: Card) -> Play[None]:
    yield from pay(game, game.corp, TAG_COST)
    yield from trash(game, card)


def _purge(game: State) -> None:
    game.corp.clicks -= PURGE_CLICKS - 1
    game.say(game.corp, "purges virus counters")
    for card in game.runner.installed() + game.corp.installed():
        card.counters.pop(VIRUS, None)


def _remove_tag(game: State) -> Play[None]:
    yield from pay(game, game.runner, TAG_COST, REMOVING_A_TAG)
    remove_tags(game, 1)


_Verbs: TypeAlias = dict[str | int, Callable[..., "Play[object] | None"]]
_SHARED_VERBS: _Verbs = {"credit": gain, "draw": _draw, "play": play_card}
_CORP_VERBS: _Verbs = {
    **_SHARED_VERBS,
    "install": install_in_server,
    "advance": _advance,
    "trash": _trash_resource,
    "purge": _purge,
}
_RUNNER_VERBS: _Verbs = {**_SHARED_VERBS, "install": install_in_rig, "run": make_run, "remove-tag": _remove_tag}
_PROMPTS = {1: "Take your last action", 2: "Take an action"}
