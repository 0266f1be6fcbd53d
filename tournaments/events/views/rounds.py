"""Standings and pairings, and the organizer's next step."""

from dataclasses import dataclass
from fractions import Fraction

from django.db.models import Count, Q
from django.http import Http404, HttpResponse

from tournaments.events.models import Entry, Event, Match, Participant, Registration, Round
from tournaments.events.scoresheet import describe
from tournaments.events.services import rounds
from tournaments.events.standings import swiss_standings
from tournaments.events.views.visit import Visit, event_action, event_page, unchanged
from tournaments.rules import TIEBREAKER_NAMES, StandingsSettings


@dataclass(frozen=True)
class Progress:
    """Where the event stands, for the panel that says what to do next."""

    latest: Round | None
    open_tables: int
    disputed_tables: int
    players: int
    planned_rounds: int | None

    @property
    def next_number(self) -> int:
        return self.latest.number + 1 if self.latest else 1

    @property
    def all_rounds_played(self) -> bool:
        return self.planned_rounds is not None and self.next_number > self.planned_rounds


def progress_of(visit: Visit) -> Progress | None:
    if not visit.actor.is_staff or visit.event.status == Event.Status.FINISHED:
        return None
    event = visit.event
    tables = Match.objects.filter(round__event=event).aggregate(
        open=Count("pk", ~Q(status=Match.Status.CONFIRMED)), disputed=Count("pk", Q(status=Match.Status.DISPUTED))
    )
    players = event.entries.filter(status=Entry.Status.ACTIVE).count()
    planned = event.stages.get(number=1).planned_rounds
    return Progress(event.rounds.last(), tables["open"], tables["disputed"], players, planned)


def figure(tiebreaker: str, value: Fraction) -> str:
    return f"{float(value):.4f}" if tiebreaker in ("sos", "esos") else f"{float(value):.2%}"


@event_page
def standings(visit: Visit) -> HttpResponse:
    event = visit.event
    if visit.has_seen(event.version):
        return unchanged()
    published = [round for round in visit.rounds() if round.published]
    shown = next((round for round in published if str(round.number) == visit.request.GET.get("round")), None)
    entries = {entry.pk: entry for entry in event.entries.all()}
    archetypes: dict[int, list[str]] = {}
    if visit.actor.may_see_lists(event):
        registrations = Registration.objects.filter(member__entry__event=event).exclude(archetype="")
        for entry_id, archetype in registrations.values_list("member__entry", "archetype"):
            archetypes.setdefault(entry_id, []).append(archetype)
    table = swiss_standings(event, list(entries.values()), shown.number if shown else None) if published else None
    rows = [
        (row, entries[row.player], archetypes.get(row.player), [figure(*each) for each in row.tiebreakers.items()])
        for row in (table.rows if table else ())
    ]
    return visit.render(
        "standings",
        tab="standings",
        progress=progress_of(visit),
        rounds=published,
        shown=shown,
        rows=rows,
        entries=entries.values(),
        headings=[TIEBREAKER_NAMES[name] for name in StandingsSettings.from_json(event.tiebreaking).tiebreakers],
    )


@event_page
def pairings(visit: Visit, number: int | None = None) -> HttpResponse:
    if visit.has_seen(visit.event.version):
        return unchanged()
    visible = visit.rounds()
    shown = next((round for round in reversed(visible) if number in (None, round.number)), None)
    if shown is None and number is not None:
        raise Http404
    lines: dict[int, list[Participant]] = {}
    for line in Participant.objects.filter(match__round=shown).select_related("entry") if shown else ():
        lines.setdefault(line.match_id, []).append(line)
    tables = [
        {
            "match": match,
            "lines": lines[match.pk],
            "result": "" if match.status == Match.Status.OPEN else describe(lines[match.pk]),
            "mine": any(line.entry_id == visit.actor.entry_id for line in lines[match.pk]),
        }
        for match in (shown.matches.filter(pk__in=lines) if shown else ())
    ]
    return visit.render(
        "pairings", tab="pairings", progress=progress_of(visit), rounds=visible, shown=shown, tables=tables
    )


@event_action
def pair(visit: Visit) -> HttpResponse:
    with visit.attempt():
        rounds.pair_round(actor=visit.actor, event=visit.event, number=visit.number("number"))
    return visit.redirect("pairings")


@event_action
def publish(visit: Visit) -> HttpResponse:
    with visit.attempt():
        rounds.publish_round(actor=visit.actor, event=visit.event, round_id=visit.number("round"))
    return visit.redirect("pairings")


@event_action
def discard(visit: Visit) -> HttpResponse:
    with visit.attempt():
        rounds.discard_draft(actor=visit.actor, event=visit.event, round_id=visit.number("round"))
    return visit.redirect("pairings")
