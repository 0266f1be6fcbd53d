"""Sites to back up and restore, each with a data folder of its own, and reading all of one through the models."""

import gzip
import json
import sqlite3
from contextlib import closing

from tests.releases import RELEASES
from tests.serving import CHECKOUT, run_topcut

SAMPLE = RELEASES[-1] / "site.topcut"


def every_row():
    from django.apps import apps

    def shown(value):
        # PostgreSQL keeps no order among an object's keys.
        return json.dumps(value, sort_keys=True) if isinstance(value, dict | list) else repr(value)

    return {
        model._meta.db_table: [
            [shown(bytes(value) if isinstance(value, memoryview) else value) for value in row]
            for row in sorted(model._base_manager.values_list(), key=lambda row: repr(row[0]))
        ]
        for model in apps.get_models(include_auto_created=True)
        if model._meta.app_label != "jobs"
    }


def lines_of(backup):
    return [json.loads(line) for line in gzip.decompress(backup.read_bytes()).splitlines()]


def rows_in(backup):
    """By table, each row as a dictionary."""
    tables = {}
    for line in lines_of(backup)[1:-1]:
        if isinstance(line, dict):
            columns, rows = line["columns"], tables.setdefault(line["table"], [])
        else:
            rows.append(dict(zip(columns, line, strict=True)))
    return tables


def edited(path, change):
    """Write the sample backup to `path`, once `change` has had its lines."""
    change(lines := lines_of(SAMPLE))
    path.write_bytes(gzip.compress(b"".join(json.dumps(line).encode() + b"\n" for line in lines), 1))
    return path


def with_value(table, column, value):
    """A change to the table's first row."""

    def change(lines):
        at = next(at for at, line in enumerate(lines) if isinstance(line, dict) and line.get("table") == table)
        lines[at + 1][lines[at]["columns"].index(column)] = value

    return change


class Site:
    def __init__(self, data, **env):
        self.data, self.env = data, env

    def attempt(self, *arguments, **options):
        done = run_topcut(*arguments, data=self.data, env=self.env, cwd=CHECKOUT, **options)
        assert "Traceback" not in done.stderr
        return done

    def run(self, *arguments):
        done = self.attempt(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def python(self, code):
        return self.run("shell", "-v0", "-c", code)

    def every_row(self):
        return json.loads(self.python(f"import json, {__name__} as sites; print(json.dumps(sites.every_row()))"))

    def sql(self, query):
        with closing(sqlite3.connect(self.data / "topcut.sqlite3")) as database, database:
            return database.execute(query).fetchall()

    def dump(self):
        with closing(sqlite3.connect(self.data / "topcut.sqlite3")) as database:
            return list(database.iterdump())

    def own_backups(self):
        return sorted((self.data / "backups").glob("*"))
