"""Damage, tags, traces, bad publicity and exposing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.games.netrunner.rules.abilities import WOULD_DAMAGE, WOULD_EXPOSE, WOULD_TAG
from engine.games.netrunner.rules.credits import TRACING, counted
from engine.games.netrunner.rules.timing.events import TAGGED, Happening
from engine.games.netrunner.rules.timing.windows import Threat

if TYPE_CHECKING:
    from engine.games.netrunner.rules.card import Card
    from engine.games.netrunner.rules.game import Game
    from engine.games.netrunner.rules.questions import Play

NET, MEAT, CORE = "net", "meat", "core"


def damage(game: Game, kind: str, amount: int, *, preventable: bool = True) -> Play[list[Card]]:
    """Gives the cards that it trashed."""
    runner = game.runner
    if amount > 0 and preventable:
        threat = Threat(WOULD_DAMAGE, amount, damage=kind)
        amount = yield from game.interrupt(threat, f"{amount} {kind} damage is coming.")
    if amount <= 0:
        return []
    game.say(runner, "suffers {} {} damage", amount, kind)
    if kind == CORE:
        runner.core_damage += amount
    if amount > len(runner.hand_pile):
        game.board.end(game.corp.seat, "flatline")
    trashed = []
    for _ in range(amount):
        piece = yield from game.board.pick_at_random(runner.hand_pile.cards)
        trashed.append(game.scrap(piece.card))
    return trashed


def give_tags(
    game: Game, amount: int = 1, *, preventable: bool = True, along_with: Play[object] | None = None
) -> Play[None]:
    """`along_with` is the rest of the same instruction, which is done before any ability answers the tags."""
    if amount > 0 and preventable:
        amount = yield from game.interrupt(Threat(WOULD_TAG, amount), f"About to take {counted(amount, 'tag')}.")
    if amount > 0:
        game.runner.tags += amount
        game.say(game.runner, "takes {}", counted(amount, "tag"))
    yield from along_with or ()
    if amount > 0:
        yield from game.announce(Happening(TAGGED))


def remove_tags(game: Game, amount: int) -> None:
    if amount := min(amount, game.runner.tags):
        game.runner.tags -= amount
        game.say(game.runner, "removes {}", counted(amount, "tag"))


def take_bad_publicity(game: Game) -> None:
    game.corp.bad_publicity += 1
    game.say(game.corp, "takes 1 bad publicity")


def trace(game: Game, base: int) -> Play[bool]:
    """Whether it succeeds."""
    strengths = [base, game.runner.link()]
    for index, player in enumerate((game.corp, game.runner)):
        game.tracing = f"strength {strengths[0]} against link {strengths[1]}"
        prompt = f"Trace {game.tracing}: spend how many credits?"
        bid = yield from game.choose_number(player, "bid", prompt, game.funds(player, TRACING))
        yield from game.pay(player, bid, TRACING)
        strengths[index] += bid
    game.tracing = ""
    success = strengths[0] > strengths[1]
    game.say(None, "The trace {}: strength {} against link {}", "succeeds" if success else "fails", *strengths)
    return success


def expose_one(game: Game) -> Play[None]:
    unrezzed = [card for card in game.corp.installed() if not card.active]
    card = yield from game.choose(game.runner, "expose", "Expose a card", unrezzed)
    if card is None:
        return
    game.say(game.runner, "tries to expose {}", card)
    left = yield from game.interrupt(Threat(WOULD_EXPOSE, 1, cards=[card]), f"{card.ref} is about to be exposed.")
    if left > 0 and card.here and not card.active:
        yield from game.board.reveal([card.piece])
        game.say(game.runner, "exposes {}", card)
