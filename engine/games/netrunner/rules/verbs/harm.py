"""Damage, tags, trashing, traces and exposing, and the interrupts that may prevent them."""

from functools import partial

from engine.core.play.questions import Play
from engine.games.netrunner.rules.model.events import (
    BAD_PUBLICITY,
    DAMAGE,
    IMMINENT,
    TAGGED,
    TRASH,
    UNTAGGED,
    Happening,
    Imminent,
)
from engine.games.netrunner.rules.model.objects import Card, Player
from engine.games.netrunner.rules.model.selectors import IN_SERVERS, Cards
from engine.games.netrunner.rules.model.state import State, counted
from engine.games.netrunner.rules.model.text import WOULD_DAMAGE, WOULD_EXPOSE, WOULD_TAG, WOULD_TRACE, WOULD_TRASH
from engine.games.netrunner.rules.verbs.abilities import give_priority, usable
from engine.games.netrunner.rules.verbs.choices import Offers, choose, choose_number
from engine.games.netrunner.rules.verbs.credits import TRACING, funds, pay
from engine.games.netrunner.rules.verbs.moves import at_random, scrap_all
from engine.games.netrunner.rules.verbs.reactions import announce, catch_up, checkpoint, forewarn
from engine.games.netrunner.rules.verbs.servers import can_rez, rez
from engine.games.netrunner.rules.verbs.triggers import note

NET, MEAT, CORE = "net", "meat", "core"
SURPRISES = (WOULD_EXPOSE,)
"""The interrupt windows in which some card of the pool may be rezzed."""


def interrupt(game: State, imminent: Imminent, prompt: str) -> Play[int]:
    """Let each player lessen what is about to happen; gives how much of it is left."""
    sort = f"{imminent.kind} {imminent.damage}"
    imminent.first = not game.happened(sort)
    imminent.by = imminent.by or (game.resolving.controller if game.resolving else None)
    game.history.append(Happening(sort))
    if game.listeners[IMMINENT]:
        yield from forewarn(game, imminent)
    outer, game.impending = game.impending, imminent
    yield from give_priority(game, game.active, f"{prompt} Prevent it?", partial(_interrupts, game, imminent))
    game.impending = outer
    return imminent.amount


def prevent(game: State, card: Card, amount: int = 1) -> None:
    game.imminent.amount -= amount
    game.imminent.lessened_by.append(card)


def runner_may_trash(game: State, card: Card) -> bool:
    """Whether nothing forbids the Runner to trash that Corp card."""
    return (game.run is None or game.run.may_trash) and not game.forbidden(TRASH, card)


def trash(game: State, *cards: Card, by: Player | None = None) -> Play[None]:
    """Trash these at once, by an effect that may be prevented. By default, its controller is who trashes them."""
    doomed = [card for card in cards if card.here]
    if (by or (game.resolving and game.resolving.controller)) is game.runner:
        doomed = [card for card in doomed if card.controller is game.runner or runner_may_trash(game, card)]
    if doomed and game.listeners[WOULD_TRASH]:
        imminent = Imminent(WOULD_TRASH, len(doomed), cards=doomed, by=by)
        yield from interrupt(game, imminent, f"About to be trashed: {', '.join(card.ref for card in doomed)}.")
    scrap_all(game, doomed, by=by)
    yield from checkpoint(game)


def trash_one(game: State, player: Player, cards: Cards, *, optional: bool = False) -> Play[Card | None]:
    """That player chooses one of the cards and trashes it. Gives the card as it was, unless that was prevented."""
    if card := (yield from choose(game, player, "trash", cards, optional=optional)):
        yield from trash(game, card, by=player)
    return card if card and not card.here else None


