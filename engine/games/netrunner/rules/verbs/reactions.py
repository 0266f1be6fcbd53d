"""Checkpoints, and the reaction windows in which conditional abilities resolve."""

from collections.abc import Callable, Iterable
from itertools import combinations

from engine.core.play.choices import Marks
from engine.core.play.questions import PASS, Decision, Play, Question
from engine.games.netrunner.rules.model.events import CHECKPOINT, ENCOUNTER, IMMINENT, OPT_IN, Happening, Imminent
from engine.games.netrunner.rules.model.objects import Card, Player
from engine.games.netrunner.rules.model.state import Pending, State
from engine.games.netrunner.rules.model.text import WOULD_TRIGGER
from engine.games.netrunner.rules.verbs.choices import ROUTINE, spare
from engine.games.netrunner.rules.verbs.effects import refresh_blanks
from engine.games.netrunner.rules.verbs.moves import THE_RULES, scrap
from engine.games.netrunner.rules.verbs.triggers import note, pending_for, record, stands


def announce(game: State, happening: Happening, over: Callable[[], bool] | None = None) -> Play[bool]:
    """Something has happened: resolve all that waited for it, until `over`. Gives whether any of it was useful."""
    return react(game, record(game, happening), over)


def react(game: State, pending: list[Pending], over: Callable[[], bool] | None = None) -> Play[bool]:
    """A reaction window for these, and for whatever else has been noted since the last checkpoint."""
    ends_early = pending
    if game.waiting:
        pending, game.waiting = game.waiting + pending, []
    yield from checkpoint(game)
    if not pending:
        return False
    for player in (game.active, game.active.rival):
        mine = [each for each in pending if each.source.controller is player]
        while mine := [each for each in mine if stands(game, each) and not (over and each in ends_early and over())]:
            chosen = (yield from _next_to_resolve(player, mine)) if len(mine) > 1 else mine.pop()
            if game.listeners[IMMINENT] and (yield from _is_prevented(game, chosen)):
                continue
            outer, game.resolving = game.resolving, chosen.source.card
            yield from _resolve(game, chosen)
            game.resolving = outer
            yield from checkpoint(game)
    return any(each.useful for each in pending)


def forewarn(game: State, imminent: Imminent) -> Play[int]:
    """Resolve the interrupts that need no paying for; gives how much of it is left."""
    outer, game.impending = game.impending, imminent
    if pending := pending_for(game, Happening(IMMINENT, run=game.run, by=imminent.by, detail=imminent.kind)):
        yield from react(game, pending)
    game.impending = outer
    return imminent.amount


def _is_prevented(game: State, pending: Pending) -> Play[bool]:
    """Only a "when encountered" ability of the ice itself can be."""
    ice = pending.happening.card
    if (
        pending.happening.kind != ENCOUNTER
        or ice is None
        or not (pending.source is ice or pending.source.card.grants_to_ice)
    ):
        return False
    return (yield from forewarn(game, Imminent(WOULD_TRIGGER, 1, cards=[ice]))) <= 0


def checkpoint(game: State) -> Iterable[Question]:
    """It comes after every instruction, and nearly always has nothing to look at."""
    return _checkpoint(game) if game.disturbed or game.listeners[CHECKPOINT] else ()


def catch_up(game: State) -> Iterable[Question]:
    """A checkpoint in the middle of an ability, which is held only if something has been triggered."""
    return _checkpoint(game) if game.waiting else ()


def _checkpoint(game: State) -> Play[None]:
    while game.disturbed:
        game.disturbed = False
        if game.blanked or game.listeners["blanks"]:
            refresh_blanks(game)
        _check_points(game)
        for player in (game.corp, game.runner):
            for card in _superseded(player):
                if card.here:
                    scrap(game, card, by=THE_RULES)
        if (excess := -game.runner.free_memory()) > 0:
            yield from _free_memory(game, excess)
        _close_empty_servers(game)
    if game.waiting:
        yield from react(game, [])
    if game.listeners[CHECKPOINT] and not game.checking and (pending := pending_for(game, Happening(CHECKPOINT))):
        game.checking = True
        yield from react(game, pending)
        game.checking = False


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


def _resolve(game: State, pending: Pending) -> Iterable[Question]:
    source, trigger, happening = pending.source, pending.trigger, pending.happening
    if pending.useful and game.narrating and happening.kind != CHECKPOINT:
        game.say(None, "{} triggers", source.card)
    play = trigger.resolve(source, game, happening)
    if play and OPT_IN in game.topics:
        play = _noting_use(game, source.card, play)
    if play and trigger.useful_if and not pending.useful:
        # An ability that resolved before it may have given it a use.
        return spare(game, play, routine=not trigger.useful_if(source, game, happening))
    return play or ()


def _noting_use(game: State, card: Card, play: Play[object]) -> Play[None]:
    """The ability is used if its controller could have passed at one of its own questions, and did not."""
    used = False
    try:
        question = next(play)
        while True:
            own = isinstance(question, Decision) and question.seat == card.controller.seat and game.resolving is card
            optional = own and isinstance(question, Decision) and PASS in question.options
            answer = yield question
            used = used or (optional and answer != PASS)
            question = play.send(answer)
    except StopIteration:
        if used:
            note(game, Happening(OPT_IN, card, None, game.run, card.controller))


def points_needed(game: State, player: Player) -> int:
    changes = [source.points_to_win_change(game, player) for source in game.listeners["points_to_win_change"]]
    return game.points_to_win + sum(changes)


def _check_points(game: State) -> None:
    winners = [player.seat for player in game.players if player.points >= points_needed(game, player)]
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
            scrap(game, card, by=THE_RULES)


def _close_empty_servers(game: State) -> None:
    for server in game.corp.remotes:
        if not server.ice_pile.cards and not server.root_pile.cards:
            game.corp.servers.remove(server)
            game.board.piles.remove(server.ice_pile)
            game.board.piles.remove(server.root_pile)
            game.say(None, "{} ceases to exist", server)
            if game.run and game.run.server is server:
                game.run.ended = True
