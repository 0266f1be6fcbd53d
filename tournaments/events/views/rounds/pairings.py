"""Pairings, and what staff do to a round."""

from dataclasses import dataclass

from django.http import Http404, HttpResponse

from tournaments.events.models import Entry, Event, Match, Participant, Round
from tournaments.events.queries.progress import progress_of
from tournaments.events.queries.scoresheet import describe
from tournaments.events.services.rounds import edit_tables, pairing
from tournaments.events.views.base import Visit, event_action, event_page, unchanged
from tournaments.events.views.rounds.cached_tables import Drawn, draw, shared_table


@dataclass(frozen=True)
class Table:
    match: Match
    lines: list[Participant]

    @property
    def result(self) -> str:
        return "" if self.match.status == Match.Status.OPEN else describe(self.lines)

    @property
    def entry_ids(self) -> list[int]:
        return [line.entry_id for line in self.lines]


def tables_of(round: Round | None) -> list[Table]:
    """In two queries, however large the round."""
    lines: dict[int, list[Participant]] = {}
    for line in Participant.objects.filter(match__round=round).select_related("entry") if round else ():
        lines.setdefault(line.match_id, []).append(line)
    matches = round.matches.all() if round else ()
    return [Table(match, lines[match.pk]) for match in matches if match.pk in lines]


def by_name(found: list[Table]) -> list[tuple[Participant, Table, list[Participant]]]:
    """Each player with their table and their opponents, in the order of the alphabet."""
    seats = [
        (line, table, [each for each in table.lines if each is not line]) for table in found for line in table.lines
    ]
    return sorted(seats, key=lambda seat: seat[0].entry.name.casefold())


def round_shown(visit: Visit, visible: list[Round], number: int | None) -> Round | None:
    shown = next((round for round in reversed(visible) if number in (None, round.number)), None)
    if shown is None and number is not None:
        raise Http404
    return shown


def _draw(event: Event, round: Round) -> Drawn:
    found = tables_of(round)
    return draw(event, "pairings_table", sum(len(table.lines) for table in found), shown=round, tables=found)


@event_page
def pairings(visit: Visit, number: int | None = None) -> HttpResponse:
    if visit.has_seen(visit.event.version):
        return unchanged()
    visible, progress = visit.rounds(), progress_of(visit)
    shown = round_shown(visit, visible, number)
    table = shared_table(visit, ("pairings", shown.pk), lambda: _draw(visit.event, shown)) if shown else None
    if table and visit.has_seen(table.version):
        return unchanged()
    editable = bool(progress and shown and shown == progress.latest and visit.actor.runs_rounds)
    return visit.render(
        "pairings",
        tab="pairings",
        progress=progress,
        rounds=visible,
        shown=shown,
        table=table and table.read_by(visit.actor.entry_id),
        stamp=(table or visit.event).version,
        editable=editable,
        faults=edit_tables.pairing_warnings(shown) if shown and editable and not shown.published else [],
        names=visit.event.entries.exclude(status=Entry.Status.WAITING).order_by("name").values_list("pk", "name"),
    )


@event_action
def pair(visit: Visit) -> HttpResponse:
    with visit.attempt():
        pairing.pair_round(
            actor=visit.actor, event=visit.event, number=visit.number("number"), confirmed=visit.confirmed
        )
    return visit.redirect("pairings")


@event_action
def pair_again(visit: Visit, round_id: int) -> HttpResponse:
    with visit.attempt():
        pairing.pair_again(
            actor=visit.actor,
            event=visit.event,
            round_id=round_id,
            version=visit.number("version"),
            confirmed=visit.confirmed,
        )
    return visit.redirect("pairings")


@event_action
def publish(visit: Visit, round_id: int) -> HttpResponse:
    with visit.attempt():
        pairing.publish_round(actor=visit.actor, event=visit.event, round_id=round_id, version=visit.number("version"))
    return visit.redirect("pairings")


@event_action
def take_back(visit: Visit, round_id: int) -> HttpResponse:
    with visit.attempt():
        pairing.take_back_round(actor=visit.actor, event=visit.event, round_id=round_id, confirmed=visit.confirmed)
    return visit.redirect("pairings")


@event_action
def rearrange(visit: Visit, round_id: int) -> HttpResponse:
    service = edit_tables.pair_by_hand if visit.text("how") == "pair" else edit_tables.swap_players
    with visit.attempt():
        service(
            actor=visit.actor,
            event=visit.event,
            round_id=round_id,
            version=visit.number("version"),
            one=visit.number("one"),
            other=visit.number("other"),
            confirmed=visit.confirmed,
        )
    return visit.redirect("pairings")
