"""Paid abilities: offering them, using them, and passing priority back and forth."""

from collections.abc import Callable
from functools import partial

from engine.core.play.questions import PASS, SKIP, Decision, Play
from engine.games.netrunner.rules.model.events import ACTION_ENDS, USE, Happening
from engine.games.netrunner.rules.model.objects import Card, Player
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.model.text import (
    ACTION,
    ACTION_IN_ARCHIVES,
    ACTION_IN_HQ,
    ACTION_WHILE_STOLEN,
    ANYONE,
    CONTROLLER,
    INSTALLED_FROM_ELSEWHERE,
    MID_ACCESS,
    Ability,
)
from engine.games.netrunner.rules.verbs.choices import Offers
from engine.games.netrunner.rules.verbs.costs import pay_cost, payable
from engine.games.netrunner.rules.verbs.moves import reveal
from engine.games.netrunner.rules.verbs.reactions import announce, checkpoint
from engine.games.netrunner.rules.verbs.triggers import note

INACTIVE_ACTIONS = frozenset((ACTION_IN_HQ, ACTION_IN_ARCHIVES, ACTION_WHILE_STOLEN))
_ACTIONS = {ACTION, *INACTIVE_ACTIONS}


def usable(game: State, player: Player, kind: str) -> Offers:
    """The player's abilities for a window of that kind."""
    offers = Offers()
    for source in game.listeners[kind]:
        mine = source.controller is player
        for each in source.texts[kind]:
            if each.used_by == ANYONE or mine == (each.used_by == CONTROLLER):
                _offer(game, player, source.card, each, offers)
    return offers


def usable_while_inactive(game: State, offers: Offers) -> None:
    """Add the Corp's actions on cards in HQ, in Archives and in the Runner's score area."""
    corp = game.corp
    piles = {
        ACTION_IN_HQ: corp.hand_pile,
        ACTION_IN_ARCHIVES: corp.discard_pile,
        ACTION_WHILE_STOLEN: game.runner.score_area,
    }
    for kind, pile in piles.items():
        for piece in pile.cards if kind in game.topics else ():
            for each in piece.card.texts.get(kind, ()):
                _offer(game, corp, piece.card, each, offers)


def offer_once_installed(game: State, card: Card) -> Play[None]:
    """The Corp is asked whatever the facedown card is, so that the question tells nothing."""
    offers = Offers()
    for each in card.texts.get(INSTALLED_FROM_ELSEWHERE, ()):
        _offer(game, game.corp, card, each, offers)
    prompt = f"Reveal {card.ref} for an ability that it has when installed?"
    option = yield Decision(game.corp.seat, [*offers, SKIP], prompt, default=SKIP, since=2)
    if option != SKIP:
        yield from offers[option]()


def _offer(game: State, player: Player, card: Card, each: Ability, offers: Offers) -> None:
    if (
        (each.if_ is None or each.if_(card, game))
        and not (each.once_per_turn and card.used_abilities.get(each.words) == game.turn)
        and payable(game, player, card, each.cost)
        and not game.forbidden(USE, card)
    ):
        name, *origin = card.words
        if (option := ("use", name, each.words, *origin)) not in offers:
            useful = each.useful_if is None or each.useful_if(card, game)
            offers.add(option, partial(_use, game, player, card, each), useful)


def give_priority(
    game: State, player: Player, prompt: str, offers_to: Callable[[Player], Offers], *, routine: bool = False
) -> Play[None]:
    """Priority goes back and forth, until one who is handed it does nothing. It starts with this player.

    A log may leave out a pass in a `routine` window, or by a player whose offers are all pointless. After somebody acts
    there, the rest of the window may be left out as well, but is no longer routine.
    """
    run, encounter = game.run, game.encounter
    required, opening = not routine, player is game.active
    while True:
        acted = False
        while (offers := offers_to(player)) or offers.secret:
            matter = offers.matter()
            if required and matter and offers.since == 1:
                option = yield Decision(player.seat, offers.options(PASS), prompt, offers.pointless)
            else:
                idle = routine or not matter
                option = yield Decision(player.seat, offers.options(SKIP), prompt, offers.pointless, SKIP, 2, idle)
                required = required and option == SKIP
            if option in (PASS, SKIP) or not (act := offers.find(option)):
                break
            yield from act()
            if (run and run.ended) or (encounter and encounter.over):
                return
            acted, routine = True, False
        if not acted and not opening:
            return
        player, opening = player.rival, False


def _use(game: State, player: Player, card: Card, used: Ability) -> Play[None]:
    if not card.faceup:
        yield from reveal(game, player, [card])
    if used.topic == MID_ACCESS and game.accessed:
        # Which abilities can be used depends on the card, so everyone sees it first.
        yield from game.board.reveal([game.accessed.piece])
    game.say(player, "uses {} to {}", card, used.words)
    if used.once_per_turn:
        card.used_abilities = {**card.used_abilities, used.words: game.turn}
    outer, game.resolving = game.resolving, card
    yield from pay_cost(game, player, card, used.cost)
    note(game, Happening(USE, card, None, game.run, player, detail=used.topic))
    yield from checkpoint(game)
    yield from used.resolve(card, game) or ()
    game.resolving = outer
    yield from checkpoint(game)
    if used.topic in _ACTIONS:
        yield from announce(game, Happening(ACTION_ENDS, card, by=player, detail=used.words))
