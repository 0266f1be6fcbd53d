import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from topcut.management.commands._event_file import in_columns, load_event
from tournaments.commands import TopcutCommand, UnreadableInput
from tournaments.rules import (
    TIEBREAKER_NAMES,
    SettingsError,
    Standings,
    StandingsSettings,
    lots_of,
    matches_of,
    scoring_of,
    standings_settings_of,
)


class Command(TopcutCommand):
    help = "Print the Swiss standings of a results table or NRTM JSON file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="a results table (CSV, TSV, xlsx) or NRTM JSON")
        parser.add_argument("--floor", choices=["1/3", "0.33"], default="1/3", help="the least that a rate counts as")
        parser.add_argument("--raw-gw", action="store_true", help="do not floor a player's own game-win rate")
        parser.add_argument(
            "--freeze-after", metavar="N", type=int, help="whoever stops by round N keeps that round's tiebreakers"
        )
        parser.add_argument("--json", action="store_true", help="print JSON, with rates unrounded")

    def handle(self, *args: Any, **options: Any) -> None:
        event = load_event(options["file"], self.stderr)
        tiebreakers = standings_settings_of(event).tiebreakers
        try:
            settings = StandingsSettings(tiebreakers, options["floor"], options["raw_gw"], options["freeze_after"])
        except SettingsError as error:
            raise UnreadableInput(str(error)) from None
        rows = Standings(
            lots_of(event), matches_of(event), scoring_of(event), settings, through_round=event.closed_rounds
        ).rows

        if options["json"]:
            listed = [{"rank": row.rank, "player": row.player, "points": row.points, **row.tiebreakers} for row in rows]
            self.stdout.write(json.dumps(listed, default=float))
            return
        style = ".2%" if event.kind == "best-of" else ".4f"
        lines = [["Rank", "Player", "Points", "W-L-D", *(TIEBREAKER_NAMES[name][0] for name in tiebreakers)]]
        for row in rows:
            figures = (format(float(value), style) for value in row.tiebreakers.values())
            lines.append([str(row.rank), row.player, str(row.points), f"{row.wins}-{row.losses}-{row.draws}", *figures])
        self.stdout.write(in_columns(lines, left={1}))
