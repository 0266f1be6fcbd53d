"""The answers that the site gives for a player: to routine questions, and by a standing order to pass.

An order passes whether or not its seat could do something else, and lapses only on what everyone can see. So how soon
a seat answers says nothing about its hidden cards.
"""

from typing import Literal, TypedDict

import engine
from engine.core.play.questions import Decision, Option
from tournaments.play.models import Seat

Until = Literal["something_happens", "turn_ends"]


class AutoPass(TypedDict):
    until: Until
    turn: int
    phase: str
    remarks: int
    underway: list[str]


def answer_for(table: engine.Table, decision: Decision, seat: Seat, *, alone: bool) -> Option | None:
    """What is answered without the player, if anything.

    Whoever is `alone` with bots is also spared a pass that is their only sensible choice: nobody could read anything
    into how soon it comes.
    """
    if decision.routine and not seat.asks_all:
        return decision.default
    option = pass_at(table)
    choices = decision.options if seat.asks_all else decision.sensible()
    if seat.passing or (alone and list(choices) == [option] and not _shows_a_secret(table, decision)):
        return option
    return None


def pass_at(table: engine.Table) -> Option | None:
    """The option that passes at the pending question, if it has one."""
    options = table.question.options if isinstance(table.question, Decision) else ()
    return next((option for option in table.rules.passes if option in options), None)


def _shows_a_secret(table: engine.Table, decision: Decision) -> bool:
    """Whether the question is the seat's one look at a rival's hidden card."""
    return any(
        card.owner != decision.seat and not card.face_up and card.name and card.name in decision.prompt
        for card in table.game.pieces
    )


def new_order(table: engine.Table, until: Until) -> AutoPass:
    game = table.game
    return AutoPass(
        until=until, turn=game.turn, phase=game.phase, remarks=len(table.narration), underway=_underway(table)
    )


def standing(order: AutoPass, table: engine.Table, seat: int) -> AutoPass | None:
    """The order as it stands at this question, or None if it has lapsed."""
    game, underway = table.game, _underway(table)
    if game.turn != order["turn"] or not set(underway) <= set(order["underway"]):
        return None
    if order["until"] == "something_happens":
        own_turn = game.active is not None and seat in game.team_of(game.active)
        if len(table.narration) != order["remarks"] or (own_turn and game.phase != order["phase"]):
            return None
    return {**order, "underway": underway}


def _underway(table: engine.Table) -> list[str]:
    """A game shows an attack, a run or the like among the table's counters for as long as it lasts."""
    return sorted(table.game.counters(None))
