"""Long rounds: moving deadlines, agreeing a time, and settling what was not played."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.views.decorators.http import require_safe

from tournaments.errors import Refused
from tournaments.events.exporting.calendars import CALENDAR_TYPE, calendar_of
from tournaments.events.models import Case, Match, Round
from tournaments.events.queries.matches.scoresheet import Scoresheet
from tournaments.events.queries.matches.tables import Table, tables_of
from tournaments.events.services.results import unplayed_matches
from tournaments.events.services.rounds import deadlines
from tournaments.events.times import UnclearTime, moment_of, next_deadline
from tournaments.events.views.base import EventPage, action_leading_to, event_page
from tournaments.events.views.results.matches import match_action
from tournaments.events.views.rounds.room import origin_of
from tournaments.pages import attachment
from tournaments.play.models import LiveGame

# Django takes 1,000 fields in a form.
MOST_AT_ONCE = 500
USUAL_EXTENSION_DAYS = 2


def _typed_time(page: EventPage) -> datetime | None:
    """From a `moment_field`; None if its form's button removes the time."""
    if "remove" in page.request.POST:
        return None
    try:
        return moment_of(page.text("when", 40), page.text("zone", 60) or page.event.time_zone)
    except UnclearTime as error:
        raise Refused(str(error)) from None


@action_leading_to("desk")
def set_deadline(page: EventPage, round_id: int) -> None:
    page.actor.require_staff()
    deadline = _typed_time(page)
    deadlines.set_deadline(
        actor=page.actor, event=page.event, round_id=round_id, deadline=deadline, confirmed=page.confirmed
    )


@action_leading_to("match", "match_id")
def extend(page: EventPage, match_id: int) -> None:
    page.actor.require_staff()
    match = page.match(match_id)
    deadlines.extend_deadline(actor=page.actor, match=match, deadline=_typed_time(page))


@match_action
def agree_time(page: EventPage, match: Match) -> None:
    deadlines.agree_time(actor=page.actor, match=match, time=_typed_time(page), replaces=page.text("replaces"))


@require_safe
@event_page
def calendar(page: EventPage, match_id: int) -> HttpResponse:
    sheet = Scoresheet(page.match(match_id).pk)
    if not page.actor.is_staff and page.actor.entry_id not in sheet.entry_ids:
        raise PermissionDenied("Only this match's players and the staff see its time. Open your private link first.")
    if not (sheet.match.agreed_time and sheet.match.round.published):
        raise Http404
    name = f"{page.event.slug}-round-{sheet.match.round.number}.ics"
    return attachment(name, CALENDAR_TYPE, calendar_of(sheet, origin_of(page)))


@dataclass(frozen=True)
class UnplayedMatch:
    table: Table
    choices: dict[str, str]
    chosen: str
    is_live: bool
    call: Case | None

    def _name(self, entry_id: int | None) -> str:
        return next((line.entry.name for line in self.table.lines if line.entry_id == entry_id), "staff")

    @property
    def is_begun(self) -> bool:
        return any(line.wins or line.draws for line in self.table.lines)

    @property
    def reporter(self) -> str:
        return self._name(self.table.match.reporter_id)

    @property
    def proposer(self) -> str:
        return self._name(self.table.match.agreed_by_id)


@event_page
def settle(page: EventPage, round_id: int) -> HttpResponse:
    """It does not refresh itself, which would lose the choices made. The service passes over what has changed."""
    page.actor.require_staff()
    round = get_object_or_404(page.event.rounds.published().select_related("stage"), pk=round_id)
    until = _usual_extension(page, round)
    if page.posted is not None:
        with page.attempt():
            chosen = _settlements(page)
            if any(each.outcome == unplayed_matches.EXTEND for each in chosen):
                until = _typed_time(page) or until
            settled = unplayed_matches.settle_matches(
                actor=page.actor, event=page.event, round_id=round.pk, settlements=chosen, until=until
            )
            page.say(f"Settled {settled.count} match{'es' * (settled.count != 1)}.")
            for reason in settled.left:
                messages.warning(page.request, reason)
            return page.redirect("settle", round.pk) if settled.left else page.redirect("desk")
    rows = _unplayed(page, round)
    return page.render("settle", tab="desk", round=round, rows=rows[:MOST_AT_ONCE], total=len(rows), until=until)


def _usual_extension(page: EventPage, round: Round) -> datetime:
    start, zone = max(round.deadline or timezone.now(), timezone.now()), page.event.time_zone
    at = timezone.localtime(round.deadline or start + timedelta(hours=1)).time().replace(second=0, microsecond=0)
    return next_deadline(start, zone, USUAL_EXTENSION_DAYS, at)


def _settlements(page: EventPage) -> list[unplayed_matches.Settlement]:
    found = (
        re.fullmatch(r"match-([0-9]{1,15})=([0-9]{1,10}):(.+)", f"{name}={page.text(name)}")
        for name in page.request.POST
    )
    return [unplayed_matches.Settlement(int(each[1]), int(each[2]), each[3]) for each in found if each]


def _unplayed(page: EventPage, round: Round) -> list[UnplayedMatch]:
    """Those that are extended come last."""
    playing = LiveGame.objects.filter(match_id__in=round.matches.values("pk"), state=LiveGame.State.PLAYING)
    live, rows = set(playing.values_list("match_id", flat=True)), []
    cases = Case.objects.filter(match__round=round, closed=None).select_related("raised_by")
    calls = {case.match_id: case for case in cases if case.kind == Case.Kind.CALL and page.actor.judges}
    for_judges = {case.match_id for case in cases}
    for table in tables_of(round):
        match = table.match
        if outcomes := unplayed_matches.outcomes_for(match, table.lines, round.stage.is_cut):
            overdue = match.status == Match.Status.REPORTED and match.due and match.due <= timezone.now()
            usual = f"{match.stamp}:{unplayed_matches.ACCEPT}" if overdue and match.pk not in for_judges else ""
            chosen = usual if page.posted is None else page.text(f"match-{match.pk}")
            choices = {f"{match.stamp}:{outcome}": label for outcome, label in outcomes.items()}
            rows.append(UnplayedMatch(table, choices, chosen, match.pk in live, calls.get(match.pk)))
    return sorted(rows, key=lambda row: row.table.match.is_extended)
