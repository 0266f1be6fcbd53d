"""Simulated logs of every game, each changed in one place."""

import json
from collections import Counter
from itertools import count

import pytest

from engine import Verdict
from engine.core.decks.deck import starting_cards
from engine.core.logs.format import write_log
from tests.engine.logs import check, lines_of, log_of, played
from tests.engine.rulesets import every_game

pytestmark = every_game


def assert_illegal(rules, lines, index, was=None):
    found = check(rules, lines)
    assert (found.verdict, found.line) == (Verdict.ILLEGAL, index + 1), found.message
    assert (found.winner, found.facts) == (None, [])
    if was:
        assert was in map(json.loads, found.legal)
        assert lines[index] not in map(json.loads, found.legal)


def tamper(rules, spots, wanted=12):
    """Change each spot that `spots` finds in one log after another, alone, until enough have been tried."""
    tried = 0
    for seed in range(200):
        lines = lines_of(played(rules, seed).log())
        for index, change in list(spots(lines))[-3:]:
            assert_illegal(rules, [*lines[:index], lines[index] | change, *lines[index + 1 :]], index, lines[index])
            tried += 1
        if tried >= wanted:
            return tried
    return tried


def test_one_copy_more_than_the_deck_holds_cannot_be_drawn(rules):
    def spots(lines):
        # Some effects put a card back, so only the run of draws that starts a game is sure to use copies up.
        decks = [starting_cards(seat["deck"]) for seat in lines[0]["seats"]]
        start = next(index for index, line in enumerate(lines) if line.get("chance") == "draw")
        drawn = Counter()
        for index in count(start):
            if lines[index].get("chance") != "draw":
                return
            seat = lines[index]["seat"]
            yield from ((index, {"value": name}) for name, n in decks[seat].items() if drawn[seat, name] == n)
            drawn[seat, lines[index]["value"]] += 1

    assert tamper(rules, spots) >= 12


def test_a_fourth_copy_cannot_be_drawn(rules):
    lines = lines_of(played(rules, 0).log())
    first = next(index for index, line in enumerate(lines) if line.get("chance") == "draw")
    main = lines[0]["seats"][lines[first]["seat"]]["deck"]["main"]
    name = min(main, key=lambda name: abs(main[name] - 3))
    for line in lines[first : first + main[name] + 1]:
        line["value"] = name
    assert_illegal(rules, lines, first + main[name])
    assert f"cannot give '{name}'" in check(rules, lines).message


def test_a_die_or_coin_cannot_show_a_face_that_it_lacks(rules):
    def spots(lines):
        for index, line in enumerate(lines):
            kind = line.get("chance", "")
            if kind == "coin":
                yield index, {"value": "edge"}
            elif kind[1:].isdecimal():
                yield from ((index, {"value": face}) for face in (0, int(kind[1:]) + 1, str(line["value"])))
            elif kind == "random":
                yield index, {"value": 21}

    assert tamper(rules, spots) >= 12


def test_a_card_that_was_never_drawn_cannot_be_played(rules):
    def spots(lines):
        seen = set()
        for index, line in enumerate(lines[1:-1], 1):
            main = lines[0]["seats"][line["seat"] or 0]["deck"]["main"]
            verb, name, *rest = [*line.get("do", [None]), None]
            if verb == "play" and name in main and (unseen := sorted(main.keys() - seen)):
                yield index, {"do": ["play", unseen[0], *rest[:-1]]}
            seen.update([line.get("value"), *line.get("do", [])])

    assert tamper(rules, spots) >= 12


def test_no_step_can_be_taken_by_another_seat(rules):
    # Without the defaults that a log may leave out, where another seat's skip could be the answer to a later question.
    table = played(rules, 1)
    lines = lines_of(write_log(table.header, table.required_steps(), table.outcome))
    for index in range(1, len(lines) - 1, max(1, len(lines) // 40)):
        other = 0 if lines[index]["seat"] else 1
        assert_illegal(rules, [*lines[:index], lines[index] | {"seat": other}], index, lines[index])


def test_the_result_cannot_be_changed(rules):
    for seed in range(4):
        *lines, result = lines_of(played(rules, seed).log())
        truth = result["result"]
        lies = [{"winner": winner} for winner in (0, 1, None, 7, [0, 1]) if winner != truth["winner"]]
        for lie in [*lies, {"reason": "concession"}]:
            assert_illegal(rules, [*lines, {"result": truth | lie}], len(lines), result)


def test_a_result_cannot_come_early(rules):
    lines = lines_of(played(rules, 2).log())
    assert_illegal(rules, [*lines[:20], lines[-1]], 20, lines[20])


def test_nothing_can_follow_the_end(rules):
    *lines, result = lines_of(played(rules, 3).log())
    for extra in (lines[-1], lines[1], {"interrupt": "concede", "seat": 0}):
        assert_illegal(rules, [*lines, extra, result], len(lines), result)
        assert_illegal(rules, [*lines, result, extra], len(lines) + 1)
    assert_illegal(rules, [*lines, result, result], len(lines) + 1)


def test_a_deck_with_too_many_copies_is_illegal_at_the_header(rules):
    lines = lines_of(played(rules, 4).log())
    main = lines[0]["seats"][1]["deck"]["main"]
    main[next(iter(main))] = 900
    assert_illegal(rules, lines, 0)
    assert "Player 2" in check(rules, lines).message


def test_a_log_cut_off_anywhere_is_incomplete(rules):
    lines = lines_of(played(rules, 5).log())
    for kept in (1, 2, len(lines) // 2, len(lines) - 2, len(lines) - 1):
        found = check(rules, lines[:kept])
        assert (found.verdict, found.line, found.steps) == (Verdict.INCOMPLETE, kept, kept - 1)
        assert found.winner is None
    for kept in (12, len(lines) - 1):
        whole, last = log_of(lines[:kept]), json.dumps(lines[kept]).encode()
        for length in range(1, len(last)):
            found = check(rules, whole + last[:length])
            assert (found.verdict, found.line) == (Verdict.INCOMPLETE, kept + 1), last[:length]


@pytest.mark.parametrize("content", [b"", b"\n \n", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"\xff\xd8\xff\xe0", b"3 Raid\n"])
def test_a_picture_or_an_empty_file_is_unreadable(rules, content):
    found = check(rules, content)
    assert (found.verdict, found.line, found.header) == (Verdict.UNREADABLE, 1, None)
