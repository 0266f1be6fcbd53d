"""An event's standings, and its files."""

from functools import partial
from typing import Annotated

from django.http import HttpResponse
from ninja import Query
from ninja.errors import HttpError
from pydantic import BaseModel, Field

from analytics.archetypes.event_names import name_open_decks
from topcut.api.auth import EventCall
from topcut.api.paging import Page, Paging, paged
from topcut.api.router import Routes
from topcut.api.routes.events.entries import Status
from topcut.api.routes.events.scoring.adjustments import Adjustment
from topcut.api.schemas import Id, ResponseBody, one_of
from tournaments.costs import kept_download
from tournaments.events.exporting import exports
from tournaments.events.exporting.spreadsheet_rows import TABLES
from tournaments.events.models import Round
from tournaments.events.queries.open_decks import OpenDecks
from tournaments.events.queries.standings import Row, rows_of
from tournaments.files.tables.spreadsheets import XLSX_TYPE
from tournaments.pages import attachment
from tournaments.rules import TIEBREAKER_NAMES

routes = Routes("Standings and files")


class Tiebreaker(ResponseBody):
    name: Annotated[str, one_of(TIEBREAKER_NAMES)]
    value: float = Field(description="Not rounded. A rate runs from 0 to 1.")
    exact: str = Field(description='The fraction that decides the order, such as "5/9" or "1".')


class Standing(ResponseBody):
    place: int = Field(
        description="As an imported event published it. Otherwise by the cut once it has begun, or the same as `rank`."
    )
    rank: int = Field(description="Before the cut.")
    entry: int
    name: str
    status: Status
    points: int = Field(description="With its `adjustments`.")
    adjustments: list[Adjustment]
    wins: int = Field(description="Matches before the cut, with byes, as are `losses` and `draws`.")
    losses: int
    draws: int
    tiebreakers: list[Tiebreaker] = Field(description="In the event's order. Empty if its file lacked matches.")
    made_cut: bool
    archetypes: list[str] = Field(description="Empty until the entry's lists are open.")


class StandingsFilter(Paging):
    round: Id | None = Field(default=None, description="As they stood after this published round before the cut.")


class ExportQuery(BaseModel):
    format: Annotated[str, one_of(exports.FORMATS)] = Field(
        default="csv", description="`nrtm` is JSON, `archive` a zip that imports whole, and `decks` a zip of lists."
    )
    table: Annotated[str, one_of(TABLES)] = Field(default="results", description="What a csv or xlsx holds.")


def _shown(decks: OpenDecks, after: Round | None, row: Row) -> Standing:
    swiss = row.swiss
    return Standing(
        place=row.place,
        rank=swiss.rank,
        entry=row.entry.pk,
        name=row.entry.name,
        status=row.entry.status,
        points=swiss.points,
        adjustments=list(map(Adjustment.model_validate, row.adjustments)),
        wins=swiss.wins,
        losses=swiss.losses,
        draws=swiss.draws,
        tiebreakers=[
            Tiebreaker(name=name, value=float(value), exact=str(value)) for name, value in swiss.tiebreakers.items()
        ],
        made_cut=row.made_cut,
        archetypes=list(
            dict.fromkeys(deck.name for deck in decks.of(row.entry.pk, after.number if after else None) if deck.name)
        ),
    )


@routes.read("events/{slug:slug}/standings")
def list_standings(at: EventCall, asked: Query[StandingsFilter]) -> Page[Standing]:
    """List the standings.

    By place, from confirmed results. Empty until round 1 is published.
    """
    published = [round for round in at.rounds() if round.published]
    after = next((round for round in published if round.number == asked.round and not round.stage.is_cut), None)
    if asked.round and after is None:
        raise HttpError(404, "The event has published no such round before its cut.")
    has_rows = published or at.event.keeps_published
    rows, decks = rows_of(at.event, after) if has_rows else [], OpenDecks(at.event)
    name_open_decks(decks)
    return paged(at.request, asked, rows, partial(_shown, decks, after))


@routes.read("events/{slug:slug}/export", files=["text/csv", XLSX_TYPE, "application/json", exports.ZIP_TYPE])
def export_event(at: EventCall, asked: Query[ExportQuery]) -> HttpResponse:
    """Download an event as a file.

    It holds only what the caller may see.
    """
    export = partial(exports.export_event, actor=at.actor, event=at.event, format=asked.format, table=asked.table)
    return kept_download(at.request, (at.event.created, at.event.version), lambda: attachment(*export()))
