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
                page = client.get(floor.url(path))
            assert page.status_code == (403 if (name, path) == ("player", "desk/") else 200), (name, path)
            counts[name, path] = len(queries)
    return counts


def test_the_number_of_queries_does_not_grow_with_the_field():
    assert queries_of_each_page(4) == queries_of_each_page(24)


def sent(client, path, **form):
    """The statements of the form's transaction, savepoints included: on SQLite, all that hold the lock."""
    with CaptureQueriesContext(connection) as queries:
        assert client.post(path, {"csrfmiddlewaretoken": path, **form}).status_code == 302
    statements = [query["sql"].removesuffix(" IMMEDIATE") for query in queries]
    return statements[statements.index("BEGIN") + 1 : statements.index("COMMIT")]


@pytest.mark.django_db(transaction=True)
def test_a_report_and_its_confirmation_hold_the_lock_for_few_statements():
    (table,) = Floor(decks=True).start_round()
    first, second = map(table.floor.client, table.players)
    assert len(sent(first, table.url("report/"), score="2-1-0-played", version=table.match.version)) <= 13
    assert table.match.status == "reported"
    assert len(sent(second, table.url("confirm/"), version=table.match.version)) <= 13
    assert table.match.status == "confirmed"
