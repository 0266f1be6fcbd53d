"""A real event of 209 players, against a count made here from its two files with plain loops."""

import csv
import io
import json
from collections import Counter

import pytest
from django.core.management import call_command

from tests.analytics.events import card_stats, downloaded, shown
from tournaments.events.access import SYSTEM
from tournaments.events.models import Match
from tournaments.events.queries.matches.scoresheet import Score
from tournaments.events.services.results.reports import enter_score


@pytest.fixture
def folder(shared, db):
    folder = shared / "events/bo3/melee-0209p-08r"
    files = (folder / "results.csv", "--decks", folder / "decks.json")
    call_command("import_event", *map(str, files), "--slug", "real", stdout=io.StringIO())
    return folder


def results_in(folder):
    return list(csv.DictReader((folder / "results.csv").read_text().splitlines()))


def independent_count(folder, results):
    decks = {deck["player"]: deck["main"] for deck in json.loads((folder / "decks.json").read_text())["decks"]}
    played, won, games_in_all = Counter(), Counter(), 0
    for row in results:
        wins1, wins2, draws = (int(row[column]) for column in ("wins1", "wins2", "draws"))
        if not row["player2"] or (wins1, wins2, draws) == (0, 0, 3):
            continue
        games = wins1 + wins2 + draws
        games_in_all += games
        for player, wins in ((row["player1"], wins1), (row["player2"], wins2)):
            for line in decks.get(player, ()):
                played[line["name"]] += line["count"] * games
                won[line["name"]] += line["count"] * (wins + draws / 2)
    return {card: (played[card], won[card] / played[card]) for card in +played}, games_in_all


def assert_figures(client, expected, games):
    # The page goes first, since the command would count the event itself.
    response = client.get("/meta/other/")
    assert f"<b>{games:,}</b> games" in response.text
    cells = {card: row["GP"].split() for card, row in shown(response).items()}
    assert {card: (cell[-1], cell[0]) for card, cell in cells.items()} == {
        card: (f"{count:,}", f"{rate:.1%}") for card, (count, rate) in expected.items()
    }
    printed = card_stats("--event", "real")
    assert {name: (card["gp"], card["gp_wr"]) for name, card in printed.items()} == expected
    assert all(0 <= card["gp_wr_low"] <= card["gp_wr"] <= card["gp_wr_high"] <= 1 for card in printed.values())


def test_card_win_rates_equal_an_independent_count(folder, client):
    expected, games = independent_count(folder, results_in(folder))
    assert len(expected) > 300
    assert_figures(client, expected, games)


def test_the_real_lists_fall_into_archetypes_that_a_player_would_know(folder, client):
    page = "/meta/other/"
    decks = {
        row["Archetype"]: int(row["Share (of decks) count"])
        for row in downloaded(client, page + "overview/", "archetypes")
    }
    assert "Unknown" not in decks
    assert sum(sorted(decks.values())[-10:]) > 0.65 * sum(decks.values())

    def archetypes_with(card):
        rows = downloaded(client, page + "card/", "archetypes", name=card)
        return {row["Archetype"]: int(row["Play rate (of lists) count"]) for row in rows}

    # Each of these cards is the engine of one deck. Prowess and Spellementals share their colours and their cantrips.
    engines = ("Sazh's Chocobo", "Elusive Otter", "Hearth Elemental", "Monument to Endurance", "Doomsday Excruciator")
    homes = [max((found := archetypes_with(card)), key=found.get) for card in engines]
    assert len(set(homes)) == len(engines)
    assert archetypes_with("Sazh's Chocobo")[homes[0]] == decks[homes[0]] > 20
    assert "Sazh's Chocobo" in homes[0]

    slots = downloaded(client, page + "archetype/", "slots", archetype=homes[0])
    sizes = Counter()
    for row in slots:
        sizes[row["Section"]] += int(row["Typical (copies)"])
    assert sizes == {"Main": 60, "Sideboard": 15}


def test_a_corrected_result_corrects_the_figures(inline_jobs, folder, client):
    results = results_in(folder)
    before = independent_count(folder, results)
    assert_figures(client, *before)

    first = results[0]
    match = Match.objects.get(round__number=first["round"], participants__entry__name=first["player1"])
    enter_score(actor=SYSTEM, match=match, score=Score((0, 2)), version=match.version)
    first |= {"wins1": 0, "wins2": 2}
    after = independent_count(folder, results)
    assert after[0] != before[0]
    assert_figures(client, *after)
