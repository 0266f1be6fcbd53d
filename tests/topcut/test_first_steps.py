import pytest
from django.urls import reverse

from tournaments.accounts.models import User
from tournaments.events.models.site import SiteProfile
from tournaments.events.services.setup.events import create_event

pytestmark = pytest.mark.django_db


@pytest.fixture
def owner(client):
    client.force_login(user := User.objects.create_superuser("owner"))
    return user


def test_a_visitor_to_a_site_with_no_owner_is_told_where_the_link_is_and_not_given_it(client):
    page = client.get("/").text
    assert "This site has no owner yet" in page
    assert "/accounts/owner/" not in page
    User.objects.create_superuser("owner")
    page = client.get("/").text
    assert ("No events yet" in page, "no owner" in page, "Four steps" in page) == (True, False, False)


def test_the_owner_is_led_through_each_step_until_there_is_an_event(client, owner):
    page = client.get("/").text
    for route in "events:site_profile", "account_site", "cards:index", "events:new", "events:import":
        assert f'href="{reverse(route)}"' in page.partition("Four steps")[2].partition("</ol>")[0]
    assert "Done" not in page
    SiteProfile.objects.create(pk=1, name="Corner Shop")
    assert "Done" in client.get("/").text
    create_event(user=owner, name="Friday", preset="cyberpunk")
    assert "Four steps" not in client.get("/").text


def test_phones_get_an_address_only_once_they_can_reach_it(client, owner, settings):
    page = client.get("/", headers={"Host": "localhost"}).text
    assert ("--host 0.0.0.0" in page, "QR code" in page) == (True, False)
    settings.NETWORK_URL = "http://192.168.1.20:8000"
    page = client.get("/", headers={"Host": "localhost"}).text
    assert ("--host 0.0.0.0" in page, "QR code" in page, "http://192.168.1.20:8000/" in page) == (False, True, True)
