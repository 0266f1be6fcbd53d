"""The scorekeeper's desk: results by keyboard, the clock and announcements."""

from django.contrib import messages
from django.http import HttpResponse, JsonResponse

from tournaments.errors import Refused
from tournaments.events.models import Match
from tournaments.events.queries.progress import progress_of
from tournaments.events.queries.scoresheet import Scoresheet
from tournaments.events.services.results import desk, reports
from tournaments.events.services.rounds import clock
from tournaments.events.views.base import Visit, event_action, event_page, unchanged
from tournaments.events.views.rounds.pairings import tables_of


@event_page
def page(visit: Visit) -> HttpResponse:
    visit.actor.require_staff()
    if visit.has_seen(visit.event.version):
        return unchanged()
    round = visit.event.rounds.exclude(published=None).select_related("stage").last()
    tables = [table for table in tables_of(round) if table.match.table]
    return visit.render(
        "desk",
        tab="desk",
        stamp=visit.event.version,
        progress=progress_of(visit),
        round=round,
        tables=tables,
        earlier=Match.objects.filter(round__event=visit.event, round__number__lt=round.number if round else 0)
        .exclude(status=Match.Status.CONFIRMED)
        .select_related("round"),
        unreported=sum(table.match.status == Match.Status.OPEN for table in tables),
    )


@event_action
def enter(visit: Visit) -> HttpResponse:
    """One table's score. The desk's script asks for JSON, so that typing never waits for a page."""
    visit.actor.require_staff()
    table, typed = visit.text("table", 9), visit.text("score")
    try:
        found = Match.objects.filter(round__event=visit.event, round=visit.optional_number("round") or 0)
        match = found.filter(table=int(table)).first() if table.isascii() and table.isdecimal() else None
        if match is None:
            raise Refused("This round has no such table.")
        reports.enter_score(
            actor=visit.actor, match=match, score=desk.read_score(typed, Scoresheet(match.pk)), version=None
        )
        saved, told = True, f"Table {table}: {Scoresheet(match.pk).describe()}."
    except Refused as refusal:
        visit.refused = True
        saved, told = False, f"Table {table}, {typed[:20]}, was not saved. {refusal}"
    if visit.request.headers.get("Accept") == "application/json":
        return JsonResponse({"saved": saved, "message": told})
    messages.add_message(visit.request, messages.SUCCESS if saved else messages.ERROR, told)
    return visit.redirect("desk")


@event_action
def accept_reports(visit: Visit) -> HttpResponse:
    with visit.attempt():
        count = desk.accept_reports(actor=visit.actor, event=visit.event)
        visit.say(f"Accepted {count} report{'s' * (count != 1)}.")
    return visit.redirect("desk")


@event_action
def close_tables(visit: Visit) -> HttpResponse:
    with visit.attempt():
        count = desk.close_open_tables(
            actor=visit.actor,
            event=visit.event,
            round_number=visit.number("number"),
            as_draws=visit.text("as") == "draws",
            confirmed=visit.confirmed,
        )
        visit.say(f"Closed {count} table{'s' * (count != 1)}.")
    return visit.redirect("desk")


@event_action
def set_clock(visit: Visit, round_id: int) -> HttpResponse:
    with visit.attempt():
        clock.set_clock(
            actor=visit.actor,
            event=visit.event,
            round_id=round_id,
            running=visit.text("state") == "running",
            minutes=visit.optional_number("minutes"),
        )
    return visit.redirect("desk")


@event_action
def announce(visit: Visit) -> HttpResponse:
    with visit.attempt():
        if withdrawn := visit.optional_number("withdraw"):
            clock.withdraw_announcement(actor=visit.actor, event=visit.event, announcement_id=withdrawn)
        else:
            clock.announce(actor=visit.actor, event=visit.event, text=visit.text("text"))
    return visit.redirect("desk")


@event_action
def extend(visit: Visit, match_id: int) -> HttpResponse:
    with visit.attempt():
        clock.extend_time(actor=visit.actor, match=visit.match(match_id), minutes=visit.number("minutes"))
    return visit.redirect("match", match_id)


@event_action
def no_show(visit: Visit, match_id: int) -> HttpResponse:
    match = visit.match(match_id)
    with visit.attempt():
        desk.record_no_show(
            actor=visit.actor, match=match, absent=visit.optional_number("absent"), version=visit.number("version")
        )
    return visit.redirect("match", match_id)


@event_action
def lone_result(visit: Visit, match_id: int) -> HttpResponse:
    with visit.attempt():
        desk.set_lone_result(actor=visit.actor, match=visit.match(match_id), bye=visit.text("as") == "bye")
    return visit.redirect("match", match_id)
