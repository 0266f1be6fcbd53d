import pickle
import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import product
from threading import Barrier

import pytest
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from tests.serving import CHECKOUT
from tests.topcut.api.calling import Caller, example_of, operations
from tests.topcut.api.fuzzing import Site
from tests.tournaments.events.floor import CYBERPUNK, DECKS, Floor
from tournaments.events.models import AuditEntry, Event, Receipt
from tournaments.events.services.setup.settings import set_role
from tournaments.events.tasks import old_receipts
from tournaments.play.models import CheckedLog

pytestmark = pytest.mark.django_db

WALK_IN = {"names": ["Walk-in"]}


@pytest.fixture
def floor():
    return Floor(players=2)


@pytest.fixture
def organizer(floor):
    return Caller.at(floor, floor.staff)


def test_each_write_that_would_count_twice_counts_once_with_a_key(floor, organizer):
    for key, (path, body) in enumerate(
        [
            ("entries", WALK_IN),
            ("penalties", {"entry": floor.entry(1).pk, "level": "game_loss", "infraction": "Late"}),
            (f"members/{floor.members()[0].pk}/revoke", None),
            ("questions", {"label": "Club"}),
            ("/events", {"name": "Saturday", "preset": "other"}),
            ("/checks", b"{}"),
        ]
    ):
        first, lines = organizer.send("POST", path, body, str(key)), floor.event.audit.count()
        again = organizer.send("POST", path, body, str(key))
        assert (again.status_code, again.json(), floor.event.audit.count()) == (first.status_code, first.json(), lines)
        assert first.status_code < 300
    assert (Event.objects.count(), CheckedLog.objects.count()) == (2, 1)


def test_with_no_key_each_write_does_what_its_description_says():
    site, tried, wrong = Site(), 0, []
    for (method, path, operation), role in product(operations(), ("organizer", "player")):
        if not (told := operation["description"].partition("Sent again")[2]) or path.endswith("/checks"):
            continue
        token, ids, fields = site.aim(method, path, role)
        address = path.removeprefix("/api/v1").format(**ids) + f"?confirmed=true&game=1&version={fields['version']}"
        caller, body = Caller(token), example_of(operation, **fields | {"text": CYBERPUNK.write_deck(DECKS[1])})
        with transaction.atomic():
            if (first := caller.status(method, address, body)) < 300:
                lines, again, tried = AuditEntry.objects.count(), caller.status(method, address, body), tried + 1
                promised = re.match(r".*?\*\* It answers (\d+)", told)
                assert again == (int(promised[1]) if promised else first), operation["operationId"]
                doubles = re.search("second|them again,|once more", told) is not None
                wrong += [operation["operationId"]] * ((AuditEntry.objects.count() > lines) != doubles)
            transaction.set_rollback(True)
    assert (wrong, tried > 35) == ([], True)


def test_a_repeated_deletion_succeeds_and_spares_a_new_event_of_that_name(floor, organizer):
    organizer("DELETE", "?confirmed=true", key="k")
    assert organizer("POST", "/events", {"name": "Friday", "preset": "other"})["slug"] == floor.event.slug
    assert organizer.status("DELETE", "?confirmed=true", key="k") == 204
    assert Event.objects.count() == 1


def test_a_key_is_for_one_request_of_one_caller(floor, organizer):
    organizer("POST", "entries", WALK_IN, "k")
    assert "another request" in organizer.refusal(422, "POST", "entries", {"names": ["Other"]}, "k")
    assert "another request" in organizer.refusal(422, "PUT", "rounds/1", key="k")
    assert Caller.at(floor, floor.hire("judge"))("POST", "entries", WALK_IN, "k")["items"][0]["name"] == "Walk-in (2)"
    for key in ("", "k" * 256, "é"):
        organizer.refusal(422, "POST", "entries", WALK_IN, key)
    assert floor.event.entries.count() == 4


def test_a_refusal_does_not_use_the_key_up(floor, organizer):
    floor.set(check_in=True)
    organizer.refusal(428, "PUT", "rounds/1", key="k")
    for entry in floor.event.entries.all():
        organizer("PATCH", f"entries/{entry.pk}", {"checked_in": True})
    assert organizer("PUT", "rounds/1", key="k")["number"] == 1


def test_no_secret_is_kept_and_a_replay_shows_only_what_its_caller_may_still_see(floor):
    hired = floor.hire("judge")
    judge = Caller.at(floor, hired)
    (entry,) = judge("POST", "entries", WALK_IN, "a secret key")["items"]
    (kept,) = Receipt.objects.values()
    assert kept["made"] == {"entry_ids": [entry["id"]]}
    assert "secret" not in repr(kept)
    set_role(actor=floor.staff, event=floor.event, username=hired.name, role="")
    assert judge("POST", "entries", WALK_IN, "a secret key")["items"][0]["members"][0]["token"] is None


def test_keys_are_forgotten_after_a_day(organizer):
    organizer("POST", "entries", WALK_IN, "old")
    Receipt.objects.update(at=timezone.now() - timedelta(hours=25))
    organizer("POST", "entries", WALK_IN, "new")
    old_receipts()
    assert Receipt.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_a_key_that_the_first_release_stored_still_holds_after_the_upgrade(floor, organizer):
    first = organizer("POST", "entries", WALK_IN, "key")
    Receipt.objects.update(at=timezone.now() - timedelta(hours=3))
    (kept,) = Receipt.objects.values()
    Receipt.objects.all().delete()
    released = MigrationExecutor(connection).migrate([("topcut", "0001_initial")])
    keys = released.apps.get_model("topcut", "KeyedWrite").objects
    keys.create(key=kept["digest"], request=kept["request"], made=kept["made"])
    keys.update(at=kept["at"])
    call_command("migrate", "topcut", verbosity=0)
    assert list(Receipt.objects.values()) == [kept]
    assert (organizer("POST", "entries", WALK_IN, "key"), floor.event.entries.count()) == (first, 3)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("key", "added"), [("k", 1), (None, 6)])
def test_twins_sent_at_the_same_moment(floor, organizer, key, added):
    gate = Barrier(6)

    def send(_):
        caller = Caller(organizer.token, organizer.under)
        gate.wait()
        try:
            return caller("POST", "entries", WALK_IN, key)["items"][0]["id"]
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(send, range(6)))) == added
    assert floor.event.entries.count() == 2 + added


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("committed", [False, True])
def test_a_process_that_is_killed_leaves_both_the_write_and_its_key_or_neither(floor, organizer, committed):
    orders = connection.settings_dict, organizer.token, f"{organizer.under}/entries", WALK_IN, "k", committed
    command = [sys.executable, "-m", "tests.topcut.api.dying"]
    assert subprocess.run(command, input=pickle.dumps(orders), cwd=CHECKOUT, timeout=240).returncode == -signal.SIGKILL
    assert (Receipt.objects.count(), floor.event.entries.count()) == (committed, 2 + committed)
    assert organizer("POST", "entries", WALK_IN, "k")["items"][0]["name"] == "Walk-in"
    assert floor.event.entries.count() == 3
