"""Encountering ice: bypassing, weakening, and the subroutines that are left unbroken."""

from engine.core.play.questions import PASS, Option, Play
from engine.games.netrunner.rules.model.events import BYPASS, ENCOUNTER, ENCOUNTER_ENDS, SUBROUTINE, Happening
from engine.games.netrunner.rules.model.objects import Card
from engine.games.netrunner.rules.model.run import Encounter, Run
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.model.text import THIS_ENCOUNTER, Subroutine
from engine.games.netrunner.rules.timing.breakers import fully_break
from engine.games.netrunner.rules.timing.windows import window
from engine.games.netrunner.rules.verbs.effects import change_strength, expire, gained_subroutines, subroutines
from engine.games.netrunner.rules.verbs.reactions import announce, checkpoint, react
from engine.games.netrunner.rules.verbs.triggers import note, record

MOST_NESTED = 30


def encounter_ice(game: State, ice: Card) -> Play[None]:
    """A card can force one at any time, even during another or outside a run (CR 6.5.9)."""
    run = game.run or Run(ice.server or game.corp.hq, 0)
    outer, resolving, phase = game.encounter, game.resolving, game.board.phase
    met = game.encounter = Encounter(run, ice)
    game.resolving = None
    run.encounters.append(met)
    game.board.phase = "Run: encounter"
    game.say(game.runner, "encounters {}", ice)
    _count_subroutines(game, met)
    yield from announce(game, Happening(ENCOUNTER, ice, run.server, run, encounter=met), lambda: met.over)
    _count_subroutines(game, met)
    if not met.over and not met.subroutines:
        fully_break(game, met)
        yield from checkpoint(game)
    if not met.over:
        yield from window(game, f"Encounter with {ice.ref}. Passing lets its unbroken subroutines fire.", rezzing=False)
    for number in met.unbroken:
        if met.over:
            break
        yield from resolve_subroutine(game, ice, met.subroutines[number - 1], number)
    game.encounter = outer
    pending = record(game, Happening(ENCOUNTER_ENDS, ice, run.server, run, encounter=met))
    game.encounter = met
    expire(game, THIS_ENCOUNTER)
    game.encounter = outer
    yield from react(game, pending)
    game.resolving, game.board.phase = resolving, phase


def _count_subroutines(game: State, met: Encounter) -> None:
    if game.listeners["subroutines_before"] or game.listeners["subroutines_after"]:
        before, after = gained_subroutines(game, met.ice)
        met.subroutines = [*before, *met.ice.subroutines, *after]
        met.printed = range(len(before) + 1, len(before) + len(met.ice.subroutines) + 1)
        met.unbroken = list(range(1, len(met.subroutines) + 1))


def resolve_subroutine(game: State, ice: Card, subroutine: Subroutine, number: int) -> Play[None]:
    for source in game.listeners["replaces_subroutine"]:
        subroutine = source.replaces_subroutine(game, ice) or subroutine
    game.say(None, "{} fires subroutine {}: {}", ice, number, subroutine.words)
    if len(game.firing) >= MOST_NESTED:
        game.board.limit(f"over {MOST_NESTED} subroutines, each resolved by the one before")
    if game.run:
        game.run.subroutines_resolved += 1
    outer, game.resolving = game.resolving, ice
    game.firing.append(ice)
    yield from subroutine.resolve(ice, game) or ()
    game.firing.pop()
    note(game, Happening(SUBROUTINE, ice, None, game.run))
    game.resolving = outer
    yield from checkpoint(game)


def resolve_a_subroutine(game: State, ice: Card, *, optional: bool = False) -> Play[None]:
    """One of the Corp's choice. There may be no run, and the ice may not be installed."""
    numbered = dict(enumerate(subroutines(game, ice), 1))
    menu: dict[Option, int | None] = {("fire", number, each.words): number for number, each in numbered.items()}
    if menu and (
        number := (
            yield from game.corp.ask(f"Resolve a subroutine of {ice.name}", {**menu, PASS: None} if optional else menu)
        )
    ):
        yield from resolve_subroutine(game, ice, numbered[number], number)


def encountering(game: State, card: Card) -> bool:
    return game.encounter is not None and game.encounter.ice is card


def bypass(game: State) -> None:
    if game.encounter:
        game.encounter.bypassed = True
        game.say(game.runner, "bypasses {}", game.encounter.ice)
        note(game, Happening(BYPASS, game.encounter.ice, None, game.run, encounter=game.encounter))


def weaken_encountered(game: State, card: Card, amount: int = 1) -> None:
    """The ice has that much less strength until the encounter ends."""
    if game.encounter:
        change_strength(game, card, game.encounter.ice, -amount, until=THIS_ENCOUNTER)
