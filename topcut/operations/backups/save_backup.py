"""Taking a backup, of one moment, while the site goes on."""

import os
from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from importlib import metadata
from itertools import count
from pathlib import Path

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.utils import timezone
from django.utils.crypto import salted_hmac

from topcut.operations.backups import format, schema
from topcut.operations.backups.atomic_file import replacing


def save(path: Path) -> int:
    """Write a backup of the database at whatever migration it stands. Returns the number of rows."""
    with replacing(path) as file, _snapshot() as database:
        migrations = defaultdict(list)
        for app, name in sorted(schema.applied_migrations(database)):
            migrations[app].append(name)
        header = format.Header(
            topcut_backup=format.VERSION,
            release=metadata.version("topcut"),
            made=timezone.now(),
            migrations=migrations,
            key_check=key_check(),
            files={each.name: each.read_text(encoding="utf-8") for each in kept_files()},
        )
        with closing(_tables(database)) as tables:
            return format.write(file, header, tables)


def own_backup_path(occasion: str) -> Path:
    """A new name in the data folder. The names of one occasion sort by age."""
    folder: Path = settings.DATA_FOLDER / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    stem = f"{occasion}-{timezone.now():%Y%m%d-%H%M%S}"
    names = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
    return next(folder / f"{name}.topcut" for name in names if not any(folder.glob(f"{name}.*")))


def key_is_in_environment() -> bool:
    return bool(os.environ.get("TOPCUT_SECRET_KEY"))


def key_check() -> str:
    """Tells whether two sites have the same secret key, without giving it away."""
    return salted_hmac("backup", "", algorithm="sha256").hexdigest()[:16]


def kept_files() -> list[Path]:
    files = [path for path in sorted(settings.DATA_FOLDER.iterdir()) if format.KEPT_FILE.fullmatch(path.name)]
    # An owner who keeps the key in the environment has chosen to keep it out of files.
    return [path for path in files if path.name != "secret-key" or not key_is_in_environment()]


@contextmanager
def _snapshot() -> Iterator[Database]:
    # A connection of its own, since the site's transactions on SQLite begin by taking the writers' lock.
    with closing(connections.create_connection(DEFAULT_DB_ALIAS)) as database:
        with database.cursor() as cursor:
            if database.vendor == "sqlite":
                cursor.execute("BEGIN DEFERRED")
            else:
                cursor.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
                cursor.execute("SET LOCAL statement_timeout = 0")
        yield database


def _tables(database: Database) -> Generator[tuple[format.Table, Iterator[Sequence[object]]]]:
    quote = database.ops.quote_name
    for name in schema.site_tables(database):
        columns = schema.columns_of(database, name)
        with database.cursor() as cursor:
            key = database.introspection.get_primary_key_columns(cursor, name) or columns[:1]
        wanted = "WHERE 1 = 0" if name.startswith(schema.WORKING_PREFIX) else f"ORDER BY {', '.join(map(quote, key))}"
        table = format.Table(name, columns, schema.last_id(database, name))
        with closing(_rows(database, f"SELECT * FROM {quote(name)} {wanted}")) as rows:
            yield table, rows


def _rows(database: Database, query: str) -> Generator[Sequence[object]]:
    """A row at a time, since one row may hold a whole card catalogue."""
    with database.cursor() as cursor, database.wrap_database_errors:
        yield from cursor.execute(query) if database.vendor == "sqlite" else cursor.stream(query)
