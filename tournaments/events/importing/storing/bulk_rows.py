"""Writing many rows at once, where a model instance for each would take most of an import's time."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from django.db import connection
from django.db.models import Model

from tournaments.jobs.pacing import batches

Row = TypeVar("Row", bound=Model)
BATCH = 500
MOST_VALUES = 999  # in one statement, on any SQLite


def insert_rows(model: type[Model], names: Sequence[str], rows: Iterable[tuple[object, ...]]) -> None:
    """Each row has the values of the named fields, as the database takes them. Other fields get their defaults."""
    fields = {field.name: field for field in model._meta.fields if not field.primary_key}
    named = [fields.pop(name) for name in names]
    defaults = tuple(field.get_db_prep_save(field.get_default(), connection) for field in fields.values())
    columns = [connection.ops.quote_name(str(field.column)) for field in (*named, *fields.values())]
    insert = f"INSERT INTO {connection.ops.quote_name(model._meta.db_table)} ({', '.join(columns)}) VALUES "
    places = f"({', '.join(['%s'] * len(columns))})"
    with connection.cursor() as cursor:
        for batch in batches(rows, MOST_VALUES // len(columns)):
            values: list[Any] = [value for row in batch for value in row + defaults]
            cursor.execute(insert + ", ".join([places] * len(batch)), values)


def update_rows(model: type[Row], rows: Sequence[Row], names: list[str]) -> None:
    """`bulk_update` builds an expression for each value, which takes ten times as long."""
    model._default_manager.bulk_create(rows, BATCH, update_conflicts=True, unique_fields=["pk"], update_fields=names)
