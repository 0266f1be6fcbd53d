"""The one real replay, as it is and with the changes that other real files have."""

import copy
import gzip
import json
import os
from random import Random

import pytest

import engine
from tests.engine.games.cyberpunk.records import sample


@pytest.fixture
def replay(shared):
    return sample.load(shared)


@pytest.fixture
def decks(shared):
    return sample.decks(shared)


def read(replay, **options):
    return engine.read_record(json.dumps(replay, ensure_ascii=False).encode(), **options)


def frame(replay, seq):
    return replay["timeline"]["frames"][seq - 1]


def state_after(replay, seq):
    state = copy.deepcopy(replay["timeline"]["initialSnapshot"])
    for change in (change for each in copy.deepcopy(replay["timeline"]["frames"][:seq]) for change in each["patch"]):
        *path, last = change["path"]
        parent = state
        for key in path:
            parent = parent[key]
        if change["op"] == "set":
            parent[last] = change["value"]
        else:
            parent[last][change["index"] : change["index"] + change["deleteCount"]] = change["values"]
    return state


def undo_and_redo(replay, seq, *messages):
    """The action of that frame is made, undone and made again."""
    earlier = state_after(replay, seq - 1)
    patch = [{"op": "set", "path": [key], "value": earlier[key]} for key in ("game", "players")]
    said = [{"message": message} for message in messages]
    patch.append({"op": "splice", "path": ["history"], "index": 0, "deleteCount": 1, "values": said})
    frames = replay["timeline"]["frames"]
    frames[seq:seq] = [{"patch": patch}, copy.deepcopy(frame(replay, seq))]
    for number, each in enumerate(frames, 1):
        each["seq"] = number


