import json

import pytest
from playwright.sync_api import expect

from tests.serving import wait_for
from tests.topcut.pending import add_pending_events, counted_events
from tests.topcut.services import running_postgresql, running_redis


@pytest.fixture
def postgresql():
    with running_postgresql() as service:
        yield service


@pytest.fixture
def redis():
    with running_redis() as service:
        yield service


@pytest.fixture
def site(postgresql, redis, serve):
    return serve(env={"DATABASE_URL": postgresql.url, "REDIS_URL": redis.url})


def health(site):
    return json.loads(site.get("/healthz").text)


def test_the_site_goes_on_without_redis_and_catches_up_when_it_returns_empty(site, redis, page):
    redis.stop()
    assert health(site) == {"database": "ok", "broker": "down", "worker": "unknown"}
    page.goto(site.owner_link)
    page.get_by_label("Username").fill("owner")
    page.get_by_label("Password", exact=True).fill("seven-spare-sleeves")
    page.get_by_label("The same password again").fill("seven-spare-sleeves")
    page.get_by_role("button", name="Create account").click()
    page.get_by_role("button", name="Sign out").click()
    page.get_by_role("link", name="Sign in").first.click()
    page.get_by_label("Username").fill("owner")
    page.get_by_label("Password").fill("seven-spare-sleeves")
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("button", name="Sign out")).to_be_visible()
    add_pending_events(site, 3)
    assert counted_events(site) == 0

    redis.start()
    wait_for(lambda: counted_events(site) == 3, "the sweep")
    assert site.get("/healthz").status == 200
    assert not {"topcut.sqlite3", "queues"} & {path.name for path in site.data.iterdir()}


def test_the_site_and_the_worker_recover_when_postgresql_restarts(site, postgresql):
    add_pending_events(site, 1)
    wait_for(lambda: counted_events(site) == 1, "the worker")
    postgresql.stop()
    assert health(site) == {"database": "down", "broker": "ok", "worker": "ok"}

    postgresql.start()
    assert {site.get("/healthz").status for _ in range(20)} == {200}
    add_pending_events(site, 1)
    wait_for(lambda: counted_events(site) == 2, "the worker")
