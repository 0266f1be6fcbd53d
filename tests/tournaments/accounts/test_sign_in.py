import pytest
from django.test import Client

from tournaments.accounts.models import User

PASSWORD = "seven-spare-sleeves"

pytestmark = pytest.mark.django_db


def sign_up(client, username):
    return client.post("/accounts/signup/", {"username": username, "password1": PASSWORD, "password2": PASSWORD})


def sign_in(client, username, password=PASSWORD, **headers):
    return client.post("/accounts/login/", {"login": username, "password": password}, headers=headers)


def signed_in(client):
    return "_auth_user_id" in client.session


def test_sign_up_out_and_in_again_with_no_email(client, mailoutbox):
    sign_up(client, "Player1")
    assert signed_in(client)
    client.get("/accounts/logout/")
    assert signed_in(client)
    client.post("/accounts/logout/")
    assert not signed_in(client)
    sign_in(client, "player1")
    assert signed_in(client)
    assert mailoutbox == []


def test_a_username_is_taken_whatever_its_case(client):
    sign_up(Client(), "player1")
    assert "already exists" in sign_up(client, "PLAYER1").text
    assert User.objects.count() == 1


def test_a_newcomer_returns_to_the_page_that_sent_them_but_never_to_another_site(client):
    assert "/accounts/signup/?next=%2Fmeta%2F" in client.get("/accounts/login/?next=/meta/").text
    assert 'name="next" value="/meta/"' in client.get("/accounts/signup/?next=/meta/").text
    User.objects.create_user("player1", password=PASSWORD)
    for asked, given in ("/meta/", "/meta/"), ("https://elsewhere.invalid/", "/"):
        assert Client().post("/accounts/login/", {"login": "player1", "password": PASSWORD, "next": asked}).url == given


def test_a_room_behind_one_address_can_sign_up_mistype_and_sign_in():
    # Past each of allauth's default limits for an address: 20 sign-ups, 30 sign-ins and 10 failures a minute.
    for number in range(40):
        assert sign_up(Client(), f"player{number}").status_code == 302
        phone = Client()
        assert "do not match" in sign_in(phone, f"player{number}", "mistyped").text
        assert sign_in(phone, f"player{number}").status_code == 302


def test_guessing_locks_one_account_under_every_spelling_of_the_host_and_no_other(client):
    for username in "player1", "player2":
        User.objects.create_user(username, password=PASSWORD)
    for guess in range(10):
        sign_in(client, "player1", f"guess {guess}", Host=f"localhost:{8000 + guess}")
    assert "Too many wrong passwords" in sign_in(client, "Player1").text
    assert not signed_in(client)
    assert sign_in(client, "player2").status_code == 302


def test_changing_a_password_needs_the_old_one(client):
    sign_up(client, "player1")
    new = {"password1": "another-deck-box", "password2": "another-deck-box"}
    assert client.post("/accounts/password/change/", {"oldpassword": "wrong", **new}).status_code == 200
    assert client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **new}).status_code == 302
    assert User.objects.get().check_password("another-deck-box")


def test_a_forgotten_password_has_a_way_out(client):
    assert 'href="/accounts/password/reset/"' in client.get("/accounts/login/").text
    assert "topcut changepassword" in client.get("/accounts/password/reset/").text


def test_somebody_who_signed_in_under_the_first_release_is_still_signed_in(client, django_user_model):
    user = django_user_model.objects.create_user("early")
    session = client.session
    session.update({"_auth_user_id": str(user.pk), "_auth_user_hash": user.get_session_auth_hash()})
    session["_auth_user_backend"] = "topcut.sessions.Backend"
    session.save()
    assert client.get("/me/").context["user"] == user
