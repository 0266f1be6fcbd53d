"""Matches that did not end with a plain score, and files that say more or less than their matches show."""

import json

import pytest

from tests.tournaments.files import samples
from tests.tournaments.files.test_platforms import as_file, read, scores
from tournaments.files import UnreadableFile, read_event, read_events
from tournaments.files.tables.rosters import read_roster
from tournaments.rules import standings_settings_of
from tournaments.rules.recorded import standings_of


def points_of(event):
    return {row.player: row.points for row in standings_of(event, standings_settings_of(event))}


def told(event):
    return "\n".join(map(str, event.warnings))


@pytest.fixture
def sample(shared):
    def content(name):
        (path,) = (shared / "faults/files" / name).iterdir()
        return path.read_bytes()

    return content


@pytest.mark.parametrize(
    ("name", "points", "warning"),
    [
        ("winner-level-score", {"Player 04": 3, "Player 03": 0}, "Player 04 is named as the winner"),
        ("winner-only", {"player03": 4, "player01": 3, "player04": 1, "player02": 0}, "no game scores"),
        ("limitless-json", {"player03": 4, "player01": 3, "player04": 1, "player02": 0}, "no game scores"),
        ("third-place", {"Player 01": 6, "Player 02": 3, "Player 03": 3, "Player 04": 0}, ""),
        ("challonge-dq", {"Player 03": 3, "Player 04": 0}, "Player 03 wins by forfeit"),
        ("tom-tdf", {"Player 01": 6, "Player 04": 3, "Player 02": 1, "Player 03": 1}, "no game scores"),
        ("melee-forfeit-table", {"Player 01": 3, "Player 04": 3, "Player 05": 3, "Player 03": 0}, "by forfeit"),
        ("melee-forfeit-name", {"Player 04": 3, "Player 01": 3, "Player 01 (2)": 0}, "Player 04 wins by forfeit"),
        ("melee-real-date-and-bye", {"Player 10": 15}, "Player 02 has a bye that is marked as forfeited"),
        ("melee-real-not-reported", {"Player 09": 12}, "Round 4, match 1: the match has no result yet"),
        ("topdeck-real-byes", {"Player 015": 18}, "Player 015 in round 6"),
    ],
)
def test_files_that_were_misread(sample, name, points, warning):
    event = read_event(sample(name), "file")
    assert points.items() <= points_of(event).items()
    assert warning in told(event) if warning else not event.warnings


def test_real_replies_keep_their_date_and_their_published_records(sample):
    assert str(read_event(sample("melee-real-date-and-bye"), "file").date) == "2025-11-04"
    event = read_event(sample("topdeck-real-byes"), "file")
    assert (event.decks, event.differs_from_published, event.players[14].published.record) == ([], False, (2, 2, 3))


@pytest.mark.parametrize(("name", "first"), [("roster-markup", "Player 01"), ("melee-roster", "First01 Last01")])
def test_other_programs_rosters(sample, name, first):
    lines = read_roster(sample(name)).lines
    assert (len(lines), lines[0].name) == (4, first)


def test_a_paged_reply_needs_all_of_its_pages(sample):
    with pytest.raises(UnreadableFile, match="has 25 of 43 matches"):
        read_event(sample("melee-one-page"), "file")
    whole = json.loads(sample("melee-real-date-and-bye"))
    first, second = (
        whole
        | {"Page": page, "PageSize": 25, "HasMore": page == 1, "Content": whole["Content"][25 * page - 25 : 25 * page]}
        for page in (1, 2)
    )
    with pytest.raises(UnreadableFile, match="has 18 of 43 matches"):
        read(second)
    assert points_of(read([second, first, first])) == points_of(read(whole))


def test_two_rounds_of_one_length_each_need_their_second_page():
    def page(round, number):
        match = samples.melee_match(round, samples.competitor(2 * number, 2), samples.competitor(2 * number + 1))
        return as_file({"Page": number, "PageSize": 1, "RecordsTotal": 2, "HasMore": number == 1, "Content": [match]})

    assert "Pages are missing" in str(read_events([page(1, 1), page(1, 2), page(2, 1)])[0].event)
    assert len(read_events([page(1, 1), page(1, 2), page(2, 1), page(2, 2)])[0].event.rounds) == 2


FIRST_FORFEITS = ("-1-0", "DQ-W", "0-2 FF", "Ann forfeited", "Ann no-show", "Ann conceded")
SECOND_FORFEITS = ("0--1", "0 - -1", "W-FF", "0-DQ", "2-0 (forfeit)", "Forfeit win", "Ann won by forfeit")
SECOND_FORFEITS += ("Mary Ann forfeited the match", "mary ann DQ", "Mary Ann was disqualified")
BOTH_FORFEIT = ("-1--1", "All players forfeited the match", "Double forfeit", '"Ann, Mary Ann forfeited"')


def second_match(header, cells):
    event = read_event(
        f"round,p1,p2,{header}\n1,X,Y,{'2,1' if '2' in header else '2-1'}\n1,Ann,Mary Ann,{cells}\n".encode(), "a.csv"
    )
    table, points = event.rounds[0][1], points_of(event)
    ending = "open" if not table.finished else "forfeit" if table.forfeit else ""
    return points["Ann"], points["Mary Ann"], "-".join(str(seat.wins) for seat in table.seats), ending


