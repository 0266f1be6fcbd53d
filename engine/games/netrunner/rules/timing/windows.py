"""Paid ability windows and interrupt windows.

A player is left out only where what is public shows that they could do nothing. So the Corp is asked wherever a
facedown card might be rezzed or scored, whatever that card is and however few credits they have.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from engine.games.netrunner.rules.abilities import PAID, WOULD_EXPOSE, usable
from engine.games.netrunner.rules.printed import AGENDA
from engine.games.netrunner.rules.runs.encounter import breaker_menu
from engine.games.netrunner.rules.timing.events import Happening

if TYPE_CHECKING:
    from engine.games.netrunner.rules.card import Card
    from engine.games.netrunner.rules.game import Game
    from engine.games.netrunner.rules.player import Player
    from engine.games.netrunner.rules.questions import Menu, Play

SURPRISES = (WOULD_EXPOSE,)
"""The interrupt windows in which some card of the pool may be rezzed."""


@dataclass(slots=True, eq=False)
class Threat:
    """What is about to happen, for interrupts to lessen."""

    kind: str
    amount: int
    damage: str = ""
    cards: list[Card] = field(default_factory=list)
    first: bool = True
    """Whether nothing of the sort has been imminent before in this turn."""
    lessened_by: list[Card] = field(default_factory=list)


def paid_menu(
    game: Game, player: Player, *, rez: bool = True, score: bool = False, ice: Card | None = None
) -> Menu | None:
    """What the player may do in a window, or None where everyone can see that there is nothing."""
    menu = usable(game, player, PAID)
    if player is game.runner:
        if game.encounter:
            menu |= breaker_menu(game, game.encounter)
        return menu or None
    facedown = game.corp.unrezzed_in_roots() if rez else []
    if ice is not None and ice.installed and not ice.active:
        facedown.append(ice)
    for card in facedown:
        if card.type != AGENDA:
            if game.can_rez(card):
                menu["rez", card.ref] = partial(game.rez, card)
        elif score and game.can_score(card):
            menu["score", card.ref] = partial(game.score, card)
    return menu if menu or facedown else None


def window(game: Game, prompt: str, *, rez: bool = True, score: bool = False, ice: Card | None = None) -> Play[None]:
    """Priority goes back and forth, from the active player, until one who is handed it does nothing."""
    run, encounter = game.run, game.encounter
    player, opening = game.active, True
    while True:
        acted = False
        while (menu := paid_menu(game, player, rez=rez, score=score, ice=ice)) is not None:
            if not (yield from game.offer(player, prompt, menu)):
                break
            if (run and run.ended) or (encounter and encounter.over):
                return
            acted = True
        if not acted and not opening:
            return
        player, opening = player.rival, False


def interrupt(game: Game, threat: Threat, prompt: str) -> Play[int]:
    """Let each player lessen the threat; gives how much of it is left."""
    sort = f"{threat.kind} {threat.damage}"
    threat.first = not any(game.happened(sort))
    game.history.append(Happening(sort))
    outer, game.threat = game.threat, threat
    for player in (game.active, game.active.rival):
        while threat.amount > 0:
            menu = usable(game, player, threat.kind)
            facedown = game.corp.unrezzed_in_roots() if player is game.corp and threat.kind in SURPRISES else []
            for card in facedown:
                if card.rezzes_at == threat.kind and game.can_rez(card):
                    menu["rez", card.ref] = partial(game.rez, card)
            if not (menu or facedown) or not (yield from game.offer(player, f"{prompt} Prevent it?", menu)):
                break
    game.threat = outer
    return threat.amount


def prevent(game: Game, card: Card, amount: int = 1) -> None:
    threat = game.imminent
    threat.amount -= amount
    threat.lessened_by.append(card)
