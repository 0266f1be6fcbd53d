from datetime import timedelta

import pytest
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.test import Client
from django.utils import timezone

from tests.tournaments.accounts.test_sign_in import PASSWORD, sign_up, signed_in
from tests.tournaments.events.floor import Floor
from tournaments.accounts.invitations import accept_invitation, invite
from tournaments.accounts.models import Invitation, Policy, User
from tournaments.accounts.policy import may_create_events, pick_creator, set_policy
from tournaments.events.services.setup.events import copy_event, create_event

SITE = "/accounts/site/"


@pytest.fixture
def owner(db):
    return User.objects.create_superuser("owner")


@pytest.fixture
def desk(owner):
    """The owner's browser, on a site that they have closed."""
    client = Client()
    client.force_login(owner)
    client.post(SITE, {"do": "policy", "open_sign_up": False, "anyone_creates_events": False})
    return client


def accept(link, username):
    client = Client()
    return client, client.post(link, {"username": username, "password1": PASSWORD, "password2": PASSWORD})


def test_a_new_site_is_open(db):
    assert may_create_events(User.objects.create_user("player1"))
    assert may_create_events(AnonymousUser())
    assert not may_create_events(User.objects.create_user("player2", is_active=False))


def test_closed_sign_up_makes_no_account_and_is_not_offered(desk, client):
    assert "Sign-up is closed" in sign_up(client, "player1").text
    assert User.objects.count() == 1
    assert "/accounts/signup/" not in client.get("/accounts/login/").text


def test_a_private_link_works_on_a_closed_site(owner):
    floor = Floor()
    [table] = floor.start_round()
    set_policy(owner=owner, open_sign_up=False, anyone_creates_events=False)
    assert table.second.member.name in floor.client(table.first).get(floor.url("me/")).text


def test_an_invitation_makes_as_many_accounts_as_it_has_places(desk):
    link = desk.post(SITE, {"do": "invite", "note": "The judges", "places": 2}).context["shown"]["invitation"]
    assert link not in desk.get(SITE).text
    first, _ = accept(link, "judge1")
    assert signed_in(first)
    first.post(link, {"username": "twin", "password1": PASSWORD, "password2": PASSWORD})
    assert "already exists" in accept(link, "JUDGE1")[1].text
    assert signed_in(accept(link, "judge2")[0])
    assert accept(link, "judge3")[1].status_code == 404
    assert sorted(User.objects.values_list("username", flat=True)) == ["judge1", "judge2", "owner"]


def test_an_invitation_ends_when_withdrawn_or_old(desk, owner):
    withdrawn, old = invite(owner=owner, note="One"), invite(owner=owner, note="Two")
    desk.post(SITE, {"withdraw": Invitation.objects.get(note="One").pk})
    Invitation.objects.update(expires=timezone.now() - timedelta(seconds=1))
    assert Invitation.objects.count() == 1
    assert [accept(link, "player1")[1].status_code for link in (withdrawn, old)] == [404, 404]


def test_a_username_taken_at_the_last_moment_leaves_the_place_free(owner):
    token = invite(owner=owner, note="One").split("/")[-2]
    assert accept_invitation(token=token, username="owner", password=PASSWORD) is None
    assert accept_invitation(token=token, username="player1", password=PASSWORD)
    with pytest.raises(PermissionDenied):
        accept_invitation(token=token, username="player2", password=PASSWORD)


def test_the_owner_picks_who_creates_events(desk, owner):
    user = User.objects.create_user("Store")
    assert [may_create_events(each) for each in (owner, user, AnonymousUser())] == [True, False, False]
    assert "Nobody has the username" in desk.post(SITE, {"do": "pick", "pick-username": "shop"}).text
    desk.post(SITE, {"do": "pick", "pick-username": "store"})
    assert may_create_events(User.objects.get(pk=user.pk))
    desk.post(SITE, {"unpick": user.pk})
    assert not may_create_events(User.objects.get(pk=user.pk))


def test_only_the_owner_decides(owner, client):
    user = User.objects.create_user("player1")
    client.force_login(user)
    assert client.post(SITE, {"do": "policy", "open_sign_up": False, "anyone_creates_events": False}).status_code == 403
    assert SITE not in client.get("/").text
    with pytest.raises(PermissionDenied):
        pick_creator(owner=user, user=user, picked=True)
    with pytest.raises(PermissionDenied):
        invite(owner=user, note="A friend")
    assert Policy.current().open_sign_up


def test_whoever_is_not_picked_is_neither_offered_nor_given_a_new_event_and_keeps_the_old(owner):
    floor = Floor()
    client, pages = floor.client(floor.staff), ["/", "/seasons/", floor.url("settings/")]
    ways = ["/events/new/", "/seasons/new/", floor.url("copy/")]

    def offered():
        return [way in client.get(page).text for page, way in zip(pages, ways, strict=True)]

    assert offered() == [True] * 3
    set_policy(owner=owner, open_sign_up=True, anyone_creates_events=False)
    assert offered() == [False] * 3
    assert {client.get(way).status_code for way in (*ways, "/events/import/")} == {403}
    with pytest.raises(PermissionDenied, match="Ask the owner"):
        create_event(user=floor.user, name="Saturday", preset="other")
    with pytest.raises(PermissionDenied, match="Ask the owner"):
        copy_event(user=floor.user, source=floor.event, name="Saturday")
    assert floor.start_round()
