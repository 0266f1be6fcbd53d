import json
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.releases import RELEASES
from tests.serving import CHECKOUT, run_topcut
from tests.topcut.backups.sites import SAMPLE, Site, lines_of, rows_in

LOAD_AND_STAY_BEHIND = """
import django, pathlib, sys
django.setup()
from topcut.operations.backups import format, load_rows, schema
schema.migrate = lambda: None
with format.open_backup(pathlib.Path(sys.argv[1])) as backup, schema.changing_schema():
    load_rows.load(backup, {})
"""


@pytest.fixture(scope="module")
def outdated_folder(tmp_path_factory):
    """The first release's sample site, with its database as that release left it."""
    data, program = tmp_path_factory.mktemp("outdated"), (sys.executable, "-c", LOAD_AND_STAY_BEHIND)
    env = {"DJANGO_SETTINGS_MODULE": "topcut.settings"}
    done = run_topcut(RELEASES[0] / "site.topcut", data=data, program=program, env=env, cwd=CHECKOUT)
    assert done.returncode == 0, done.stderr
    return data


@pytest.fixture
def outdated(outdated_folder, tmp_path):
    return Site(shutil.copytree(outdated_folder, tmp_path / "data"))


@pytest.mark.long
def test_serve_backs_up_before_it_migrates_and_that_backup_restores(outdated, serve, on_postgresql):
    old = [outdated.data / "backups" / f"before-migrating-2020010{day}-000000.topcut" for day in range(1, 7)]
    old[0].parent.mkdir()
    for path in (*old, others := outdated.data / "backups" / "before-restoring-20190101-000000.topcut"):
        path.touch()
    server = serve()
    *kept, new, _ = outdated.own_backups()
    assert (kept, others.exists()) == (old[2:], True)
    assert f"Backed up to {new} before migrating" in server.output
    assert lines_of(new)[0]["migrations"]["events"] == ["0001_initial", "0002_long_rounds"]
    assert rows_in(new)["events_member"]
    server.stop()

    on_postgresql.run("restore", new)
    here, there = outdated.every_row(), on_postgresql.every_row()
    for table in "events_event", "events_member", "events_participant", "play_step":
        assert here[table] == there[table] != []


@pytest.mark.long
def test_nothing_is_migrated_if_the_backup_fails_or_a_migration_does(outdated):
    before = outdated.dump()
    (folder := outdated.data / "backups").touch()
    for command in ("serve", "--port=0"), ("migrate", "--noinput"):
        done = outdated.attempt(*command)
        assert (done.returncode, "The database was not migrated" in done.stderr) == (2, True)
    assert outdated.dump() == before

    folder.unlink()
    # Permissions are added last, when every migration has been applied.
    outdated.sql("DELETE FROM auth_permission")
    outdated.sql("CREATE TRIGGER fault BEFORE INSERT ON auth_permission BEGIN SELECT RAISE(ABORT, 'a fault'); END")
    before = outdated.dump()
    assert "a fault" in outdated.attempt("migrate").stderr
    assert outdated.dump() == before


def test_going_back_a_release_is_refused_until_its_backup_is_restored(site):
    with closing(sqlite3.connect(site.data / "topcut.sqlite3")) as database:
        database.executescript("""
            INSERT INTO django_migrations (app, name, applied) VALUES ('events', '9999_later', '2030-01-01');
            CREATE TABLE events_later (id integer PRIMARY KEY); INSERT INTO events_later VALUES (7);
            ALTER TABLE events_event ADD COLUMN later text DEFAULT 'kept';
        """)
    done = site.attempt("serve", "--port=0")
    assert (done.returncode, "newer release, which has the migration events.9999_later" in done.stderr) == (1, True)

    site.run("restore", "--replace", SAMPLE)
    newer = rows_in(*site.own_backups())
    assert (newer["events_later"], newer["events_event"][0]["later"]) == ([{"id": 7}], "kept")
    assert not site.sql("SELECT name FROM sqlite_master WHERE sql LIKE '%later%'")


DESCRIBE_TABLES = """
import json
from django.db import connection as database
look, found = database.introspection, {}
with database.cursor() as cursor:
    for table in look.table_names():
        columns = [[c.name, c.type_code, c.display_size, c.null_ok] for c in look.get_table_description(cursor, table)]
        kinds = ("columns", "primary_key", "unique", "foreign_key", "check", "index")
        rules = [[each[kind] for kind in kinds] for each in look.get_constraints(cursor, table).values()]
        found[table] = sorted(map(str, columns + rules))
print(json.dumps(found))
"""


def test_a_new_site_gets_the_same_tables_as_an_upgraded_one(outdated, empty):
    upgraded, new = (json.loads(site.python(DESCRIBE_TABLES)) for site in (outdated, empty))
    assert "events_event" in new
    assert upgraded == new
