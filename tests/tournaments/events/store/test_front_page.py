"""The site's name and logo, its schedule, and its calendar."""

import io
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal

import icalendar
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from PIL import Image

from tests.tournaments.events.floor import Floor
from tests.tournaments.events.moving import HEADER, bring_in
from tournaments.accounts.models import User
from tournaments.events.models import Event, SiteProfile
from tournaments.events.queries.listings.schedule import coming_events
from tournaments.events.services.setup.events import copy_event, create_event

pytestmark = pytest.mark.django_db

PROFILE = {"name": "The <Den>", "address": "1 High St", "links": "Our shop: example.com/shop\nhttps://example.org"}


@pytest.fixture
def owner(client):
    client.force_login(user := User.objects.create_superuser("owner"))
    return user


def picture():
    Image.new("RGB", (900, 300), "red").save(file := io.BytesIO(), "PNG")
    return SimpleUploadedFile("logo.png", file.getvalue())


def in_days(days):
    return timezone.localdate() + timedelta(days=days)


def event_lists(client, query=""):
    context = client.get(f"/?{query}").context
    found = {
        name: [event.name for event in context[name].events]
        for name in ("yours", "under_way", "coming", "past", "imported")
    }
    return {name: events for name, events in found.items() if events}


def test_the_owner_names_the_site_and_an_events_link_previews_with_its_logo(client, owner):
    page = client.post("/site/", PROFILE | {"logo": picture()}, follow=True)
    assert all(
        words in page.text for words in ("<h1>The &lt;Den&gt;</h1>", 'example.com/shop" rel="noopener">Our shop<')
    )
    details = {"date": date(2031, 7, 4), "start_time": time(18, 30), "time_zone": "Europe/London", "currency": "£"}
    event = create_event(user=owner, name="Friday", preset="pokemon", fee=Decimal(5), **details)
    client.logout()
    text, logo = client.get(event.get_absolute_url()).text, SiteProfile.current().logo_path
    assert 'content="Pokémon TCG · Fri 4 Jul 2031, 18:30 BST (Europe/London) · 1 High St · £5"' in text
    assert f'"og:image" content="http://testserver{logo}"' in text
    assert Image.open(io.BytesIO(client.get(logo).content)).size == (600, 200)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        (
            {"logo": SimpleUploadedFile("logo.png", b"<svg onload='alert(1)'/>")},
            "cannot be the logo. It is not a picture",
        ),
        ({"links": "Click javascript://example.com/%0aalert(1)"}, "is not a web address"),
        ({"links": "Our shop"}, "“shop” is not a web address"),
    ],
)
def test_a_wrong_logo_or_link_saves_nothing_and_the_form_keeps_the_rest(client, owner, typed, told):
    page = client.post("/site/", PROFILE | typed)
    assert all(words in page.text for words in (told, 'value="1 High St"'))
    assert not SiteProfile.objects.exists()


def test_the_schedule_and_the_calendar_hold_the_sites_own_public_events_to_come(client):
    Floor(2, "other").start_round()
    user = User.objects.create_user("store")
    for name, preset, days, chosen in (
        ("Late; with, marks", "pokemon", 3, {"start_time": time(20), "venue": "Hall\\2"}),
        ("Early", "magic-draft", 3, {"start_time": time(0)}),
        ("Tomorrow", "pokemon", 1, {}),
        ("Never played", "pokemon", -3, {}),
        ("League", "other", -3, {"online_league": True}),
        ("Secret", "lorcana", 2, {"visibility": "private"}),
        ("By link", "lorcana", 2, {"visibility": "unlisted"}),
    ):
        create_event(user=user, name=name, preset=preset, date=in_days(days), **chosen)
    bring_in(HEADER + "1,A,B,2,0,0\n", name="Elsewhere.csv")
    coming = ["Tomorrow", "Early", "Late; with, marks"]
    assert event_lists(client) == {
        "under_way": ["Friday", "League"],
        "coming": coming,
        "past": ["Never played"],
        "imported": ["Elsewhere"],
    }
    assert event_lists(client, "game=magic") == {"coming": ["Early"]}
    assert not any(words in client.get("/").text for words in ("Secret", "By link", "Lorcana"))
    client.force_login(user)
    assert (event_lists(client)["coming"], {"Secret", "By link"} <= set(event_lists(client)["yours"])) == (coming, True)

    entries = icalendar.Calendar.from_ical(client.get("/calendar.ics").content).events
    assert [entry["summary"] for entry in entries] == ["Friday", *coming]
    assert [entry.start for entry in entries[1::2]] == [in_days(1), datetime.combine(in_days(3), time(20), UTC)]
    assert entries[-1]["location"] == "Hall\\2"
    assert len(icalendar.Calendar.from_ical(client.get("/calendar.ics?game=magic").content).events) == 1


def test_an_event_is_to_come_until_its_own_midnight(monkeypatch):
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2027, 3, 6, 2, tzinfo=UTC))
    for zone in ("America/Los_Angeles", "Europe/Berlin"):
        Floor(0, "other", date=date(2027, 3, 5), time_zone=zone)
    assert [event.time_zone for event in coming_events()] == ["America/Los_Angeles"]


def test_the_front_page_and_the_calendar_do_not_grow_with_the_site(client):
    def cost(more):
        first = Event.objects.count()
        Event.objects.bulk_create(
            Event(slug=f"e{n:04}", name="E", game="other", date=in_days(days), status=status, source=source)
            for n, (days, status, source) in enumerate(
                [(5, "sign_up", ""), (-5, "finished", ""), (-5, "finished", "file"), (-5, "running", "")] * more, first
            )
        )
        with CaptureQueriesContext(connection) as queries:
            return [len(client.get(path).content) for path in ("/", "/calendar.ics")], len(queries)

    assert cost(301) == cost(100)
    assert len(event_lists(client, "coming=11&page=x")["coming"]) == 1


def test_a_new_event_takes_the_last_public_ones_details_and_a_copy_takes_its_time():
    details = {"venue": "Shop", "contact": "Ask at the till", "currency": "kr", "fee": Decimal(60), "prizes": "Packs"}
    floor = Floor(0, "pokemon", start_time=time(18), **details)
    create_event(user=floor.user, name="At home", preset="pokemon", visibility="private", venue="My flat")
    same, other = (create_event(user=floor.user, name="Next", preset=preset) for preset in ("pokemon", "draft"))
    assert {name: getattr(same, name) for name in details} == details
    assert (same.fee_in_words, same.start_time, other.venue, other.fee) == ("60 kr", None, "Shop", None)
    assert copy_event(user=floor.user, source=floor.event, name="Copy").start_time == time(18)
