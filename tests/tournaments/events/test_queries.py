import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.tournaments.events.floor import Floor
from tournaments.events.services.entries.registrations import register_deck

pytestmark = pytest.mark.django_db

PAGES = ["", "rounds/", "me/", "players/", "desk/", "projector/", "print/slips/"]


def queries_of_each_page(players):
    floor = Floor(players=players, preset="other", open_lists="start")
    for member in floor.members():
        register_deck(actor=floor.staff, member=member, text="4 Bolt", archetype="Burn")
    floor.play_round()
    table = floor.start_round()[0]
    counts = {}
    for name, actor in (("player", table.first), ("staff", floor.staff)):
        client = floor.client(actor)
        for path in PAGES:
            with CaptureQueriesContext(connection) as queries:
                client.get(floor.url(path))
            counts[name, path] = len(queries)
    return counts


def test_the_number_of_queries_does_not_grow_with_the_field():
    assert queries_of_each_page(4) == queries_of_each_page(24)
