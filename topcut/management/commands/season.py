import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from topcut.management.base import TopcutCommand, UnreadableInput, open_site
from topcut.management.event_files import in_columns
from tournaments.seasons.exports import export_season
from tournaments.seasons.models import Season
from tournaments.seasons.table import table_of


class Command(TopcutCommand):
    help = "Print a season's points table."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG", help="the season's address: /seasons/SLUG/")
        output = parser.add_mutually_exclusive_group()
        output.add_argument("--json", action="store_true", help="print a list of {rank, player, points, events}")
        output.add_argument("--out", metavar="FILE", type=Path, help="write it as CSV, or as a workbook if .xlsx")

    def handle(self, *, slug: str, out: Path | None, **options: Any) -> None:
        open_site()
        if (season := Season.objects.filter(slug=slug).first() if slug.isprintable() else None) is None:
            raise CommandError(f"There is no season at /seasons/{slug}/.")
        if out:
            try:
                out.write_bytes(export_season(season, "xlsx" if out.suffix.lower() == ".xlsx" else "csv").content)
            except OSError as error:
                raise UnreadableInput(f"{out}: {error.strerror}.") from None
            return
        lines = [line.as_json() for line in table_of(season).lines]
        if options["json"]:
            self.stdout.write(json.dumps(lines))
        else:
            rows = [[*map(str, line.values())] for line in lines]
            self.stdout.write(in_columns([["Rank", "Player", "Points", "Events"], *rows], left={1}))
