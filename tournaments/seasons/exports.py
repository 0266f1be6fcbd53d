"""A season's table as a spreadsheet."""

from tournaments.events.exporting.exports import Export
from tournaments.files.tables.spreadsheets import CSV_TYPE, XLSX_TYPE, Cell, write_csv, write_xlsx
from tournaments.seasons.models import Season
from tournaments.seasons.table import Table, table_of

FORMATS = ("csv", "xlsx")


def export_season(season: Season, format: str) -> Export:
    table = table_of(season)
    if format == "csv":
        return Export(f"{season.slug}.csv", CSV_TYPE, write_csv(_standings(table)))
    sheets = {"Table": _standings(table), "Results": _results(table)}
    return Export(f"{season.slug}.xlsx", XLSX_TYPE, write_xlsx(sheets))


def _standings(table: Table) -> list[list[Cell]]:
    """The events' columns hold all that was earned, so they add up to `points` and `dropped` together."""
    events = table.played
    rows: list[list[Cell]] = [
        ["rank", "player", "points", "events", "dropped", *(f"{x.date} {x.name}" for x in events)]
    ]
    for line in table.lines:
        earned = {event: result.points for event, result in line.results.items()}
        dropped = sum(earned.values()) - line.points
        rows.append([line.rank, line.player, line.points, line.events, dropped, *(earned.get(x.pk) for x in events)])
    return rows


def _results(table: Table) -> list[list[Cell]]:
    header = "player event date place wins losses draws for_matches for_place for_attending points counts"
    rows: list[list[Cell]] = [[*header.split()]]
    events = {event.pk: event for event in table.events}
    for line in table.lines:
        for pk, result in line.results.items():
            event, finish, counts = events[pk], result.finish, "yes" if result.counts else "no"
            record = finish.place, finish.wins, finish.losses, finish.draws
            rows.append([line.player, event.name, str(event.date), *record, *result.parts, result.points, counts])
    return rows
