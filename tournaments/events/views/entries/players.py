"""The players of an event."""

from django.contrib import messages
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect

from tournaments.events.forms.players import AdjustmentForm, EntryForm, NamesForm, PenaltyForm
from tournaments.events.models import Answer, Entry, Member, Penalty, Registration
from tournaments.events.queries.decks import lists_shown, present_round
from tournaments.events.queries.matches.history import history_of
from tournaments.events.queries.progress import progress_of
from tournaments.events.queries.standings import figure, swiss_standings
from tournaments.events.queries.takings import takings_of
from tournaments.events.services.base import fingerprint
from tournaments.events.services.entries import payments, roster
from tournaments.events.services.results import adjustments, judging
from tournaments.events.views.base import EventPage, action_leading_to, event_action, event_page
from tournaments.events.views.rounds.room import origin_of
from tournaments.rules import TIEBREAKER_NAMES


@event_page
def players(page: EventPage) -> HttpResponse:
    event = page.event
    form = NamesForm(event, page.posted)
    if form.is_valid():
        with page.attempt(form, "names"):
            added = roster.add_players(actor=page.actor, event=event, **form.cleaned_data)
            page.say(f"Added {added[0].name}." if len(added) == 1 else f"Added {len(added)} entries.")
            if waiting := sum(entry.status == Entry.Status.WAITING for entry in added):
                messages.warning(page.request, f"The event is full, so {waiting} went on the waiting list.")
            return page.redirect("players")
    members = Member.objects.filter(entry__event=event).select_related("entry").prefetch_related("registrations")
    rows, now = [], present_round(event)
    played = set(Registration.objects.filter(member__entry__event=event).played().values_list("pk", flat=True))
    for member in sorted(
        members, key=lambda each: (each.entry.status == "waiting" and each.pk, each.entry.name.casefold())
    ):
        shown = [each for each in member.registrations.all() if page.actor.is_staff or each.pk in played]
        latest = {each.side: each for each in shown if each.from_round <= now}
        decks = [(side, latest.get(side)) for side in event.deck_sides]
        lacks = not all(registration and registration.decklist_id for _, registration in decks)
        rows.append((member, decks, lacks, event.list_is_open(member.entry_id)))
    playing = [row for row in rows if row[0].entry.status == Entry.Status.ACTIVE]
    return page.render(
        "players",
        tab="players",
        progress=progress_of(page),
        form=form,
        rows=rows,
        playing=len(playing),
        lacking=sum(lacks for _, _, lacks, _ in playing),
        absent=sum(not member.entry.checked_in for member, *_ in playing),
        checking_in=event.check_in and event.status == event.Status.SIGN_UP,
        takings=takings_of(event) if page.actor.is_staff and (event.fee or event.check_in) else None,
        origin=origin_of(page),
    )


@event_page
def entry(page: EventPage, entry_id: int) -> HttpResponse:
    event, actor = page.event, page.actor
    entry = page.entry(entry_id)
    details = {name: getattr(entry, name) for name in roster.DETAILS}
    penalizing, adjusting = "level" in page.request.POST, "reason" in page.request.POST
    initial = details | {"based_on": fingerprint(details)}
    form = EntryForm(None if penalizing or adjusting else page.posted, initial=initial)
    adjustment_form = AdjustmentForm(page.posted if adjusting else None)
    penalty_form = PenaltyForm(page.posted if penalizing else None)
    if form.is_valid():
        with page.attempt(form):
            roster.change_entry(actor=actor, entry=entry, **form.cleaned_data)
            page.say("Saved.")
            return page.redirect("entry", entry.pk)
    if penalty_form.is_valid():
        with page.attempt(penalty_form):
            judging.give_penalty(actor=actor, entry=entry, **penalty_form.cleaned_data)
            return page.redirect("entry", entry.pk)
    if adjustment_form.is_valid():
        with page.attempt(adjustment_form):
            adjustments.adjust_points(actor=actor, entry=entry, **adjustment_form.cleaned_data)
            return page.redirect("entry", entry.pk)

    everyone = event.entries.in_bulk()
    standings = swiss_standings(event, everyone.values())
    members = list(entry.members.all())
    return page.render(
        "entry",
        tab="players",
        entry=entry,
        members=members,
        standing=next((row for row in standings.rows if row.player == entry.pk), None),
        history=history_of(entry, reader=actor.entry_id),
        tiebreakers=[
            (
                TIEBREAKER_NAMES[part.tiebreaker],
                figure(part.tiebreaker, part.value),
                [(share, everyone[share.player], figure(part.tiebreaker, share.counted)) for share in part.shares],
            )
            for part in standings.breakdown(entry.pk)
        ],
        decks=[
            (registration, event.rulebook.in_sections(registration.decklist) if registration.decklist else [])
            for member in members
            for registration in reversed(lists_shown(actor, event, member))
        ],
        answers=list(Answer.objects.filter(member__entry=entry).select_related("question")) if actor.is_staff else [],
        asks=actor.is_staff and event.questions.exists(),
        form=form,
        penalty_form=penalty_form,
        adjustment_form=adjustment_form,
        adjustments=list(entry.adjustments.all()),
        penalties=_penalties_of(page, entry, members),
        origin=origin_of(page),
    )


def _penalties_of(page: EventPage, entry: Entry, members: list[Member]) -> list[Penalty]:
    """In this event, and for a player with an account, in the others where the visitor judges."""
    if not page.actor.judges:
        return []
    judged = Q(entry__event__staff__user=page.actor.user, entry__event__staff__role__in=["organizer", "judge"])
    elsewhere = judged & Q(entry__members__user__in=[member.user_id for member in members if member.user_id])
    return list(Penalty.objects.filter(Q(entry=entry) | elsewhere).select_related("entry__event").distinct())


@event_action
def rename_member(page: EventPage, member_id: int) -> HttpResponse:
    member = page.member(member_id)
    with page.attempt():
        roster.rename_member(actor=page.actor, member=member, name=page.text("name"))
        page.say("Saved.")
    return page.redirect("entry", member.entry_id)


@action_leading_to("players")
def check_in(page: EventPage, entry_id: int) -> None:
    entry = page.entry(entry_id)
    roster.check_in(actor=page.actor, entry=entry, present="undo" not in page.request.POST)


@action_leading_to("players")
def mark_paid(page: EventPage, entry_id: int) -> None:
    entry = page.entry(entry_id)
    payments.mark_paid(actor=page.actor, entry=entry, paid="undo" not in page.request.POST)


@action_leading_to("entry", "entry_id")
def withdraw_adjustment(page: EventPage, entry_id: int) -> None:
    page.actor.require_staff()
    entry = page.entry(entry_id)
    for adjustment in entry.adjustments.filter(pk=page.number("adjustment")):
        adjustments.withdraw_adjustment(actor=page.actor, adjustment=adjustment)


@event_action
def drop(page: EventPage, entry_id: int) -> HttpResponse:
    if entry := page.event.entries.filter(pk=entry_id).first():
        with page.attempt():
            roster.drop_entry(actor=page.actor, entry=entry)
    if page.actor.is_staff:
        return page.redirect("players")
    return page.redirect("me") if page.event.entries.filter(pk=entry_id).exists() else redirect("events:home")


@action_leading_to("players")
def readmit(page: EventPage, entry_id: int) -> None:
    roster.readmit_entry(actor=page.actor, entry=page.entry(entry_id))