def test_the_facts_are_those_of_the_truth(replay, shared):
    truth, record = sample.load(shared, "truth"), read(replay)
    rival, own = record.seats
    assert (record.evidence, record.winner, record.reason) == ("audited", 1, "concession")
    assert (rival.player, rival.went_first, rival.mulligans, rival.turns) == ("Player 01", True, 1, 6)
    assert (own.player, own.went_first, own.mulligans, own.turns) == ("Player 02", False, 1, 5)
    assert own.opening == truth["openingHand"]
    assert own.drawn == [draw["name"] for draw in truth["draws"]]
    assert own.searched == [found["name"] for found in truth["searchedIntoHand"]]
    assert own.seen == truth["mainDeck"] | dict.fromkeys(truth["legends"], 1)
    for seat, key in (rival, "player1"), (own, "player2"):
        assert seat.played == [(play["name"], (play["turn"] + 1) // 2) for play in truth["played"][key]]
    assert (rival.hidden, rival.opening, rival.drawn, rival.searched) == (True, None, None, None)
    assert (rival.deck, own.deck) == (None, None)
    assert "whole deck of Player 01 or of Player 02" in record.findings[0].message


def test_with_both_lists_it_follows_to_the_game_that_was_played(replay, decks, shared):
    record = read(replay, decks=decks)
    assert (record.evidence, record.findings) == ("verified", [])
    verified, truth = engine.verify(record.log), sample.load(shared, "truth")
    assert (verified.verdict, verified.winner, verified.reason) == ("verified", 1, "concession")
    assert sorted(verified.facts[1].drawn.items()) == sorted(
        (name, record.seats[1].drawn.count(name)) for name in {draw["name"] for draw in truth["draws"]}
    )
    steps = [json.loads(line) for line in record.log.splitlines()[1:]]
    assert [step["do"][1:] for step in steps if step.get("do", [""])[0] == "attack"] == [
        ["Lizzy Wizzy: Delicate Weapon#1", "gigs"],
        ["Johnny Silverhand: Never Stop Fighting#1", "Lizzy Wizzy: Delicate Weapon#1"],
        ["Johnny Silverhand: Never Stop Fighting#1", "gigs"],
        ["Adam Smasher: Ender of Legends#1", "gigs"],
    ]
    draws = {number: step["seat"] for number, step in enumerate(steps) if step.get("chance") == "draw"}
    assert all((number in record.made_up) == (seat == 0) for number, seat in draws.items())
    assert (record.seats[0].impact, bool(record.seats[1].impact)) == (None, True)


def test_a_replay_that_names_every_card_gives_its_exporters_list(replay, decks):
    unseen = {"id": "6b276d1e", "name": "Gorilla Arms", "type": "Gear"}
    frame(replay, 96)["patch"].append(
        {"op": "splice", "path": ["players", "player2", "deck"], "index": 0, "deleteCount": 0, "values": [unseen]}
    )
    record = read(replay, decks=decks[:1])
    assert (record.evidence, record.seats[1].deck) == ("verified", decks[1])


def test_an_older_servers_names_give_the_same_game(replay, decks):
    text = json.dumps(replay, ensure_ascii=False)
    for name in (name for name in sample.RULES.faces if ": " in name):
        text = text.replace(name, name.replace(": ", " — "))
    assert read(json.loads(text), decks=decks) == read(replay, decks=decks)


def test_a_card_that_is_not_known_is_still_counted(replay, decks):
    renamed = json.loads(json.dumps(replay).replace("Towerfall", "Next Set's Program"))
    record = read(renamed, decks=decks)
    assert record.evidence == "audited"
    assert ("Next Set's Program", 4) in record.seats[0].played


@pytest.mark.parametrize("seq", [9, 25, 51, 55, 56])
@pytest.mark.parametrize("messages", [["Player 02's last action was undone by agreement."], []])
def test_what_was_undone_did_not_happen(replay, decks, seq, messages):
    clean = read(replay, decks=decks)
    undo_and_redo(replay, seq, *messages)
    record = read(replay, decks=decks)
    assert (record.evidence, record.seats) == ("verified", clean.seats)
    changed_nothing = seq == 51 and not messages
    assert [(each.line, each.kind) for each in record.findings] == ([] if changed_nothing else [(seq + 1, "note")])


@pytest.mark.parametrize(
    ("seq", "path", "value", "told"),
    [
        (15, ["player1", "gigDice", 0, "value"], 4, "Player 01's Gigs"),
        (24, ["player2", "eddies", 0, "exhausted"], True, "Player 02's number of ready Eddies"),
        (30, ["player1", "handCount"], 9, "Player 01's hand"),
    ],
)
def test_a_change_that_no_rule_explains_is_named_and_accuses_nobody(replay, decks, seq, path, value, told):
    frame(replay, seq)["patch"].append({"op": "set", "path": ["players", *path], "value": value})
    record = read(replay, decks=decks)
    (finding,) = record.findings
    assert (record.evidence, record.log, finding.line, finding.kind) == ("audited", None, seq, "unfollowed")
    assert told in finding.message


def test_a_list_that_does_not_fit_is_told(replay, decks):
    decks[0]["main"]["Delamain Cab"] = decks[0]["main"].get("Delamain Cab", 0) + 1
    assert "has 47 cards in the replay, and 48 in the list" in read(replay, decks=decks).findings[0].message
    assert "has 47 cards in the replay, and 40 in the list" in read(replay, decks=decks[::-1]).findings[0].message


def test_a_win_on_gigs_that_the_dice_do_not_show_is_not_verified(replay, decks):
    replay["match"]["result"]["reason"] = "Player 02 reached 7 Gig dice."
    del replay["timeline"]["frames"][76:]
    ending = {"stage": "game_over", "winnerId": "player2"}
    frame(replay, 76)["patch"] += [{"op": "set", "path": ["game", key], "value": ending[key]} for key in ending]
    record = read(replay, decks=decks)
    assert (record.evidence, record.winner, record.findings[0].kind) == ("audited", 1, "unfollowed")


def test_a_replay_that_stops_early_has_no_winner(replay, decks):
    del replay["timeline"]["frames"][60:], replay["match"]["result"]
    record = read(replay, decks=decks)
    assert (record.evidence, record.winner, record.reason) == ("audited", None, None)


def test_a_replay_that_contradicts_itself_is_inconsistent(replay):
    other_winner, gap = copy.deepcopy(replay), copy.deepcopy(replay)
    other_winner["match"]["result"]["winnerId"] = "player1"
    del gap["timeline"]["frames"][31]
    for changed, at in (other_winner, 96), (gap, 33):
        record = read(changed)
        assert (record.evidence, [finding.line for finding in record.findings]) == ("inconsistent", [at])


def test_what_is_stored_gives_the_same_game_without_the_simulators_extras(replay, decks):
    replay["timeline"]["initialSnapshot"]["players"]["player1"]["supporterProfile"] = {"name": "private"}
    frame(replay, 5)["patch"] += [
        {"op": "set", "path": ["chat"], "value": [{"message": "private"}]},
        {"op": "set", "path": ["players", "player2", "hand", 0, "rulesText"], "value": "private"},
        {"op": "delete", "path": ["controls", "pending"]},
    ]
    stored = engine.redact_record(json.dumps(replay).encode())
    assert b"private" not in gzip.decompress(stored)
    assert engine.redact_record(stored) == stored
    assert engine.read_record(stored, decks=decks) == read(replay, decks=decks)


def test_a_newer_format_is_refused_by_its_number(replay):
    with pytest.raises(engine.Unreadable, match="version 3"):
        read(replay | {"schemaVersion": 3})


def test_a_small_file_cannot_ask_for_much_work(replay):
    side = replay["timeline"]["initialSnapshot"]["players"]["player1"]
    side["trash"] = [{"id": str(number)} for number in range(5000)]
    replay["timeline"]["frames"] = [{"seq": seq, "patch": []} for seq in range(1, 10_000)]
    with pytest.raises(engine.Unreadable, match="far more cards"):
        read(replay)


def spoil(value, rng):
    """Replace or remove one value, at any depth."""
    while True:
        key = rng.choice(list(value)) if isinstance(value, dict) else rng.randrange(len(value))
        if not (value[key] and isinstance(value[key], dict | list) and rng.random() < 0.9):
            break
        value = value[key]
    if rng.random() < 0.2:
        del value[key]
    else:
        value[key] = rng.choice([None, True, -1, 0, 3, 10**30, 1.5, "", "player1", "\0\ud800", [], [[]], {}, {"id": 1}])


def test_damage_anywhere_gives_a_record_or_a_refusal(replay, decks, caplog):
    rng, text, refused, runs = Random(1), json.dumps(replay), 0, int(os.environ.get("TOPCUT_FUZZ_RUNS", 40))
    for _ in range(runs):
        damaged = json.loads(text)
        spoil(rng.choice([damaged, *[damaged["timeline"]["frames"]] * 4]), rng)
        try:
            engine.read_record(engine.redact_record(json.dumps(damaged).encode()), decks=decks)
        except engine.Unreadable:
            refused += 1
    assert 0 < refused < runs
    assert not caplog.records


def test_a_program_that_no_zone_ever_shows_is_still_a_play(replay):
    patch = frame(replay, 94)["patch"]
    patch[:] = [change for change in patch if change["path"][-1] != "trash"]
    assert read(replay).seats[0].played[-1] == ("Three Mouths, One Desire", 6)
