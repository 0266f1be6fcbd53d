"""How much of a replay has been used, kept in step with what happens in the engine between its questions."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.games.netrunner.records.following.clues import Clue, Kind
from engine.games.netrunner.records.following.stages import MOVING, Stage, after_happening, moved_on
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.model import events
from engine.games.netrunner.rules.timing.run import MOVEMENT

_CLUES_MET_BY = {
    events.RUN_BEGINS: Kind.RUN,
    events.ACCESS: Kind.ACCESS,
    events.SUCCESSFUL_RUN: Kind.SUCCESS,
    events.ENCOUNTER_ENDS: Kind.BREAK,
    # jinteki.net shows a card that is added from the deck to the hand, unseen, as a draw.
    events.TAKE_FROM_DECK: Kind.DRAW,
}
"""These can happen with no question asked."""


class Place(NamedTuple):
    segment: int = 0
    used: int = 0
    """A bit for each of the segment's clues."""
    stage: Stage = Stage()
    heard: int = 0
    """How many of this turn's happenings have been taken into account."""
    agreed: int = 0
    """The last segment at whose start the game was exactly as the replay shows it."""


def caught_up(place: Place, game: Game, clues: Sequence[Clue]) -> Place:
    """Take in what has happened since the last question. `clues` are those of the place's segment."""
    if game.turn != place.stage.turn:
        place = _hear(place, game.previous_turn, clues)._replace(stage=Stage(game.turn), heard=0)
    if len(game.history) > place.heard:
        place = _hear(place, game.history, clues)
    if place.stage.step != MOVING and game.board.phase == MOVEMENT:
        # Ice that has left play is not passed.
        return place._replace(stage=moved_on(place.stage))
    return place


def _hear(place: Place, happenings: Sequence[events.Happening], clues: Sequence[Clue]) -> Place:
    stage, used = place.stage, place.used
    for happening in happenings[place.heard :]:
        stage = after_happening(stage, happening)
        if kind := _CLUES_MET_BY.get(happening.kind):
            unused = [clue for clue in clues if clue.kind is kind and not clue.bit & used]
            met = [clue.bit for clue in unused if _meets(happening, clue, stage)]
            used |= sum(met if kind is Kind.BREAK else met[:1])
    return Place(place.segment, used, stage, len(happenings), place.agreed)


def _meets(happening: events.Happening, clue: Clue, stage: Stage) -> bool:
    if not clue.since <= stage <= clue.until:
        return False
    if clue.card is None:
        return True
    if clue.card.name != happening.subject.name:
        return False
    if clue.kind is Kind.BREAK and happening.run:
        encounter = next(each for each in reversed(happening.run.encounters) if each.ice is happening.card)
        return clue.subroutines.isdisjoint(encounter.unbroken)
    return True
