"""An event read from a file, in the terms of the rules."""

from dataclasses import replace

from tournaments.files.recorded import RecordedEvent, RecordedTable
from tournaments.rules.errors import PairingError
from tournaments.rules.standings.matches import Match, Participant
from tournaments.rules.standings.ranking import STANDINGS_PRESETS, Standing, Standings, StandingsSettings
from tournaments.rules.standings.scoring import DOUBLE_SIDED, SINGLE_SIDED, Scoring

FOR_PODS = StandingsSettings(tiebreakers=("omw",), floor="0")


def scoring_of(event: RecordedEvent) -> Scoring:
    """Raises `SettingsError` if the file's own settings are not possible."""
    usual = {"best-of": Scoring(), "double-sided": DOUBLE_SIDED}.get(event.kind, SINGLE_SIDED)
    return Scoring.from_json({**usual.to_json(), "best_of": event.best_of, **event.points})


def standings_settings_of(event: RecordedEvent) -> StandingsSettings:
    usual = FOR_PODS if event.kind == "pods" else STANDINGS_PRESETS["sos" if event.sides else "omw"]
    return StandingsSettings.from_json(usual.to_json() | event.tiebreaking)


def lots_of(event: RecordedEvent) -> dict[str, int]:
    """Numbers that break full ties as the file's own standings did, or else by name."""
    players = sorted(event.players, key=lambda player: (player.rank is None, player.rank, player.name))
    return {player.name: lot for lot, player in enumerate(players)}


def participants_of(table: RecordedTable, scoring: Scoring) -> tuple[Participant[str], ...]:
    """The rows of a finished table. Points that the file gives stand as recorded."""
    first, *others = table.seats
    if table.double_loss:
        rows = scoring.loss_for(*(seat.player for seat in table.seats))
    elif len(others) > 1:
        winner = max(table.seats, key=lambda seat: seat.wins)
        drawn = [seat.player for seat in table.seats if seat.draws] or None
        rows = scoring.pod([seat.player for seat in table.seats], winner.player if winner.wins else None, drawn)
    elif others:
        second = others[0]
        rows = scoring.duel(
            (first.player, second.player), first.wins, second.wins, first.draws, (first.side, second.side)
        )
        if table.winner:
            rows = tuple(
                replace(row, points=scoring.win if row.player == table.winner else scoring.loss) for row in rows
            )
    elif first.wins:
        rows = (Participant(first.player, first.wins, first.draws, scoring.bye),)
    elif first.draws:
        rows = (Participant(first.player, 0, first.draws, scoring.points(0, 0, first.draws)),)
    else:
        rows = scoring.loss_for(first.player)
    return tuple(
        row if seat.points is None else replace(row, points=seat.points)
        for row, seat in zip(rows, table.seats, strict=True)
    )


def matches_of(event: RecordedEvent) -> list[Match[str]]:
    """The finished Swiss matches, with players by name."""
    scoring = scoring_of(event)
    return [
        Match(number, participants_of(table, scoring))
        for number, tables in enumerate(event.rounds, 1)
        for table in tables
        if table.finished
    ]


def standings_of(event: RecordedEvent, settings: StandingsSettings) -> list[Standing[str]]:
    """Of the rounds that the file's own standings count. The disqualified come last."""
    gone = [player.name for player in event.players if player.dropped or player.disqualified]
    table = Standings(
        lots_of(event), matches_of(event), scoring_of(event), settings, through_round=event.closed_rounds, dropped=gone
    )
    out = {player.name for player in event.players if player.disqualified}
    return [
        replace(row, rank=rank) for rank, row in enumerate(sorted(table.rows, key=lambda row: row.player in out), 1)
    ]


def players_to_pair(event: RecordedEvent) -> list[str]:
    """The players of the last Swiss round, or everyone before the first. All results must be in."""
    if open_tables := [table for tables in event.rounds for table in tables if not table.finished]:
        lines = (f"{table.place}: {' against '.join(seat.player for seat in table.seats)}" for table in open_tables)
        raise PairingError("\n".join(["The next round cannot be paired until these have a result:", *lines]))
    if not event.rounds:
        return [player.name for player in event.players]
    # Only Topcut's own table says who has left since. Elsewhere the mark may date from a later round than the file's.
    gone = {each.name for each in event.players if (each.dropped or each.disqualified) and event.layout == "topcut"}
    return [seat.player for table in event.rounds[-1] for seat in table.seats if seat.player not in gone]
