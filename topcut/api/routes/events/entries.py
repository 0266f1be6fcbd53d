"""Who plays in an event."""

from typing import Annotated, Any, Literal

from django.db.models import QuerySet
from ninja import Query
from pydantic import Field

from topcut.api.auth import EventCall
from topcut.api.idempotency import Made
from topcut.api.paging import MOST, Page, Paging, matching, paged
from topcut.api.router import SAME, Routes
from topcut.api.schemas import Id, IfUnchanged, RequestBody, ResponseBody, Trimmed, example, one_of, optional
from tournaments.events import models
from tournaments.events.access import Viewer
from tournaments.events.models.entries import GROUP_LENGTH, HIGHEST_TABLE, MOST_AWARDED_BYES, NAME_LENGTH
from tournaments.events.models.questions import ANSWER_LENGTH, MOST_QUESTIONS
from tournaments.events.services.base import fingerprint
from tournaments.events.services.entries import payments, roster

routes = Routes("Entries")

MEMBER = "events/{slug:slug}/members/{int:member_id}"

Status = Annotated[str, one_of(models.Entry.Status)]
_FOR_STAFF = "For staff, and null for others."


class Member(ResponseBody):
    id: int
    name: str
    token: str | None = Field(description=f"The player's own token, for this event. {_FOR_STAFF}")
    private_link: str | None = Field(description=f"The path of the player's own page. {_FOR_STAFF}")


class Entry(ResponseBody):
    """What gets paired and ranked: one player, or a team."""

    id: int
    name: str = Field(description="As the pairings show it. A name that is taken gets a number.")
    status: Status
    members: list[Member]
    checked_in: bool | None = Field(description="For staff and the entry's own players, and null for others.")
    pod: int | None = Field(description="In a draft or a sealed event, once it has a `seat`.")
    seat: int | None
    paid: bool | None = Field(description=_FOR_STAFF)
    group: str | None = Field(description=_FOR_STAFF)
    awarded_byes: int | None = Field(description=_FOR_STAFF)
    fixed_table: int | None = Field(description=_FOR_STAFF)
    version: str | None = Field(description=_FOR_STAFF)


class NewEntries(RequestBody):
    model_config = example(names=["Player 1", "Player 2"])

    names: list[Annotated[str, Field(max_length=400)]] = Field(
        min_length=1, max_length=MOST, description='A team is "First, Second", or "Team name: First, Second".'
    )
    checked_in: bool = False
    missed: Literal["nothing", "losses", "byes"] = Field(
        default="nothing", description="What a late entry gets for each round already published."
    )


class GivenAnswer(RequestBody):
    question: Id
    text: str = Field(max_length=ANSWER_LENGTH)


Answers = Annotated[list[GivenAnswer], Field(max_length=MOST_QUESTIONS, description="To the event's questions.")]


class Joining(RequestBody):
    model_config = example(name="Player 3")

    name: str = Field(max_length=400, description='On the pairings. For a team: "Your name, Teammate\'s name".')
    answers: Answers = []


class EntryChange(RequestBody):
    model_config = example(checked_in=True)

    checked_in: bool = optional("The one field that the entry's own players can set.")
    paid: bool = optional("A tick, which the event's `takings` add up.")
    name: Trimmed = optional("As the pairings show it.", max_length=2 * NAME_LENGTH + 16)
    group: Trimmed = optional("A club or a family, kept apart in the first `apart_rounds`.", max_length=GROUP_LENGTH)
    awarded_byes: int = optional("For that many first rounds.", ge=0, le=MOST_AWARDED_BYES)
    fixed_table: int | None = optional("For a player who cannot move.", ge=1, le=HIGHEST_TABLE)
    version: IfUnchanged = None


class MemberChange(RequestBody):
    model_config = example(name="Player 4")

    name: Trimmed = Field(max_length=NAME_LENGTH)


class EntryFilter(Paging):
    status: Status | None = None


def _entries(at: Viewer) -> QuerySet[models.Entry]:
    return at.event.entries.order_by("pk").prefetch_related("members")


def _shown(at: Viewer, entry: models.Entry) -> Entry:
    staff = at.actor.is_staff
    details: dict[str, Any] = {name: getattr(entry, name) for name in roster.DETAILS}
    return Entry(
        id=entry.pk,
        name=entry.name,
        status=entry.status,
        members=[
            Member(
                id=member.pk,
                name=member.name,
                token=member.token if staff else None,
                private_link=member.private_path if staff else None,
            )
            for member in entry.members.all()
        ],
        checked_in=entry.checked_in if staff or at.actor.entry_id == entry.pk else None,
        pod=entry.pod,
        seat=entry.seat,
        paid=entry.paid if staff else None,
        group=entry.group if staff else None,
        awarded_byes=entry.awarded_byes if staff else None,
        fixed_table=entry.fixed_table if staff else None,
        version=fingerprint(details) if staff else None,
    )


