"""SQLite's write-ahead log, which holds a second copy of all that was written since it was last emptied."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.db import connection

MOST_BYTES = 16 * 2**20
# Writers wait while it is being emptied, so a reader that takes longer than this is not waited for.
PATIENCE_SECONDS = 0.2


def is_long() -> bool:
    log = Path(f"{connection.settings_dict['NAME']}-wal")
    return connection.vendor == "sqlite" and log.exists() and log.stat().st_size > MOST_BYTES


def empty_if_long() -> None:
    """SQLite does this by itself only at a moment when nobody reads, which a busy site may not have."""
    if is_long() and not connection.in_atomic_block:
        with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=PATIENCE_SECONDS)) as own:
            own.execute("PRAGMA wal_checkpoint(TRUNCATE)")
