"""Changes to one list that arrive together. Only PostgreSQL locks rows, so only there do they truly race."""

from functools import partial
from threading import Event as Signal

import pytest
from django.db import connection

from tests.tournaments.events.test_races import together
from tournaments.events.access import SYSTEM
from tournaments.events.models import Event
from tournaments.events.services.base import writing
from tournaments.jobs.sweeps import sweep
from tournaments.seasons.models import Listing, PlayerList, Regular

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_new_name_in_several_first_events_at_once_is_one_regular(store):
    events = [store.event() for _ in range(4)]
    together(*(partial(store.add, event, "Ana", "Bo") for event in events))
    assert (store.names(), PlayerList.objects.count()) == (["Ana", "Bo"], 1)


def test_two_regulars_merged_into_each_other_at_once_are_one(store):
    for name in ("Jon", "John"):
        store.event(name)
    together(partial(store.merge, "Jon", "John"), partial(store.merge, "John", "Jon"))
    assert Regular.objects.filter(merged_into=None).count() == 1


def test_a_merge_does_not_wait_for_a_busy_event_which_is_counted_again_later(store):
    store.event("John")
    busy, locked, merged = store.event("Jon"), Signal(), Signal()
    # SQLite has one lock for all writers, so there the merge simply comes second.
    has_row_locks = connection.features.has_select_for_update

    def enter():
        with writing(busy, SYSTEM):
            locked.set()
            assert not has_row_locks or merged.wait(60)
            store.add(busy, "Bo")

    def merge():
        assert locked.wait(60)
        store.merge("John", "Jon")
        merged.set()

    together(enter, merge)
    sweep()
    assert Event.objects.get(pk=busy.pk).revision > busy.revision
    assert not Listing.objects.filter(stale=True).exists()
