"""Points that staff give or take away."""

from ninja import Query
from pydantic import Field

from topcut.api.auth import EventCall
from topcut.api.idempotency import Made
from topcut.api.paging import Page, Paging, paged
from topcut.api.router import GONE, Routes
from topcut.api.schemas import Id, RequestBody, ResponseBody, example
from tournaments.errors import Refused
from tournaments.events.access import one
from tournaments.events.models.entries import REASON_LENGTH
from tournaments.events.queries.standings import adjustments_in
from tournaments.events.services.results import adjustments

routes = Routes("Standings and files")

ADJUSTMENTS = "events/{slug:slug}/adjustments"


class Adjustment(ResponseBody):
    id: int
    entry: int = Field(validation_alias="entry_id")
    points: int
    reason: str
    round: int = Field(
        validation_alias="round_number",
        description="It counts from the standings after this round on. 0 is before round 1.",
    )


class NewAdjustment(RequestBody):
    model_config = example(entry=1, points=-1, reason="Late decklist")

    entry: Id
    points: int = Field(description="Below 0 to take some away.")
    reason: str = Field(max_length=REASON_LENGTH, description="Everyone who sees the standings sees it.")


@routes.read(ADJUSTMENTS)
def list_adjustments(at: EventCall, asked: Query[Paging]) -> Page[Adjustment]:
    """List adjustments of points.

    Oldest first.
    """
    return paged(at.request, asked, adjustments_in(at.event), Adjustment.model_validate)


def _given(at: EventCall, adjustment_id: int) -> Adjustment:
    return Adjustment.model_validate(one(adjustments_in(at.event), pk=adjustment_id))


@routes.write("POST", ADJUSTMENTS, reply=_given, status=201, again="It makes a second adjustment.")
def adjust_points(at: EventCall, asked: NewAdjustment) -> Made:
    """Give an entry points, or take some away.

    For staff. They count in the standings and in later pairings, and in nobody's tiebreakers.
    """
    at.actor.require_staff()
    if (entry := at.event.entries.filter(pk=asked.entry).first()) is None:
        raise Refused("entry: The event has no such entry.")
    given = adjustments.adjust_points(actor=at.actor, entry=entry, points=asked.points, reason=asked.reason)
    return {"adjustment_id": given.pk}


@routes.write("DELETE", ADJUSTMENTS + "/{int:adjustment_id}", reply=None, again=GONE)
def withdraw_adjustment(at: EventCall, adjustment_id: int) -> None:
    """Withdraw an adjustment.

    For staff.
    """
    at.actor.require_staff()
    adjustments.withdraw_adjustment(actor=at.actor, adjustment=one(adjustments_in(at.event), pk=adjustment_id))
