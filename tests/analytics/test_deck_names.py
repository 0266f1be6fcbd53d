"""Deck names in an event's standings and pairings, and in a player's matches."""

import re

import pytest

from analytics.models import Renaming
from tests.analytics.events import league, name_by_rule
from tournaments.cards.models import Decklist
from tournaments.cards.rulebook import Rulebook
from tournaments.events.models import Event, Member, Registration

pytestmark = pytest.mark.django_db

DECKS = {
    "A": ("", {"main": {"Bolt": 4, "Goblin": 4}}),
    "B": ("", {"main": {"Crab": 4, "Wave": 4}}),
    "C": ("<i>Typed", None),
}
MATCHES = [("A", "B", (0, 0)), ("A", "C", (0, 0)), ("C", "B", (0, 0))]


def names(client, path):
    cells = re.findall(r'<div class="deck-names">(?:<a href="(.*?)">)?(.*?)<', client.get(f"/events/night/{path}").text)
    return {name: link for link, name in cells}


def member(name):
    return Member.objects.get(name=name, entry__event__slug="night")


def test_each_table_names_the_decks_as_the_meta_does(client):
    league("night", DECKS, MATCHES)
    name_by_rule("other", "Burn", "Bolt")
    Renaming.objects.create(game="other", archetype="Burn", shown_as="Red")
    red, crab = (f"/events/night/lists/{member(name).pk}/" for name in "AB")
    assert names(client, "") == {"Red": red, "Crab + Wave": crab, "&lt;i&gt;Typed": ""}
    assert names(client, "rounds/1/") == {"Red": red, "Crab + Wave": crab}
    assert names(client, f"players/{member('A').entry_id}/") == {"Crab + Wave": crab, "&lt;i&gt;Typed": ""}
    rows = client.get("/api/v1/events/night/standings").json()["items"]
    assert [row["archetypes"] for row in rows] == [["Red"], ["<i>Typed"], ["Crab + Wave"]]
    Event.objects.update(open_lists="never")
    assert [names(client, path) for path in ("", "rounds/1/", f"players/{member('A').entry_id}/")] == [{}] * 3


def test_a_round_shows_the_deck_that_was_played_in_it(client):
    league("night", DECKS, MATCHES)
    later = Decklist.objects.create(game="other", cards={"main": {"Elk": 4}})
    Registration.objects.create(member=member("B"), from_round=3, decklist=later, archetype="Elks")
    assert "Elks" not in names(client, "rounds/1/") | names(client, "?round=2")
    assert names(client, "rounds/3/")["Elks"] == names(client, "")["Elks"]
    assert names(client, "")["Elks"].endswith("?round=3")


def test_a_hidden_event_gives_no_name_to_an_open_ones_table(client):
    league("first", DECKS | {"B": ("", {"main": {"Ace": 4, "Crab": 4, "Wave": 4}})}, MATCHES)
    league("night", DECKS, MATCHES)
    assert "Ace + Crab" not in names(client, "")
    Event.objects.filter(slug="first").update(visibility="private")
    assert "Crab + Wave" in names(client, "")


def test_netrunners_own_lists_begin_periods():
    assert Rulebook("netrunner").milestones("standard")
    assert not Rulebook("netrunner").milestones("")
