"""What staff tell the room, and the audit trail."""

import datetime
from typing import Any

from ninja import Query
from pydantic import Field

from topcut.api.auth import EventCall
from topcut.api.idempotency import Made
from topcut.api.paging import Page, Paging, paged
from topcut.api.router import GONE, Routes
from topcut.api.schemas import RequestBody, ResponseBody, example
from tournaments.events.access import one
from tournaments.events.queries.audit import read_trail
from tournaments.events.services.rounds import clock

routes = Routes("Announcements and the audit trail")

ANNOUNCEMENTS = "events/{slug:slug}/announcements"


class Announcement(ResponseBody):
    id: int
    text: str


class NewAnnouncement(RequestBody):
    model_config = example(text="Round 2 starts at 19:30.")

    text: str = Field(max_length=500)


class AuditLine(ResponseBody):
    id: int
    at: datetime.datetime
    who: str
    what: str = Field(description="A sentence for people, with the names as they are now. Its wording may change.")
    before: str = Field(description="What the change replaced, if anything.")


@routes.read(ANNOUNCEMENTS)
def list_announcements(at: EventCall, asked: Query[Paging]) -> Page[Announcement]:
    """List announcements.

    Newest first.
    """
    return paged(at.request, asked, at.event.announcements.all(), Announcement.model_validate)


def _announced(at: EventCall, announcement_id: int) -> Announcement:
    return Announcement.model_validate(one(at.event.announcements.all(), pk=announcement_id))


@routes.write("POST", ANNOUNCEMENTS, reply=_announced, status=201, again="It makes a second announcement.")
def announce(at: EventCall, asked: NewAnnouncement) -> Made:
    """Show a line on every phone and on the projector.

    For staff.
    """
    return {"announcement_id": clock.announce(actor=at.actor, event=at.event, text=asked.text).pk}


@routes.write("DELETE", ANNOUNCEMENTS + "/{int:announcement_id}", reply=None, again=GONE)
def withdraw_announcement(at: EventCall, announcement_id: int) -> None:
    """Withdraw an announcement.

    For staff.
    """
    at.actor.require_staff()
    one(at.event.announcements.all(), pk=announcement_id)
    clock.withdraw_announcement(actor=at.actor, event=at.event, announcement_id=announcement_id)


@routes.read("events/{slug:slug}/audit", token=True, errors=[403])
def list_audit_trail(at: EventCall, asked: Query[Paging]) -> Page[AuditLine]:
    """List the audit trail.

    For staff. Oldest first, so that a program can go on from the `offset` that it has reached.
    """
    at.actor.require_staff()
    page: Page[Any] = paged(at.request, asked, at.event.audit.order_by("pk"))
    page.items = [
        AuditLine(id=stored.pk, at=line.at, who=line.who, what=line.what, before=line.old)
        for stored, line in zip(page.items, read_trail(at.event, page.items), strict=True)
    ]
    return page
