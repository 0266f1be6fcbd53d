"""Following a notice's link in a browser that does not know the reader."""

import re
from html import unescape

import pytest
from django.test import Client

from tests.tournaments.events.floor import Floor
from tournaments.accounts.models import User
from tournaments.events.models import Member
from tournaments.events.services.entries import roster

pytestmark = pytest.mark.django_db


def reported(visibility):
    floor = Floor(2, "other", visibility=visibility, round_days=7)
    (table,) = floor.start_round()
    table.report(table.first, 2, 0)
    return floor, table


def hidden_next(page):
    return unescape(re.search(r'name="next" value="([^"]*)"', page.text)[1])


@pytest.mark.parametrize("visibility", ["private", "public"])
@pytest.mark.parametrize("way", ["account", "code"])
def test_a_signed_out_reader_is_asked_who_they_are_and_returns_to_confirm(visibility, way):
    _, table = reported(visibility)
    client, member = Client(), table.second.member
    page = client.get(table.url(), follow=True)
    assert (page.status_code, table.url("confirm/") in page.text) == (200, False)
    if way == "code":
        page = client.post("/p/", {"code": "mistyped", "next": hidden_next(page)})
        assert "No entry has that code" in page.text
        page = client.post("/p/", {"code": member.token, "next": hidden_next(page)}, follow=True)
    else:
        Member.objects.filter(pk=member.pk).update(user=User.objects.create_user("reader", password="secret words"))
        sign_in = re.search(r'class="button primary" href="([^"]*)">Sign in', page.text)[1]
        page = client.post(sign_in, {"login": "reader", "password": "secret words"}, follow=True)
    assert (page.request["PATH_INFO"], table.url("confirm/") in page.text) == (table.url(), True)


@pytest.mark.parametrize("signed_in", [False, True])
def test_a_private_event_is_answered_like_one_that_does_not_exist(signed_in):
    floor, table = reported("private")
    client = Client()
    if signed_in:
        client.force_login(User.objects.create_user("stranger"))

    def answer(slug, path):
        page = client.get(f"/events/{slug}/{path}", follow=True)
        text = re.sub(r"\b[A-Za-z0-9]{64}\b", "", page.text).replace(slug, "")
        return page.status_code, len(page.redirect_chain), text

    for path in "", "me/", f"matches/{table.id}/", "matches/999999/", "rounds/":
        assert answer(floor.event.slug, path) == answer("no-such-event", path)
        assert 'name="code"' in answer(floor.event.slug, path)[2]


@pytest.mark.parametrize("wanted", ["https://elsewhere.invalid/", "//elsewhere.invalid/", "/events/another/me/"])
def test_a_code_leads_only_into_its_own_event(wanted):
    floor, table = reported("private")
    assert Client().post("/p/", {"code": table.first.member.token, "next": wanted}).url == floor.url("me/")


def test_a_replaced_link_says_so_and_does_not_name_its_event():
    floor, table = reported("private")
    old, client = table.first.member, Client()
    client.get(old.private_path)
    for _ in range(2):
        roster.revoke_link(actor=floor.staff, member=old)
    pages = (
        Client().get(old.private_path),
        Client().post("/p/", {"code": old.token}),
        client.get(table.url(), follow=True),
    )
    assert [("was replaced" in page.text, floor.event.name in page.text) for page in pages] == [(True, False)] * 3
    assert "was replaced" not in Client().get("/p/aaaa-bbbb-cccc-dddd/").text
