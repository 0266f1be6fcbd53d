"""Confirming an address and replacing a password, which send through the outbox."""

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from tests.tournaments.accounts.test_sign_in import PASSWORD, sign_in, signed_in
from tests.tournaments.notifications.mocks import link_in
from topcut.outgoing import email_settings
from tournaments.accounts.models import User
from tournaments.notifications.models import OutgoingEmail

EMAIL, RESET = "/accounts/email/", "/accounts/password/reset/"
ADDRESS = "player@example.test"
NEW = {"password1": "another-deck-box", "password2": "another-deck-box"}


@pytest.fixture
def user(db):
    return User.objects.create_user("player1", ADDRESS, PASSWORD)


def give(client, address, password=PASSWORD):
    return client.post(EMAIL, {"do": "address", "address": address, "password": password}, follow=True)


def test_an_address_given_at_sign_up_is_used_only_once_confirmed(mail, work, client):
    fields = {"username": "player1", "password1": PASSWORD, "password2": PASSWORD, "address": ADDRESS}
    client.post("/accounts/signup/", fields)
    Client().post(RESET, {"email": ADDRESS})
    work()
    [message] = mail.received
    link, phone = link_in(message, "/confirm/"), Client()
    assert "player1" in phone.get(link).text
    assert User.objects.get().email == ""
    phone.post(link)
    assert User.objects.get().email == ADDRESS
    assert not signed_in(phone)
    assert phone.post(link).status_code == 404


def test_changing_the_address_needs_the_password_and_voids_the_earlier_link(mail, work, client, user):
    client.force_login(user)
    assert "not your password" in give(client, "thief@example.test", "a guess").text
    for address in "typo@example.test", "new@example.test":
        give(client, address)
        work()
    typo, new = (link_in(message, "/confirm/") for message in mail.received)
    assert client.post(typo).status_code == 404
    assert User.objects.get().email == ADDRESS
    client.post(new)
    Client().post(RESET, {"email": ADDRESS})
    work()
    assert (User.objects.get().email, len(mail.received)) == ("new@example.test", 2)


def test_choices_are_saved_and_the_address_can_be_removed(mail, client, user):
    client.force_login(user)
    assert client.get(EMAIL).text.count(" checked") == 3
    assert client.post(EMAIL, {"do": "choose", "mail_reports": "on"}, follow=True).text.count(" checked") == 1
    client.post(EMAIL, {"do": "remove"})
    assert User.objects.values_list("email", "mail_pairings", "mail_reports").get() == ("", False, True)


def test_a_reset_link_comes_from_the_configured_address_and_works_once(mail, work, client, user):
    elsewhere = Client()
    elsewhere.force_login(user)
    client.post(RESET, {"email": ADDRESS.upper()}, headers={"Host": "localhost:666"})
    work()
    link = link_in(mail.received[0], "/password/")
    key = link.split("/")[-2]
    assert link.startswith("http://events.test/accounts/")
    assert key not in str(list(OutgoingEmail.objects.values()))
    opened = client.get(link)
    assert key not in opened.url
    assert opened["Referrer-Policy"] == "strict-origin"
    assert "too common" in client.post(opened.url, {"password1": "password", "password2": "password"}).text
    client.post(opened.url, NEW)
    assert signed_in(client)
    assert elsewhere.get(EMAIL).status_code == 302
    assert sign_in(Client(), "player1", NEW["password1"]).status_code == 302
    assert "does not work" in Client().get(link).text


def test_the_answer_does_not_tell_who_has_an_account(mail, work, user):
    User.objects.create_user("sibling", ADDRESS)
    known, unknown = (Client().post(RESET, {"email": each}, follow=True) for each in (ADDRESS, "nobody@example.test"))
    assert (known.text, known.redirect_chain) == (unknown.text, unknown.redirect_chain)
    assert mail.received == [], "the page does not wait for the mail server"
    work()
    assert ['"sibling"' in message.get_content() for message in mail.received].count(True) == 1
    assert len(mail.to(ADDRESS)) == len(mail.received) == 2


def test_one_address_cannot_be_flooded_and_the_room_goes_on(mail, work, client, user):
    client.force_login(user)
    for _ in range(7):
        answer = Client().post(RESET, {"email": ADDRESS})
        page = give(client, "victim@example.test")
        work()
    assert answer.status_code == 429
    assert "No link was sent" in page.text
    assert len(mail.to(ADDRESS)) == len(mail.to("victim@example.test")) == 5
    assert {Client().post(RESET, {"email": f"p{each}@example.test"}).status_code for each in range(30)} == {302}


@pytest.mark.parametrize("token", ["x", "1.x", "9" * 40 + ".x", "².x", "1.é", "zzzzzzzzzzzzz"])
def test_a_damaged_link_says_so(user, client, token):
    for path in (
        f"email/confirm/{token}",
        f"email/stop/{token}",
        f"password/new/{token}/{token}",
        f"password/new/1/{token}",
    ):
        assert "does not work" in client.get(f"/accounts/{path}/").text


def test_without_email_nothing_is_asked_or_queued_and_the_owner_makes_the_link(client, user):
    assert 'name="address"' not in client.get("/accounts/signup/").text
    assert "Ask its owner" in client.post(RESET, {"email": ADDRESS}).text
    assert not OutgoingEmail.objects.exists()
    desk = Client()
    desk.force_login(User.objects.create_superuser("owner"))
    link = desk.post("/accounts/site/", {"do": "reset", "reset-username": "Player1"}).context["shown"]["password"]
    client.post(client.get(link).url, NEW)
    assert User.objects.get(pk=user.pk).check_password(NEW["password1"])


def test_the_mail_settings_are_read_from_one_url():
    read = email_settings("smtp+tls://me%40store.test:p%2Fw@mail.store.test", "Store <e@store.test>", "https://e.test")
    assert [read[f"EMAIL_{name}"] for name in ("HOST", "PORT", "HOST_USER", "HOST_PASSWORD", "USE_TLS")] == [
        "mail.store.test",
        587,
        "me@store.test",
        "p/w",
        True,
    ]


@pytest.mark.parametrize(
    ("url", "sender", "site", "named"),
    [
        ("smtp://me:hunter2/x@mail.test", "", "https://e.test", "EMAIL_URL should"),
        ("mail.test", "", "https://e.test", "EMAIL_URL should"),
        ("smtp://me:hunter2@mail.test", "", "", "needs TOPCUT_URL"),
        ("smtp://me:hunter2@mail.test", "The store", "https://e.test", "TOPCUT_EMAIL_FROM"),
    ],
)
def test_a_wrong_mail_setting_is_named_without_its_password(url, sender, site, named):
    with pytest.raises(ImproperlyConfigured, match=named) as fault:
        email_settings(url, sender, site)
    assert "hunter2" not in str(fault.value)
