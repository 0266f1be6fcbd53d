from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.template.defaultfilters import filesizeformat

from topcut.management.base import TopcutCommand, UnreadableInput, database_as_it_is
from topcut.operations.backups import schema
from topcut.operations.backups.format import is_backup
from topcut.operations.backups.save_backup import save


class Command(TopcutCommand):
    help = "Write everything that the site stores to one file. The site may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="a new file, or an earlier backup to replace")

    def handle(self, *, file: Path, **options: Any) -> None:
        if file.exists() and not file.is_file():
            raise UnreadableInput(f"{file} is not a file. Name one, such as site.topcut.")
        is_taken = file.exists() and file.stat().st_size > 0
        if is_taken and not is_backup(file):
            raise CommandError(f"{file} exists and is not a backup, so it was left alone. Choose another name.")
        with database_as_it_is(alone=False):
            database = schema.main_database()
            if not schema.has_data(database, schema.site_tables(database)):
                # Most likely a scheduled job that lacks the site's environment.
                empty = f"The site in {settings.DATA_FOLDER} has no data. Check TOPCUT_DATA and DATABASE_URL."
                if is_taken:
                    raise CommandError(f"{empty} The backup in {file} was left alone.")
                self.stderr.write(empty)
            try:
                rows = save(file.resolve())
            except OSError as fault:
                raise UnreadableInput(f"Cannot write {file}: {fault.strerror}.") from None
        size = filesizeformat(file.stat().st_size).replace("\N{NO-BREAK SPACE}", " ")
        self.stdout.write(f"Backed up {rows:,} rows to {file} ({size}).")
