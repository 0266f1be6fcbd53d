from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from analytics.queries.games_table import TYPES, write_games
from topcut.management.arguments import event_at, format_of
from topcut.management.base import TopcutCommand


class Command(TopcutCommand):
    help = "Write an event's games with their card facts, secret or not, for a notebook."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG", help="the event's address: /events/SLUG/")
        parser.add_argument("--out", metavar="FILE", type=Path, required=True, help="a .csv or .parquet file")

    def handle(self, *, slug: str, out: Path, **_: Any) -> None:
        format = format_of(out, TYPES)
        out.write_bytes(write_games(event_at(slug), format))
