"""Encountering ice: bypassing, weakening, and the subroutines that are left unbroken."""

from engine.core.play.questions import Play
from engine.games.netrunner.rules.model.events import ENCOUNTER, ENCOUNTER_ENDS, Happening
from engine.games.netrunner.rules.model.objects import Card
from engine.games.netrunner.rules.model.run import Encounter, Run
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.model.text import THIS_ENCOUNTER
from engine.games.netrunner.rules.timing.windows import window
from engine.games.netrunner.rules.verbs.effects import change_strength, expire
from engine.games.netrunner.rules.verbs.reactions import announce, checkpoint, react, record


def encounter_ice(game: State, run: Run, ice: Card) -> Play[None]:
    met = game.encounter = Encounter(run, ice)
    run.encounters.append(met)
    game.board.phase = "Run: encounter"
    game.say(game.runner, "encounters {}", ice)
    yield from announce(game, Happening(ENCOUNTER, ice, run.server, run), lambda: met.over)
    if not met.over:
        yield from window(game, f"Encounter with {ice.ref}. Passing lets its unbroken subroutines fire.", rezzing=False)
    for number in met.unbroken:
        if met.over:
            break
        subroutine = ice.subroutines[number - 1]
        game.say(None, "{} fires subroutine {}: {}", ice, number, subroutine.words)
        yield from subroutine.resolve(ice, game) or ()
        yield from checkpoint(game)
    game.encounter = None
    ending = Happening(ENCOUNTER_ENDS, ice, run.server, run)
    pending = record(game, ending)
    expire(game, THIS_ENCOUNTER)
    yield from react(game, ending, pending)


def encountering(game: State, card: Card) -> bool:
    return game.encounter is not None and game.encounter.ice is card


def bypass(game: State) -> None:
    if game.encounter:
        game.encounter.bypassed = True
        game.say(game.runner, "bypasses {}", game.encounter.ice)


def weaken_encountered(game: State, card: Card) -> None:
    """The ice has 1 less strength until the encounter ends."""
    if game.encounter:
        change_strength(game, card, game.encounter.ice, -1, until=THIS_ENCOUNTER)
