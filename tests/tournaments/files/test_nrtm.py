import copy
import json
from random import Random

import pytest

from tournaments.files import UnreadableFile, read_event


def document(*rounds, points=(None,) * 3, **more):
    players = [{"id": n, "name": f"Player {n}", "matchPoints": earned} for n, earned in enumerate(points, 1)]
    return {"players": players, "rounds": list(rounds), "preliminaryRounds": len(rounds), **more}


def table(first, second, **more):
    return {"table": 1, "player1": first, "player2": second, **more}


def combined(one, points1, other, points2):
    return table({"id": one, "combinedScore": points1}, {"id": other, "combinedScore": points2})


def read(content):
    return read_event(json.dumps(content).encode(), "export.txt")


def seats_of(tables):
    return [[(seat.player[-1], seat.side, seat.points) for seat in table.seats] for table in tables]


SINGLE_SIDED = {
    "cobra": [
        table(
            {"id": 2, "role": "runner", "corpScore": None, "runnerScore": 3, "combinedScore": 3},
            {"id": 1, "role": "corp", "corpScore": 0, "runnerScore": None, "combinedScore": 0},
        ),
        table({"id": None, "role": None, "combinedScore": 0}, {"id": 3, "role": None, "combinedScore": 3}),
    ],
    "aesops-2025": [
        {
            "tableNumber": 1,
            "player1": {"id": 1, "role": "corp", "corpScore": 0, "runnerScore": None},
            "player2": {"id": 2, "role": "runner", "corpScore": None, "runnerScore": 3},
        },
        {"tableNumber": 2, "player1": {"id": 3, "role": "corp", "corpScore": 3}, "player2": {"id": None}},
    ],
    "aesops-2023": [
        {"tableNumber": 2, "corpPlayer": 3, "runnerPlayer": "(BYE)", "corpScore": "3", "runnerScore": "0"},
        {"tableNumber": 1, "corpPlayer": 1, "runnerPlayer": 2, "corpScore": "0", "runnerScore": "3"},
    ],
}


@pytest.mark.parametrize("dialect", SINGLE_SIDED)
def test_single_sided_dialects_read_alike(dialect):
    event = read(document(SINGLE_SIDED[dialect], points=(0, 3, 3)))
    assert (event.kind, event.closed_rounds, event.warnings) == ("single-sided", 1, [])
    assert seats_of(event.rounds[0]) == [[("1", "corp", 0), ("2", "runner", 3)], [("3", None, 3)]]


def test_the_combined_score_stands_and_side_scores_are_kept_only_if_they_agree():
    loser = {"id": 2, "corpScore": 1, "runnerScore": 0}
    agreeing = table({"id": 1, "corpScore": 3, "runnerScore": 1}, loser)
    differing = table({"id": 1, "corpScore": 0, "runnerScore": 0, "combinedScore": 4}, loser)
    first, second = (tables[0].seats[0] for tables in read(document([agreeing], [differing])).rounds)
    assert (first.wins, first.draws, first.points, first.side_points) == (1, 1, 4, {"corp": 3, "runner": 1})
    assert (second.wins, second.draws, second.points, second.side_points) == (1, 1, 4, {})


@pytest.mark.parametrize(
    "game",
    [
        table({"id": 2, "role": "runner", "winner": True}, {"id": 1, "role": "corp", "winner": False}),
        table({"id": 1, "role": "corp", "corpScore": 0}, {"id": 2, "role": "runner", "runnerScore": 3}),
        {"corpPlayer": 1, "runnerPlayer": 2, "winner_id": 2, "loser_id": 1},
    ],
)
def test_the_cut_in_each_dialect(game):
    places = [{"id": 2, "rank": 1, "seed": 2}, {"id": None, "rank": 2, "seed": None}]
    later = [table({"id": 2}, {"id": None})]
    content = document(
        [combined(1, 6, 2, 0)], [game], later, preliminaryRounds=1, cutToTop=2, eliminationPlayers=places
    )
    event = read(content)
    assert (event.kind, len(event.rounds), len(event.cut_rounds)) == ("double-sided", 1, 1)
    assert [(seat.side, seat.wins) for seat in event.cut_rounds[0][0].seats] == [("corp", 0), ("runner", 1)]
    assert [(player.cut_seed, player.cut_place) for player in event.players[:2]] == [(None, None), (2, 1)]


@pytest.mark.parametrize(("scores", "finished"), [((None, None), False), ((0, 0), False), ((3, 3), True)])
def test_a_round_that_the_published_points_leave_out_is_not_closed(scores, finished):
    event = read(document([combined(1, 6, 2, 0)], [combined(1, scores[0], 3, scores[1])], points=(6, 0, 0)))
    assert (event.closed_rounds, event.rounds[1][0].finished) == (1, finished)


def test_published_points_that_do_not_add_up_get_a_warning():
    (warning,) = read(document([combined(1, 6, 2, 0)], points=(7, 0, 0))).warnings
    assert "Player 1 7 points, but their results add up to 6" in str(warning)


def test_namesakes_stay_two_players():
    content = document([combined(1, 6, 2, 0)])
    content["players"][1]["name"] = "player 1"
    assert [seat.player for seat in read(content).rounds[0][0].seats] == ["Player 1", "player 1 (2)"]


def test_identities_date_and_cut_of_a_real_export(shared):
    event = read_event((shared / "events/nrtm/cobra-double-016p-top4.json").read_bytes(), "")
    assert (event.date.isoformat(), sum(map(len, event.cut_rounds))) == ("2024-02-25", 7)
    assert event.players[0].identities["runner"] == "Lat: Ethical Freelancer"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (document([combined(1, 6, 1, 0)]), "Round 1, table 1: Player 1 is paired against themself"),
        (document([combined(1, 6, 2, 0), combined(3, 6, 2, 0)]), "Player 2 plays twice in round 1"),
        (document([], [combined(1, 6, 2, 0)]), "round 1 is missing"),
        (document([combined(1, 6, 9, 0)]), "Round 1, table 1: no player has the id '9'"),
        (document([combined(1, "six", 2, 0)]), "combinedScore is 'six'"),
        (document(points=(6, 0)), "standings but no rounds"),
        ({"players": []}, "no players"),
        ({"players": [{"id": 1}, {"id": "1"}]}, "Player entry 2: the id '1' is used twice"),
        ({"decks": []}, "seems to be “Decklists as JSON”"),
        ({"name": "Friday"}, "not an NRTM export"),
    ],
)
def test_bad_input_is_refused_with_its_place(content, message):
    with pytest.raises(UnreadableFile, match=message):
        read(content)


@pytest.mark.parametrize(("content", "message"), [(b'{"players":\n[{', "Line 2"), (b"[" * 100_000, "nesting")])
def test_broken_json(content, message):
    with pytest.raises(UnreadableFile, match=message):
        read_event(content, "export.json")


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


def test_a_value_of_the_wrong_type_anywhere_is_read_or_refused():
    sound = document(*SINGLE_SIDED.values(), cutToTop=2, date="2026-01-31", eliminationPlayers=[{"id": 1, "rank": 1}])
    rng, refused = Random(0), 0
    for _ in range(800):
        holder, key = rng.choice(list(slots(content := copy.deepcopy(sound))))
        holder[key] = rng.choice([None, True, -1, 1.5, 10**400, float("nan"), "", "\ud800", [], [[]], [1], {"id": {}}])
        try:
            repr(read(content)).encode()
        except UnreadableFile as error:
            refused += bool(str(error).encode())
    assert 100 < refused < 800
