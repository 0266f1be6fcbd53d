import os
import shutil
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.core.cache import caches
from django.db import connection
from django.utils.crypto import get_random_string

from tests.reference import ABSENT, SHARED
from tests.serving import Server, empty_database
from tests.topcut import services
from topcut import celery

# Without these, Chromium calls its maker's hosts at every start.
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]

# What runs again on PostgreSQL and Redis, unless files are named: the services, the races and the jobs.
ON_SERVICES = (
    *("tests/tournaments/", "tests/topcut/api/", "tests/topcut/operations/", "tests/topcut/test_worker.py"),
    *("tests/analytics/test_counting.py", "tests/analytics/test_running_sums.py"),
)
TOO_SLOW_TO_REPEAT = ("*secre*.py", "test_exports.py", "test_fuzzing.py", "test_practice.py")
ABOUT_SQLITE = {
    "test_entering_an_event_reads_only_the_regulars_that_it_bears_on",
    "test_no_transaction_grows_with_the_matches_imported_replaced_or_deleted",
    "test_a_preview_and_an_export_take_no_write_lock",
    "test_other_writes_wait_for_the_disk_again_after_a_move_or_a_refusal",
    # It reads each query's text, which Django does not keep for PostgreSQL's server-side cursors.
    "test_a_new_result_reads_nothing_of_other_events",
}


def pytest_report_header():
    return "set-up: PostgreSQL and Redis" if settings.SERVICES else f"set-up: {connection.display_name}"


def pytest_sessionstart():
    if settings.SERVICES and (absent := services.missing()):
        failed = bool(os.environ.get("CI"))
        pytest.exit(f"Skipped the tests on PostgreSQL and Redis. {absent}", returncode=int(failed))


def pytest_itemcollected(item):
    if item.nodeid.startswith("tests/faults/"):
        item.add_marker("long")


def pytest_collection_modifyitems(config, items):
    if settings.SERVICES:
        named = bool(config.getoption("file_or_dir"))
        kept = dict.fromkeys(item for item in items if _can_run_on_services(item) and (named or _is_chosen(item)))
        config.hook.pytest_deselected(items=[item for item in items if item not in kept])
        items[:] = kept


def _can_run_on_services(item):
    """It uses this process's database, and no browser or site of its own."""
    fixtures = set(item.fixturenames)
    uses_database = item.get_closest_marker("django_db") or fixtures & {"db", "transactional_db"}
    return uses_database and not fixtures & {"browser", "serve"} and item.name not in ABOUT_SQLITE


def _is_chosen(item):
    return item.nodeid.startswith(ON_SERVICES) and not any(map(item.path.match, TOO_SLOW_TO_REPEAT))


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings):
    """Each of xdist's workers has a database, and any servers, of its own."""
    if not settings.SERVICES:
        if connection.vendor == "sqlite":
            shutil.copy(empty_database(), settings.DATABASES["default"]["TEST"]["NAME"])
        yield
        return
    with services.running_postgresql() as postgresql, services.running_redis() as redis:
        settings.DATABASES["default"]["PORT"] = urlsplit(postgresql.url).port
        for alias in ("default", "heartbeats"):
            settings.CACHES[alias]["LOCATION"] = redis.url
            caches[alias] = caches.create_connection(alias)
        celery.app.conf.update(CELERY_BROKER_URL=redis.url)
        yield


@pytest.fixture(scope="session")
def django_db_keepdb():
    """So that the copy is used as it is."""
    return connection.vendor == "sqlite"


@pytest.fixture(autouse=True)
def nothing_kept_from_other_tests():
    """Tests use the same names and ids again, as no site does."""
    caches["process"].clear()


@pytest.fixture(autouse=True)
def plain_form_tokens(monkeypatch):
    """Now and then a random token spells a word that a test looks for in the page, such as "corp".

    Django masks one string with another by adding letters, and these two add up to each other.
    """
    monkeypatch.setattr("django.middleware.csrf.get_random_string", lambda length, **_: get_random_string(length, "aF"))


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(ABSENT)
    return SHARED


@pytest.fixture
def inline_jobs(transactional_db, monkeypatch):
    """Run each woken task in this process as soon as its transaction commits. A task's exception fails the test."""
    monkeypatch.setattr("tournaments.jobs._send", lambda task, args: task(*args))


@pytest.fixture
def serve(tmp_path):
    """Start `topcut serve` with any further arguments. Within a test, every start uses the same data folder."""
    with ExitStack() as running:

        def start(*arguments, **options):
            server = Server(tmp_path, *arguments, **options)
            running.callback(lambda: print(server.output))
            running.callback(server.stop)
            return server

        yield start


@pytest.fixture
def server(serve):
    """An empty site and its worker."""
    return serve()


@pytest.fixture
def browser(monkeypatch):
    # Playwright keeps an event loop running in this thread, which Django takes for async code. So it lives for one
    # test, and only that test is excused from the check.
    from playwright.sync_api import expect, sync_playwright

    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        on_path = shutil.which("chromium") or shutil.which("chromium-browser")
        chromium = playwright.chromium.launch(executable_path=on_path, args=[*OFFLINE, "--disable-gpu"])
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser):
    """Open a page with cookies of its own. A script's error, or anything that the security policy blocks, fails."""
    faults = []

    def note_if_blocked(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(**context):
        page = browser.new_context(**context).new_page()
        page.on("pageerror", faults.append)
        page.on("console", note_if_blocked)
        return page

    yield open_page
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()
