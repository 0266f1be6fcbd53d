"""The scorekeeper's desk: results by keyboard, the clock and announcements."""

from django.contrib import messages
from django.http import HttpResponse, JsonResponse

from tournaments.errors import Refused
from tournaments.events.models import Match
from tournaments.events.queries.matches.scoresheet import Scoresheet
from tournaments.events.queries.matches.tables import tables_of
from tournaments.events.queries.progress import progress_of
from tournaments.events.services.results import desk, reports
from tournaments.events.services.rounds import clock
from tournaments.events.views.base import EventPage, action_leading_to, event_action, event_page, unchanged
from tournaments.pages import whole_number


@event_page
def desk_page(page: EventPage) -> HttpResponse:
    page.actor.require_staff()
    if page.has_seen(page.event.version):
        return unchanged()
    round = page.event.rounds.published().select_related("stage").last()
    tables = [table for table in tables_of(round) if table.match.table]
    return page.render(
        "desk",
        tab="desk",
        stamp=page.event.version,
        progress=progress_of(page),
        round=round,
        tables=tables,
        earlier=Match.objects.filter(round__event=page.event, round__number__lt=round.number if round else 0)
        .exclude(status=Match.Status.CONFIRMED)
        .select_related("round"),
        unreported=sum(table.match.status == Match.Status.OPEN for table in tables),
    )


@event_action
def enter(page: EventPage) -> HttpResponse:
    """One table's score. The desk's script asks for JSON, so that typing never waits for a page."""
    page.actor.require_staff()
    table, typed, replaced = page.text("table", 9), page.text("score"), False
    try:
        found = Match.objects.filter(round__event=page.event, round=page.optional_number("round") or 0)
        match = found.filter(table=whole_number(table) or 0).first()
        if match is None:
            raise Refused("This round has no such table.")
        before = Scoresheet(match.pk)
        score = desk.read_score(typed, before)
        reports.enter_score(actor=page.actor, match=match, score=score, version=None)
        saved, told = True, f"Table {table}: {Scoresheet(match.pk).describe()}."
        if (reporter := before.entry(before.match.reporter_id)) and score != before.score:
            replaced, told = True, f"{told} This replaces what {reporter.name} reported: {before.describe()}."
    except Refused as refusal:
        page.refused = True
        saved, told = False, f"Table {table}, {typed[:20]}, was not saved. {refusal}"
    if page.request.headers.get("Accept") == "application/json":
        return JsonResponse({"saved": saved, "message": told} | ({"replaced": True} if replaced else {}))
    level = messages.WARNING if replaced else messages.SUCCESS if saved else messages.ERROR
    messages.add_message(page.request, level, told)
    return page.redirect("desk")


@action_leading_to("desk")
def accept_reports(page: EventPage) -> None:
    count = desk.accept_reports(actor=page.actor, event=page.event)
    page.say(f"Accepted {count} report{'s' * (count != 1)}.")


@action_leading_to("desk")
def close_tables(page: EventPage) -> None:
    count = desk.close_open_tables(
        actor=page.actor,
        event=page.event,
        round_number=page.number("number"),
        as_draws=page.text("as") == "draws",
        confirmed=page.confirmed,
    )
    page.say(f"Closed {count} table{'s' * (count != 1)}.")


@action_leading_to("desk")
def set_clock(page: EventPage, round_id: int) -> None:
    clock.set_clock(
        actor=page.actor,
        event=page.event,
        round_id=round_id,
        running=page.text("state") == "running",
        minutes=page.optional_number("minutes"),
    )


@action_leading_to("desk")
def announce(page: EventPage) -> None:
    if withdrawn := page.optional_number("withdraw"):
        clock.withdraw_announcement(actor=page.actor, event=page.event, announcement_id=withdrawn)
    else:
        clock.announce(actor=page.actor, event=page.event, text=page.text("text"))


@action_leading_to("match", "match_id")
def extend(page: EventPage, match_id: int) -> None:
    clock.extend_time(actor=page.actor, match=page.match(match_id), minutes=page.number("minutes"))


@action_leading_to("match", "match_id")
def no_show(page: EventPage, match_id: int) -> None:
    match = page.match(match_id)
    desk.record_no_show(
        actor=page.actor, match=match, absent=page.optional_number("absent"), version=page.number("version")
    )


@action_leading_to("match", "match_id")
def lone_result(page: EventPage, match_id: int) -> None:
    desk.set_lone_result(actor=page.actor, match=page.match(match_id), bye=page.text("as") == "bye")
