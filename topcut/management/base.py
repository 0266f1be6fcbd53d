"""What the `topcut` commands share."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from topcut.operations.backups import schema
from topcut.operations.backups.locks import schema_lock
from topcut.operations.backups.save_backup import own_backup_path, save
from topcut.operations.data_folder import open_data_folder
from tournaments.errors import Refused

BACKUPS_KEPT = 5


class UnreadableInput(CommandError):
    """Input that cannot be read: exit status 2. A plain CommandError is a "no": exit status 1."""

    def __init__(self, message: str) -> None:
        super().__init__(message, returncode=2)


class TopcutCommand(BaseCommand):
    """A command of ours. It stores nothing unless it calls `open_site`."""

    requires_system_checks = ()
    suppressed_base_arguments = {
        "--version",
        "--verbosity",
        "--settings",
        "--pythonpath",
        "--no-color",
        "--force-color",
    }

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except (Refused, PermissionDenied) as refusal:
            raise CommandError(str(refusal)) from None


def open_site() -> None:
    """Create the data folder and migrate the database, if either is needed."""
    with database_as_it_is(alone=False):
        if not _is_behind():
            return
    with migrating(), schema.changing_schema():
        schema.migrate()


@contextmanager
def migrating(*, even_if_current: bool = False) -> Iterator[None]:
    """Keep other commands off the database, and back it up if it has data and migrations to come."""
    with database_as_it_is(alone=True):
        # Asked under this lock, since two commands may start together.
        if _is_behind() or even_if_current:
            database = schema.main_database()
            if schema.has_data(database, schema.site_tables(database)):
                _back_up_before_migrating()
        yield


@contextmanager
def database_as_it_is(*, alone: bool) -> Iterator[None]:
    """Open the database without migrating it, and keep any other command from doing so."""
    open_data_folder()
    database = schema.main_database()
    with ExitStack() as held:
        try:
            held.enter_context(schema_lock(alone=alone))
            schema.applied_migrations(database)
        except DatabaseError as fault:
            raise UnreadableInput(f"Cannot open the database {database.settings_dict['NAME']}: {fault}") from None
        yield


def _is_behind() -> bool:
    applied, known = schema.applied_migrations(schema.main_database()), schema.known_migrations()
    if unknown := sorted(applied - known):
        raise CommandError(
            f"The database is from a newer release, which has the migration {'.'.join(unknown[0])}. Upgrade Topcut, "
            f"or go back with `topcut restore --replace` and a backup from {settings.DATA_FOLDER / 'backups'}."
        )
    return applied != known


def _back_up_before_migrating() -> None:
    try:
        save(path := own_backup_path("before-migrating"))
    except (OSError, DatabaseError) as fault:
        reason = fault.strerror if isinstance(fault, OSError) else fault
        raise UnreadableInput(
            f"The database was not migrated, because backing it up in {settings.DATA_FOLDER / 'backups'} failed: "
            f"{reason}."
        ) from None
    # Not on standard output, which may be a command's JSON.
    print(f"Backed up to {path} before migrating the database.", file=sys.stderr, flush=True)
    older = sorted(set(path.parent.glob("before-migrating-*.topcut")) - {path}, reverse=True)
    for outdated in older[BACKUPS_KEPT - 1 :]:
        outdated.unlink()
