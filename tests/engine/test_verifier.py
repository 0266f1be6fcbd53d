import codecs
import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine import SeatFacts, Unreadable, Verdict
from engine.core.logs.format import MAX_LINE_BYTES, read_steps
from engine.core.play.setup import Trial
from tests.engine.logs import check, lines_of, log_of, played
from tests.engine.skirmish import Skirmish, SkirmishRules


@pytest.fixture
def lines(skirmish):
    return lines_of(played(skirmish, 1).log())


def test_a_verified_log_reports_its_result_header_facts_and_narration(skirmish):
    table = played(skirmish, 1)
    found = check(skirmish, table.log(), narrate=True)
    assert (found.verdict, found.line, found.steps) == ("verified", None, len(table.steps))
    assert (found.winner, found.reason) == (table.outcome.winner, "points")
    assert found.header == table.header == engine.read_header(table.log())
    assert msgspec.json.decode(msgspec.json.encode(found.facts), type=list[SeatFacts]) == table.facts()
    assert found.narration[-1].text == f"Player {found.winner + 1} wins (points)."
    assert read_steps(table.log()) == table.steps


def test_a_team_wins_as_a_list_of_seats_in_any_order(skirmish):
    lines = lines_of(played(skirmish, 1, Trial(options={"teams": True})).log())
    team = [*lines[-1]["result"]["winner"]]
    lines[-1]["result"]["winner"].reverse()
    assert check(skirmish, lines).winner == team in ([0, 2], [1, 3])
    lines[-1]["result"]["winner"] = team[0]
    assert check(skirmish, lines).verdict == "illegal"


def test_spacing_key_order_line_ends_and_meta_change_neither_verdict_nor_digest(skirmish, lines):
    plain = check(skirmish, lines)
    rewritten = [json.dumps(dict(reversed(line.items())) | {"meta": {"at": 1.5}}, separators=",:") for line in lines]
    for text in ("\r\n".join(rewritten), "\n\n".join(rewritten) + "\n \n", "\r".join(rewritten)):
        found = check(skirmish, codecs.BOM_UTF8 + text.encode())
        assert (found.verdict, found.digest) == ("verified", plain.digest)
    assert check(skirmish, played(skirmish, 2).log()).digest != plain.digest


def test_blank_lines_count_as_lines(skirmish, lines):
    lines[3]["value"] = "Duke"
    assert check(skirmish, b"\n\n" + log_of(lines)).line == 6


def test_supplied_decks_stand_in_only_for_those_left_out(skirmish, lines):
    decks = [seat["deck"] for seat in lines[0]["seats"]]
    assert check(skirmish, lines, decks=decks[::-1]).verdict == "verified"
    lines[0]["seats"] = [{}, {"deck": {}}]
    assert [seat.deck for seat in check(skirmish, lines, decks=decks).header.seats] == decks
    assert check(skirmish, lines, decks=decks[::-1]).verdict == "illegal"
    found = check(skirmish, lines, decks=decks[:1])
    assert found.verdict == "unsupported"
    assert "leaves out the deck of Player 2" in found.message


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"topcut_log": 2, "seats": "of a new shape"}, "version 2"),
        ({"game": "chess"}, "chess"),
        ({"game": "../core"}, "../core"),
        ({"format": "cube"}, "cube"),
        ({"options": {"speed": 2}}, "speed"),
        ({"options": {"goal": True}}, "goal"),
        ({"options": {"teams": 1}}, "teams"),
        ({"revision": 3}, "revision 3"),
        ({"cards": "abc123"}, "abc123"),
    ],
)
def test_what_the_engine_lacks_is_unsupported_and_named(fifth_game, lines, change, named):
    found = engine.verify(log_of([lines[0] | change, *lines[1:]]))
    assert (found.verdict, found.line) == ("unsupported", 1)
    assert named in found.message


@pytest.mark.parametrize(
    ("section", "name", "verdict"),
    [("main", "Rumour", "unsupported"), ("main", "Next Set", "unsupported"), ("sideboard", "Rumour", "verified")],
)
def test_an_unscripted_or_unknown_card_is_unsupported_if_it_could_be_drawn(skirmish, lines, section, name, verdict):
    lines[0]["seats"][0]["deck"][section][name] = 1
    found = check(skirmish, lines)
    assert found.verdict == verdict
    assert (name in found.message) == (verdict == "unsupported")


@pytest.mark.parametrize(
    "change",
    [
        lambda header: header.update(chooser=2),
        lambda header: header["seats"].pop(),
        lambda header: header["seats"][0].update(team=0),
        lambda header: header["seats"][0].update(side="corp"),
        lambda header: header["seats"][0]["deck"].update(pocket={"Raid": 1}),
        lambda header: header["seats"][0]["deck"].update(sideboard={"Raid": -1}),
        lambda header: header["seats"][0]["deck"]["main"].update(Raid=10**15),
        lambda header: header["seats"][0]["deck"]["main"].update(Duke=1),
    ],
)
def test_an_impossible_table_or_deck_is_illegal_at_the_header(skirmish, lines, change):
    change(lines[0])
    found = check(skirmish, lines)
    assert (found.verdict, found.line) == ("illegal", 1)


