import gzip
import json
import re
from collections import Counter

import pytest

import engine
from engine import Evidence, FindingKind, Unreadable
from tests.engine.games.netrunner.records.replay.samples import SIDES, edited, folder, said, sample

REASONS = {"Agenda": "agenda points", "Flatline": "flatline", "Decked": "deck-out", "Concede": "concession"}


def places(record, kind):
    return [finding.line for finding in record.findings if finding.kind is kind]


def with_each_line(replay, change):
    for alterations, _ in replay["history"][1:]:
        for line in alterations.get("log", [])[1::2]:
            line["text"] = change(line["text"])
    return replay


@pytest.mark.parametrize("name", ["gateway", "human", "cheats", "startup", "standard"])
def test_the_facts_of_every_sample_are_those_of_its_index(shared, name):
    for game in folder(shared, name):
        record, row = game.read(follow=False, cards=shared / "games/netrunner/cards"), game.row
        assert (game.name, record.evidence) == (game.name, Evidence.AUDITED)
        assert (SIDES[record.winner], record.reason) == (row["winner"], REASONS.get(row["reason"], row["reason"]))
        assert record.seats[0].turns == row["turns"]
        assert record.findings == [] or name in ("human", "cheats")
        for seat, side, deck in zip(record.seats, SIDES, game.decks, strict=True):
            truth = row[side]
            assert (seat.player, seat.side, seat.mulligans) == (truth["user"], side, truth["mulligan"])
            assert (game.name, seat.opening, seat.drawn) == (game.name, truth["opening_hand"], truth["drawn"])
            assert (game.name, [card for card, _ in seat.played]) == (game.name, truth["played"])
            assert (seat.deck, seat.leaders) == (deck if row["open_decklists"] else None, [*deck["identity"]])
            assert not Counter(seat.seen) - Counter(deck["main"])


def test_undos_and_slips_are_remarks_at_their_places(shared):
    for game in folder(shared, "human"):
        record, kind, at = game.read(follow=False), game.row["kind"], game.row["at"]
        assert places(record, FindingKind.NOTE) == [at] * kind.startswith("undo")
        assert places(record, FindingKind.MANUAL)[:1] == [at] * (kind == "credit-slip")


def test_an_undo_is_found_in_a_replay_that_does_not_number_its_states(shared):
    game = sample(shared, "human-004")
    replay = json.loads(json.dumps(game.load()).replace('"sequence"', '"other"'))
    record = game.read(replay)
    assert (record.evidence, record.seats[0].drawn) == (Evidence.VERIFIED, game.row["corp"]["drawn"])


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "",
        lambda text: re.sub(r"\b[a-z]+", "字", text),
        lambda text: {"type": "x", "parts": [text[::-1], 1]},
    ],
    ids=["blank", "translated", "structured"],
)
@pytest.mark.parametrize("name", ["gateway-010", "human-004", "cheats-001", "cheats-004", "cheats-010", "cheats-016"])
def test_nothing_depends_on_the_logs_being_in_english(shared, name, change):
    game = sample(shared, name)
    record, original = game.read(with_each_line(game.load(), change)), game.read()
    assert (record.evidence, record.seats, record.digest) == (original.evidence, original.seats, original.digest)
    assert [(each.line, each.kind) for each in record.findings] == [
        (each.line, each.kind) for each in original.findings
    ]


def test_a_stored_replay_has_no_chat_or_hashes_and_reads_the_same(shared):
    game = sample(shared, "human-002")
    replay, user = game.load(), {"username": "Player 01", "emailhash": "5ec2e7"}
    chat = {"user": user, "text": "my address is 12 Elm Road"}
    first = replay["history"][0]
    first["corp"]["user"] |= user
    first["log"].append(chat)
    replay["history"][30][0].setdefault("runner", {})["user"] = {"emailhash": "5ec2e7"}
    replay["history"][31][0].setdefault("log", []).extend(["+", chat])
    replay["annotations"] = {"notes": "Elm"}
    stored = engine.redact_record(json.dumps(replay).encode())
    assert not re.search(b"Elm|5ec2e7|emailhash", gzip.decompress(stored))
    assert engine.read_record(stored) == game.read()
    assert engine.redact_record(stored) == stored


