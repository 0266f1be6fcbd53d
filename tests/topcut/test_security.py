import logging

import pytest
from django.core.exceptions import PermissionDenied
from django.test import Client

from topcut.middleware.security import HidePrivateLinks
from tournaments.accounts.owner import owner_link


def owner_page_raises(monkeypatch, fault):
    def fail(token):
        raise fault

    monkeypatch.setattr("tournaments.accounts.views.opens_site", fail)


@pytest.mark.parametrize("ending", ["", "é"])
def test_a_crash_is_logged_without_the_private_link_and_shown_without_details(db, monkeypatch, caplog, ending):
    owner_page_raises(monkeypatch, RuntimeError("the inner cause"))
    caplog.handler.addFilter(hide := HidePrivateLinks())
    link = owner_link()[:-1]
    response = Client(raise_request_exception=False).get(f"{link}{ending}/")
    caplog.handler.removeFilter(hide)
    assert response.status_code == 500
    assert "Something went wrong" in response.text
    assert "the inner cause" not in response.text
    assert caplog.record_tuples == [
        ("django.request", logging.ERROR, "Internal Server Error: /accounts/owner/<token>/")
    ]
    assert link not in caplog.text


def test_a_refusal_gives_its_reason_as_text(client, db, monkeypatch):
    owner_page_raises(monkeypatch, PermissionDenied("Only <b>staff</b> may pair a round."))
    response = client.get(owner_link())
    assert response.status_code == 403
    assert "Only &lt;b&gt;staff&lt;/b&gt; may pair a round." in response.text


def test_a_stale_form_says_what_to_do(db):
    response = Client(enforce_csrf_checks=True).post("/accounts/login/", {"login": "player1", "password": "x"})
    assert response.status_code == 403
    assert "That form has expired" in response.text
