"""The basic actions."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

from engine.core.play.questions import Decision, Option, Play, Word
from engine.games.netrunner.rules.model.events import ACTION_ENDS, BASIC_DRAW, BASIC_TRASH, RUN_BEGINS, Happening
from engine.games.netrunner.rules.model.objects import Card, Player, Server
from engine.games.netrunner.rules.model.run import Run
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.model.text import ACTION
from engine.games.netrunner.rules.printed import RESOURCE
from engine.games.netrunner.rules.timing.playing import play_card, plays
from engine.games.netrunner.rules.timing.run import can_run, make_run
from engine.games.netrunner.rules.timing.windows import paid_offers
from engine.games.netrunner.rules.verbs.abilities import INACTIVE_ACTIONS, usable, usable_while_inactive
from engine.games.netrunner.rules.verbs.choices import Offers
from engine.games.netrunner.rules.verbs.costs import can_pay_all, extra_costs, pay_all
from engine.games.netrunner.rules.verbs.credits import REMOVING_A_TAG, can_pay, gain, pay
from engine.games.netrunner.rules.verbs.deck import draw
from engine.games.netrunner.rules.verbs.harm import remove_tags, trash
from engine.games.netrunner.rules.verbs.keywords import purge
from engine.games.netrunner.rules.verbs.reactions import checkpoint, react
from engine.games.netrunner.rules.verbs.rig import install_in_rig, rig_placements
from engine.games.netrunner.rules.verbs.servers import advance, install_in_server, server_placements
from engine.games.netrunner.rules.verbs.triggers import record

Ways: TypeAlias = Mapping[Option, tuple[Any, ...]]
"""The options for one basic action, each with the arguments for taking it."""

PURGE_CLICKS = 3
TAG_COST = 2
FURTHER_ACTION = "Take a different action, for 1 click less"
_REMOVE_TAG: Option = ("remove-tag",)


class BasicAction(NamedTuple):
    ways: Callable[[State, Player], Ways]
    take: Callable[..., Play[object] | None]


class Actions(Collection[Option]):
    """The options of an action window. Verifying a log checks only one, so each verb's are listed when first needed."""

    def __init__(self, game: State, player: Player, abilities: Offers) -> None:
        self.game, self.player, self.abilities = game, player, abilities
        self.basics = _CORP_ACTIONS if player is game.corp else _RUNNER_ACTIONS
        self.listed: dict[Word, Ways] = {}

    def ways(self, verb: Word) -> Ways:
        if verb not in self.listed:
            self.listed[verb] = self.basics[verb].ways(self.game, self.player)
        return self.listed[verb]

    def __contains__(self, option: Any) -> bool:
        return option in self.abilities or (
            bool(option) and option[0] in self.basics and option in self.ways(option[0])
        )

    def __iter__(self) -> Iterator[Option]:
        return chain(*map(self.ways, self.basics), self.abilities)

    def __len__(self) -> int:
        return sum(map(len, map(self.ways, self.basics))) + len(self.abilities)


def corp_ways(game: State, verb: Word) -> Ways:
    return _CORP_ACTIONS[verb].ways(game, game.corp)


def take_action(game: State, player: Player) -> Play[None]:
    """One question offers the actions and what the player could do in the window before them."""
    abilities = paid_offers(game, True, player is game.corp, False, player)
    pointless = abilities.pointless
    if game.listeners[ACTION]:
        click_abilities = usable(game, player, ACTION)
        abilities.update(click_abilities)
        pointless += click_abilities.pointless
    if player is game.corp and not INACTIVE_ACTIONS.isdisjoint(game.topics):
        usable_while_inactive(game, abilities)
        pointless = tuple({*pointless, *abilities.pointless})
    actions = Actions(game, player, abilities)
    if player is game.runner and not game.runner.tags:
        pointless += (*_tag_removal(game, player),)
    option = yield Decision(player.seat, actions, _PROMPTS[min(player.clicks, 2)], pointless)
    yield from _carry_out(game, actions, option)


