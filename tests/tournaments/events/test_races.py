"""Requests that arrive together. They run on SQLite here, and again on PostgreSQL, whose row locks SQLite ignores."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from threading import Barrier, BrokenBarrierError

import pytest
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.test import Client

from tests.tournaments.events.floor import Floor, log_won_by
from tournaments.accounts.models import User
from tournaments.errors import Refused
from tournaments.events.access import Actor
from tournaments.events.models import Case, Event, Game, Match, Upload
from tournaments.events.queries.matches.scoresheet import Score
from tournaments.events.services import base
from tournaments.events.services.entries import roster
from tournaments.events.services.logs import log_uploads
from tournaments.events.services.results import reports as results
from tournaments.events.services.results import unplayed_matches
from tournaments.events.services.rounds import pairing

pytestmark = pytest.mark.django_db(transaction=True)


def together(*calls):
    """What each call returned, or the refusal that it met."""
    start = Barrier(len(calls))

    def run(call):
        try:
            start.wait()
            return call()
        except (Refused, PermissionDenied) as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def reports(table, *scores):
    match = table.match
    return [
        lambda actor=actor, score=score: results.report_score(
            actor=actor, match=match, score=score, version=match.version
        )
        for actor, score in zip(table.players, scores, strict=True)
    ]


def test_two_equal_reports_at_once_confirm_the_match_once():
    for table in Floor(players=6, preset="other").start_round():
        together(*reports(table, Score((2, 1)), Score((2, 1))))
        assert (table.match.standing, len(table.sheet.games)) == ("confirmed", 3)


def test_two_conflicting_reports_at_once_make_one_dispute():
    (table,) = Floor(preset="other").start_round()
    together(*reports(table, Score((2, 1)), Score((0, 2))))
    assert (table.match.standing, Case.objects.count()) == ("disputed", 1)


def test_both_players_recording_a_game_at_once_record_it_once():
    (table,) = Floor(preset="other").start_round()
    game = {"match": table.match, "number": 1, "winner": table.first.entry_id}
    assert (
        together(*(lambda actor=actor: results.record_game(actor=actor, **game) for actor in table.players))
        == [None] * 2
    )
    assert Game.objects.count() == 1


def test_a_double_click_on_pair_makes_one_round():
    floor = Floor(players=8, preset="other")
    made = together(*[lambda: pairing.pair_round(actor=floor.staff, event=floor.event, number=1)] * 4)
    assert len(set(made)) == 1
    assert Match.objects.count() == 4


@pytest.mark.parametrize("path", ["players/", "/events/new/"])
def test_a_form_sent_twice_at_once_takes_effect_once(path):
    floor, client = Floor(players=0, preset="other"), Client(enforce_csrf_checks=True)
    client.force_login(floor.user)
    address = path if path.startswith("/") else floor.url(path)
    form = {"names": "Sam", "name": "New", "preset": "other", "date": "2030-01-01", "visibility": "public"}
    form |= {"time_zone": "UTC", "csrfmiddlewaretoken": str(client.get(address).context["csrf_token"])}
    answers = together(*[lambda: client.post(address, form)] * 3)
    assert [answer.status_code for answer in answers] == [302] * 3
    assert Event.objects.filter(entries__name__startswith="Sam").count() == 1


def test_two_workers_checking_one_log_keep_one_verdict():
    (table,) = Floor(decks=True).start_round()
    table.enter(1, 0)
    upload = log_uploads.upload_log(
        actor=table.floor.staff, match=table.match, game_number=1, content=log_won_by(0, table.decks)
    )
    together(*[lambda: log_uploads.check_upload(upload.pk)] * 2)
    assert Upload.objects.get().finding == "sound"
    assert table.floor.audited("is verified") == 1


def test_a_report_and_a_double_loss_at_once_leave_one_of_them_whole():
    floor = Floor(players=8, preset="other", online_league=True)
    for table in floor.start_round():
        match = table.match
        loss = {"round_id": match.round_id, "settlements": [unplayed_matches.Settlement(match.pk, match.stamp, "loss")]}
        refusal, settled = together(
            partial(results.report_score, actor=table.first, match=match, score=Score((2, 1)), version=match.version),
            partial(unplayed_matches.settle_matches, actor=floor.staff, event=floor.event, **loss),
        )
        found = table.match.status, len(table.sheet.games), settled.count, refusal is None
        assert found in [("reported", 3, 0, True), ("confirmed", 0, 1, False)]


@pytest.mark.parametrize("locked", [True, False])
def test_the_last_place_goes_to_one_of_two_and_it_is_the_lock_that_sees_to_it(locked, monkeypatch):
    floor = Floor(players=1, preset="other", cap=2)
    both_have_counted, count = Barrier(2), roster._free_places

    def count_and_wait(event):
        free = count(event)
        with suppress(BrokenBarrierError):
            both_have_counted.wait(0.5 if locked or connection.vendor == "sqlite" else 30)
        return free

    monkeypatch.setattr(roster, "_free_places", count_and_wait)
    if not locked:
        monkeypatch.setattr(base, "_lock", lambda event: Event.objects.get(pk=event.pk))
    users = [User.objects.create_user(name) for name in ("one", "two")]
    together(
        *(
            lambda user=user: roster.join_event(actor=Actor(user), event=floor.event, name=user.username)
            for user in users
        )
    )
    # SQLite lets one transaction write at a time, lock or no lock.
    overfull = not locked and connection.vendor == "postgresql"
    assert floor.event.entries.filter(status="active").count() == 2 + overfull
