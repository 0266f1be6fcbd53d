"""Every route, on a site and on one twice as large: none may ask more of the database, or send more."""

from typing import NamedTuple

import pytest
from django.core.cache import caches
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.large_site import add_past_events
from tests.routes import CLOSED, OPEN
from tests.test_secrets import Scene

# The dashboards count every event, and a person's download holds all that they have done. The jobs page lists pending
# work, and this site has had no worker.
WHOLE_BY_DESIGN = ("meta/<slug:game>/", "api/v1/meta/", "me/data/", "jobs/")
# Past this many events, every list has filled its first page.
FULL = 200


class Work(NamedTuple):
    queries: int
    rows: int
    steps: int  # of SQLite's own program, in hundreds


def work_of(action, with_steps=False):
    if connection.vendor != "sqlite":
        pytest.skip("Only SQLite tells how many rows it gave.")
    connection.ensure_connection()
    database, rows, steps = connection.connection, [], []
    database.row_factory = lambda cursor, row: rows.append(1) or row
    database.set_progress_handler((lambda: steps.append(1)) if with_steps else None, 1)
    try:
        with CaptureQueriesContext(connection) as queries:
            action()
    finally:
        database.row_factory = None
        database.set_progress_handler(None, 0)
    return Work(len(queries), len(rows), len(steps))


@pytest.mark.long
def test_no_page_grows_with_the_site(db):
    scene = Scene()
    client = scene.floor.client(scene.floor.staff)
    routes = [route for route in sorted(OPEN | CLOSED) if not route.startswith(WHOLE_BY_DESIGN)]
    addresses = [next(scene.addresses(route)) + "&limit=10" for route in routes]

    def cost_of(address):
        for name in ("default", "process"):
            caches[name].clear()
        answers = []
        work = work_of(lambda: answers.append(client.get(address)))
        return {"queries": work.queries, "rows": work.rows, "bytes": len(answers[0].getvalue())}

    sites = []
    for _ in range(2):
        add_past_events(scene.floor.user, FULL, returning=0, rounds=0, new_players=2)
        sites.append({address: cost_of(address) for address in addresses})
    small, large = sites
    grown = {
        (address, measure): (before, after)
        for address in addresses
        for measure, before in small[address].items()
        if (after := large[address][measure]) > before * (1 if measure == "queries" else 1.2)
    }
    assert grown == {}
