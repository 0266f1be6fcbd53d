"""The database as it is, which may be behind or ahead of the code, and moving it from one migration to another."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cache

from django.core.management import call_command
from django.core.management.sql import emit_post_migrate_signal
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

Migration = tuple[str, str]

HISTORY = "django_migrations"
# Attempts at jobs, and files that wait for an import. A backup lists such a table and leaves it empty.
WORKING_PREFIX = "jobs_"
# Migrating, or a mere visit, fills these. A site with nothing else has no data.
BOOKKEEPING = {"auth_permission", "django_content_type", "django_session"}


def main_database() -> Database:
    return connections[DEFAULT_DB_ALIAS]


def applied_migrations(database: Database) -> frozenset[Migration]:
    if HISTORY not in database.introspection.table_names():
        return frozenset()
    with database.cursor() as cursor:
        cursor.execute(f"SELECT app, name FROM {HISTORY}")
        return frozenset(cursor.fetchall())


def known_migrations() -> frozenset[Migration]:
    return frozenset(MigrationLoader(None).graph.nodes)


@cache
def models_at(migrations: frozenset[Migration]) -> dict[str, type[Model]]:
    """By table, the models as those migrations left them."""
    state = MigrationLoader(None).graph.make_state(sorted(migrations))
    models = state.apps.get_models(include_auto_created=True)
    return {model._meta.db_table: model for model in models if model._meta.managed and not model._meta.proxy}


def site_tables(database: Database) -> list[str]:
    """Topcut's tables, without any others that the owner keeps in the same database."""
    applied = applied_migrations(database)
    if applied <= known_migrations():
        return sorted(models_at(applied))
    # A newer release has migrated it, and its tables can only be told by their names.
    prefixes = ("django_", *(f"{app}_" for app, _ in applied))
    return [name for name in database.introspection.table_names() if name.startswith(prefixes) and name != HISTORY]


def is_for_data(table: str) -> bool:
    return table not in BOOKKEEPING and not table.startswith(WORKING_PREFIX)


def columns_of(database: Database, table: str) -> list[str]:
    with database.cursor() as cursor:
        cursor.execute(f"SELECT * FROM {database.ops.quote_name(table)} LIMIT 0")
        return [column[0] for column in cursor.description]


def has_data(database: Database, tables: Collection[str]) -> bool:
    with database.cursor() as cursor:
        for table in filter(is_for_data, tables):
            cursor.execute(f"SELECT 1 FROM {database.ops.quote_name(table)} LIMIT 1")
            if cursor.fetchone():
                return True
    return False


def last_id(database: Database, table: str) -> int | None:
    """The highest id that the table has ever given out, which may belong to a deleted row."""
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("SELECT seq FROM sqlite_sequence WHERE name = %s", [table])
        elif sequences := database.introspection.get_sequences(cursor, table):
            cursor.execute(f"SELECT last_value FROM {database.ops.quote_name(sequences[0]['name'])} WHERE is_called")
        else:
            return None
        return (cursor.fetchone() or [0])[0] or None


def set_last_id(database: Database, table: str, number: int) -> None:
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, number])
        else:
            for sequence in database.introspection.get_sequences(cursor, table):
                cursor.execute("SELECT setval(%s, %s)", [database.ops.quote_name(sequence["name"]), number])


@contextmanager
def changing_schema() -> Iterator[None]:
    """One transaction around any number of migrations, so that a failure leaves the database as it was."""
    # SQLite lets migrations run in a transaction only if foreign keys were off when it began. They are still checked.
    with main_database().constraint_checks_disabled(), transaction.atomic():
        yield


def migrate_to(migrations: Collection[Migration]) -> None:
    """Apply those of the migrations that are not applied."""
    database = main_database()
    if not applied_migrations(database) and frozenset(migrations) == known_migrations():
        _create_tables(database)
        return

    def settle(action: str, *details: object) -> None:
        # PostgreSQL will not alter a table while checks of an earlier migration's rows are still deferred.
        if action == "apply_success" and database.vendor == "postgresql":
            database.check_constraints()

    executor = MigrationExecutor(database, settle)
    executor.loader.check_consistent_history(database)
    whole = executor.migration_plan(executor.loader.graph.leaf_nodes())
    executor.migrate([], plan=[step for step in whole if (step[0].app_label, step[0].name) in migrations])


def _create_tables(database: Database) -> None:
    """An empty database has no rows to carry along, and skipping the tables' history saves a new site some seconds."""
    with database.schema_editor() as editor:
        for model in models_at(known_migrations()).values():
            # The table of a many-to-many field comes with its model.
            if not model._meta.auto_created:
                editor.create_model(model)
    call_command("migrate", fake=True, verbosity=0)


def migrate() -> None:
    migrate_to(known_migrations())
    emit_post_migrate_signal(0, False, DEFAULT_DB_ALIAS)
