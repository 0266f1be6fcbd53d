"""A list of regulars that is too long to be read whole."""

import datetime

from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.large_site import add_past_events
from tests.test_growth import work_of
from tests.tournaments.seasons.store import rows_of, sign_up
from tournaments.accounts.models import User
from tournaments.events.services.setup import events
from tournaments.seasons import duplicates, finishes, table
from tournaments.seasons.list_owners import list_of
from tournaments.seasons.models import Season
from tournaments.seasons.services import regulars


def do(task):
    for arguments in task.pending():
        task(*arguments)


def offered(store, typed, event=None):
    address = f"/events/{event.slug}/regulars/" if event else "/regulars/pick/"
    return store.client.get(address, {"q": typed}).json()


def test_entering_an_event_reads_only_the_regulars_that_it_bears_on(store):
    def work(name):
        event, user = store.event(), User.objects.create_user(name)
        return work_of(lambda: (store.add(event, "Ana", f"New {name}"), sign_up(event, user, name)), with_steps=True)

    store.event("Ana")
    short = work("one")
    add_past_events(store.user, 20, rounds=0)
    long = work("two")
    assert (long.queries, long.rows) == (short.queries, short.rows)
    assert 0 < long.steps < short.steps * 1.1


def test_the_picker_finds_names_and_aliases_with_the_closest_and_then_the_latest_first(store):
    store.played("Jo>Bjorn Joanna>Ana_Jølle")
    store.played("Josef>Kim")
    store.event("Kimberly")
    store.merge("Kim", "Kimberly")
    regulars.rename_regular(user=store.user, regular=store.id("Bjorn"), name="Bear")
    assert offered(store, "JO") == {
        "names": ["Jo", "Josef", "Joanna", "Ana Jølle", "Bear"],
        "exact": "Jo",
        "is_here": False,
    }
    assert offered(store, "jolle an")["names"] == ["Ana Jølle"]
    assert offered(store, "kimberly") == {"names": ["Kim"], "exact": "Kim", "is_here": False}
    assert offered(store, "kimberly", store.event("Kim")) == {"names": [], "exact": None, "is_here": True}
    assert offered(store, "%")["names"] == offered(store, "_\0")["names"] == []
    assert store.client.get(f"/regulars/{store.id('Jo')}/others/?q=jo").json()[:2] == ["Josef", "Joanna"]
    assert "Bear" in store.client.get("/regulars/?search=bjö").text


def test_a_long_lists_duplicates_come_from_the_worker_and_go_once_settled(store, monkeypatch):
    monkeypatch.setattr(duplicates, "LONG_LIST", 2)
    for name in ("Jonathan", "Jonathon", "Ana Silva", "Silva Ana"):
        store.event(name)
    list_id = list_of(store.user).pk
    do(duplicates.compare_regulars)
    assert duplicates.suggested(list_id) == []
    monkeypatch.setattr(duplicates, "REST", datetime.timedelta())
    do(duplicates.compare_regulars)
    assert duplicates.suggested(list_id) == duplicates.likely_duplicates(list_id)
    assert "Merge as Jonathon" in store.client.get("/regulars/").text
    assert duplicates.compare_regulars.pending() == []
    store.merge("Jonathon", "Jonathan")
    regulars.mark_as_different(user=store.user, one=store.id("Silva Ana"), other=store.id("Ana Silva"))
    assert duplicates.suggested(list_id) == []
    assert duplicates.compare_regulars.pending() == [(list_id,)]


def test_a_seasons_first_view_takes_no_query_for_each_event(store, client):
    add_past_events(store.user, 12, rounds=1)
    worked_out = [rows_of(season) for season in Season.objects.all()]
    do(finishes.store_finishes)
    finishes.cache.clear()
    counts = []
    for season in Season.objects.all():
        with CaptureQueriesContext(connection) as queries:
            client.get(season.get_absolute_url())
        counts.append((season.events.count(), len(queries)))
    assert counts == [(2, counts[0][1]), (10, counts[0][1])]
    assert [rows_of(season) for season in Season.objects.all()] == worked_out


def test_a_kept_table_and_stored_finishes_follow_every_change(store, monkeypatch):
    monkeypatch.setattr(table, "LARGE_TABLE", 1)
    season = store.season(places=[10])
    event = store.played("Ana>Bo", season=season)
    do(finishes.store_finishes)
    assert table.table_of(season) is table.table_of(season)
    assert rows_of(season)[0] == (1, "Ana", 13, 1)
    regulars.rename_regular(user=store.user, regular=store.id("Ana"), name="Anna")
    assert rows_of(season)[0] == (1, "Anna", 13, 1)
    events.reopen_event(actor=store.staff(event), event=event)
    assert rows_of(season)[0] == (1, "Anna", 3, 1)


def test_a_search_of_events_for_a_season_keeps_those_that_are_ticked(store):
    first, second, third = (store.event(date=datetime.date(2030, month, 1)) for month in (1, 2, 3))
    page = store.client.get("/seasons/new/", {"find": "week 2030-02", "event": [first.pk]})
    assert (page.context["events"], page.context["chosen"]) == ([first, second], [first.pk])
    assert store.client.get("/seasons/new/", {"event": third.slug}).context["chosen"] == [third.pk]