@routes.read("events/{slug:slug}/entries")
def list_entries(at: EventCall, asked: Query[EntryFilter]) -> Page[Entry]:
    """List entries.

    In the order that they entered.
    """
    found = matching(_entries(at), status=asked.status)
    return paged(at.request, asked, found, lambda entry: _shown(at, entry))


@routes.read("events/{slug:slug}/entries/{int:entry_id}")
def get_entry(at: EventCall, entry_id: int) -> Entry:
    """Read an entry."""
    return _shown(at, at.entry(entry_id))


def _added(at: EventCall, entry_ids: list[int]) -> Page[Entry]:
    items = [_shown(at, entry) for entry in _entries(at).filter(pk__in=entry_ids)]
    return Page[Entry](items=items, count=len(items), next=None)


@routes.write(
    "POST", "events/{slug:slug}/entries", reply=_added, status=201, again='It adds them again, as "Name (2)".'
)
def add_entries(at: EventCall, asked: NewEntries) -> Made:
    """Add players who need no account.

    For staff. Each member gets a `token` and a private link, to pass on. Those over the cap go on the waiting list.
    """
    added = roster.add_players(
        actor=at.actor, event=at.event, names=asked.names, checked_in=asked.checked_in, missed=asked.missed
    )
    return {"entry_ids": [entry.pk for entry in added]}


@routes.write("POST", "events/{slug:slug}/join", reply=get_entry, errors=[409], again=SAME)
def join_event(at: EventCall, asked: Joining) -> Made:
    """Join an event with one's own account.

    An account that is in the event already gets its entry back.
    """
    at.request.auth.account()
    answers = {each.question: each.text for each in asked.answers}
    return {"entry_id": roster.join_event(actor=at.actor, event=at.event, name=asked.name, answers=answers).entry_id}


@routes.write("PATCH", "events/{slug:slug}/entries/{int:entry_id}", reply=get_entry, errors=[409], again=SAME)
def change_entry(at: EventCall, entry_id: int, asked: EntryChange) -> None:
    """Check in, mark as paid, rename or change an entry.

    For staff. Players can check themselves in. What is left out stays as it is.
    """
    entry, details = at.entry(entry_id), asked.given("version", "checked_in", "paid")
    if details or at.actor.entry_id != entry.pk:
        at.actor.require_staff()
        roster.change_entry(actor=at.actor, entry=entry, based_on=asked.version, **details)
    if "paid" in asked.given():
        payments.mark_paid(actor=at.actor, entry=entry, paid=asked.paid)
    if "checked_in" in asked.given():
        roster.check_in(actor=at.actor, entry=entry, present=asked.checked_in)


@routes.write(
    "POST",
    "events/{slug:slug}/entries/{int:entry_id}/drop",
    reply=None,
    again=f"{SAME} If the entry was removed it answers 404, or 401 to the entry's own token.",
)
def drop_entry(at: EventCall, entry_id: int) -> None:
    """Drop an entry.

    For staff, and the entry's own players. Before round 1 it is removed. Later it keeps its results.
    """
    roster.drop_entry(actor=at.actor, entry=at.entry(entry_id))


@routes.write("POST", "events/{slug:slug}/entries/{int:entry_id}/admit", reply=get_entry, again=SAME)
def admit_entry(at: EventCall, entry_id: int) -> None:
    """Admit an entry that is waiting or out.

    For staff, even above the cap. After a disqualification it takes a judge or the organizer.
    """
    roster.readmit_entry(actor=at.actor, entry=at.entry(entry_id))


@routes.write("PATCH", MEMBER, reply=get_entry, again=SAME)
def rename_member(at: EventCall, member_id: int, asked: MemberChange) -> Made:
    """Rename one player of a team.

    For staff. A team that is named after its members follows. The reply is the member's entry.
    """
    member = at.member(member_id)
    roster.rename_member(actor=at.actor, member=member, name=asked.name)
    return {"entry_id": member.entry_id}


@routes.write("POST", f"{MEMBER}/revoke", reply=get_entry, again="It replaces the token once more.")
def revoke_link(at: EventCall, member_id: int) -> Made:
    """Replace a player's token and private link.

    For staff. The old ones stop working at once. The reply is the member's entry.
    """
    member = at.member(member_id)
    roster.revoke_link(actor=at.actor, member=member)
    return {"entry_id": member.entry_id}
