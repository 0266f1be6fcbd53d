"""In an event that allows new decks, each game counts with the list that was played."""

import pytest

from analytics.tasks import count_event
from tests.analytics.events import card_stats, downloaded
from tests.tournaments.events.floor import Floor
from tests.tournaments.events.moving import bring_in, take_out
from tournaments.events.models import Registration
from tournaments.events.services.entries.registrations import change_deck, register_deck
from tournaments.files import File

pytestmark = pytest.mark.django_db

META = "/meta/other/"
LISTS = {"Red": "4 Axe", "Blue": "3 Club", "Green": "2 Sling", "Black": "1 Net"}


def take_up(floor, number, archetype, service=change_deck):
    service(actor=floor.staff, member=floor.members()[number - 1], text=LISTS[archetype], archetype=archetype)


def play(floor, winner):
    floor.start_round()[0].win(floor.entry(winner).pk)


@pytest.fixture
def floor():
    """Player 2 keeps Green. Player 1 wins with Red, loses with Blue, and wins with Red again."""
    floor = Floor(players=2, preset="other", deck_changes="round", open_lists="start", planned_rounds=5)
    take_up(floor, 1, "Red", register_deck)
    take_up(floor, 2, "Green", register_deck)
    play(floor, 1)
    take_up(floor, 1, "Blue")
    play(floor, 2)
    take_up(floor, 1, "Red")
    play(floor, 1)
    return floor


def figures(client, page, table, key, *columns, **query):
    return {row[key]: tuple(row[name] for name in columns) for row in downloaded(client, META + page, table, **query)}


def test_archetypes_matchups_cards_and_finishes_follow_the_list_of_each_round(client, floor):
    floor.finish()
    count_event(floor.event.pk)
    columns = "Win rate (by game)", "Win rate (by game) count", "Share (of decks) count"
    archetypes = figures(client, "overview/", "archetypes", "Archetype", *columns)
    assert {name: [float(cell) for cell in row] for name, row in archetypes.items()} == {
        "Red": [1, 4, 1],
        "Blue": [0, 2, 1],
        "Green": [pytest.approx(1 / 3), 6, 1],
    }
    against = downloaded(client, META + "matchups/", "matchups")
    rates = {row["Against"]: float(row["Win rate (by game)"]) for row in against if row["Archetype"] == "Green"}
    assert rates == {"Red": 0, "Blue": 1}
    cards = card_stats("--event", floor.event.slug)
    assert [(cards[name]["gp"], cards[name]["gp_wr"]) for name in ("Axe", "Club")] == [(16, 1), (6, 0)]
    finishes = downloaded(client, f"{META}events/{floor.event.slug}/", "finishes")
    assert [(row["Player"], row["Archetype"], row["Place"], row["Matches"]) for row in finishes] == [
        ("Player 1", "Red", "1 of 2", "2–0"),
        ("Player 1", "Blue", "1 of 2", "0–1"),
        ("Player 2", "Green", "2 of 2", "1–2"),
    ]
    assert figures(client, "players/", "players", "Player", "Matches", "Events")["Player 1"] == ("2–1", "1")


def test_a_deck_for_a_round_to_come_is_in_no_figure_or_file(client, floor):
    take_up(floor, 1, "Black")
    count_event(floor.event.pk)
    pages = [META, META + "overview/", f"{META}events/{floor.event.slug}/games.csv", floor.url("files/decklists.csv")]
    for text in (client.get(page).text for page in pages):
        assert ("Red" in text or "Axe" in text, "Black" in text, ">Net<" in text) == (True, False, False)


def test_a_deck_taken_up_for_the_cut_has_no_conversion(client, floor):
    floor.cut(2)
    take_up(floor, 1, "Black")
    play(floor, 1)
    floor.finish()
    count_event(floor.event.pk)
    counts = figures(client, "overview/", "archetypes", "Archetype", "Conversion (to the cut) count")
    assert {name: int(count or 0) for name, (count,) in counts.items()} == {"Red": 1, "Blue": 1, "Green": 1, "Black": 0}


@pytest.mark.parametrize(("format", "name"), [("csv", "decks.csv"), ("xlsx", "decks.xlsx"), ("decks", "decks.zip")])
def test_every_list_is_exported_with_its_round_and_imports_again(floor, format, name):
    decks = [File(name, take_out(floor.event, format, "decklists"))]
    again = bring_in(take_out(floor.event, "csv"), decks=decks)
    lists = [
        set(map(str, found.values_list("member__name", "from_round", "decklist__cards")))
        for found in (Registration.objects.filter(member__entry__event=event) for event in (floor.event, again))
    ]
    assert lists[0] == lists[1]
    assert len(lists[0]) == 4
