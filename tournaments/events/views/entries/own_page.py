"""The player's own page, which the whole room keeps open."""

from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse

from tournaments.events.models import Event, Match, Penalty, Registration
from tournaments.events.queries.bulletin import is_up_to_date, own_stamp
from tournaments.events.queries.decks import present_round, registration_of
from tournaments.events.queries.matches.history import history_of, pairings_of
from tournaments.events.queries.matches.scoresheet import Scoresheet
from tournaments.events.queries.next_pairing import side_choosers
from tournaments.events.services.entries.registrations import why_locked
from tournaments.events.views.base import EventPage, event_page, stamp_seen, unchanged
from tournaments.events.views.entries.between_rounds import deck_changes_of, questions_for
from tournaments.events.views.entries.seating import own_seat
from tournaments.events.views.results.matches import match_context
from tournaments.events.views.rounds.room import origin_of

# From this many entries on, phones poll less often, and the page leaves what is not urgent behind a link.
FULL_ROOM = 200


def me(request: HttpRequest, slug: str) -> HttpResponse:
    """Four requests in five are polls that find nothing new, and those need neither a session nor the event."""
    if (seen := stamp_seen(request)) and is_up_to_date(slug, seen):
        return unchanged()
    return _page(request, slug)


def _deck_is_wanted(event: Event, registration: Registration | None, *, paired: bool) -> bool:
    """A required list is asked for until it is in, and an optional one only until the first match."""
    if event.limited == Event.Limited.DRAFT and not paired and event.phase != Event.Phase.BUILDING:
        return False  # There is no deck yet.
    if event.decklists == Event.Decklists.REQUIRED:
        return not (registration and registration.decklist_id)
    return event.decklists == Event.Decklists.OPTIONAL and not registration and not paired


@event_page
def _page(page: EventPage) -> HttpResponse:
    event, member = page.event, page.actor.member
    if member is None:
        return page.render("not_entered")
    entry = member.entry
    prefetch_related_objects([member], "registrations")
    pairings = pairings_of(entry, page.bulletin.rounds)
    is_full_room = page.bulletin.entries >= FULL_ROOM
    sheet = None
    if pairings:
        sheet = Scoresheet(pairings[-1].match_id, event, pairings[-1].round if is_full_room else None)
    cut = event.cut if page.bulletin.has_cut else None
    latest, now = page.bulletin.latest_round, present_round(event)
    decks = [
        (side, registration_of(member, side, now), not why_locked(page.actor, event, member, side))
        for side in event.deck_sides
    ]
    # Whoever signed a team up passes the teammate's link on, and sees it only until there is a deck behind it.
    passes_on = member.user_id and event.status == Event.Status.SIGN_UP
    return page.render(
        "me",
        tab="me",
        stamp=own_stamp(member.token, event.bulletin, entry.stamp, sum(pairing.stamp for pairing in pairings)),
        every=5 if is_full_room else 3,
        is_brief=is_full_room and sheet and "all" not in page.request.GET,
        member=member,
        decks=decks,
        decks_wanted=[
            side
            for side, registration, may_register in decks
            if may_register and _deck_is_wanted(event, registration, paired=sheet is not None)
        ],
        deck_changes=deck_changes_of(event, member),
        **questions_for(page, member),
        history=lambda: history_of(entry, reader=entry.pk) if len(pairings) > 1 else [],
        still_open=[pairing for pairing in pairings[:-1] if pairing.status != Match.Status.CONFIRMED],
        own_seat=own_seat(event, entry),
        sitting_out=latest if latest and (sheet is None or sheet.match.round.number != latest) else None,
        seed=cut.seeds.index(entry.pk) + 1 if cut and entry.pk in cut.seeds else None,
        chooses_side=cut and entry.pk in side_choosers(cut),
        chosen_side=cut.side_choices.get(str(entry.pk)) if cut else None,
        penalties=lambda: Penalty.objects.filter(entry=entry).exclude(level=Penalty.Level.NOTE),
        teammates=entry.members.exclude(pk=member.pk).filter(user=None, registrations=None) if passes_on else [],
        origin=lambda: origin_of(page),
        **(match_context(page, sheet) if sheet else {}),
    )
