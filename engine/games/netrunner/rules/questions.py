"""Asking a player. Whether one is asked may depend only on what is public."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from engine.core.play.questions import Decision, Option
from engine.core.play.questions import Play as Play
from engine.games.netrunner.rules.zones import DISCARD

if TYPE_CHECKING:
    from engine.games.netrunner.rules.card import Card
    from engine.games.netrunner.rules.game import Game
    from engine.games.netrunner.rules.player import Player

T = TypeVar("T")
Menu: TypeAlias = dict[Option, Callable[[], Play[object]]]
"""Options, each with what taking it does."""

PASS: Option = ("pass",)


def ask(game: Game, player: Player, prompt: str, choices: Mapping[Option, T]) -> Play[T]:
    return choices[(yield Decision(player.seat, choices, prompt))]


def offer(game: Game, player: Player, prompt: str, menu: Menu, *, optional: bool = True) -> Play[bool]:
    """Do what the player picks; False for a pass. An empty menu is still asked, since it may rest on secrets."""
    option = yield Decision(player.seat, [*menu, PASS] if optional or not menu else menu, prompt)
    if option == PASS:
        return False
    yield from menu[option]()
    return True


def naming(card: Card) -> Option:
    """The words for a card in an option. Those for one in a discard pile say so, since a copy may be in hand."""
    piece = card.piece
    if piece.pile.zone is not DISCARD:
        return (card.ref,)
    return (card.name, piece.pile.title) if piece.face_up else (card.name, f"facedown in {piece.pile.title}")


def choose(
    game: Game,
    player: Player,
    verb: str,
    prompt: str,
    cards: Iterable[Card],
    *,
    optional: bool = False,
    secret: bool = False,
) -> Play[Card | None]:
    """One of the cards. With none, the player is asked only if that very fact is `secret`."""
    choices: dict[Option, Card | None] = {}
    for card in cards:
        choices.setdefault((verb, *naming(card)), card)
    if not choices and not secret:
        return None
    if optional or not choices:
        choices[PASS] = None
    return choices[(yield Decision(player.seat, choices, prompt))]


def choose_several(
    game: Game,
    player: Player,
    verb: str,
    prompt: str,
    cards: Iterable[Card],
    count: int,
    *,
    optional: bool = False,
    secret: bool = False,
) -> Play[list[Card]]:
    """That many different cards, or up to that many if `optional`, one question for each."""
    left, chosen = list(cards), list["Card"]()
    while len(chosen) < count:
        numbered = f"{prompt} ({len(chosen) + 1} of {'up to ' * optional}{count})" if count > 1 else prompt
        card = yield from choose(game, player, verb, numbered, left, optional=optional, secret=secret)
        if card is None:
            break
        left.remove(card)
        chosen.append(card)
    return chosen


def choose_number(game: Game, player: Player, verb: str, prompt: str, most: int, least: int = 0) -> Play[int]:
    if most <= least:
        return least
    return (yield from ask(game, player, prompt, {(verb, number): number for number in range(least, most + 1)}))


def choose_mode(game: Game, player: Player, prompt: str, *modes: str) -> Play[str]:
    return (yield from ask(game, player, prompt, {("mode", mode): mode for mode in modes}))


def may(game: Game, card: Card, words: str) -> Play[bool]:
    """Whether its controller takes up an optional ability."""
    choices = {("use", card.ref, words): True, PASS: False}
    used = yield from ask(game, card.controller, f"{card.name}: {words}?", choices)
    if used:
        game.say(card.controller, "uses {} to {}", card, words)
    return used
