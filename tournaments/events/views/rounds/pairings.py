"""Pairings, and what staff do to a round."""

from django.http import Http404, HttpResponse

from tournaments.events.models import Entry, Event, Round
from tournaments.events.queries.matches.tables import tables_of
from tournaments.events.queries.progress import progress_of
from tournaments.events.services.rounds import edit_tables, pairing
from tournaments.events.views.base import EventPage, action_leading_to, event_page, unchanged
from tournaments.events.views.rounds.cached_tables import RenderedTable, draw, shared_table


def round_shown(page: EventPage, visible: list[Round], number: int | None) -> Round | None:
    shown = next((round for round in reversed(visible) if number in (None, round.number)), None)
    if shown is None and number is not None:
        raise Http404
    return shown


def _draw(event: Event, round: Round) -> RenderedTable:
    found = tables_of(round)
    return draw(event, "pairings_table", sum(len(table.lines) for table in found), shown=round, tables=found)


@event_page
def pairings(page: EventPage, number: int | None = None) -> HttpResponse:
    if page.has_seen(page.event.version):
        return unchanged()
    visible, progress = page.rounds(), progress_of(page)
    shown = round_shown(page, visible, number)
    table = shared_table(page, ("pairings", shown.pk), lambda: _draw(page.event, shown)) if shown else None
    if table and page.has_seen(table.version):
        return unchanged()
    editable = bool(progress and shown and shown == progress.latest and page.actor.runs_rounds)
    return page.render(
        "pairings",
        tab="pairings",
        progress=progress,
        rounds=visible,
        shown=shown,
        table=table and table.read_by(page.actor.entry_id),
        stamp=(table or page.event).version,
        editable=editable,
        faults=edit_tables.table_warnings(shown) if shown and editable and not shown.published else [],
        names=page.event.entries.exclude(status=Entry.Status.WAITING).order_by("name").values_list("pk", "name"),
    )


@action_leading_to("pairings")
def pair(page: EventPage) -> None:
    pairing.pair_round(actor=page.actor, event=page.event, number=page.number("number"), confirmed=page.confirmed)


@action_leading_to("pairings")
def pair_again(page: EventPage, round_id: int) -> None:
    pairing.pair_again(
        actor=page.actor,
        event=page.event,
        round_id=round_id,
        version=page.number("version"),
        confirmed=page.confirmed,
    )


@action_leading_to("pairings")
def publish(page: EventPage, round_id: int) -> None:
    pairing.publish_round(
        actor=page.actor,
        event=page.event,
        round_id=round_id,
        version=page.number("version"),
        confirmed=page.confirmed,
    )


@action_leading_to("pairings")
def take_back(page: EventPage, round_id: int) -> None:
    pairing.take_back_round(actor=page.actor, event=page.event, round_id=round_id, confirmed=page.confirmed)


@action_leading_to("pairings")
def rearrange(page: EventPage, round_id: int) -> None:
    service = edit_tables.pair_by_hand if page.text("how") == "pair" else edit_tables.swap_players
    service(
        actor=page.actor,
        event=page.event,
        round_id=round_id,
        version=page.number("version"),
        one=page.number("one"),
        other=page.number("other"),
        confirmed=page.confirmed,
    )
