import datetime
import os
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import psycopg
import pytest
from django.apps import apps
from django.conf import settings
from django.contrib.auth.models import Group, Permission
from django.core.management import call_command
from django.db import connection, models

from analytics.models import Renaming
from tests.releases.sample import fill_site
from tests.topcut.backups.sites import SAMPLE, Site, edited, every_row, lines_of, rows_in, with_value
from tests.tournaments.events.floor import Floor
from tests.tournaments.files.test_pictures import picture
from topcut.operations.backups import format, save_backup
from tournaments.accounts.models import Policy, User
from tournaments.cards.printed.pictures import Tally, card_picture, keep_pictures
from tournaments.events.models import Round, SiteProfile
from tournaments.events.services.results.adjustments import adjust_points
from tournaments.events.services.setup.series import repeat_event
from tournaments.notifications.services import abandon_pending
from tournaments.play.models import GameLog, LadderEntry

AWKWARD = "\t\\N \\u0000 \"' \r\n \u2028 猫 🃏 \\."


def add_awkward_values():
    long_ago = datetime.datetime(1969, 12, 31, 23, 59, 59, 1, datetime.UTC)
    Renaming.objects.update(at=long_ago)
    Round.objects.update(clock_left=datetime.timedelta(days=-400, microseconds=1))
    LadderEntry.objects.update(skill=0.1 + 0.2, doubt=float("inf"))
    facts = {"b": [None, True, 2**70, 1.5e-9], AWKWARD: {"": AWKWARD}}
    GameLog.objects.create(content=bytes(range(256)) * 500, message=AWKWARD, facts=facts, legal="null")
    GameLog.objects.create(content=b"", legal=models.Value(None, models.JSONField()))
    keep_pictures("cyberpunk", {"floorit": card_picture(picture())}, Tally())
    Policy.objects.update(anyone_creates_events=True)
    store = Floor(2, "draft", fee=Decimal("999999.99"), currency="€", start_time=datetime.time(18, 30, 0, 1))
    store.start_round()
    adjust_points(actor=store.staff, entry=store.entry(1), points=-1, reason="Late")
    repeat_event(actor=store.staff, event=store.event, every_weeks=4)
    SiteProfile.objects.create(name=AWKWARD, logo=bytes(range(256)))
    group = Group.objects.create(name="Group 1")
    group.permissions.set(Permission.objects.all()[:3])
    User.objects.get(username="owner").groups.add(group)


@pytest.mark.long
def test_every_row_comes_back_from_sqlite_into_postgresql_and_back(inline_jobs, on_postgresql, empty, tmp_path):
    fill_site()
    add_awkward_values()
    abandon_pending()
    deleted = User.objects.create(username="deleted").pk
    User.objects.filter(pk=deleted).delete()
    before = every_row()
    call_command("backup", file := tmp_path / "site.topcut")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600

    for number, site in enumerate((Site(tmp_path / "first"), on_postgresql, empty), 1):
        site.run("restore", file)
        assert site.every_row() == before
        assert (site.data / "secret-key").read_text().strip() == settings.SECRET_KEY
        assert stat.S_IMODE((site.data / "secret-key").stat().st_mode) == 0o600
        new = "from tournaments.accounts.models import User; new = User.objects.create(); print(new.pk); new.delete()"
        assert int(site.python(new)) == deleted + number
        site.run("backup", file)


def test_the_models_use_no_kind_of_field_that_a_backup_would_mistake_for_text():
    fields = (field for model in apps.get_models() for field in model._meta.local_concrete_fields)
    text = ("Char", "Text", "Slug", "GenericIPAddress", "JSON")
    others = ("Boolean", "Integer", "Auto", "Duration", "Float", "Decimal", "Date", "Time", "UUID", "Binary")
    kinds = {field.get_internal_type().removesuffix("Field") for field in fields if not field.is_relation}
    assert {kind for kind in kinds if not kind.endswith(text + others)} == set()


def test_a_backup_is_of_one_moment_and_holds_up_no_writer(transactional_db, tmp_path, monkeypatch):
    floor = Floor(40, "other")
    tables = floor.start_round()
    tables.pop().enter(2, 0)
    save_backup.save(quiet := tmp_path / "quiet.topcut")
    write = format.write

    def report():
        tables.pop().enter(2, 1)
        connection.close()

    def with_a_result_before_each_event_table(file, header, saved):
        def interrupted():
            for table, rows in saved:
                if table.table.startswith("events_") and tables:
                    # A writer that had to wait for the backup would never finish.
                    with ThreadPoolExecutor(1) as other:
                        other.submit(report).result()
                yield table, rows

        return write(file, header, interrupted())

    monkeypatch.setattr(format, "write", with_a_result_before_each_event_table)
    save_backup.save(busy := tmp_path / "busy.topcut")
    assert len(tables) < 10
    assert rows_in(busy) == rows_in(quiet)


def test_a_backup_of_postgresql_under_writes_has_each_transaction_whole_or_not_at_all(on_postgresql, tmp_path):
    on_postgresql.run("restore", SAMPLE)
    stop, written = threading.Event(), []

    def write():
        with psycopg.connect(on_postgresql.env["DATABASE_URL"]) as database:
            while not stop.wait(0.002):
                # The first and the last of these tables are read far apart.
                database.execute("UPDATE accounts_user SET first_name = %s WHERE id = 1", [number := len(written)])
                database.execute("UPDATE play_rung SET wins = %s", [number])
                database.commit()
                written.append(number)

    with ThreadPoolExecutor(1) as other:
        writer = other.submit(write)
        try:
            on_postgresql.run("backup", file := tmp_path / "site.topcut")
        finally:
            stop.set()
        writer.result()
    rows = rows_in(file)
    assert 0 < int(rows["accounts_user"][0]["first_name"]) == rows["play_rung"][0]["wins"] < written[-1]


@pytest.mark.long
def test_what_postgresql_cannot_hold_is_named(on_postgresql, tmp_path):
    file = edited(tmp_path / "long.topcut", with_value("events_entry", "name", "x" * 1000))
    done = on_postgresql.attempt("restore", file)
    assert done.returncode == 2
    assert "a row of events_entry on line" in done.stderr
    assert "PostgreSQL cannot hold: Expected `str` of length <=" in done.stderr
    assert " in name." in done.stderr
    with psycopg.connect(on_postgresql.env["DATABASE_URL"], application_name="psql") as database:
        assert not database.execute("SELECT 1 FROM pg_tables WHERE schemaname = 'public'").fetchall()

        def add_nuls(lines):
            with_value("play_gamelog", "message", "a\0b")(lines)
            with_value("play_gamelog", "legal", r'["\u0000", "\\u0000", "\ud83c\udccf", "\ud83c"]')(lines)

        database.rollback()
        told = on_postgresql.run("restore", edited(file, add_nuls))
        assert "1 of play_gamelog.message" in told
        assert "1 of play_gamelog.legal" in told
        stored = database.execute("SELECT message, legal FROM play_gamelog ORDER BY id").fetchone()
    assert stored == ("a\ufffdb", ["\ufffd", r"\u0000", "🃏", "\ufffd"])


def test_a_key_from_the_environment_stays_out_of_the_file_and_its_absence_is_noticed(site, empty, tmp_path):
    site.env["TOPCUT_SECRET_KEY"] = key = os.urandom(25).hex()
    site.run("backup", file := tmp_path / "site.topcut")
    assert lines_of(file)[0]["files"] == {}
    assert key not in str(lines_of(file))
    assert "Set TOPCUT_SECRET_KEY to the value that it had then" in empty.run("restore", file)
