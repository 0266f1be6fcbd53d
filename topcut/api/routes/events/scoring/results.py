"""Reporting results, and agreeing on them."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Field

from topcut.api.auth import EventCall
from topcut.api.router import SAME, STALE, Routes, View
from topcut.api.routes.events.scoring.matches import MATCH, get_match
from topcut.api.schemas import Id, RequestBody, Version, example
from tournaments.errors import Refused
from tournaments.events.models import Match
from tournaments.events.queries.matches import scoresheet
from tournaments.events.queries.matches.scoresheet import MOST_GAMES
from tournaments.events.services.results import desk, reports
from tournaments.pages import whole_number

routes = Routes("Results")

Games = Annotated[int, Field(ge=0, le=MOST_GAMES)]


class Score(RequestBody):
    model_config = example(wins=[2, 1])

    wins: list[Games] = Field(
        min_length=2, max_length=8, description="The games that each won, in the order of the match's `participants`."
    )
    draws: Games = Field(default=0, description="Games drawn.")
    kind: Literal["played", "intentional_draw", "two_for_one"] | None = Field(
        default=None,
        description="An intentional draw has no wins and `best_of` draws, up to 3; double-sided, a win each.",
    )
    winners: list[Id | None] = Field(
        default=[],
        max_length=MOST_GAMES,
        description="The entry that won each game in turn, or null for a draw, if known. In a double-sided match, the "
        "first participant has the first of the event's `sides` in game 1.",
    )
    places: list[Games] = Field(
        default=[],
        max_length=8,
        description="In a pod, where each participant finished. The winner has 1, and the other places can be shared.",
    )
    version: Version | None = Field(default=None, description="The match's, as last read.")

    def of(self, match: Match) -> scoresheet.Score:
        seated = list(match.participants.values_list("entry", flat=True))
        if not set(self.winners) <= {None, *seated}:
            raise Refused("winners: Each is an entry at this table, or null.")
        order = tuple(None if entry is None else seated.index(entry) for entry in self.winners)
        return scoresheet.Score(tuple(self.wins), self.draws, self.kind or "", order, tuple(self.places))


class GameResult(RequestBody):
    model_config = example(winner=1)

    winner: Id | None = Field(description="An entry, or null for a draw.")
    starter: Id | None = Field(default=None, description="The entry that went first.")


class Seen(RequestBody):
    model_config = example(version="2")

    version: Version = Field(description="The match's, as last read. It names the result that is meant.")


class Dispute(Seen):
    model_config = example(version="2", reason="It was 2-1 to me.")

    reason: str = Field(default="", max_length=1000)


class NoShow(Seen):
    model_config = example(version="1", absent=4)

    absent: Id | None = Field(
        description="The entry that loses and is dropped. With null, all lose and stay in, but are out of a cut."
    )


def _number(version: str) -> int:
    """No match has version 0."""
    return whole_number(version) or 0


def _on_a_match(method: str, action: str, again: str) -> Callable[[View], View]:
    return routes.write(method, f"{MATCH}/{action}", reply=get_match, errors=[409], again=again)


@_on_a_match("PUT", "report", SAME)
def report_result(at: EventCall, match_id: int, asked: Score) -> None:
    """Report one's own match.

    For its players. The same score from the other side confirms it, and a different one disputes it.
    """
    match = at.match(match_id)
    version = match.version if asked.version is None else _number(asked.version)
    reports.report_score(actor=at.actor, match=match, score=asked.of(match), version=version)


@_on_a_match("PUT", "result", SAME)
def set_result(at: EventCall, match_id: int, asked: Score) -> None:
    """Enter or correct a result as staff.

    It counts at once, and settles a dispute. Replacing a confirmed result takes its `version`.
    """
    match, version = at.match(match_id), None if asked.version is None else _number(asked.version)
    reports.enter_score(actor=at.actor, match=match, score=asked.of(match), version=version)


@_on_a_match("PUT", "games/{int:game_number}", SAME)
def record_game(at: EventCall, match_id: int, game_number: int, asked: GameResult) -> None:
    """Record the next game of a match.

    For its players and staff. The deciding game reports the match.
    """
    match = at.match(match_id)
    reports.record_game(actor=at.actor, match=match, number=game_number, winner=asked.winner, starter=asked.starter)


@_on_a_match("POST", "confirm", SAME)
def confirm_result(at: EventCall, match_id: int, asked: Seen) -> None:
    """Confirm a reported result.

    For the other side, and staff. It also accepts the logs that are attached by then.
    """
    reports.confirm_result(actor=at.actor, match=at.match(match_id), version=_number(asked.version))


@_on_a_match("POST", "dispute", SAME)
def dispute_result(at: EventCall, match_id: int, asked: Dispute) -> None:
    """Dispute a reported result.

    For the other side. It goes to the judges' queue.
    """
    match = at.match(match_id)
    reports.dispute_result(actor=at.actor, match=match, version=_number(asked.version), reason=asked.reason.strip())


@_on_a_match("POST", "take-back", STALE)
def take_back_result(at: EventCall, match_id: int, asked: Seen) -> None:
    """Undo the last game or report.

    For its players and staff. Only staff can reopen a confirmed match.
    """
    reports.take_back(actor=at.actor, match=at.match(match_id), version=_number(asked.version))


@_on_a_match("POST", "concede", "The score stays as it is, though its `version` may rise.")
def concede_match(at: EventCall, match_id: int) -> None:
    """Concede one's own match."""
    reports.concede_match(actor=at.actor, match=at.match(match_id))


@_on_a_match("POST", "no-show", STALE)
def record_no_show(at: EventCall, match_id: int, asked: NoShow) -> None:
    """Record a no-show.

    For staff.
    """
    match = at.match(match_id)
    desk.record_no_show(actor=at.actor, match=match, absent=asked.absent, version=_number(asked.version))
