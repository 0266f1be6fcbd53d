import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.topcut.backups.sites import SAMPLE, Site, lines_of, rows_in


@pytest.fixture(scope="module")
def outdated_folder(sample_folder, tmp_path_factory):
    """The sample site as the first migration of its events left it."""
    site = Site(shutil.copytree(sample_folder, tmp_path_factory.mktemp("outdated") / "data"))
    site.run("migrate", "events", "0001")
    site.own_backups()[0].unlink()
    return site.data


@pytest.fixture
def outdated(outdated_folder, tmp_path):
    return Site(shutil.copytree(outdated_folder, tmp_path / "data"))


def test_serve_backs_up_before_it_migrates_and_that_backup_restores(outdated, serve, on_postgresql):
    old = [outdated.data / "backups" / f"before-migrating-2020010{day}-000000.topcut" for day in range(1, 7)]
    for path in (*old, others := outdated.data / "backups" / "before-restoring-20190101-000000.topcut"):
        path.touch()
    server = serve()
    *kept, new, _ = outdated.own_backups()
    assert (kept, others.exists()) == (old[2:], True)
    assert f"Backed up to {new} before migrating" in server.output
    assert lines_of(new)[0]["migrations"]["events"] == ["0001_initial"]
    assert rows_in(new)["events_member"]
    server.stop()

    on_postgresql.run("restore", new)
    here, there = outdated.every_row(), on_postgresql.every_row()
    for table in "events_event", "events_member", "events_participant", "play_step":
        assert here[table] == there[table] != []


def test_nothing_is_migrated_if_the_backup_fails_or_a_migration_does(outdated):
    before = outdated.dump()
    (folder := outdated.data / "backups").rmdir()
    folder.touch()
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
