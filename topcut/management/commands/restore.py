from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from topcut.management.base import TopcutCommand
from topcut.operations.backups.format import open_backup
from topcut.operations.backups.restore import restore


class Command(TopcutCommand):
    help = "Bring a site back from a backup, into SQLite or PostgreSQL. The site must be stopped."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="made by `topcut backup`")
        parser.add_argument("--replace", action="store_true", help="replace a site that has data, backing it up first")

    def handle(self, *, file: Path, replace: bool, **options: Any) -> None:
        with open_backup(file) as backup:
            remarks = restore(backup, replace=replace)
        self.stdout.write(f"Restored {backup.rows:,} rows, as they were at {backup.header.made:%Y-%m-%d %H:%M} UTC.")
        for remark in remarks:
            self.stdout.write(remark)
