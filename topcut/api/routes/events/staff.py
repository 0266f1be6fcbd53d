"""Who helps to run an event."""

from ninja import Query
from pydantic import Field

from topcut.api.auth import EventCall
from topcut.api.paging import Page, Paging, paged
from topcut.api.router import GONE, SAME, Routes
from topcut.api.routes.events.setup import Role
from topcut.api.schemas import RequestBody, ResponseBody, Text, example
from tournaments.events.access import one
from tournaments.events.services.setup.settings import set_role

routes = Routes("Events")


class Staff(ResponseBody):
    username: str
    role: Role


class StaffRole(RequestBody):
    model_config = example(role="judge")

    role: Role = Field(
        description="All staff handle entries, decks, clocks and results. A scorekeeper also runs rounds, a judge also "
        "gives penalties, and an organizer does everything."
    )


@routes.read("events/{slug:slug}/staff", token=True, errors=[403])
def list_staff(at: EventCall, asked: Query[Paging]) -> Page[Staff]:
    """List the staff.

    For the organizer. By username.
    """
    at.actor.require_organizer()
    rows = at.event.staff.order_by("user__username").values_list("user__username", "role")
    return paged(at.request, asked, rows, lambda row: Staff(username=row[0], role=row[1]))


@routes.write("PUT", "events/{slug:slug}/staff/{username}", reply=None, again=SAME)
def set_staff(at: EventCall, username: Text, asked: StaffRole) -> None:
    """Put an account on the staff, or change its role.

    For the organizer.
    """
    set_role(actor=at.actor, event=at.event, username=username, role=asked.role)


@routes.write("DELETE", "events/{slug:slug}/staff/{username}", reply=None, again=GONE)
def remove_staff(at: EventCall, username: Text) -> None:
    """Take an account off the staff.

    For the organizer. The last organizer stays.
    """
    at.actor.require_organizer()
    one(at.event.staff.all(), "Nobody on the staff has that username.", user__username__iexact=username)
    set_role(actor=at.actor, event=at.event, username=username, role="")
