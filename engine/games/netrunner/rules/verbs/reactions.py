"""Checkpoints, and the reaction windows in which conditional abilities resolve."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from itertools import combinations

from engine.core.play.choices import Marks
from engine.core.play.questions import Option, Play, Question
from engine.games.netrunner.rules.model.events import ACCESS, CHECKPOINT, STEAL, Happening
from engine.games.netrunner.rules.model.objects import Card, Player, Source
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.model.text import ITS_OWN, Trigger
from engine.games.netrunner.rules.verbs.choices import ROUTINE, spare
from engine.games.netrunner.rules.verbs.moves import scrap
from engine.games.netrunner.rules.zones import DECK


@dataclass(slots=True, eq=False)
class Pending:
    """A conditional ability that waits to resolve."""

    source: Source
    trigger: Trigger
    useful: bool

    @property
    def option(self) -> Option:
        card = self.source.card
        return ("resolve", card.ref if card.here else card.name)

    @property
    def difference(self) -> Hashable:
        return self.source.card, self.trigger

    def stands(self) -> bool:
        """A card's pending ability lapses with the card; a lingering effect's does not."""
        source, trigger = self.source, self.trigger
        if source is not source.card:
            return True
        return source.card.here if trigger.topic == ITS_OWN and trigger.kind in (ACCESS, STEAL) else source.active


def announce(game: State, happening: Happening, over: Callable[[], bool] | None = None) -> Play[bool]:
    """Something has happened: resolve all that waited for it, until `over`. Gives whether any of it was useful."""
    game.history.append(happening)
    return react(game, happening, pending_for(game, happening), over)


def record(game: State, happening: Happening) -> list[Pending]:
    game.history.append(happening)
    return pending_for(game, happening)


def react(
    game: State, happening: Happening, pending: list[Pending], over: Callable[[], bool] | None = None
) -> Play[bool]:
    yield from checkpoint(game)
    if not pending:
        return False
    for player in (game.active, game.active.rival):
        mine = [each for each in pending if each.source.controller is player]
        while (mine := [each for each in mine if each.stands()]) and not (over and over()):
            chosen = (yield from _next_to_resolve(player, mine)) if len(mine) > 1 else mine.pop()
            yield from _resolve(game, chosen, happening)
            yield from checkpoint(game)
    return any(each.useful for each in pending)


def checkpoint(game: State) -> Iterable[Question]:
    """It comes after every instruction, and nearly always has nothing to look at."""
    return _checkpoint(game) if game.disturbed or game.listeners[CHECKPOINT] else ()


def _checkpoint(game: State) -> Play[None]:
    while game.disturbed:
        game.disturbed = False
        _check_points(game)
        for player in (game.corp, game.runner):
            for card in _superseded(player):
                if card.here:
                    scrap(game, card)
        if (excess := -game.runner.free_memory()) > 0:
            yield from _free_memory(game, excess)
        _close_empty_servers(game)
    if game.listeners[CHECKPOINT] and not game.checking:
        happening = Happening(CHECKPOINT)
        if pending := pending_for(game, happening):
            game.checking = True
            yield from react(game, happening, pending)
            game.checking = False


def pending_for(game: State, happening: Happening) -> list[Pending]:
    kind, card = happening.kind, happening.card
    waiting: list[tuple[Source, Trigger]] = []
    if card is not None and kind in card.own_triggers and _can_trigger(card, kind):
        waiting += [(card, trigger) for trigger in card.own_triggers[kind]]
    if game.listeners[kind]:
        waiting += game.listeners.abilities(kind)
    elif not waiting:
        return []
    return [
        Pending(source, trigger, not trigger.useful_if or bool(trigger.useful_if(source, game, happening)))
        for source, trigger in waiting
        if not trigger.if_ or trigger.if_(source, game, happening)
    ]


def _can_trigger(card: Card, kind: str) -> bool:
    # The Corp does not see a card that is accessed in R&D unless it says to reveal it (CR 7.1.2).
    return card.active or kind == STEAL or (kind == ACCESS and (card.zone is not DECK or card.revealed_in_rd))


def _next_to_resolve(player: Player, waiting: list[Pending]) -> Play[Pending]:
    """Take it out of the list. By default, what looks useless comes last."""
    waiting.sort(key=lambda each: not each.useful)
    useful = [each for each in waiting if each.useful]
    marks: Marks = {}
    if len({each.difference for each in useful}) < 2 or all(each.trigger.any_order for each in useful):
        marks = ROUTINE
    elif len({each.option for each in useful}) == 1:
        # Revision 1 did not tell one card's abilities apart.
        marks = {"since": 2}
    return player.choose_next(waiting, lambda each: each.option, "Which ability resolves next?", **marks)


def _resolve(game: State, pending: Pending, happening: Happening) -> Iterable[Question]:
    source, trigger = pending.source, pending.trigger
    if pending.useful and game.narrating and happening.kind != CHECKPOINT:
        game.say(None, "{} triggers", source.card)
    play = trigger.resolve(source, game, happening)
    if play and trigger.useful_if and not pending.useful:
        # An ability that resolved before it may have given it a use.
        return spare(game, play, routine=not trigger.useful_if(source, game, happening))
    return play or ()


def _check_points(game: State) -> None:
    winners = [player.seat for player in game.players if player.points >= game.points_to_win]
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


def _free_memory(game: State, excess: int) -> Play[None]:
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
        card = yield from game.runner.choose("trash", left, f"Over the memory limit by {excess}: trash a program")
        assert card is not None
        chosen.append(card)
        ways = [way for way in ways if card in way]
    for card in chosen:
        if card.here:
            scrap(game, card)


def _close_empty_servers(game: State) -> None:
    for server in game.corp.servers[3:]:
        if not server.ice_pile.cards and not server.root_pile.cards:
            game.corp.servers.remove(server)
            game.board.piles.remove(server.ice_pile)
            game.board.piles.remove(server.root_pile)
            game.say(None, "{} ceases to exist", server)
            if game.run and game.run.server is server:
                game.run.ended = True
