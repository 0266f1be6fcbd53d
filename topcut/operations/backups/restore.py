"""Putting a backup in place of the site, in one transaction, so that nothing of the site that was shows through."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import redis
from django.conf import settings
from django.core.management import CommandError
from django.db.backends.base.base import BaseDatabaseWrapper as Database

from topcut.operations.backups import load_rows, save_backup, schema
from topcut.operations.backups.atomic_file import replacing
from topcut.operations.backups.format import Backup
from topcut.operations.backups.locks import schema_lock, site_is_running
from topcut.operations.data_folder import open_data_folder
from tournaments.jobs.pacing import batches
from tournaments.notifications.services import abandon_pending

# An open page or a program holds these numbers, and takes an equal one to mean that nothing has changed.
COUNTERS = {
    "events_event": ("revision", "version", "bulletin"),
    "events_entry": ("stamp",),
    "events_round": ("version",),
    "events_match": ("version", "stamp"),
    "play_livegame": ("version", "rewound"),
}


def restore(backup: Backup, *, replace: bool) -> list[str]:
    """Returns what the owner should be told."""
    load_rows.check(backup)
    open_data_folder()
    database = schema.main_database()
    with schema_lock(alone=True):
        if site_is_running():
            raise CommandError("The site is running, or another program has its database open. Stop it first.")
        # The files are written before the transaction commits, and take their names once it has.
        with ExitStack() as files, _damage_set_aside(database, replace=replace) as remarks, schema.changing_schema():
            tables = schema.site_tables(database)
            with _kept(database, tables, replace=replace) as kept:
                remarks += kept
                remarks += _replace_tables(database, tables, backup)
                if unsent := abandon_pending():
                    remarks.append(f"Notices that were waiting then will not be sent: {unsent:,}.")
                _forget_cached_pages()
                for name, text in backup.header.files.items():
                    files.enter_context(replacing(settings.DATA_FOLDER / name)).write(text.encode())
        for path in settings.DATA_FOLDER.glob("demo-*-password"):
            if path.name not in backup.header.files:
                path.unlink()
    return remarks + _about_the_key(backup)


@contextmanager
def _damage_set_aside(database: Database, *, replace: bool) -> Iterator[list[str]]:
    """A damaged SQLite file can be neither backed up nor emptied, so it is moved, and moved back on a failure."""
    path = Path(database.settings_dict["NAME"])
    if database.vendor != "sqlite" or _is_sound(path):
        yield []
        return
    if not replace:
        raise CommandError(f"The database {path} is damaged. With --replace, it is set aside and the backup restored.")
    aside = save_backup.own_backup_path("damaged").with_suffix(".sqlite3")
    moves = [(Path(f"{path}{ending}"), Path(f"{aside}{ending}")) for ending in ("-wal", "-shm", "")]
    for source, target in moves:
        if source.exists():
            source.rename(target)
    try:
        yield [f"The damaged database is kept as {aside}."]
    except BaseException:
        database.close()
        for source, target in moves:
            target.replace(source) if target.exists() else source.unlink(missing_ok=True)
        raise


def _is_sound(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path)) as database:
            return bool(database.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
    except sqlite3.DatabaseError as fault:
        if fault.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return False
        raise CommandError(f"Cannot open the database {path}: {fault}", returncode=2) from None


@contextmanager
def _kept(database: Database, tables: list[str], *, replace: bool) -> Iterator[list[str]]:
    """Back up a site that has data. From here on, nobody else can write to it."""
    if tables and database.vendor == "postgresql":
        with database.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {', '.join(map(database.ops.quote_name, tables))} IN EXCLUSIVE MODE")
    if not schema.has_data(database, tables):
        yield []
        return
    if not replace:
        raise CommandError(
            "This site has data, so nothing was restored. Add --replace to back it up and replace it, "
            "or set TOPCUT_DATA or DATABASE_URL to a new place."
        )
    try:
        save_backup.save(path := save_backup.own_backup_path("before-restoring"))
    except OSError as fault:
        message = f"Nothing was restored, because backing up the present site failed: {fault.strerror}."
        raise CommandError(message, returncode=2) from None
    try:
        yield [f"The site that it replaced is kept as {path}."]
    except BaseException:
        path.unlink()
        raise


def _replace_tables(database: Database, tables: list[str], backup: Backup) -> list[str]:
    # An id that the replaced site gave out is not given again, so that an old form cannot reach another match.
    used_ids = {table: schema.last_id(database, table) or 0 for table in tables if schema.is_for_data(table)}
    with _counters_moved_on(database, tables):
        names = [database.ops.quote_name(table) for table in (*tables, schema.HISTORY)]
        with database.cursor() as cursor:
            # PostgreSQL drops tables that point at each other only together, and SQLite only one by one.
            for group in names if database.vendor == "sqlite" else [", ".join(names)]:
                cursor.execute(f"DROP TABLE IF EXISTS {group}")
        mended = load_rows.load(backup, used_ids)
    return [
        f"PostgreSQL cannot hold a NUL or a broken character, so U+FFFD stands for it in {count:,} of {column}."
        for column, count in mended.items()
    ]


@contextmanager
def _counters_moved_on(database: Database, tables: list[str]) -> Iterator[None]:
    """A counter that the backup would turn back goes one past the replaced site's instead."""
    # The replaced site may be of another release.
    counted = {
        table: [column for column in schema.columns_of(database, table) if column in COUNTERS[table]]
        for table in COUNTERS.keys() & tables
    }
    with database.cursor() as cursor:
        for table, columns in counted.items():
            cursor.execute(f"CREATE TEMPORARY TABLE was_{table} AS SELECT {', '.join(['id', *columns])} FROM {table}")
    yield
    with database.cursor() as cursor:
        for table, columns in counted.items():
            for column in columns:
                cursor.execute(
                    f"UPDATE {table} SET {column} = was.{column} + 1 FROM was_{table} AS was "
                    f"WHERE was.id = {table}.id AND was.{column} > {table}.{column}"
                )
            cursor.execute(f"DROP TABLE was_{table}")


def _forget_cached_pages() -> None:
    """Without Redis, the cache ended with the site's processes. Django's `clear` would take others' keys too."""
    cache = settings.CACHES["default"]
    if "Redis" not in cache["BACKEND"]:
        return
    try:
        with redis.from_url(cache["LOCATION"], **cache["OPTIONS"]) as client:
            for batch in batches(client.scan_iter(f"{cache['KEY_PREFIX']}:*", count=1000), 1000):
                client.delete(*batch)
    except (redis.RedisError, ValueError) as fault:
        message = f"Nothing was restored, because the cache that REDIS_URL names could not be emptied: {fault}"
        raise CommandError(message, returncode=2) from None


def _about_the_key(backup: Backup) -> list[str]:
    has_key = "secret-key" in backup.header.files
    if (has_key and not save_backup.key_is_in_environment()) or backup.header.key_check == save_backup.key_check():
        return []
    source = f"the key in {settings.DATA_FOLDER / 'secret-key'}" if has_key else "the value that it had then"
    return [f"The secret key differs from the backup's, which signs everyone out. Set TOPCUT_SECRET_KEY to {source}."]