def test_a_game_keeps_its_identity_under_other_names_ids_and_dates_and_no_two_share_one(shared):
    game = sample(shared, "gateway-001")
    text = (
        json.dumps(game.load())
        .replace("Player 01", "Somebody")
        .replace("2026-", "2027-")
        .replace('"cid": "', '"cid": "x')
    )
    assert engine.read_record(text.encode()).digest == game.read(follow=False).digest
    assert game.read(follow=False).digest != sample(shared, "gateway-002").read(follow=False).digest


def test_a_replay_that_stops_early_names_no_winner(shared):
    game = sample(shared, "gateway-001")
    record = game.read({"metadata": {}, "history": game.load()["history"][:100]})
    assert (record.evidence, record.winner, record.reason, record.log) == (Evidence.AUDITED, None, None, None)
    assert record.seats[0].opening == game.row["corp"]["opening_hand"]


def test_a_game_resumed_in_the_middle_has_unknown_hands_and_draws(shared):
    game = sample(shared, "gateway-001")
    record = game.read(game.replay_of(game.states()[100:]))
    assert (record.evidence, record.winner) == (Evidence.AUDITED, 0)
    assert {(seat.mulligans, seat.opening, seat.drawn, seat.played) for seat in record.seats} == {(None,) * 4}


def test_a_card_drawn_and_discarded_within_one_entry_is_drawn(shared):
    game = sample(shared, "gateway-001")
    states = game.states()
    at = next(at for at, state in enumerate(states) if "Runner Basic Action Card to draw 1" in said(state))
    *hand, card = states[at]["runner"]["hand"]
    other = {**card, "cid": "other", "title": "Diesel", "printed-title": "Diesel"}
    changed = {"hand": [*hand, other], "discard": [*states[at]["runner"]["discard"], card]}
    last = edited(states[at], ["runner"], lambda runner: runner | changed)
    replay = game.replay_of([*states[:at], last])
    drawn = [*game.read(game.replay_of(states[: at + 1])).seats[1].drawn, "Diesel"]
    replay["metadata"] = {"stats": {"runner": {"gain": {"card": 5 + len(drawn)}}}}
    assert Counter(game.read(replay).seats[1].drawn) == Counter(drawn)


def test_a_draw_that_is_counted_but_not_shown_is_named(shared):
    game = sample(shared, "gateway-001")
    record = game.read(
        edited(game.load(), ["metadata", "stats", "corp", "gain", "card"], lambda n: n + 2), follow=False
    )
    assert [each.message for each in record.findings] == [
        "The replay counts 2 more of the Corp's draws than it shows cards for."
    ]


@pytest.mark.parametrize(
    ("path", "change", "words"),
    [
        (["metadata", "winner"], lambda side: SIDES[side == "corp"], "summary names the other side"),
        (["metadata", "runner.agenda-points"], 11, "summary says 11"),
        (["history", 0, "corp", "agenda-point-req"], 12, "of the 12 that are needed"),
        (["history", 0, "runner", "hand-count"], 4, "given as 4, but it holds 5"),
        (["history", 0, "decklists", "corp"], lambda rows: rows[:4], "its own list of the Corp's deck has 0"),
    ],
)
def test_a_replay_that_contradicts_itself_is_inconsistent(shared, path, change, words):
    game = sample(shared, "human-002")
    record = game.read(edited(game.load(), path, change))
    assert (record.evidence, record.log) == (Evidence.INCONSISTENT, None)
    assert words in record.findings[0].message + record.findings[-1].message


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda history: [], "no opening state"),
        (lambda history: json.loads(json.dumps(history), parse_int=str), "not whole numbers"),
        (lambda history: [*history[:5], "x"], "damaged at entry 5"),
        (lambda history: [history[0], [{"corp": {"hand": [9, {}]}}, {}]], "damaged at entry 1"),
        (lambda history: [history[0], *[[{}, {}]] * 20_000], "20,000 at most"),
        (lambda history: [edited(history[0], ["corp", "hand"], lambda hand: hand * 100)], "over 400"),
    ],
)
def test_a_damaged_or_oversized_replay_is_refused_with_the_cause(shared, change, words):
    game = sample(shared, "human-014")
    with pytest.raises(Unreadable, match=words):
        game.read(edited(game.load(), ["history"], change))