@pytest.mark.parametrize(
    ("header", "cells", "read_as"),
    [
        *(("score", cell, (3, 0, "2-0", "forfeit")) for cell in SECOND_FORFEITS),
        *(("score", cell, (0, 3, "0-2", "forfeit")) for cell in FIRST_FORFEITS),
        *(("score", cell, (0, 0, "0-0", "")) for cell in BOTH_FORFEIT),
        *(("score", cell, (0, 3, "0-0", "")) for cell in ("Mary Ann", "Mary Ann won", "L", "L-W")),
        *(("score", cell, (0, 0, "0-0", "open")) for cell in ("Not reported", "Pending")),
        ("score", "Ann won 1-1-0", (3, 0, "1-1", "")),
        ("score,winner", "Forfeit,Mary Ann", (0, 3, "0-2", "forfeit")),
        ("score,winner", ",Mary Ann", (0, 3, "0-0", "")),
        ("score,winner", "1-1,Player 2", (0, 3, "1-1", "")),
        ("score,winner", "Draw,Ann", (3, 0, "0-0", "")),
        ("score,winner", ",Draw", (1, 1, "0-0", "")),
        ("score,winner", "0-0,-1", (0, 0, "0-0", "")),
        ("wins1,wins2,winner", ",,Ann", (3, 0, "0-0", "")),
        ("wins1,wins2", "DQ,0", (0, 3, "0-2", "forfeit")),
        ("wins1,wins2", "W,L", (3, 0, "0-0", "")),
        ("score 1,score 2", "0,-1", (3, 0, "2-0", "forfeit")),
    ],
)
def test_how_a_match_ended(header, cells, read_as):
    assert second_match(header, cells) == read_as


@pytest.mark.parametrize(
    ("header", "cells", "message"),
    [
        ("score", "Forfeit", "does not say who forfeited"),
        ("score", "Ann (DQ)", "does not say who forfeited"),
        ("score", "Jo Ann forfeited", "does not say who forfeited"),
        ("score,winner", "1-1,Somebody", "neither player"),
        ("score,winner", "Ann forfeited,Ann", "who lost by the score"),
    ],
)
def test_an_ending_that_could_be_either_players_is_refused(header, cells, message):
    with pytest.raises(UnreadableFile, match=f"Row 3: .*{message}"):
        second_match(header, cells)


def melee(first, second, **more):
    played = samples.melee_match(1, samples.competitor(8, 2), samples.competitor(9, 1))
    return read([played, samples.melee_match(1, first, second, **more)]).rounds[0][1]


def test_melees_forfeits_are_told_by_whole_names_or_by_awarded_games():
    ann, mary = samples.competitor(1, name="Ann"), samples.competitor(2, name="Mary Ann")
    tables = [
        melee(ann, mary, ResultString="Mary Ann forfeited the match"),
        melee(ann | {"GameByes": 2, "GameWinsAndGameByes": 2}, mary, ResultString="Ann won 2-0-0"),
        melee(samples.competitor(1, 2, "Ann"), mary, LossReasonDescription="No show"),
    ]
    assert scores([tables]) == [[[("Ann", 2, 0), ("Mary Ann", 0, 0)]] * 3]
    assert all(table.forfeit for table in tables)
    assert melee(ann, mary, ResultString="All players forfeited the match").double_loss
    assert not melee(ann, samples.competitor(2, name="Ann"), ResultString="Ann forfeited the match").finished


@pytest.mark.parametrize(
    "label", ["3rd Place", "Third-place match", "3rd/4th", "Bronze medal match", "Spiel um Platz 3"]
)
def test_a_third_place_match_is_beside_the_final(label):
    rows = f"1,A,B,2-0\n1,C,D,2-0\n{label},D,B,2-0\nSF,A,D,2-0\nSF,C,B,2-0\nFinal,A,C,2-1\n"
    event = read_event(f"round,p1,p2,score\n{rows}".encode(), "a.csv")
    assert [[table.seats[0].player for table in tables] for tables in event.cut_rounds] == [["A", "C"], ["A", "D"]]


def test_a_third_place_match_in_a_cut_that_is_only_numbered_on():
    rounds = [["AB", "CD", "EF", "GH", "IJ"], ["AC", "EG"], ["CG", "AE"]]
    event = read(
        samples.cache(*((f"Round {n}", [(*pair, "2-0-0") for pair in pairs]) for n, pairs in enumerate(rounds, 1)))
    )
    assert (len(event.rounds), [table.seats[0].player for table in event.cut_rounds[1]]) == (1, ["A", "C"])


def test_a_decks_result_is_the_published_place():
    document = samples.cache(("Round 1", [("A", "B", "2-0-0")]), standings=[("A", 3), ("B", 0)], decks="B")
    document["Decks"][0]["Result"] = "1st Place"
    player = read(document).players[1]
    assert (player.rank, player.published.place, player.published.points) == (2, 1, 0)
