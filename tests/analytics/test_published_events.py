"""Real events whose files lack matches, or have nothing but lists."""

import io
import json

import pytest
from django.core.management import call_command

from analytics.views.layout import TABS
from tests.analytics.events import league, shown
from tests.analytics.month import CHALLENGE, LEAGUE, ODD, SMALL, archetypes, deck_counts
from tournaments.events.access import SYSTEM
from tournaments.events.models import Event, Game
from tournaments.events.queries.standings import rows_of
from tournaments.events.services.setup.events import reopen_event

pytestmark = pytest.mark.django_db


def standings(client, slug):
    return client.get(f"/api/v1/events/{slug}/standings").json()["items"]


def without_the_winners_matches(month):
    document = month.document(SMALL)
    for each in document["Rounds"][:3]:
        each["Matches"] = [match for match in each["Matches"] if "Player 0001" not in match.values()]
    return document


def test_the_published_champion_stands_where_matches_are_missing(client, month, tmp_path):
    month.store(without_the_winners_matches(month), "short")
    first = standings(client, "short")[0]
    assert [first[key] for key in ("place", "name", "points", "wins", "draws")] == [1, "Player 0001", 10, 3, 1]
    page = client.get("/events/short/").text
    assert "Incomplete." in page
    assert "<strong>Player 0001</strong>" in page
    call_command("export_event", "short", "--format", "archive", "--out", str(tmp_path / "a.zip"), stdout=io.StringIO())
    call_command("import_event", str(tmp_path / "a.zip"), "--slug", "copy", stdout=io.StringIO())
    assert standings(client, "copy")[0] | {"entry": first["entry"]} == first
    call_command("export_event", "short", "--table", "standings", "--out", str(tmp_path / "a.csv"))
    assert (tmp_path / "a.csv").read_text().splitlines()[1].startswith("1,Player 0001,10,3,0,1")


def test_an_event_that_goes_on_here_has_its_standings_worked_out(month):
    event = month.store(without_the_winners_matches(month), "short")
    reopen_event(actor=SYSTEM, event=event)
    event.refresh_from_db()
    assert rows_of(event)[0].entry.name != "Player 0001"


def test_a_top_32_keeps_its_places_and_counts_for_no_win_rate(client, month):
    document = month.document(CHALLENGE)
    month.store(document, "challenge")
    places = {deck["Player"]: int(deck["Result"][:-8]) for deck in document["Decks"]}
    assert {row["name"]: row["place"] for row in standings(client, "challenge")} == places
    rows = archetypes(client).values()
    assert sum(row["share"]["count"] for row in rows) == 32
    assert not any(row["win_rate"] or row["conversion"] for row in rows)
    cards = client.get("/api/v1/meta/other/cards").json()["items"]
    assert cards
    assert all(card["play_rate"] and not card["gp"] for card in cards)


def test_every_page_opens_on_lists_alone(client, month):
    document = month.document(LEAGUE)
    event = month.store(document, "league")
    assert {(row["place"], row["wins"]) for row in standings(client, "league")} == {(1, 5)}
    assert "Champion" not in client.get("/events/league/").text
    card = document["Decks"][0]["Mainboard"][0]["CardName"]
    for page in (
        "",
        f"card/?name={card}",
        "events/league/",
        *(f"{tab}/" for tab in TABS if tab not in ("meta", "front")),
        "decks/",
    ):
        assert "were published because they won" in client.get(f"/meta/other/{page}").text, page
    for page in ("pairings/", "players/", "files/"):
        assert client.get(f"/events/league/{page}").status_code < 500
    assert client.get(f"/events/league/players/{event.entries.first().pk}/").status_code < 500
    assert "5–0" in client.get("/meta/other/archetype/").text


def test_lists_chosen_for_winning_can_be_left_out_and_change_no_win_rate(client, month):
    month.store(month.document(SMALL), "paper")
    before = archetypes(client)
    month.store(month.document(LEAGUE), "league")
    assert sum(deck_counts(client).values()) == 11 + 32
    assert sum(deck_counts(client, source="field").values()) == 11
    games = [
        sum(row["win_rate"]["count"] for row in rows.values() if row["win_rate"])
        for rows in (before, archetypes(client))
    ]
    assert games[0] == games[1] > 0


def test_one_event_under_two_dates_counts_once(client, month):
    document = month.document(CHALLENGE)
    month.store(document, "saturday")
    about = document["Tournament"]
    about |= {"Date": "2025-10-05", "Uri": about["Uri"].replace("10-04", "10-05")}
    month.store(document, "sunday")
    assert sum(deck_counts(client).values()) == 32
    Event.objects.filter(slug="saturday").update(visibility="private")
    assert sum(deck_counts(client).values()) == 32


def test_a_match_that_is_also_listed_a_round_early_makes_no_second_player(client, month):
    document = month.document("doghouse-7")
    event = month.store(document, "doghouse")
    assert event.entries.count() == len(document["Standings"])
    assert sum(deck_counts(client).values()) == len(document["Decks"])
    assert "the next round's match again" in month.warnings


def test_an_event_of_byes_is_questioned(month):
    assert month.store(month.document("cedh", ODD), "byes").is_incomplete
    assert "results are byes, and nobody won a match" in month.warnings


def test_unknown_decks_have_no_row_and_spellings_share_one(client):
    decks = {"A": ("Esâ Aggro", None), "B": ("esa aggro", None), "C": ("Mill", None), "D": ("", None)}
    league("night", decks | {"E": ("unknown", None)}, [("A", other, (0, 0)) for other in "BCDE"])
    rows = archetypes(client)
    assert {name: (row["share"]["count"], round(row["share"]["value"], 2)) for name, row in rows.items()} == {
        "Esâ Aggro": (2, 0.67),
        "Mill": (1, 0.33),
    }
    assert "2 of the 5 decks had no list and no name" in client.get("/meta/other/overview/").text


def test_a_double_sided_match_is_one_match_and_a_win_on_time_is_a_win(client, shared):
    path = shared / "events/nrtm/nrtm-double-009p-nocut.json"
    call_command("import_event", str(path), "--slug", "night", stdout=io.StringIO(), stderr=io.StringIO())
    winners = list(Game.objects.filter(match__round__number=3, match__table=4).values_list("winner", flat=True))
    assert len(winners) == 2
    assert winners[0] == winners[1] is not None
    rounds = Event.objects.get().rounds.count()
    records = [row["Matches"] for row in shown(client.get("/meta/netrunner/players/"), "players").values()]
    assert max(sum(map(int, record.split("–"))) for record in records) == rounds


def test_sweeps_alone_give_no_figure_for_the_sides(client, shared, month):
    document = json.loads((shared / "events/nrtm/nrtm-double-009p-nocut.json").read_text())
    for table in (table for tables in document["rounds"] for table in tables):
        seats = table["player1"], table["player2"]
        totals = [seat["corpScore"] + seat["runnerScore"] for seat in seats]
        for seat, total in zip(seats, totals, strict=True) if min(totals) else ():
            seat |= {"combinedScore": total, "corpScore": 0, "runnerScore": 0}
    month.store(document, "night")
    page = client.get("/meta/netrunner/overview/").text
    assert "Only sweeps say which side won" in page
    assert "Playing Corp" not in page
