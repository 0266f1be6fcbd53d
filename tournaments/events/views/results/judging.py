"""The judges' queue, penalties and deck checks."""

import secrets

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from tournaments.cards.decklists import changes
from tournaments.events.models import Case, Match, Penalty
from tournaments.events.queries.matches.scoresheet import Scoresheet, describe
from tournaments.events.services.results import judging
from tournaments.events.views.base import EventPage, action_leading_to, event_action, event_page, unchanged


@event_page
def queue(page: EventPage) -> HttpResponse:
    actor = page.actor
    actor.require_judge()
    if page.has_seen(page.event.version):
        return unchanged()
    cases = (
        Case.objects.filter(match__round__event=page.event)
        .select_related("match__round__event", "match__reporter", "raised_by", "upload__log")
        .defer("upload__log__content", "upload__log__followed", "upload__log__narration", "upload__log__facts")
        .prefetch_related("match__participants__entry")
    )
    waiting = []
    for case in cases.filter(closed=None):
        lines = list(case.match.participants.all())
        result = "No result yet" if case.match.status == Match.Status.OPEN else describe(lines)
        waiting.append((case, lines, result, actor.may_see_secrets_of(case.match, [line.entry_id for line in lines])))
    return page.render(
        "queue",
        stamp=page.event.version,
        tab="judge",
        waiting=waiting,
        closed=cases.exclude(closed=None).order_by("-closed")[:50],
        penalties=Penalty.objects.filter(entry__event=page.event).select_related("entry").order_by("-pk")[:100],
    )


@action_leading_to("queue")
def rule(page: EventPage, case_id: int) -> None:
    case = get_object_or_404(Case, pk=case_id, match__round__event=page.event)
    judging.rule_on(actor=page.actor, case=case, ruling=page.text("ruling") or "Answered at the table.")


@event_action
def withdraw_penalty(page: EventPage, penalty_id: int) -> HttpResponse:
    penalty = get_object_or_404(Penalty, pk=penalty_id, entry__event=page.event)
    judging.withdraw_penalty(actor=page.actor, penalty=penalty)
    if penalty.match_id or penalty.level == Penalty.Level.DISQUALIFICATION:
        messages.warning(
            page.request, "It is off the record. Correct the result that it decided, or readmit the player."
        )
    return page.redirect("entry", penalty.entry_id)


@event_page
def deck_check(page: EventPage) -> HttpResponse:
    """Both lists of one table of the latest round, as sideboarded; with no table given, of a random one."""
    page.actor.require_judge()
    round, table = page.event.rounds.published().last(), page.request.GET.get("table", "")
    matches = (
        list(round.matches.exclude(table=None).exclude(participants__entry=page.actor.entry_id or 0)) if round else []
    )
    matches = [match for match in matches if str(match.table) == table.strip() or not table]
    if not matches:
        messages.error(page.request, "The latest round has no such table for you to check.")
        return page.redirect("queue")
    sheet = Scoresheet(secrets.choice([match for match in matches if not match.counts] or matches).pk)
    number, rulebook, decks = sheet.next_game or max(len(sheet.games), 1), page.event.rulebook, []
    for member in sheet.members:
        registered, current = sheet.registered_list(member, number), sheet.list_for(member, number)
        swapped = changes(registered.cards, current.cards) if registered and current else ([], [])
        decks.append((member, rulebook.in_sections(current) if current else [], *swapped))
    return page.render("deck_check", tab="judge", match=sheet.match, number=number, decks=decks)