def damage(
    game: State, kind: str, amount: int, *, preventable: bool = True, by: Player | None = None
) -> Play[list[Card]]:
    """Gives the cards that it trashed. By default, the controller of the ability that is resolving is responsible."""
    runner = game.runner
    by = by or (game.resolving.controller if game.resolving else game.corp)
    if amount > 0 and preventable:
        imminent = Imminent(WOULD_DAMAGE, amount, damage=kind, by=by)
        amount = yield from interrupt(game, imminent, f"{amount} {kind} damage is coming.")
    if amount <= 0:
        return []
    game.say(runner, "suffers {} {} damage", amount, kind)
    if kind == CORE:
        runner.core_damage += amount
    if amount > len(runner.hand_pile):
        game.board.end(game.corp.seat, "flatline")
    # They go at once, so the heap shows nothing of the order in which they were picked.
    picked = sorted((yield from at_random(game, runner.hand, amount)), key=lambda card: card.name)
    trashed = scrap_all(game, picked, by=by, detail=kind)
    note(game, Happening(DAMAGE, run=game.run, by=by, amount=amount, detail=kind, cards=trashed))
    yield from catch_up(game)
    return trashed


def give_tags(
    game: State, amount: int = 1, *, preventable: bool = True, along_with: Play[object] | None = None
) -> Play[None]:
    """`along_with` is the rest of the same instruction, which is done before any ability answers the tags."""
    if amount > 0 and preventable:
        amount = yield from interrupt(game, Imminent(WOULD_TAG, amount), f"About to take {counted(amount, 'tag')}.")
    if amount > 0:
        game.runner.tags += amount
        game.say(game.runner, "takes {}", counted(amount, "tag"))
    yield from along_with or ()
    if amount > 0:
        yield from announce(game, Happening(TAGGED, run=game.run, amount=amount))


def remove_tags(game: State, amount: int) -> int:
    """Up to that many; gives how many went."""
    if amount := min(amount, game.runner.tags):
        game.runner.tags -= amount
        by = game.resolving.controller if game.resolving else game.runner
        game.say(by, "removes {}", counted(amount, "tag"))
        note(game, Happening(UNTAGGED, by=by, amount=amount))
    return amount


def take_bad_publicity(game: State, amount: int = 1) -> None:
    if amount:
        game.corp.bad_publicity += amount
        game.say(game.corp, "takes {} bad publicity", amount)
        note(game, Happening(BAD_PUBLICITY, by=game.corp, amount=amount))


def remove_bad_publicity(game: State, amount: int = 1) -> None:
    if amount := min(amount, game.corp.bad_publicity):
        game.corp.bad_publicity -= amount
        game.say(game.corp, "removes {} bad publicity", amount)


def trace(game: State, base: int) -> Play[bool]:
    """Whether it succeeds."""
    if game.listeners[WOULD_TRACE]:
        base = yield from interrupt(game, Imminent(WOULD_TRACE, base), f"A trace has base strength {base}.")
    strengths = [base, game.runner.link()]
    for index, player in enumerate((game.corp, game.runner)):
        game.tracing = f"strength {strengths[0]} against link {strengths[1]}"
        prompt = f"Trace {game.tracing}: spend how many credits?"
        bid = yield from choose_number(game, player, "bid", prompt, funds(game, player, TRACING))
        yield from pay(game, player, bid, TRACING)
        strengths[index] += bid
    game.tracing = ""
    success = strengths[0] > strengths[1]
    game.say(None, "The trace {}: strength {} against link {}", "succeeds" if success else "fails", *strengths)
    return success


def expose(game: State, cards: Cards = IN_SERVERS) -> Play[None]:
    """The Runner picks one of these that is unrezzed."""
    card = yield from choose(game, game.runner, "expose", cards.unrezzed())
    if card is None:
        return
    game.say(game.runner, "tries to expose {}", card)
    left = yield from interrupt(game, Imminent(WOULD_EXPOSE, 1, cards=[card]), f"{card.ref} is about to be exposed.")
    if left > 0 and card.here and not card.faceup:
        yield from game.board.reveal([card.piece])
        game.say(game.runner, "exposes {}", card)


def _interrupts(game: State, imminent: Imminent, player: Player) -> Offers:
    offers = usable(game, player, imminent.kind)
    offers.since = imminent.since
    if player is game.corp and imminent.kind in SURPRISES:
        for card in game.corp.unrezzed_in_roots():
            offers.secret = True
            if card.rezzes_at == imminent.kind and can_rez(game, card):
                offers["rez", card.ref] = partial(rez, game, card)
    if imminent.amount <= 0:
        # What is already prevented can still be lessened (CR 9.9.7a).
        offers.pointless, offers.moot = tuple(offers), True
    return offers
