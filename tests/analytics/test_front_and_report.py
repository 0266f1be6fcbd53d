"""The front page, periods and the report."""

import datetime
from html import unescape

import pytest
from django.utils import timezone

from analytics.models import NamedPeriod
from analytics.queries.periods import Span, periods_for
from tests.analytics.events import downloaded, league, shown
from tests.analytics.month import LEAGUE, deck_counts
from tournaments.cards.loading import load_for_site
from tournaments.events.models import Event, Member

pytestmark = pytest.mark.django_db

FRONT, REPORT = "/meta/magic/decks/", "/meta/magic/report/"
LISTS = {"Burn": {"Bolt": 4, "Mountain": 20}, "Mill": {"Crab": 4, "Island": 20}, "Zoo": {"Cat": 4, "Forest": 20}}


def ago(days):
    return timezone.localdate() - datetime.timedelta(days)


def night(days_ago, *names, **settings):
    """The first player beats each of the others."""
    decks = {f"P{days_ago}-{n}": (name, {"main": LISTS[name]}) for n, name in enumerate(names)}
    first, *others = decks
    settings = {"game": "magic", "format": "Modern", "date": ago(days_ago)} | settings
    return league(f"night-{days_ago}", decks, [(first, other, (0, 1, 0)) for other in others], **settings)


@pytest.fixture
def two_fortnights():
    night(14, "Mill", "Burn", "Mill", "Zoo")
    return night(13, "Burn", "Mill", "Burn", "Burn")


def test_the_front_has_shares_changes_win_rates_and_winners(client, two_fortnights):
    page = client.get(FRONT, {"period": "14"})
    rows = shown(page, "top-decks")
    assert list(rows) == ["BurnBolt", "MillCrab"]
    assert [rows["BurnBolt"][key] for key in ("Share", "Change")] == ["75.0% 3 decks", "▲ 50.0 from 25.0%"]
    assert rows["BurnBolt"]["Win"].startswith("100.0%")
    assert rows["BurnBolt"]["Best"] == "1st of 4Night-13"
    winner = Member.objects.get(name="P13-0")
    assert page.text.count(f"/events/night-13/lists/{winner.pk}/") == 2
    assert "P14-0" not in page.text
    assert "/meta/magic/matchups/?format=Modern&period=14" in unescape(page.text)


def test_a_small_site_opens_on_all_time_and_every_way_in_leads_to_the_front(client, two_fortnights, tmp_path):
    rows = shown(client.get(FRONT), "top-decks")
    assert (len(rows), "Change" in rows["BurnBolt"]) == (3, False)
    assert FRONT in client.get("/meta/").text
    (tmp_path / "lands.csv").write_text("name,type\nMountain,Land\nIsland,Basic Land\nForest,land")
    load_for_site(user=None, game="magic", source=tmp_path / "lands.csv")
    cards = client.get("/meta/magic/")
    assert FRONT in cards.text
    assert (set(shown(cards)), set(shown(cards, "land"))) == ({"Bolt", "Crab", "Cat"}, {"Mountain", "Island", "Forest"})
    rows = downloaded(client, "/meta/magic/", "cards")
    assert (len(rows), "GP (in the deck)" in rows[0]) == (6, True)


def test_a_netrunner_event_with_no_lists_has_a_front(client):
    league("night", {"A": ("Esa", None), "B": ("Zahya", None)}, [("A", "B", (0,))], game="netrunner")
    assert len(shown(client.get("/meta/netrunner/decks/"), "top-decks")) == 2
    assert client.get("/meta/netrunner/report/").status_code == 200


def test_a_leagues_lists_have_their_record_and_no_win_rate(client, month):
    month.store(month.document(LEAGUE), "league", "--game", "magic")
    row = next(iter(shown(client.get(FRONT), "top-decks").values()))
    assert row["Best"].startswith("5–0")
    assert "Win" not in row


def test_recent_days_count_back_from_the_latest_event_only_if_they_are_empty():
    today, day = datetime.date(2027, 3, 31), datetime.date(2027, 3, 10)
    periods = periods_for([day], {}, today)
    assert periods["14"][1:3] == ("Latest 14 days", Span(datetime.date(2027, 2, 25), day))
    assert periods["30"][1:] == (
        "Last 30 days",
        Span(datetime.date(2027, 3, 2), today),
        Span(datetime.date(2027, 1, 31), datetime.date(2027, 3, 1)),
    )


def test_a_named_period_lasts_until_its_formats_next(client, two_fortnights):
    for days, name, format in (40, "Old set", ""), (13, "Ban", "modern"), (20, "Elsewhere", "pauper"):
        NamedPeriod.objects.create(game="magic", format=format, name=name, starts=ago(days))
    assert deck_counts(client, "magic", period=ago(40)) == {"Mill": 2, "Burn": 1, "Zoo": 1}
    page = client.get(FRONT, {"period": ago(13)})
    assert shown(page, "top-decks")["MillCrab"]["Change"] == "▼ 25.0 from 50.0%"
    assert "Since Ban" in page.text
    assert "Elsewhere" not in page.text
    assert client.get("/api/v1/meta/magic/archetypes", {"period": ago(20)}).status_code == 422


@pytest.mark.parametrize(
    "query", ["since=0001-01-01", "since=9999-12-31", "until=0001-01-01", "period=%00", "period=7"]
)
def test_odd_days_give_a_page(client, two_fortnights, query):
    assert [client.get(f"{path}?{query}").status_code for path in (FRONT, REPORT)] == [200, 200]


def test_the_report_names_movers_and_rising_cards_and_links_to_its_own_dates(client, two_fortnights):
    page = client.get(REPORT, {"period": "14"})
    movers = {name: row["Change"][:6] for name, row in shown(page, "movers").items()}
    assert movers == {"Burn": "▲ 50.0", "Mill": "▼ 25.0", "Zoo": "▼ 25.0"}
    assert list(shown(page, "rising-cards")) == ["Bolt"]
    assert page.text.count("data-save=") == 4
    lasting = f"{REPORT}?format=Modern&since={ago(13)}&until={ago(0)}"
    assert lasting in unescape(page.text)
    assert shown(client.get(lasting), "movers") == shown(page, "movers")


def test_a_private_event_is_in_no_comparison(client, two_fortnights):
    Event.objects.filter(slug="night-14").update(visibility="private")
    page = client.get(REPORT, {"period": "14"}).text
    assert "Zoo" not in page
    assert "need a period with decks before this one" in page
