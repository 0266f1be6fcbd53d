"""What the 503 says about saving. tests/faults has the same with databases that really fail."""

import threading

import pytest
from django.db import Error, OperationalError, connection, transaction
from django.http import HttpResponse
from django.urls import path

from topcut import urls
from topcut.operations import health
from tournaments.accounts.models import User
from tournaments.jobs.outages import is_outage

pytestmark = pytest.mark.django_db(transaction=True)


def failing(request, when):
    def database_goes_down(execute, sql, *rest):
        raise OperationalError("server closed the connection unexpectedly")

    def read():
        with connection.execute_wrapper(database_goes_down):
            User.objects.exists()

    if when == "before":
        read()
    with transaction.atomic():
        User.objects.create(username="written")
        if when == "during":
            read()
    if when == "after":
        read()
    if when == "bug":
        raise ValueError("not the database's fault")
    return HttpResponse()


urlpatterns = [path("failing/<when>", failing), path("api/v1/<when>", failing), *urls.urlpatterns]


@pytest.mark.urls(__name__)
@pytest.mark.parametrize("root", ["/failing/", "/api/v1/"])
@pytest.mark.parametrize("when", ["before", "during", "after"])
def test_nothing_was_saved_is_said_exactly_when_it_is_true(client, root, when):
    answer = client.post(root + when)
    told = answer.text if root == "/failing/" else answer.json()["message"]
    assert answer.status_code == 503
    assert ("Nothing was saved" in told) == (not User.objects.exists()) == (when != "after")
    assert "Refresh" not in answer


@pytest.mark.urls(__name__)
def test_a_page_tries_again_by_itself_and_a_bug_is_still_a_bug(client):
    assert client.get("/failing/before")["Refresh"] == "10"
    with pytest.raises(ValueError, match="not the database's fault"):
        client.post("/failing/bug")


@pytest.mark.urls(__name__)
def test_an_outage_is_logged_once_and_not_for_each_request(client, caplog):
    assert {client.get("/failing/before").status_code for _ in range(3)} == {503}
    assert [record.getMessage().partition(":")[0] for record in caplog.records] == ["Answering 503 while this lasts"]


@pytest.mark.parametrize(
    "sql", ["SELEKT", "SELECT * FROM no_such_table", "SELECT " + ", ".join(["1"] * 40_000)], ids=range(3)
)
def test_a_statement_that_can_never_work_is_no_outage(sql):
    with pytest.raises(Error) as raised:
        connection.cursor().execute(sql)
    assert not is_outage(raised.value)


def test_a_service_that_hangs_is_down_and_is_asked_only_once(client, monkeypatch):
    asked, over = [], threading.Event()
    monkeypatch.setattr(health, "_database", health.Probe(lambda: asked.append(1) or over.wait()))
    monkeypatch.setattr(health, "PATIENCE_SECONDS", 0.01)
    try:
        assert {client.get("/healthz").json()["database"] for _ in range(3)} == {"down"}
    finally:
        under_way = health._database.ask()
        over.set()
    assert under_way.result()
    assert asked == [1]
