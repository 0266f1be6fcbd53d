"""Damage, tags, trashing, traces and exposing, and the interrupts that may prevent them."""

from functools import partial

from engine.core.play.questions import Play
from engine.games.netrunner.rules.model.events import TAGGED, Happening, Threat
from engine.games.netrunner.rules.model.objects import Card, Player
from engine.games.netrunner.rules.model.selectors import IN_SERVERS, Cards
from engine.games.netrunner.rules.model.state import State, counted
from engine.games.netrunner.rules.model.text import WOULD_DAMAGE, WOULD_EXPOSE, WOULD_TAG, WOULD_TRASH
from engine.games.netrunner.rules.verbs.abilities import give_priority, usable
from engine.games.netrunner.rules.verbs.choices import Offers, choose, choose_number
from engine.games.netrunner.rules.verbs.credits import TRACING, funds, pay
from engine.games.netrunner.rules.verbs.moves import scrap
from engine.games.netrunner.rules.verbs.reactions import announce, checkpoint
from engine.games.netrunner.rules.verbs.servers import can_rez, rez

NET, MEAT, CORE = "net", "meat", "core"
SURPRISES = (WOULD_EXPOSE,)
"""The interrupt windows in which some card of the pool may be rezzed."""


def interrupt(game: State, threat: Threat, prompt: str) -> Play[int]:
    """Let each player lessen the threat; gives how much of it is left."""
    sort = f"{threat.kind} {threat.damage}"
    threat.first = not game.happened(sort)
    game.history.append(Happening(sort))
    outer, game.threat = game.threat, threat
    yield from give_priority(game, game.active, f"{prompt} Prevent it?", partial(_interrupts, game, threat))
    game.threat = outer
    return threat.amount


def prevent(game: State, card: Card, amount: int = 1) -> None:
    threat = game.imminent
    threat.amount -= amount
    threat.lessened_by.append(card)


def trash(game: State, *cards: Card) -> Play[None]:
    """Trash these at once, by an effect that may be prevented."""
    doomed = [card for card in cards if card.here]
    if doomed and game.listeners[WOULD_TRASH]:
        threat = Threat(WOULD_TRASH, len(doomed), cards=doomed)
        yield from interrupt(game, threat, f"About to be trashed: {', '.join(card.ref for card in doomed)}.")
    for card in doomed:
        if card.here:
            scrap(game, card)
    yield from checkpoint(game)


def damage(game: State, kind: str, amount: int, *, preventable: bool = True) -> Play[list[Card]]:
    """Gives the cards that it trashed."""
    runner = game.runner
    if amount > 0 and preventable:
        threat = Threat(WOULD_DAMAGE, amount, damage=kind)
        amount = yield from interrupt(game, threat, f"{amount} {kind} damage is coming.")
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
        trashed.append(scrap(game, piece.card))
    return trashed


def give_tags(
    game: State, amount: int = 1, *, preventable: bool = True, along_with: Play[object] | None = None
) -> Play[None]:
    """`along_with` is the rest of the same instruction, which is done before any ability answers the tags."""
    if amount > 0 and preventable:
        amount = yield from interrupt(game, Threat(WOULD_TAG, amount), f"About to take {counted(amount, 'tag')}.")
    if amount > 0:
        game.runner.tags += amount
        game.say(game.runner, "takes {}", counted(amount, "tag"))
    yield from along_with or ()
    if amount > 0:
        yield from announce(game, Happening(TAGGED))


def remove_tags(game: State, amount: int) -> None:
    if amount := min(amount, game.runner.tags):
        game.runner.tags -= amount
        game.say(game.runner, "removes {}", counted(amount, "tag"))


def take_bad_publicity(game: State) -> None:
    game.corp.bad_publicity += 1
    game.say(game.corp, "takes 1 bad publicity")


def trace(game: State, base: int) -> Play[bool]:
    """Whether it succeeds."""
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
    left = yield from interrupt(game, Threat(WOULD_EXPOSE, 1, cards=[card]), f"{card.ref} is about to be exposed.")
    if left > 0 and card.here and not card.active:
        yield from game.board.reveal([card.piece])
        game.say(game.runner, "exposes {}", card)


def _interrupts(game: State, threat: Threat, player: Player) -> Offers:
    offers = usable(game, player, threat.kind)
    offers.since = threat.since
    if player is game.corp and threat.kind in SURPRISES:
        for card in game.corp.unrezzed_in_roots():
            offers.secret = True
            if card.rezzes_at == threat.kind and can_rez(game, card):
                offers["rez", card.ref] = partial(rez, game, card)
    if threat.amount <= 0:
        # What is already prevented can still be lessened (CR 9.9.7a).
        offers.pointless, offers.moot = tuple(offers), True
    return offers
