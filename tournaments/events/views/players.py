"""The players of an event, their decks, and their private links."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from tournaments.cards.decklists import as_text, in_sections
from tournaments.events.access import LINKS_KEY
from tournaments.events.decks import registration_of
from tournaments.events.forms import DeckForm, NamesForm
from tournaments.events.models import Entry, Match, Member
from tournaments.events.scoresheet import describe
from tournaments.events.services import entries
from tournaments.events.standings import swiss_standings
from tournaments.events.views.rounds import figure, progress_of
from tournaments.events.views.visit import Visit, event_action, event_page
from tournaments.rules import TIEBREAKER_NAMES


@event_page
def players(visit: Visit) -> HttpResponse:
    form = NamesForm(visit.posted)
    if form.is_valid():
        with visit.attempt(form, "names"):
            added = entries.add_players(actor=visit.actor, event=visit.event, names=form.cleaned_data["names"])
            visit.say(f"Added {added[0].name}." if len(added) == 1 else f"Added {len(added)} players.")
            return visit.redirect("players")
    members = Member.objects.filter(entry__event=visit.event).select_related("entry").prefetch_related("registrations")
    rows = [(member, registration_of(member)) for member in sorted(members, key=lambda member: member.name.casefold())]
    origin = visit.request.build_absolute_uri("/").rstrip("/")
    return visit.render("players", tab="players", progress=progress_of(visit), form=form, rows=rows, origin=origin)


@event_page
def entry(visit: Visit, entry_id: int) -> HttpResponse:
    event, actor = visit.event, visit.actor
    entry = get_object_or_404(event.entries, pk=entry_id)
    everyone = event.entries.in_bulk()
    standings = swiss_standings(event, list(everyone.values()))
    tiebreakers = [
        {
            "names": TIEBREAKER_NAMES[part.tiebreaker],
            "value": figure(part.tiebreaker, part.value),
            "shares": [
                (share, everyone[share.player], figure(part.tiebreaker, share.counted)) for share in part.shares
            ],
        }
        for part in standings.breakdown(entry.pk)
    ]
    decks = [
        (member, registration, in_sections(registration.decklist) if registration.decklist else [])
        for member in entry.members.prefetch_related("registrations__decklist")
        if actor.may_see_lists(event) or actor.member == member
        for registration in member.registrations.all()
    ]
    return visit.render(
        "entry",
        tab="players",
        entry=entry,
        standing=next(row for row in standings.rows if row.player == entry.pk),
        history=history_of(entry, reader=actor.entry_id),
        tiebreakers=tiebreakers,
        decks=decks,
    )


def history_of(entry: Entry, reader: int | None) -> list[dict[str, object]]:
    matches = Match.objects.filter(participants__entry=entry, round__published__isnull=False)
    return [
        {
            "match": match,
            "opponents": [line.entry for line in match.participants.all() if line.entry_id != entry.pk],
            "result": "" if match.status == Match.Status.OPEN else describe(list(match.participants.all()), reader),
        }
        for match in matches.select_related("round").prefetch_related("participants__entry").order_by("round__number")
    ]


@event_page
def deck(visit: Visit, member_id: int) -> HttpResponse:
    member = get_object_or_404(Member, pk=member_id, entry__event=visit.event)
    if visit.actor.member != member and not visit.actor.is_staff:
        raise PermissionDenied("Only the player and the staff can open this decklist. Open your private link first.")
    registration = registration_of(member)
    registered = as_text(registration.decklist) if registration and registration.decklist else ""
    form = DeckForm(visit.posted, initial={"text": registered})
    if form.is_valid():
        with visit.attempt(form, "text"):
            warnings = entries.register_deck(actor=visit.actor, member=member, text=form.cleaned_data["text"])
            visit.say("The decklist is registered.")
            for warning in warnings:
                messages.warning(visit.request, warning)
            return visit.redirect("me" if visit.actor.member == member else "players")
    return visit.render(
        "deck", member=member, form=form, locked=not entries.may_register_deck(visit.actor, visit.event, member)
    )


def private_link(request: HttpRequest, token: str) -> HttpResponse:
    """Remember the link in this browser, and leave the address that holds it."""
    member = get_object_or_404(Member.objects.select_related("entry__event"), token=token)
    event = member.entry.event
    request.session[LINKS_KEY] = request.session.get(LINKS_KEY, {}) | {str(event.pk): token}
    return redirect("events:me", event.slug)


@event_action
def join(visit: Visit) -> HttpResponse:
    with visit.attempt():
        entries.join_event(actor=visit.actor, event=visit.event, name=visit.request.POST.get("name", ""))
        return visit.redirect("me")
    return visit.redirect("event")


@event_action
def claim(visit: Visit) -> HttpResponse:
    with visit.attempt():
        entries.claim_entry(actor=visit.actor, event=visit.event)
        visit.say("This entry now belongs to your account.")
    return visit.redirect("me")


@event_action
def drop(visit: Visit, entry_id: int) -> HttpResponse:
    if entry := visit.event.entries.filter(pk=entry_id).first():
        with visit.attempt():
            entries.drop_entry(actor=visit.actor, entry=entry)
    return visit.redirect("players" if visit.actor.is_staff else "event")


@event_action
def readmit(visit: Visit, entry_id: int) -> HttpResponse:
    entries.readmit_entry(actor=visit.actor, entry=get_object_or_404(visit.event.entries, pk=entry_id))
    return visit.redirect("players")
