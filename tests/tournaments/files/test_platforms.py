import copy
import json

import pytest

from tests.tournaments.files import samples
from tournaments.files import File, UnreadableFile, read_event, read_events
from tournaments.files.zips import write_zip


def as_file(document, name="event.json"):
    return File(name, json.dumps(document).encode())


def read(document):
    return read_event(as_file(document).content, "event.json")


def scores(rounds):
    return [[[(seat.player, seat.wins, seat.draws) for seat in table.seats] for table in tables] for tables in rounds]


def test_a_cached_event_lists_a_draw_twice_and_counts_it_once():
    event = read(samples.CACHE)
    assert scores(event.rounds) == [
        [[("A", 2, 0), ("B", 1, 0)], [("C", 1, 1), ("D", 1, 1)], [("E", 2, 0)]],
        [[("A", 0, 3), ("E", 0, 3)], [("C", 2, 0), ("B", 0, 0)], [("D", 0, 0)]],
    ]
    assert scores(event.cut_rounds) == [[[("A", 2, 0), ("C", 1, 0)]]]
    assert (event.name, str(event.date), event.warnings) == ("Weekly", "2026-01-11", [])
    assert [(deck.player, deck.cards["main"]) for deck in event.decks] == [("A", {"Card A": 4}), ("B", {"Card A": 4})]


def test_topdeck_in_the_cache_has_its_own_first_round_byes_and_floor():
    rounds = [("Top Random", [("A", "B", "1-0-0"), ("C", "", "0-0-1")]), ("2", [("A", "C", "0-0-1")])]
    event = read(samples.cache(*rounds, ("Top 2", [("C", "A", "1-0-0")]), address="https://topdeck.gg/event/x"))
    assert scores(event.rounds)[0] == [[("A", 1, 0), ("B", 0, 0)], [("C", 1, 0)]]
    assert (len(event.rounds), event.cut_size, event.best_of, event.tiebreaking) == (2, 2, 1, {"floor": "0.33"})


def test_namesakes_in_the_cache_are_kept_apart_with_a_warning():
    rounds = [
        ("Round 1", [("X", "A", "2-0-0"), ("B", "X", "2-0-0")]),
        ("Round 2", [("A", "X", "2-0-0"), ("X", "B", "2-0-0")]),
    ]
    event = read(samples.cache(*rounds, standings=[("X", 6), ("A", 3), ("B", 3), ("X", 0)], decks="XXA"))
    assert [[seat.player for seat in table.seats] for table in event.rounds[1]] == [["A", "X (2)"], ["X", "B"]]
    assert [deck.player for deck in event.decks] == ["A"]
    assert "does not tell the players called X apart" in str(event.warnings[-1])


def test_a_cut_whose_rounds_are_only_numbered_on_stays_out_of_the_swiss():
    swiss = [("A", "B", "2-0-0"), ("C", "D", "2-0-0"), ("E", "F", "2-0-0")]
    semifinals, final = [("A", "B", "2-0-0"), ("C", "E", "0-2-0")], [("A", "E", "2-0-0")]
    event = read(samples.cache(("Round 1", swiss), ("Round 2", semifinals), ("Round 3", final)))
    assert (len(event.rounds), len(event.cut_rounds)) == (1, 2)
    losers_play_on = read(
        samples.cache(("Round 1", swiss), ("Round 2", semifinals), ("Round 3", [("A", "C", "2-0-0")]))
    )
    assert len(losers_play_on.rounds) == 3


def test_standings_that_the_matches_do_not_give_are_pointed_out():
    event = read(samples.cache(("Round 1", [("A", "B", "2-0-0")]), standings=[("A", 9), ("B", 0)]))
    assert "gives A 9 points, but their matches add up to 3" in str(event.warnings[0])
    with pytest.raises(UnreadableFile, match="no Swiss rounds"):
        read(samples.cache(("Finals", [("A", "B", "2-0-0")])))


def test_melees_pieces_make_one_event_whichever_files_they_are_in():
    pieces = [
        samples.MELEE_DECK,
        samples.MELEE_MATCHES,
        samples.MELEE_TOURNAMENT,
        {"data": samples.MELEE_MATCHES["Content"][:2]},
    ]
    (found,) = read_events([File("all.zip", write_zip(as_file(each, f"{n}.json") for n, each in enumerate(pieces)))])
    event = found.event
    assert scores(event.rounds) == [
        [[("Player 1", 2, 0), ("Player 2", 1, 0)], [("Player 1 (2)", 2, 0)]],
        [[("Player 1", 0, 3), ("Player 1 (2)", 0, 3)], [("Player 2", 0, 0)]],
    ]
    assert (event.name, event.game, event.cut_rounds[0][0].finished) == ("Store Championship", "Cyberpunk TCG", False)
    assert (event.decks[0].cards, event.decks[1].archetype) == (
        {"main": {"Card A": 3}, "sideboard": {"Card B": 1}},
        "Archetype 2",
    )


def test_melee_with_a_round_left_out_is_refused():
    with pytest.raises(UnreadableFile, match="round 1 are missing"):
        read({"data": samples.MELEE_MATCHES["Content"][2:4]})
    with pytest.raises(UnreadableFile, match="no matches"):
        read(samples.MELEE_DECK)


def test_topdeck_gives_byes_as_one_table_and_decks_in_two_forms():
    event = read(samples.TOPDECK)
    assert scores(event.rounds) == [
        [[("A", 1, 0), ("B", 2, 0)], [("C", 2, 0)], [("D", 2, 0)]],
        [[("B", 0, 1), ("C", 0, 1)], [("A", 2, 0), ("D", 0, 0)]],
    ]
    assert (len(event.players), str(event.date), event.cut_rounds[0][0].finished) == (4, "2026-01-01", False)
    assert [(deck.cards, deck.text) for deck in event.decks] == [
        ({"main": {"Card A": 4}}, ""),
        ({}, "Mainboard\n4 Card B\n\nSideboard\n1 Card C"),
    ]


def test_one_bad_event_among_many_does_not_stop_the_others():
    bad = copy.deepcopy(samples.TOPDECK)
    bad["rounds"][0]["tables"][0]["winner_id"] = "z"
    good, refused = read_events([as_file([samples.TOPDECK, bad])])
    assert good.event.name == "Weekly"
    assert str(refused.event) == "Round 1, table 1: the winner, 'z', is not one player at this table."


def test_a_table_of_pods():
    event = read_event(samples.PODS.replace(",Player B\n", ",player  b\n").encode(), "pods.csv")
    assert (event.kind, len(event.players)) == ("pods", 7)
    assert [[seat[1:] for seat in table] for table in scores(event.rounds)[0]] == [
        [(0, 0), (1, 0), (0, 0), (0, 0)],
        [(0, 1)] * 3,
    ]
    with pytest.raises(UnreadableFile, match="Row 3: the winner, 'player z', is not at this table"):
        read_event(samples.PODS.replace("Draw", "Player Z").encode(), "pods.csv")
