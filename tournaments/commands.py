"""What the `topcut` commands share."""

import tempfile
from pathlib import Path

from django.conf import settings
from django.core.files import locks
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor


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


def open_data_folder() -> Path:
    """Create the data folder, for its owner's eyes only, and check that it can be written."""
    folder: Path = settings.DATA_FOLDER
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as fault:
        reason = "It is a file" if isinstance(fault, FileExistsError) else fault.strerror
        raise UnreadableInput(
            f"Cannot write to the data folder {folder}: {reason}. Set TOPCUT_DATA to a folder that you can write to."
        ) from None
    return folder


def open_site() -> None:
    """Create the data folder and migrate the database, if either is needed."""
    with (open_data_folder() / "migrate.lock").open("w") as lock:
        # Two commands may start together on a new folder. Closing the file lets the second one go on.
        locks.lock(lock, locks.LOCK_EX)
        try:
            executor = MigrationExecutor(connection)
        except DatabaseError as fault:
            raise UnreadableInput(f"Cannot open the database {connection.settings_dict['NAME']}: {fault}") from None
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, skip_checks=True)
