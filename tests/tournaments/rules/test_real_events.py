"""Published standings of real events, reproduced from their results."""

import csv
import json
from itertools import pairwise

import pytest

from tests.reference import SHARED, needs_shared
from tournaments.files import read_event
from tournaments.rules import Standings, StandingsSettings, lots_of, matches_of, scoring_of, standings_settings_of

pytestmark = needs_shared


def index_of(folder):
    path = SHARED / "events" / folder / "index.json"
    return json.loads(path.read_text()) if path.exists() else [{}]


def standings_of(path, settings=None):
    event = read_event(path.read_bytes(), path.name)
    settings = settings or standings_settings_of(event)
    rows = Standings(lots_of(event), matches_of(event), scoring_of(event), settings).rows
    return event, {row.player: row for row in rows}


def ranks_out_of_order(published_order, rows):
    """The published ranks that our standings put below the next one on merit, and not by lot."""
    return [
        rank
        for rank, (above, below) in enumerate(pairwise(rows[player] for player in published_order), 1)
        if above.rank > below.rank and (above.points, above.tiebreakers) != (below.points, below.tiebreakers)
    ]


@pytest.mark.parametrize("about", index_of("bo3"), ids=lambda about: about.get("id"))
def test_best_of_three_event(about):
    folder = SHARED / "events" / "bo3" / about["id"]
    settings = StandingsSettings(
        floor="0.33" if about["formula"].startswith("0.33") else "1/3",
        raw_gw=about["formula"].endswith("raw-gw"),
        freeze_after=about["frozen_after_round"],
    )
    event, rows = standings_of(folder / "results.csv", settings)
    published = list(csv.DictReader((folder / "standings.csv").read_text().splitlines()))

    assert (len(rows), len(event.rounds), event.best_of) == (about["players"], about["rounds"], 3)
    assert sum(match.is_bye for match in matches_of(event)) == about["byes"]
    assert len(event.warnings) == about["results_with_3_wins"]
    for line in published:
        row = rows[line["player"]]
        assert row.points == int(line["points"])
        for name, value in row.tiebreakers.items():
            # Melee prints four decimals for a player who never had an opponent.
            tolerance = 1e-4 if line[name] == "0.3333" else about["tolerance"]
            assert float(value) == pytest.approx(float(line[name]), abs=tolerance), (row.player, name)
    assert ranks_out_of_order([line["player"] for line in published], rows) == about["ranks_out_of_exact_order"]


@pytest.mark.parametrize("about", index_of("nrtm"), ids=lambda about: about.get("file"))
def test_nrtm_event(about):
    path = SHARED / "events" / "nrtm" / about["file"]
    event, rows = standings_of(path)
    published = sorted(json.loads(path.read_bytes())["players"], key=lambda player: player["rank"])

    assert event.kind == f"{about['sides']}-sided"
    assert (len(rows), event.closed_rounds, event.cut_size) == (about["players"], about["swiss_rounds"], about["cut"])
    assert sum(match.is_bye for match in matches_of(event)) == about["byes"]
    assert sum(player.cut_place is not None for player in event.players) == about["cut"]
    assert {row.player: row.points for row in rows.values()} == {
        line["name"]: line["matchPoints"] for line in published
    }
    if about["formula"].startswith("variant"):
        return
    for line in published:
        expected = {"sos": float(line["strengthOfSchedule"]), "esos": float(line["extendedStrengthOfSchedule"])}
        figures = {name: float(value) for name, value in rows[line["name"]].tiebreakers.items()}
        assert figures == pytest.approx(expected, abs=about["tolerance"])
    assert ranks_out_of_order([line["name"] for line in published], rows) == about["ranks_out_of_exact_order"]
