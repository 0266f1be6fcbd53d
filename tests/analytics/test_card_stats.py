import csv

import pytest
from django.core.management import CommandError

from tests.analytics.events import card_stats, duel, printed
from tests.serving import run_topcut

PUBLISHED = {
    "gp": "num_gp",
    "oh": "num_oh",
    "gd": "drawn",
    "gih": "num_gih",
    "gns": "num_gns",
    "gp_wr": "gp_wr",
    "oh_wr": "oh_wr",
    "gih_wr": "gih_wr",
    "gns_wr": "gns_wr",
    "iih": "iwd",
}


def test_17lands_games_give_the_published_figures(shared):
    cards = card_stats("--17lands", shared / "stats/17lands-games.csv")
    published = list(csv.DictReader((shared / "stats/17lands-expected.csv").read_text().splitlines()))
    assert set(cards) == {row["name"] for row in published}
    for row in published:
        expected = {ours: float(row[theirs]) if row[theirs] else None for ours, theirs in PUBLISHED.items()}
        expected["gd_wr"] = int(row["won_drawn"]) / int(row["drawn"]) if int(row["drawn"]) else None
        expected["impact"] = None
        assert {key: cards[row["name"]][key] for key in expected} == pytest.approx(expected, abs=1e-12)


def test_reading_a_17lands_file_stores_nothing(tmp_path):
    games = tmp_path / "games.csv"
    games.write_text("won,opening_hand_Axe,drawn_Axe,deck_Axe\nTrue,1,0,2\n")
    result = run_topcut("card_stats", "--17lands", games, data=tmp_path / "site", check=True)
    assert "100.0% (21-100; 2)" in result.stdout
    assert result.stderr == ""
    assert list(tmp_path.iterdir()) == [games]


def test_the_json_has_exactly_its_documented_keys(db):
    estimates = ["gp_wr", "oh_wr", "gd_wr", "gih_wr", "gns_wr", "iih", "impact"]
    intervals = [name + end for name in estimates for end in ("_low", "_high")]
    card = card_stats("--event", duel().slug)["Axe"]
    assert set(card) == {"card", "gp", "oh", "gd", "gih", "gns", *estimates, *intervals}
    assert (card["oh"], card["oh_wr"], card["oh_wr_low"], card["impact_high"]) == (0, None, None, None)


def test_the_text_says_why_figures_are_missing(db):
    assert "No game has a log or a replay" in printed("--event", duel().slug)
    assert "No card has a game yet" in printed("--event", duel("bare", decks=[None, None]).slug)


def test_a_card_name_cannot_command_the_terminal(db):
    assert "\x1b" not in printed("--event", duel(decks=[{"main": {"\x1b[2JAxe": 1}}, None]).slug)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--event", "absent"], "No event has the slug 'absent'"),
        (["--17lands", "absent.csv"], "Cannot read absent.csv: No such file"),
        (["--17lands", __file__], "No header with a 'won' column"),
    ],
)
def test_input_that_cannot_be_read_exits_2_with_the_cause(db, arguments, message):
    with pytest.raises(CommandError, match=message) as failure:
        printed(*arguments)
    assert failure.value.returncode == 2
