"""Who is acting on an event, and what they may see and do."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest

from tournaments.accounts.models import User
from tournaments.accounts.visitors import user_of
from tournaments.events.models import Entry, Event, Match, Member, Round, Staff, Upload

M = TypeVar("M", bound=Model)
LINKS_KEY = "private_links"


@dataclass(frozen=True)
class Actor:
    """A person's standing in one event. Somebody can be staff and a player at once."""

    user: User | None = None
    role: str = ""
    member: Member | None = None

    @property
    def name(self) -> str:
        if self.user:
            return self.user.get_username()
        return self.member.name if self.member else "Topcut"

    @property
    def is_staff(self) -> bool:
        return bool(self.role)

    @property
    def is_organizer(self) -> bool:
        return self.role == Staff.Role.ORGANIZER

    @property
    def runs_rounds(self) -> bool:
        return self.role in (Staff.Role.ORGANIZER, Staff.Role.SCOREKEEPER)

    @property
    def judges(self) -> bool:
        return self.role in (Staff.Role.ORGANIZER, Staff.Role.JUDGE)

    @property
    def entry_id(self) -> int | None:
        return self.member.entry_id if self.member else None

    def may_view(self, event: Event) -> bool:
        return event.visibility != Event.Visibility.PRIVATE or self.is_staff or self.member is not None

    def may_see_lists(self, event: Event) -> bool:
        return self.is_staff or (event.lists_are_open and self.may_view(event))

    def may_see_list_of(self, event: Event, member: Member) -> bool:
        return self.is_staff or self.member == member or (event.list_is_open(member.entry_id) and self.may_view(event))

    def may_see_secrets_of(self, match: Match, table: Collection[int]) -> bool:
        """A match's logs and swaps. Open lists do not show them in mid-match, nor does being staff at that table."""
        event = match.round.event
        opened = match.counts and all(map(event.list_is_open, table)) and self.may_view(event)
        return opened or (self.is_staff and self.entry_id not in table)

    def may_see_fault_of(self, upload: Upload, table: Collection[int]) -> bool:
        """What the engine said of a log, which may name hidden cards. Both players saw all of a text log."""
        harmless = upload.finding == Upload.Finding.UNREADABLE or (upload.log.kind == "text" and self.entry_id in table)
        return harmless or self.may_see_secrets_of(upload.match, table)

    def at_table(self, event: Event, table: Collection[int]) -> "Actor":
        """At their own table staff are only players, unless the event has no other staff to turn to."""
        own = self.is_staff and self.entry_id in table and event.staff.exclude(user=self.user).exists()
        return replace(self, role="") if own else self

    def require_staff(self) -> None:
        if not self.is_staff:
            raise PermissionDenied("Only this event's staff can do that.")

    def require_organizer(self) -> None:
        if not self.is_organizer:
            raise PermissionDenied("Only this event's organizer can do that.")

    def require_runner(self) -> None:
        if not self.runs_rounds:
            raise PermissionDenied("Only this event's organizer or scorekeeper can do that.")

    def require_judge(self) -> None:
        if not self.judges:
            raise PermissionDenied("Only this event's judges or organizer can do that.")


@dataclass
class Viewer:
    """An event and who is looking at it, through a page or through the API."""

    event: Event
    actor: Actor

    def rounds(self) -> list[Round]:
        """The rounds that the viewer may see: drafts are for staff alone."""
        rounds = self.event.rounds.select_related("stage")
        return list(rounds if self.actor.is_staff else rounds.published())

    def match(self, match_id: int) -> Match:
        match = one(Match.objects.select_related("round"), pk=match_id)
        if match.round.event_id != self.event.pk or not (match.round.published or self.actor.is_staff):
            raise Http404("The event has no such match.")
        match.round.event = self.event
        return match

    def entry(self, entry_id: int) -> Entry:
        return one(self.event.entries.all(), pk=entry_id)

    def member(self, member_id: int) -> Member:
        return one(Member.objects.select_related("entry"), pk=member_id, entry__event=self.event)


def one(rows: QuerySet[M], missing: str = "", **lookup: Any) -> M:
    """`get_object_or_404`, with a sentence that the API can pass on."""
    for row in rows.filter(**lookup).order_by():
        return row
    raise Http404(missing or f"The event has no such {rows.model._meta.verbose_name}.")


# Commands and workers act with an organizer's rights.
SYSTEM = Actor(role=Staff.Role.ORGANIZER)


def actor_for(event: Event, user: User | None, token: str = "") -> Actor:
    """A private link opened in this browser comes before the account's own entry."""
    member = _member(event, token=token) if token else None
    if user is None:
        return Actor(member=member)
    roles = Staff.objects.filter(event=event, user=user).values_list("role", flat=True)
    role = Staff.Role.ORGANIZER if user.is_superuser else next(iter(roles), "")
    return Actor(user, role, member or _member(event, user=user))


def _member(event: Event, **known_by: object) -> Member | None:
    found = Member.objects.select_related("entry").filter(entry__event=event, **known_by).order_by()
    return min(found, key=lambda member: member.pk, default=None)


def actor_of(request: HttpRequest, event: Event) -> Actor:
    return actor_for(event, user_of(request), request.session.get(LINKS_KEY, {}).get(str(event.pk), ""))
