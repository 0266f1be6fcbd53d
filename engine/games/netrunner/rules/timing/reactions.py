"""Checkpoints, and the reaction windows in which conditional abilities resolve."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import TYPE_CHECKING, TypeAlias

from engine.games.netrunner.rules.timing.events import ACCESS, CHECKPOINT, STEAL, Happening, Trigger

if TYPE_CHECKING:
    from engine.core.play.questions import Option
    from engine.games.netrunner.rules.card import Card
    from engine.games.netrunner.rules.effects import Source
    from engine.games.netrunner.rules.game import Game
    from engine.games.netrunner.rules.player import Player
    from engine.games.netrunner.rules.questions import Play

Pending: TypeAlias = list[tuple["Source", Trigger]]


def happened(game: Game, kind: str) -> Iterator[Happening]:
    """So far this turn."""
    return (happening for happening in game.history if happening.kind == kind)


def announce(game: Game, happening: Happening, over: Callable[[], bool] | None = None) -> Play[bool]:
    """Something has happened: resolve all that waited for it, until `over`. Gives whether anything did wait."""
    return react(game, happening, record(game, happening), over)


def record(game: Game, happening: Happening) -> Pending:
    game.history.append(happening)
    return pending_for(game, happening)


def react(game: Game, happening: Happening, pending: Pending, over: Callable[[], bool] | None = None) -> Play[bool]:
    yield from checkpoint(game)
    if not pending:
        return False
    for player in (game.active, game.active.rival):
        mine = [entry for entry in pending if entry[0].controller is player]
        while (mine := [entry for entry in mine if _stands(*entry)]) and not (over and over()):
            source, trigger = mine.pop((yield from _next_to_resolve(game, player, mine)))
            if game.narrating and happening.kind != CHECKPOINT:
                game.say(None, "{} triggers", source.card)
            yield from trigger.resolve(source, game, happening) or ()
            yield from checkpoint(game)
    return True


def checkpoint(game: Game) -> Play[None]:
    while game.disturbed:
        game.disturbed = False
        _check_points(game)
        for player in (game.corp, game.runner):
            for card in _superseded(player):
                if card.here:
                    game.scrap(card)
        if (excess := -game.runner.free_memory()) > 0:
            yield from _free_memory(game, excess)
        _close_empty_servers(game)
    if game.listeners[CHECKPOINT] and not game.checking:
        happening = Happening(CHECKPOINT)
        if pending := pending_for(game, happening):
            game.checking = True
            yield from react(game, happening, pending)
            game.checking = False


def pending_for(game: Game, happening: Happening) -> Pending:
    kind, card = happening.kind, happening.card
    found: Pending = []
    if card is not None and kind in card.own_triggers and (card.active or kind in (ACCESS, STEAL)):
        found += [(card, trigger) for trigger in card.own_triggers[kind]]
    for source in game.listeners[kind]:
        found += [(source, trigger) for trigger in source.triggers[kind]]
    if not found:
        return found
    return [(source, each) for source, each in found if not each.condition or each.condition(source, game, happening)]


def _stands(source: Source, trigger: Trigger) -> bool:
    """A card's pending ability lapses with the card; a lingering effect's does not."""
    if source is not source.card:
        return True
    return source.card.here if trigger.own and trigger.kind in (ACCESS, STEAL) else source.active


def _next_to_resolve(game: Game, player: Player, waiting: Pending) -> Play[int]:
    if len(waiting) == 1 or all(trigger.any_order for _, trigger in waiting):
        return 0
    choices: dict[Option, int] = {}
    for index, (source, _) in enumerate(waiting):
        choices.setdefault(("resolve", source.card.ref), index)
    if len(choices) == 1:
        return 0
    return (yield from game.ask(player, "Which ability resolves next?", choices))


def _check_points(game: Game) -> None:
    winners = [player.seat for player in (game.corp, game.runner) if player.points >= game.points_to_win]
    if winners:
        game.board.end(winners[0] if len(winners) == 1 else None, "agenda points")


def _superseded(player: Player) -> list[Card]:
    """Unique cards and consoles of which a newer one is active."""
    older, seen = [], set()
    for card in reversed(player.active_cards):
        if card.unique or "console" in card.subtypes:
            slot = "console" if "console" in card.subtypes else card.name
            if slot in seen:
                older.append(card)
            seen.add(slot)
    return older


def _free_memory(game: Game, excess: int) -> Play[None]:
    """The Runner trashes enough programs, and none that could have been spared."""
    programs = [card for card in game.runner.programs_in_memory() if card.memory]
    ways = [
        way
        for size in range(1, excess + 1)
        for way in combinations(programs, size)
        if 0 <= sum(card.memory for card in way) - excess < min(card.memory for card in way)
    ]
    chosen: list[Card] = []
    while left := [card for card in programs if card not in chosen and any(card in way for way in ways)]:
        card = yield from game.choose(game.runner, "trash", f"Over the memory limit by {excess}: trash a program", left)
        assert card is not None
        chosen.append(card)
        ways = [way for way in ways if card in way]
    for card in chosen:
        if card.here:
            game.scrap(card)


def _close_empty_servers(game: Game) -> None:
    for server in game.corp.servers[3:]:
        if not server.ice_pile.cards and not server.root_pile.cards:
            game.corp.servers.remove(server)
            game.board.piles.remove(server.ice_pile)
            game.board.piles.remove(server.root_pile)
            game.say(None, "{} ceases to exist", server)
            if game.run and game.run.server is server:
                game.run.ended = True
