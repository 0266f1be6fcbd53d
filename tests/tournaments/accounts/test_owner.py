from datetime import timedelta

import pytest
from django.core.exceptions import PermissionDenied
from playwright.sync_api import expect

from tournaments.accounts import owner
from tournaments.accounts.models import User

PASSWORD = "seven-spare-sleeves"


def account(username, password=PASSWORD):
    return {"username": username, "password1": password, "password2": password}


def test_the_link_creates_the_owner_and_signs_them_in(client, db):
    response = client.post(owner.owner_link(), account("owner"))
    assert response.status_code == 302
    user = User.objects.get()
    assert user.is_superuser
    assert user.check_password(PASSWORD)
    assert client.session["_auth_user_id"] == str(user.pk)


def test_the_link_works_once(client, db):
    link = owner.owner_link()
    client.post(link, account("owner"))
    client.logout()
    response = client.post(link, account("second"))
    assert response.status_code == 404
    assert "already has an owner" in response.text
    assert User.objects.count() == 1


def test_of_two_people_who_opened_the_link_only_the_first_becomes_the_owner(db):
    token = owner.owner_link().split("/")[-2]
    owner.create_owner(token=token, username="first", password=PASSWORD)
    with pytest.raises(PermissionDenied):
        owner.create_owner(token=token, username="second", password=PASSWORD)


def test_looking_at_the_link_or_a_weak_password_does_not_spend_it(client, db):
    link = owner.owner_link()
    assert client.get(link).status_code == 200
    assert "too common" in client.post(link, account("owner", "password")).text
    assert client.post(link, account("owner")).status_code == 302


def test_signing_up_first_does_not_make_an_owner(client, db):
    client.post("/accounts/signup/", account("early"))
    assert not User.objects.get().is_superuser
    assert client.get(owner.owner_link()).status_code == 200


def test_an_altered_an_old_or_another_sites_link_creates_nothing(client, db, settings, monkeypatch):
    link = owner.owner_link()
    assert client.post(f"{link[:-2]}/", account("owner")).status_code == 404
    with monkeypatch.context() as later:
        later.setattr(owner, "LINK_LIFE", timedelta(seconds=-1))
        assert client.post(link, account("owner")).status_code == 404
    settings.SECRET_KEY = "another site's key"
    assert client.post(link, account("owner")).status_code == 404
    assert not User.objects.exists()


@pytest.mark.long
def test_an_owner_follows_the_printed_link_and_is_still_signed_in_after_a_restart(serve, page):
    first = serve()
    page.goto(first.owner_link)
    page.get_by_label("Username").fill("owner")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("The same password again").fill(PASSWORD)
    page.get_by_role("button", name="Create account").click()
    expect(page.get_by_text("You own this site now")).to_be_visible()
    first.stop()

    second = serve(f"--port={first.port}")
    assert second.owner_link is None
    page.goto(f"{second.url}/accounts/password/change/")
    expect(page.get_by_role("heading", name="Change your password")).to_be_visible()