def take_different_action(game: State, taken: Sequence[Happening]) -> Play[None]:
    """The Corp takes an action for 1 click less. It must differ from those that ended so (CR 5.2.5)."""
    corp = game.corp
    corp.clicks += 1
    abilities = usable(game, corp, ACTION)
    usable_while_inactive(game, abilities)
    basics = {past.detail for past in taken if past.card is None}
    used = {("use", past.card.ref, past.detail) for past in taken if past.card and past.card.active}
    actions = Actions(game, corp, abilities)
    options = [option for option in actions if option[0] not in basics and option not in used]
    if not options:
        corp.clicks -= 1
        return
    pointless = [option for option in abilities.pointless if option in options]
    option = yield Decision(corp.seat, options, FURTHER_ACTION, pointless)
    outer, game.resolving = game.resolving, None
    yield from _carry_out(game, actions, option)
    game.resolving = outer


def _carry_out(game: State, actions: Actions, option: Option) -> Play[None]:
    player, abilities = actions.player, actions.abilities
    if option in abilities:
        yield from abilities[option]()
        return
    arguments = actions.ways(option[0])[option]
    player.clicks -= 1
    yield from actions.basics[option[0]].take(game, *arguments) or ()
    yield from checkpoint(game)
    if pending := record(game, Happening(ACTION_ENDS, by=player, detail=str(option[0]))):
        yield from react(game, pending)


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
    yield from pay_all(game, game.corp, extra_costs(game, BASIC_TRASH, card))
    yield from trash(game, card, by=game.corp)


def _run(game: State, server: Server) -> Play[None]:
    yield from pay_all(game, game.runner, extra_costs(game, RUN_BEGINS, server))
    yield from make_run(game, Run(server, game.corp.bad_publicity))


def _purge(game: State) -> None:
    game.corp.clicks -= PURGE_CLICKS - 1
    purge(game)


def _remove_tag(game: State) -> Play[None]:
    yield from pay(game, game.runner, TAG_COST, REMOVING_A_TAG)
    remove_tags(game, 1)


def _plays(game: State, player: Player) -> Ways:
    cards = player.hand if player is game.corp else game.runner.within_reach
    return {option: (card,) for option, card in plays(game, cards, clicks=1).items()}


def _advances(game: State, corp: Player) -> Ways:
    return {("advance", card.ref): (card,) for card in game.corp.advanceable()} if can_pay(game, corp, 1) else {}


def _resource_trashes(game: State, corp: Player) -> Ways:
    if not game.runner.tags or not can_pay(game, corp, TAG_COST):
        return {}
    return {
        ("trash", card.ref): (card,)
        for card in game.runner.installed(RESOURCE)
        if can_pay_all(game, corp, extra_costs(game, BASIC_TRASH, card), TAG_COST)
    }


def _runs(game: State, runner: Player) -> Ways:
    return {("run", server.name): (server,) for server in game.corp.servers if can_run(game, server, clicks=1)}


def _tag_removal(game: State, runner: Player) -> Ways:
    return {_REMOVE_TAG: ()} if can_pay(game, runner, TAG_COST, REMOVING_A_TAG) else {}


_SHARED_ACTIONS: dict[Word, BasicAction] = {
    "credit": BasicAction(lambda game, player: {("credit",): (player, 1)}, gain),
    "draw": BasicAction(lambda game, player: {("draw",): (player,)}, _draw),
    "play": BasicAction(_plays, play_card),
}
_CORP_ACTIONS: dict[Word, BasicAction] = {
    **_SHARED_ACTIONS,
    "install": BasicAction(lambda game, corp: server_placements(game, corp.hand), install_in_server),
    "advance": BasicAction(_advances, _advance),
    "trash": BasicAction(_resource_trashes, _trash_resource),
    "purge": BasicAction(lambda game, corp: {("purge",): ()} if corp.clicks >= PURGE_CLICKS else {}, _purge),
}
_RUNNER_ACTIONS: dict[Word, BasicAction] = {
    **_SHARED_ACTIONS,
    "install": BasicAction(lambda game, runner: rig_placements(game, game.runner.within_reach), install_in_rig),
    "run": BasicAction(_runs, _run),
    "remove-tag": BasicAction(_tag_removal, _remove_tag),
}
_PROMPTS = {1: "Take your last action", 2: "Take an action"}
