import resource
import sqlite3
from contextlib import closing

import psycopg
import pytest
import redis

from tests.topcut.backups.sites import SAMPLE, edited, rows_in, with_value
from tests.topcut.services import running_redis


def small_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))


def test_a_site_with_data_is_replaced_only_when_told_and_is_kept(site):
    site.sql("UPDATE events_event SET name = 'Later', version = version + 5 WHERE id = 1")
    site.sql("UPDATE sqlite_sequence SET seq = 500 WHERE name = 'events_match'")
    (site.data / "demo-player-password").write_text("of the site that is replaced")
    before = site.dump()
    refused = site.attempt("restore", SAMPLE)
    assert (refused.returncode, site.dump(), site.own_backups()) == (1, before, [])
    assert "--replace" in refused.stderr

    with running_redis() as service, redis.from_url(service.url) as cache:
        cache.mset({"topcut:1:page": "old", "another program's": "kept"})
        site.env["REDIS_URL"] = service.url
        told = site.run("restore", "--replace", SAMPLE)
        assert cache.keys() == [b"another program's"]
    (kept,) = site.own_backups()
    assert str(kept) in told
    was, saved = rows_in(kept)["events_event"], rows_in(SAMPLE)["events_event"]
    assert was[0]["name"] == "Later"
    # No page that is still open holds the restored event's version, or the id of a match to come.
    assert site.sql("SELECT name, version FROM events_event ORDER BY id LIMIT 2") == [
        (saved[0]["name"], was[0]["version"] + 1),
        (saved[1]["name"], saved[1]["version"]),
    ]
    assert site.sql("SELECT seq FROM sqlite_sequence WHERE name = 'events_match'") == [(500,)]
    assert not (site.data / "demo-player-password").exists()


def test_a_notice_that_waited_in_the_backup_is_not_sent(site):
    assert {post["status"] for post in rows_in(SAMPLE)["notices_post"]} == {"waiting"}
    assert set(site.sql("SELECT status FROM notices_post")) == {("withdrawn",)}


@pytest.mark.long
def test_a_running_site_is_refused_and_one_that_has_only_been_started_needs_no_flag(serve, empty):
    server = serve()
    empty.data = server.data
    assert server.get("/accounts/login/").status == 200
    done = empty.attempt("restore", "--replace", SAMPLE)
    assert (done.returncode, "The site is running" in done.stderr) == (1, True)
    server.stop()
    assert "Restored" in empty.run("restore", SAMPLE)
    assert not empty.own_backups()


def test_a_web_server_that_runs_by_itself_is_noticed(site):
    with closing(sqlite3.connect(site.data / "topcut.sqlite3")) as idle:
        idle.execute("SELECT * FROM events_event").fetchall()
        assert "The site is running" in site.attempt("restore", "--replace", SAMPLE).stderr


@pytest.mark.long
def test_postgresql_is_replaced_once_the_site_has_let_go_and_others_tables_stay(on_postgresql):
    url = on_postgresql.env["DATABASE_URL"]
    on_postgresql.run("restore", SAMPLE)
    with psycopg.connect(url, autocommit=True) as web_server:
        web_server.execute("CREATE TABLE events_of_another_program AS SELECT 7 AS number")
        web_server.execute("UPDATE events_event SET name = 'Later', bulletin = 90")
        assert "The site is running" in on_postgresql.attempt("restore", "--replace", SAMPLE).stderr
    with psycopg.connect(url, autocommit=True, application_name="psql") as owner:
        on_postgresql.run("restore", "--replace", SAMPLE)
        assert set(owner.execute("SELECT name = 'Later', bulletin FROM events_event")) == {(False, 91)}
        assert owner.execute("SELECT * FROM events_of_another_program").fetchall() == [(7,)]
    assert rows_in(*on_postgresql.own_backups())["events_event"][0]["name"] == "Later"


def test_a_fault_in_the_last_moment_changes_nothing(site, tmp_path):
    def break_a_link(lines):
        with_value("play_step", "live_id", 9999)(lines)
        lines[0]["files"]["secret-key"] = "another key"

    before, key = site.dump(), (site.data / "secret-key").read_text()
    done = site.attempt("restore", "--replace", edited(tmp_path / "broken.topcut", break_a_link))
    assert done.returncode == 2
    assert "play_step" in done.stderr
    assert (site.dump(), (site.data / "secret-key").read_text(), site.own_backups()) == (before, key, [])


def test_a_damaged_database_is_set_aside(site):
    database = site.data / "topcut.sqlite3"
    database.write_bytes(damaged := database.read_bytes()[:100_000])
    refused = site.attempt("restore", SAMPLE)
    assert (refused.returncode, "is damaged" in refused.stderr) == (1, True)
    site.run("restore", "--replace", SAMPLE)
    assert [path.read_bytes() for path in site.own_backups() if path.suffix == ".sqlite3"] == [damaged]
    assert site.sql("SELECT count(*) FROM events_event") == [(len(rows_in(SAMPLE)["events_event"]),)]


def test_a_file_that_is_refused_makes_no_data_folder(empty, tmp_path):
    (file := tmp_path / "cut.topcut").write_bytes(SAMPLE.read_bytes()[:-1])
    done = empty.attempt("restore", file)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == f"topcut: {file} is cut off, as by a copy that did not finish. Nothing was changed.\n"
    assert not empty.data.exists()


def test_a_backup_never_costs_a_file_that_was_there(site, empty, tmp_path):
    (folder := tmp_path / "kept").mkdir()
    (earlier := folder / "nightly.topcut").write_bytes(SAMPLE.read_bytes())
    # Under the limit, Python would cut a compiled module short, and keep it.
    site.env["PYTHONDONTWRITEBYTECODE"] = "1"
    full = site.attempt("backup", earlier, preexec_fn=small_disk)
    assert (full.returncode, full.stderr) == (2, f"topcut: Cannot write {earlier}: File too large.\n")
    of_nothing = empty.attempt("backup", earlier)
    assert (of_nothing.returncode, "has no data" in of_nothing.stderr) == (1, True)
    assert [path.read_bytes() for path in folder.iterdir()] == [SAMPLE.read_bytes()]

    before = site.dump()
    assert site.attempt("backup", site.data / "topcut.sqlite3").returncode == 1
    assert site.dump() == before
