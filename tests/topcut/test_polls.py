from urllib.parse import urlsplit

import pytest
from django.db import OperationalError, connection

from tests.tournaments.events.floor import Floor
from tests.tournaments.events.test_full_room import poll_path
from topcut.operations import stalls
from topcut.polls import QuietPolls

pytestmark = pytest.mark.django_db
PASSED_ON = "200 From Django"


@pytest.fixture
def table():
    (table,) = Floor(2).start_round()
    return table


@pytest.fixture
def poll(table):
    address = urlsplit(poll_path(table.floor.client(table.first).get(table.floor.url("me/"))))
    return {
        "REQUEST_METHOD": "GET",
        "PATH_INFO": address.path,
        "QUERY_STRING": address.query,
        "HTTP_HX_REQUEST": "true",
    }


def answer(environ):
    statuses = []
    site = QuietPolls(lambda environ, start_response: start_response(PASSED_ON, []))
    site(environ, lambda status, headers: statuses.append(status))
    (status,) = statuses
    return status


def test_a_poll_is_answered_early_until_the_page_changes(table, poll):
    assert answer(poll) == "204 No Content"
    table.enter(2, 0)
    assert answer(poll) == PASSED_ON


@pytest.mark.parametrize(
    "change",
    [
        {"REQUEST_METHOD": "POST"},
        {"HTTP_HX_REQUEST": None},
        {"PATH_INFO": "/healthz"},
        {"QUERY_STRING": None},
        {"QUERY_STRING": "seen=1-\xff%00"},
    ],
)
def test_any_other_request_goes_to_django(poll, change):
    assert answer({name: value for name, value in (poll | change).items() if value}) == PASSED_ON


def test_a_poll_goes_to_django_when_the_database_fails(poll):
    def fail(*query):
        raise OperationalError("the connection is lost")

    with connection.execute_wrapper(fail):
        assert answer(poll) == PASSED_ON


def test_a_poll_does_not_wait_on_a_database_that_hangs(poll, monkeypatch, django_assert_num_queries):
    monkeypatch.setattr(stalls.hung, "is_set", lambda: True)
    with django_assert_num_queries(0):
        assert answer(poll) == PASSED_ON
