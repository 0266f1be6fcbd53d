"""The player's own page, which the whole room keeps open."""

import hashlib
import re
from collections.abc import Iterable
from typing import Any

from django.db.models import F, QuerySet
from django.db.models.lookups import IsNull
from django.http import HttpRequest, HttpResponse

from tournaments.events.models import Event, Member, Registration
from tournaments.events.queries import lookups
from tournaments.events.queries.decks import keep_registrations, present_round, registration_of
from tournaments.events.queries.history import history_of
from tournaments.events.queries.next_pairing import side_choosers
from tournaments.events.queries.scoresheet import Scoresheet
from tournaments.events.services.entries.registrations import why_locked
from tournaments.events.views.base import Visit, event_page, unchanged
from tournaments.events.views.entries.between_rounds import deck_changes_of, questions_for
from tournaments.events.views.results.matches import match_context
from tournaments.events.views.rounds.room import origin_of
from tournaments.prepared import prepared

_SEEN = re.compile(r"(\d{1,18})-\w+", re.ASCII)


def me(request: HttpRequest, slug: str) -> HttpResponse:
    if "HX-Request" in request.headers and is_up_to_date(request.GET.get("seen", "")):
        return unchanged()
    return _page(request, slug)


def is_up_to_date(seen: str) -> bool:
    """Whether the page that carries this stamp still shows what it should."""
    if not ((parts := _SEEN.fullmatch(seen)) and (rows := _state(member_id := int(parts[1])))):
        return False
    matches = [(match_id, stamp) for *_, match_id, stamp, published in rows if published]
    return seen == _stamp(member_id, rows[0][:-3], matches)


@prepared
def _state(member_id: int) -> QuerySet[Member, tuple[Any, ...]]:
    """The member's own state, in a row for each of their matches."""
    own = ("token", "user", "entry__status", "entry__checked_in", "entry__event__bulletin")
    match = "entry__participations__match"
    published = IsNull(F(f"{match}__round__published"), False)
    return Member.objects.filter(pk=member_id).order_by().values_list(*own, match, f"{match}__stamp", published)


def _stamp(member_id: int, own: tuple[Any, ...], matches: Iterable[tuple[int, int]]) -> str:
    """It takes in the private link's token, so only somebody who was shown the page can ask whether it has changed."""
    return f"{member_id}-{hashlib.blake2s(repr((own, sorted(matches))).encode(), digest_size=12).hexdigest()}"


def _deck_is_wanted(event: Event, registration: Registration | None, *, paired: bool) -> bool:
    """A required list is asked for until it is in, and an optional one only until the first match."""
    if event.decklists == Event.Decklists.REQUIRED:
        return not (registration and registration.decklist_id)
    return event.decklists == Event.Decklists.OPTIONAL and not registration and not paired


@event_page
def _page(visit: Visit) -> HttpResponse:
    event, member = visit.event, visit.actor.member
    if member is None:
        return visit.render("not_entered")
    entry = member.entry
    keep_registrations(member)
    history = history_of(entry, reader=entry.pk)
    own = (member.token, member.user_id, entry.status, entry.checked_in, event.bulletin)
    sheet = Scoresheet(history[-1].match_id) if history else None
    cut = event.cut if lookups.may_have(event, "cut") else None
    latest, now = lookups.latest_number(event), present_round(event)
    decks = [
        (side, registration_of(member, side, now), not why_locked(visit.actor, event, member, side))
        for side in event.deck_sides
    ]
    # Whoever signed a team up passes the teammate's link on, and sees it only until there is a deck behind it.
    passes_on = member.user_id and event.status == Event.Status.SIGN_UP
    return visit.render(
        "me",
        tab="me",
        stamp=_stamp(member.pk, own, ((played.match_id, played.stamp) for played in history)),
        # The whole room loads a new round within one interval, and a high table number tells of a large room.
        every=5 if sheet and (sheet.match.table or 0) > 100 else 3,
        member=member,
        decks=decks,
        decks_wanted=[
            side
            for side, registration, may_register in decks
            if may_register and _deck_is_wanted(event, registration, paired=sheet is not None)
        ],
        deck_changes=deck_changes_of(event, member),
        **questions_for(visit, member),
        history=history,
        sitting_out=latest if latest and (sheet is None or sheet.match.round.number != latest) else None,
        seed=cut.seeds.index(entry.pk) + 1 if cut and entry.pk in cut.seeds else None,
        chooses_side=cut and entry.pk in side_choosers(cut),
        chosen_side=cut.side_choices.get(str(entry.pk)) if cut else None,
        penalties=lookups.penalties(entry.pk) if lookups.may_have(member, "penalties") else [],
        teammates=entry.members.exclude(pk=member.pk).filter(user=None, registrations=None) if passes_on else [],
        origin=lambda: origin_of(visit),
        **(match_context(visit, sheet) if sheet else {}),
    )