def test_an_older_revision_is_no_excuse(skirmish, lines):
    lines[0]["revision"] = 1
    assert check(skirmish, lines).verdict == "verified"
    lines[2]["value"] = "Duke"
    found = check(skirmish, lines)
    assert (found.verdict, found.line) == ("illegal", 3)


@pytest.mark.parametrize("revision", [0, -1])
def test_a_revision_that_never_existed_is_refused(skirmish, lines, revision):
    found = check(skirmish, [lines[0] | {"revision": revision}, *lines[1:]])
    assert (found.verdict, found.line) == ("illegal", 1)
    assert f"never had a revision {revision}" in found.message


def test_a_corrected_name_still_replays(skirmish):
    log = played(skirmish, 1).log()
    assert b'["play", "Raid"]' in log
    found = check(skirmish, log.replace(b'"Raid"', b'"Rade"'))
    assert found.verdict == "verified"
    assert found == check(skirmish, log)


def test_a_crash_of_the_engine_accuses_nobody(lines, caplog):
    class Crashes(Skirmish):
        def begin_turn(self, seat):
            raise KeyError(seat)

    rules = SkirmishRules()
    rules.game_class = Crashes
    found = check(rules, lines)
    assert found.verdict == "unsupported"
    assert "fault in Topcut" in found.message
    assert "KeyError" in caplog.text


@pytest.mark.parametrize(
    "line",
    [
        b'{"chance": "d6", "seat": 0, "value": true}',
        b'{"chance": "d6", "seat": 0, "value": 1.0}',
        b'{"chance": "d6", "seat": false, "value": 1}',
        b'{"chance": "d6", "seat": 0}',
        b'{"seat": 0, "do": ["spy", true]}',
        b'{"seat": 0, "do": "pass"}',
        b'{"seat": "0", "do": ["pass"]}',
        b'{"seat": null, "do": ["pass"]}',
        b'{"seat": 0, "do": ["pass"], "interrupt": "concede"}',
        b'{"seat": 0, "do": ["pass"], "twice": 1}',
        b'{"result": {"winner": true, "reason": "points"}}',
        b'{"seat": 0, "do": ["\xff"]}',
        b'{"seat": 0, "do": ["pa',
        b'{"meta": ' + b"[" * 100_000,
        b"{}",
        b"[]",
        b" " * MAX_LINE_BYTES + b'{"seat": 0, "do": ["pass"]}',
    ],
    ids=lambda line: repr(line.strip()[:60]),
)
def test_a_line_that_is_not_a_step_is_unreadable_at_that_line(skirmish, lines, line):
    found = check(skirmish, log_of(lines[:4]) + line + b"\n" + log_of(lines[4:]))
    assert (found.verdict, found.line) == ("unreadable", 5)


@pytest.mark.parametrize(
    "change", [{"topcut_log": True}, {"revision": "2"}, {"seats": {}}, {"seats": [{"deck": {"main": {"Raid": True}}}]}]
)
def test_a_header_of_the_wrong_shape_is_unreadable(skirmish, lines, change):
    log = log_of([lines[0] | change, *lines[1:]])
    assert check(skirmish, log).verdict == "unreadable"
    with pytest.raises(Unreadable):
        engine.read_header(log)


def test_a_log_past_a_limit_is_unreadable(skirmish, lines, monkeypatch):
    assert "larger than" in check(skirmish, log_of(lines) + b"\n" * engine.MAX_LOG_BYTES).message
    assert "UTF-16" in check(skirmish, log_of(lines).decode().encode("utf-16")).message
    monkeypatch.setattr("engine.core.logs.format.MAX_STEPS", len(lines) - 2)
    assert check(skirmish, lines).verdict == "verified"
    monkeypatch.setattr("engine.core.logs.format.MAX_STEPS", len(lines) - 3)
    assert check(skirmish, lines).verdict == "unreadable"


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | st.just(10**4000),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["deck", "main", "team"]), inner),
    max_leaves=5,
)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(where=st.sampled_from([0, 0, 1, 5, -1]), key=st.integers(0, 9), value=JSON)
def test_any_value_anywhere_gets_a_verdict_and_no_crash(skirmish, where, key, value):
    lines = lines_of(played(skirmish, 1).log())
    keys = list(lines[where])
    lines[where][keys[key % len(keys)]] = value
    found = check(skirmish, lines)
    assert found.verdict in Verdict
    assert "fault in Topcut" not in found.message
    assert found.message.isprintable()
