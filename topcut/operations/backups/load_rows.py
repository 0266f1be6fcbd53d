"""Filling an emptied database from a backup: migrate to where it was made, load its rows, and migrate on."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Annotated, Any, Literal
from uuid import UUID

import msgspec
from django.db import DataError, IntegrityError, models
from django.db.backends.base.base import BaseDatabaseWrapper as Database

from topcut.operations.backups import schema
from topcut.operations.backups.format import Backup, Line, Table, UnreadableBackup

Field = models.Field[Any, Any]

# How a value is written, by its field's class. The first that fits counts, and any other field is text.
_WRITTEN_AS: dict[type, Any] = {
    models.BooleanField: bool,
    models.IntegerField: int,
    models.DurationField: int,
    models.FloatField: float | Literal["inf", "-inf", "nan"],
    models.DecimalField: Decimal,
    models.DateTimeField: Annotated[datetime, msgspec.Meta(tz=True)],
    models.DateField: date,
    models.TimeField: time,
    models.UUIDField: UUID,
    models.BinaryField: bytes,
}
# In JSON text, each escape in turn. Group 1 is a NUL or half of a surrogate pair, which PostgreSQL cannot hold.
_ESCAPE = re.compile(r"\\ud[89ab]..\\ud[c-f]..|(\\u0000|\\ud[89a-f]..)|\\.", re.IGNORECASE)


def migrations_of(backup: Backup) -> frozenset[schema.Migration]:
    return frozenset((app, name) for app, names in backup.header.migrations.items() for name in names)


def check(backup: Backup) -> None:
    """Refuse a backup that this release cannot load, without touching the database."""
    if unknown := sorted(migrations_of(backup) - schema.known_migrations()):
        raise UnreadableBackup(
            backup.path,
            f"is from a newer release ({backup.header.release}), which has the migration {'.'.join(unknown[0])}. "
            "Upgrade Topcut first.",
        )
    expected = {
        name: sorted(field.column or "" for field in model._meta.local_concrete_fields)
        for name, model in schema.models_at(migrations_of(backup)).items()
    }
    for table in backup.tables:
        if expected.pop(table.table, None) != sorted(table.columns):
            raise backup.damaged(f"its table {table.table} is not as its migrations made it")
    if expected:
        raise backup.damaged(f"it lacks the table {min(expected)}")


def load(backup: Backup, used_ids: Mapping[str, int]) -> Counter[str]:
    """Call it in `changing_schema`. Returns, by column, how many values had a character replaced."""
    database = schema.main_database()
    migrations = migrations_of(backup)
    schema.migrate_to(migrations)
    by_table = schema.models_at(migrations)
    with database.cursor() as cursor:
        # A migration may have added rows, which the backup has too.
        for name in by_table:
            cursor.execute(f"DELETE FROM {database.ops.quote_name(name)}")
    mended: Counter[str] = Counter()
    try:
        for table, lines in backup.read():
            fields = {field.column: field for field in by_table[table.table]._meta.local_concrete_fields}
            reader = _RowReader(backup, database, table, [fields[column] for column in table.columns], mended)
            _insert(database, table, map(reader.read, lines))
            if number := max(table.last_id or 0, used_ids.get(table.table, 0)):
                schema.set_last_id(database, table.table, number)
        database.check_constraints()
    except (DataError, IntegrityError) as fault:
        cause = " ".join(str(fault).split()).rstrip(".")
        raise UnreadableBackup(backup.path, f"holds a row that the database refuses: {cause}.") from None
    schema.migrate()
    return mended


def _insert(database: Database, table: Table, rows: Iterator[list[Any]]) -> None:
    quote = database.ops.quote_name
    target = f"{quote(table.table)} ({', '.join(map(quote, table.columns))})"
    with database.cursor() as cursor, database.wrap_database_errors:
        if database.vendor == "sqlite":
            # Past Django's cursor, which would keep every row in memory.
            marks = ", ".join("?" * len(table.columns))
            database.connection.executemany(f"INSERT INTO {target} VALUES ({marks})", rows)
        else:
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
            cursor.execute(f"ANALYZE {quote(table.table)}")


class _RowReader:
    """From a line of one table to the values that this database takes."""

    def __init__(
        self, backup: Backup, database: Database, table: Table, fields: list[Field], mended: Counter[str]
    ) -> None:
        self._backup, self._database, self._table, self._mended = backup, database, table, mended
        fields = [_stored_as(field) for field in fields]
        kinds = [self._kind(field) for field in fields]
        self._decode = msgspec.json.Decoder(tuple[*(kind | None for kind in kinds)]).decode  # type: ignore[misc]
        steps = map(self._step, fields, table.columns)
        self._steps = [(position, step) for position, step in enumerate(steps) if step]

    def read(self, line: Line) -> list[Any]:
        try:
            row = list(self._decode(line[1]))
            for position, step in self._steps:
                if row[position] is not None:
                    row[position] = step(row[position])
        except (ValueError, OverflowError) as fault:
            cause = re.sub(r" - at `\$\[(\d+)\]`", lambda at: f" in {self._table.columns[int(at[1])]}", str(fault))
            raise UnreadableBackup(
                self._backup.path,
                f"has a row of {self._table.table} on line {line[0]} that {self._database.display_name} cannot hold: "
                f"{cause}.",
            ) from None
        return row

    def _kind(self, field: Field) -> Any:
        if isinstance(field, models.IntegerField):
            # SQLite checks no ranges, so there a small integer may be large.
            low, high = self._database.ops.integer_field_range(field.get_internal_type())
            return Annotated[int, msgspec.Meta(ge=low, le=high)]
        if isinstance(field, models.CharField) and self._database.vendor != "sqlite":
            return Annotated[str, msgspec.Meta(max_length=field.max_length)]
        return next((kind for parent, kind in _WRITTEN_AS.items() if isinstance(field, parent)), str)

    def _step(self, field: Field, column: str) -> Callable[[Any], object] | None:
        database = self._database
        match field:
            case models.DurationField():
                return lambda number: field.get_db_prep_value(timedelta(microseconds=number), database)
            case models.FloatField():
                return float
            case models.DateField() | models.TimeField() | models.DecimalField() | models.UUIDField():
                return lambda value: field.get_db_prep_value(value, database)
            case models.JSONField() if database.vendor != "sqlite":
                return lambda text: self._noted(column, text, _without_bad_escapes(text))
            case models.CharField() | models.TextField() if database.vendor != "sqlite":
                return lambda text: self._noted(column, text, text.replace("\0", "\ufffd"))
        return None

    def _noted(self, column: str, text: str, mended: str) -> str:
        if mended != text:
            self._mended[f"{self._table.table}.{column}"] += 1
        return mended


def _stored_as(field: Field) -> Field:
    return _stored_as(field.target_field) if isinstance(field, models.ForeignKey) else field


def _without_bad_escapes(text: str) -> str:
    return _ESCAPE.sub(lambda escape: r"\ufffd" if escape[1] else escape[0], text) if r"\u" in text else text
