"""Queries that are compiled once.

Django spends several times longer on building a query than the database does on answering it. That decides how
many players a site can serve at once, so the queries behind the pages that a whole room opens are written this way.
"""

from collections.abc import Callable, Sequence
from functools import cache, wraps
from typing import Any, Generic, ParamSpec, TypeVar

from django.apps import apps
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Model, QuerySet
from django.db.models.query import get_related_populators

P = ParamSpec("P")
Row = TypeVar("Row")


def prepared(query: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """Make a function that returns a query set return its rows: models, or the tuples of a `values_list`.

    The function runs once, with stand-ins for its arguments. So it may only compare them with columns for equality,
    and they must be integers or strings, given by position. `select_related`, `only` and `annotate` work;
    `prefetch_related` does not.
    """

    @cache
    def compiled(count: int, vendor: str) -> _Compiled[Row]:
        build: Callable[..., QuerySet[Any, Row]] = query
        return _Compiled(build(*map(_Argument, range(count))))

    @wraps(query)
    def rows(*args: P.args, **kwargs: P.kwargs) -> list[Row]:
        assert not kwargs
        connection = connections[DEFAULT_DB_ALIAS]
        return compiled(len(args), connection.vendor).rows(connection, args) if all(map(_can_be_stored, args)) else []

    return rows


def update_row(row: Model, *fields: str, **raised_by: int) -> None:
    """Store those fields of a row, and add to its counters in the database alone."""
    connection = connections[DEFAULT_DB_ALIAS]
    stored, sql = _update_of(row._meta.label, fields, tuple(raised_by))
    values = [field.get_db_prep_save(getattr(row, field.attname), connection) for field in stored]
    with connection.cursor() as cursor:
        cursor.execute(sql, [*values, *raised_by.values(), row.pk])


@cache
def _update_of(label: str, fields: tuple[str, ...], counters: tuple[str, ...]) -> tuple[list[Any], str]:
    quote, meta = connections[DEFAULT_DB_ALIAS].ops.quote_name, apps.get_model(label)._meta
    stored = [meta.get_field(name) for name in fields]
    changes = [f"{quote(field.column)} = %s" for field in stored]
    changes += [f"{column} = {column} + %s" for column in (quote(meta.get_field(name).column) for name in counters)]
    return stored, f"UPDATE {quote(meta.db_table)} SET {', '.join(changes)} WHERE {quote(meta.pk.column)} = %s"


def first(rows: Sequence[Row]) -> Row | None:
    return rows[0] if rows else None


def _can_be_stored(value: object) -> bool:
    """What a database would refuse to compare equals nothing in it."""
    if isinstance(value, str):
        return "\0" not in value and (value.isascii() or not any("\ud800" <= each <= "\udfff" for each in value))
    assert isinstance(value, int)
    return abs(value) < 2**63


class _Argument(Expression):
    def __init__(self, position: int) -> None:
        super().__init__()
        self.position = position

    def as_sql(self, compiler: object, connection: object) -> tuple[str, Any]:
        return "%s", [self]


class _Compiled(Generic[Row]):
    def __init__(self, queryset: QuerySet[Any, Row]) -> None:
        # This follows Django's own `ModelIterable`, with all that does not depend on the rows done beforehand.
        compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.params = compiler.as_sql()
        columns = [column for column, _, _ in compiler.select[: compiler.col_count]]
        self.converters = list(compiler.get_converters(columns).items())
        self.model: Any = queryset.model if queryset.query.default_cols else None
        if self.model:
            own = compiler.klass_info["select_fields"]
            self.own = slice(own[0], own[-1] + 1)
            self.names = [column.target.attname for column in columns[self.own]]
            populators: Any = get_related_populators  # Its stubs are those of a later Django.
            self.related = populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)
            self.annotations = list(compiler.annotation_col_map.items())

    def rows(self, connection: Any, args: Sequence[object]) -> list[Row]:
        params = [args[each.position] if isinstance(each, _Argument) else each for each in self.params]
        with connection.cursor() as cursor:
            if connection.vendor == "postgresql":
                # Django's own cursor writes the arguments into the text, so the server would plan each query anew.
                cursor.cursor = connection.Database.Cursor(connection.connection)
            cursor.execute(self.sql, params)
            found = list(map(list, cursor.fetchall()))
        for row in found:
            for place, (converters, column) in self.converters:
                for convert in converters:
                    row[place] = convert(row[place], column, connection)
        make: Any = self._instance if self.model else tuple
        return list(map(make, found))

    def _instance(self, row: list[Any]) -> Any:
        instance = self.model.from_db(DEFAULT_DB_ALIAS, self.names, row[self.own])
        for related in self.related:
            related.populate(row, instance)
        for name, place in self.annotations:
            setattr(instance, name, row[place])
        return instance
