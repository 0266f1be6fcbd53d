import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from topcut.management.base import TopcutCommand, UnreadableInput
from topcut.management.event_files import FILE_HELP, add_encoding, in_columns, load_event
from tournaments.rules import TIEBREAKER_NAMES, SettingsError, StandingsSettings, standings_settings_of
from tournaments.rules.recorded import standings_of


class Command(TopcutCommand):
    help = "Print the Swiss standings of an event's file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help=FILE_HELP)
        parser.add_argument(
            "--floor", choices=["1/3", "0.33", "0.25"], help="the least that a rate counts as (default: 1/3)"
        )
        parser.add_argument("--raw-gw", action="store_true", help="do not floor a player's own game-win rate")
        parser.add_argument(
            "--freeze-after", metavar="N", type=int, help="whoever stops by round N keeps that round's tiebreakers"
        )
        add_encoding(parser)
        parser.add_argument("--json", action="store_true", help="print JSON, with rates unrounded")

    def handle(self, *args: Any, **options: Any) -> None:
        event = load_event(options["file"], self.stderr, options["encoding"])
        told = {name: options[name] for name in ("floor", "raw_gw", "freeze_after")}
        try:
            # A file's own settings hold, but for those that the flags give.
            chosen = {name: value for name, value in told.items() if value is not None and value is not False}
            settings = StandingsSettings.from_json(standings_settings_of(event).to_json() | chosen)
            rows, tiebreakers = standings_of(event, settings), settings.tiebreakers
        except SettingsError as error:
            raise UnreadableInput(str(error)) from None

        if options["json"]:
            listed = [{"rank": row.rank, "player": row.player, "points": row.points, **row.tiebreakers} for row in rows]
            self.stdout.write(json.dumps(listed, default=float))
            return
        style = ".4f" if "sos" in tiebreakers else ".2%"
        lines = [["Rank", "Player", "Points", "W-L-D", *(TIEBREAKER_NAMES[name][0] for name in tiebreakers)]]
        for row in rows:
            figures = (format(float(value), style) for value in row.tiebreakers.values())
            lines.append([str(row.rank), row.player, str(row.points), f"{row.wins}-{row.losses}-{row.draws}", *figures])
        self.stdout.write(in_columns(lines, left={1}))
