"""Keeping commands out of each other's way: migrating and restoring wait their turn, and need the site stopped."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.core.files import locks
from django.db import Error

from topcut.operations.backups.schema import main_database

# PostgreSQL names a lock by a number.
SCHEMA_LOCK = int.from_bytes(b"topcut")
# How long a process that has just been stopped may take to let go of the database.
LEAVING_SECONDS = 2


@contextmanager
def schema_lock(*, alone: bool) -> Iterator[None]:
    """Held alone while tables change, and shared by commands that must not see that half done."""
    database, kind = main_database(), "" if alone else "_shared"
    # Two commands cannot both turn a new SQLite file to write-ahead logging.
    alone = alone or (database.vendor == "sqlite" and not Path(database.settings_dict["NAME"]).exists())
    with (settings.DATA_FOLDER / "migrate.lock").open("a") as file:
        locks.lock(file, locks.LOCK_EX if alone else locks.LOCK_SH)
        if database.vendor == "sqlite":
            yield
            return
        # The other command may be on another machine.
        with database.cursor() as cursor:
            cursor.execute(f"SELECT pg_advisory_lock{kind}(%s)", [SCHEMA_LOCK])
        try:
            yield
        finally:
            # A broken connection has lost its lock already.
            with suppress(Error), database.cursor() as cursor:
                cursor.execute(f"SELECT pg_advisory_unlock{kind}(%s)", [SCHEMA_LOCK])


@contextmanager
def serving() -> Iterator[None]:
    """Marks the data folder as a running site's. The system takes the mark away however the process ends."""
    with (settings.DATA_FOLDER / "serve.lock").open("a") as file:
        locks.lock(file, locks.LOCK_SH)
        yield


def site_is_running() -> bool:
    """Whether `serve` has this data folder, or a web server or worker that runs by itself has the database open."""
    with (settings.DATA_FOLDER / "serve.lock").open("a") as file:
        if not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB):
            return True
    return _others_on_sqlite() if main_database().vendor == "sqlite" else _others_on_postgresql()


def _others_on_sqlite() -> bool:
    database = main_database()
    database.close()
    try:
        with closing(sqlite3.connect(database.settings_dict["NAME"], timeout=LEAVING_SECONDS)) as probe:
            probe.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    except sqlite3.DatabaseError as fault:
        return fault.sqlite_errorname.startswith("SQLITE_BUSY")
    return False


def _others_on_postgresql() -> bool:
    # Tools such as psql give their names.
    query = """
        SELECT 1 FROM pg_stat_activity
        WHERE datname = current_database() AND usename = current_user AND pid <> pg_backend_pid()
        AND backend_type = 'client backend' AND application_name = current_setting('application_name')
    """
    deadline = time.monotonic() + LEAVING_SECONDS
    with main_database().cursor() as cursor:
        while time.monotonic() < deadline:
            cursor.execute(query)
            if not cursor.fetchone():
                return False
            time.sleep(0.1)
    return True
