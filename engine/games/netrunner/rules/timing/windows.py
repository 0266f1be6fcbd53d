"""Paid ability windows.

A player is left out only where what is public shows that they could do nothing. So the Corp is asked wherever a
facedown card might be rezzed or scored, whatever that card is and however few credits they have.
"""

from functools import partial

from engine.core.play.questions import Play
from engine.games.netrunner.rules.model.objects import Player, Server
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.model.text import PAID
from engine.games.netrunner.rules.printed import AGENDA
from engine.games.netrunner.rules.timing.breakers import offer_boosts, offer_breaks
from engine.games.netrunner.rules.verbs.abilities import give_priority, usable
from engine.games.netrunner.rules.verbs.choices import Offers
from engine.games.netrunner.rules.verbs.servers import can_rez, can_score, rez, score


def paid_offers(game: State, rezzing: bool, scoring: bool, approaching: bool, player: Player) -> Offers:
    offers = usable(game, player, PAID) if game.listeners[PAID] else Offers()
    if player is game.runner:
        if game.encounter:
            offer_breaks(game, game.encounter, offers)
        if game.listeners["boosting"]:
            offer_boosts(game, offers)
        return offers
    facedown = game.corp.unrezzed_in_roots() if rezzing else []
    if approaching and (ice := game.current_run.ice) and ice.installed and not ice.faceup:
        facedown.append(ice)
    if scoring:
        for agenda in [piece.card for server in game.corp.remotes for piece in server.root_pile.cards if piece.face_up]:
            if can_score(game, agenda):
                offers["score", agenda.ref] = partial(score, game, agenda)
    for card in facedown:
        offers.secret = True
        if card.type != AGENDA:
            if can_rez(game, card):
                offers["rez", card.ref] = partial(rez, game, card)
        elif scoring and can_score(game, card):
            offers["score", card.ref] = partial(score, game, card)
    if rezzing and game.run:
        _offer_ice_out_of_turn(game, game.run.server, offers)
    return offers


def _offer_ice_out_of_turn(game: State, server: Server, offers: Offers) -> None:
    """Any unrezzed ice there might be such a card. So few are that a question asked only for this is routine."""
    if not (unrezzed := [piece.card for piece in server.ice_pile.cards if not piece.face_up]):
        return
    if not offers.matter():
        offers.moot = True
    offers.secret = True
    for ice in unrezzed:
        if ice.rezzes_during_runs and not ice.blank and ("rez", ice.ref) not in offers and can_rez(game, ice):
            # A log may leave these windows out, so the bare words are kept for the ice's own approach.
            offers["rez", ice.ref, "out of turn"] = partial(rez, game, ice)


def window(
    game: State,
    prompt: str,
    *,
    rezzing: bool = True,
    scoring: bool = False,
    approaching: bool = False,
    routine: bool = False,
) -> Play[None]:
    """A window is `routine` if nothing has happened since the last one, or will before the next."""
    offers_to = partial(paid_offers, game, rezzing, scoring, approaching)
    return give_priority(game, game.active, prompt, offers_to, routine=routine)


def window_before_action(game: State, *, routine: bool) -> Play[None]:
    """The question for the action offers this window again, so its player is asked first only where that matters."""
    player = game.active
    offers_to = partial(paid_offers, game, True, player is game.corp, False)
    first = player if not routine and offers_to(player).matter() else player.rival
    return give_priority(game, first, f"The {player.title} is about to take an action.", offers_to, routine=routine)
