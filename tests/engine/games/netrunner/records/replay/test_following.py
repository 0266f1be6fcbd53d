import json
from collections import Counter
from itertools import pairwise

import pytest

import engine
from engine import Evidence, FindingKind
from tests.engine.games.netrunner.records.replay.samples import SIDES, edited, folder, said, sample, saying

SOME = ["gateway-003", "gateway-010", "gateway-018", "gateway-031", "gateway-038", "human-020"]


def steps_of(record, *verbs):
    return [line["do"] for line in map(json.loads, record.log.splitlines()) if line.get("do", [""])[0] in verbs]


def assert_the_same_game(game, states):
    record, original = game.read(game.replay_of(states)), game.read()
    assert record.evidence is Evidence.VERIFIED, record.findings
    assert record.seats == original.seats
    assert steps_of(record, "run", "rez", "steal", "score") == steps_of(original, "run", "rez", "steal", "score")
    return record


def unfollowed(record):
    assert (record.evidence, record.log) == (Evidence.AUDITED, None)
    (finding,) = [each for each in record.findings if each.kind is FindingKind.UNFOLLOWED]
    return finding


def first(states, words, after=0):
    return next(at for at, state in enumerate(states) if at > after and words in said(state))


def with_credits(states, side, change):
    return [edited(state, [side, "credit"], lambda credits: credits + change) for state in states]


def with_cards(value, title, change):
    """A copy in which each card of that title is changed."""
    if isinstance(value, list):
        return [with_cards(each, title, change) for each in value]
    if not isinstance(value, dict):
        return value
    return (
        change(value)
        if value.get("title") == title
        else {key: with_cards(each, title, change) for key, each in value.items()}
    )


@pytest.mark.parametrize("name", ["gateway", "human"])
def test_every_honest_sample_is_verified_as_the_game_that_was_played(shared, name):
    for game in folder(shared, name):
        record = game.read()
        assert (game.name, record.evidence, record.made_up) == (game.name, Evidence.VERIFIED, []), record.findings
        found = engine.verify(record.log)
        assert (found.verdict, SIDES[found.winner]) == ("verified", game.row["winner"])
        for facts, seat, side in zip(found.facts, record.seats, SIDES, strict=True):
            truth = game.row[side]
            assert (facts.opening, facts.drawn) == (Counter(truth["opening_hand"]), Counter(truth["drawn"]))
            assert ([card for card, _ in facts.played], facts.mulligans) == (truth["played"], truth["mulligan"])
            assert (facts.played, facts.turns, facts.impact) == (seat.played, seat.turns, seat.impact)
            assert facts.searched == Counter(seat.searched)
        if name == "gateway":
            stats = game.load()["metadata"]["stats"]
            assert len(steps_of(record, "run")) <= stats["runner"].get("runs", {}).get("started", 0)
            assert len(steps_of(record, "rez")) == stats["corp"].get("cards", {}).get("rezzed", 0)


def test_no_cheat_is_verified_and_each_has_findings_at_its_place(shared):
    for game in folder(shared, "cheats"):
        record = game.read()
        assert (game.name, unfollowed(record).line) == (game.name, game.row["at"])
        assert [each.line for each in record.findings if each.kind is FindingKind.MANUAL] == [game.row["at"]]


@pytest.mark.parametrize("name", SOME)
def test_passes_may_be_skipped(shared, name):
    """Every step of a run in which nothing is done goes, so that even a last break and the pass are one entry."""
    game = sample(shared, name)
    states = game.states()
    kept = [states[0]]
    for (before, state), after in zip(pairwise(states), states[2:], strict=False):
        idle = not any(words in said(state) for words in ("pays", "spends", "uses", "trashes", "accesses", "steals"))
        asks = any(
            each[side].get("prompt-state", {}).get("prompt-type") not in (None, "run")
            for side in SIDES
            for each in (before, state)
        )
        acts_next = any(words in said(after) for words in ("pays", "spends", "uses", "trashes"))
        if not (state.get("run") and before.get("run") and idle and not asks and not acts_next):
            kept.append(state)
    assert len(kept) < len(states) - 10
    assert_the_same_game(game, [*kept, states[-1]])


@pytest.mark.parametrize("name", SOME)
def test_a_last_break_may_end_the_encounter_at_once(shared, name):
    game = sample(shared, name)
    states, kept = game.states(), []
    merged = [
        at for at, state in enumerate(states) if "break all" in said(state) and " passes " in said(states[at + 1])
    ]
    for at, state in enumerate(states):
        if at not in merged:
            kept.append({**state, "log": states[at - 1]["log"] + state["log"]} if at - 1 in merged else state)
    assert merged
    assert_the_same_game(game, kept)


def test_a_menu_may_be_opened_and_cancelled_before_any_action(shared):
    game, states = sample(shared, "gateway-031"), []
    for before, state in pairwise([{}, *game.states()]):
        if "spends [Click]" in said(state) and not any("prompt-state" in before[side] for side in SIDES):
            side = before["active-player"]
            rig = [card for cards in before["runner"]["rig"].values() for card in cards or ()]
            for card in [*(before[side]["hand"] or [])[:1], *rig[:2] * (side == "runner")]:
                prompt = {
                    "msg": "Choose a server",
                    "prompt-type": "other",
                    "card": card,
                    "choices": [{"value": "Cancel"}],
                }
                states += [saying(edited(before, [side, "prompt-state"], prompt)), saying(before)]
        states.append(state)
    # A cancelled install can use up a remote's number.
    states = json.loads(json.dumps(states).replace('"remote2"', '"remote92"'))
    assert assert_the_same_game(game, states).findings == []


@pytest.fixture
def tithe(shared):
    """A game in which both of Tithe's subroutines fire in one entry: 1 net damage, and then 1 credit for the Corp."""
    for game in folder(shared, "gateway"):
        if b"2 unbroken subroutines on Tithe" in json.dumps(game.load()).encode():
            states = game.states()
            return game, states, first(states, "2 unbroken subroutines on Tithe")
    pytest.fail("No sample has it.")


def only_the_first_fired(state):
    unfired = with_cards(
        state, "Tithe", lambda ice: edited(ice, ["subroutines", 1, "fired"], False) if "subroutines" in ice else ice
    )
    return with_credits([unfired], "corp", -1)[0]


def test_subroutines_may_be_fired_one_by_one(tithe):
    game, states, at = tithe
    states[at : at + 1] = [saying(only_the_first_fired(states[at])), saying(states[at], "X uses Tithe to gain 1.")]
    assert assert_the_same_game(game, states).findings == []


def test_a_subroutine_may_be_settled_by_hand(tithe):
    game, states, at = tithe
    half = only_the_first_fired(states[at])
    states[at : at + 1] = [half, saying(*with_credits([half], "corp", 1), "X sets credit to 6 (+1).")]
    record = assert_the_same_game(game, states)
    assert [(each.line, each.kind) for each in record.findings] == [(at + 1, FindingKind.MANUAL)]


def test_a_forgotten_credit_may_be_taken_by_hand_some_actions_later(tithe):
    game, states, at = tithe
    late = first(states, "started", at) + 1
    late = next(
        later
        for later in range(first(states, "spends [Click]", late - 1), len(states))
        if "prompt-state" not in states[later]["corp"]
    )
    states[at : late + 1] = [
        *with_credits(states[at : late + 1], "corp", -1),
        saying(states[late], "X sets credit to 6 (+1)."),
    ]
    assert_the_same_game(game, states)


def test_an_effect_settled_by_hand_with_the_wrong_outcome_is_not_verified(tithe):
    game, states, at = tithe
    half = only_the_first_fired(states[at])
    states[at:] = [half, *with_credits([saying(states[at], "X sets credit to 7 (+2)."), *states[at + 1 :]], "corp", 1)]
    assert unfollowed(game.read(game.replay_of(states))).line == at + 1


def test_a_credit_taken_by_hand_is_not_explained_by_another_answer_than_the_player_gave(shared):
    """The Runner declines Zahya Sadeghi's 1 credit."""
    game = sample(shared, "gateway-001")
    states = game.states()
    assert "Zahya" in states[18]["runner"]["prompt-state"]["card"]["title"]
    assert states[19]["runner"]["credit"] == states[18]["runner"]["credit"]
    richer = with_credits([saying(states[19], "X sets credit to 3 (+1)."), *states[20:]], "runner", 1)
    assert unfollowed(game.read(game.replay_of([*states[:20], *richer]))).line == 20


def test_credits_taken_by_hand_are_not_explained_by_another_action_than_the_player_took(shared):
    """A run that ends at once leaves no trace but its click, which could have gained the credits."""
    game = sample(shared, "gateway-006")
    states = game.states()
    assert "Funhouse to end the run" in said(states[166])
    richer = with_credits([saying(states[166], "X sets credit to 3 (+1)."), *states[167:]], "runner", 1)
    assert unfollowed(game.read(game.replay_of([*states[:167], *richer]))).line == 167


def test_an_action_may_be_taken_by_hand(shared):
    game = sample(shared, "gateway-001")
    states = game.states()
    at = first(states, "Corp Basic Action Card to gain 1")
    silent = {**states[at], "sfx": states[at - 1]["sfx"]}
    click = saying(*with_credits([silent], "corp", -1), "X sets click to 0 (-1).")
    states[at : at + 1] = [click, saying(silent, "X sets credit to 6 (+1).")]
    assert_the_same_game(game, states)


def test_a_click_may_be_taken_away_by_mistake_and_given_back(shared):
    game = sample(shared, "gateway-001")
    states = game.states()
    at = first(states, "to make a run")
    slip = edited(states[at - 1], ["runner", "click"], lambda clicks: clicks - 1)
    states[at:at] = [saying(slip, "X sets click to 2 (-1)."), saying(states[at - 1], "X sets click to 3 (+1).")]
    assert_the_same_game(game, states)


def test_a_player_may_concede_at_any_moment(shared):
    game = sample(shared, "gateway-003")
    states = game.states()
    for at in range(2, 130, 3):
        conceded = {**saying(states[at]), "winner": "runner", "reason": "Concede"}
        record = game.read({**game.replay_of([*states[: at + 1], conceded]), "metadata": {}})
        assert (at, record.evidence, record.reason) == (at, Evidence.VERIFIED, "concession"), record.findings


@pytest.mark.parametrize(
    ("title", "figure", "words"),
    [
        ("Pharos", "current-strength", "strength 1"),
        ("Superconducting Hub", "current-advancement-requirement", "needs 1"),
    ],
)
def test_ice_made_weaker_or_an_agenda_made_easier_is_not_verified(shared, title, figure, words):
    game = next(
        game
        for game in folder(shared, "gateway")
        if f"rez {title}" in (text := json.dumps(game.load())) or f"scores {title}" in text
    )
    states = [
        edited(state, ["corp", "servers"], lambda servers: with_cards(servers, title, lambda card: {**card, figure: 1}))
        for state in game.states()
    ]
    assert words in unfollowed(game.read(game.replay_of(states))).message


def test_a_run_that_goes_on_past_an_unbroken_end_is_not_verified(shared):
    """An empty Archives leaves no trace in the state, so only the run's own steps can tell."""
    game = sample(shared, "gateway-018")
    states = game.states()
    at = first(states, "to end the run")
    sounds = [{"id": states[at]["sfx-current-id"], "name": "run-successful"}]
    states[at] = {**states[at], "sfx": sounds}
    assert "successful run" in unfollowed(game.read(game.replay_of(states))).message


@pytest.mark.parametrize(
    ("decks", "words"),
    [
        (lambda decks: [], "needs the Corp's and the Runner's list"),
        (lambda decks: [decks[0], None], "needs the Runner's list"),
        (lambda decks: decks[::-1], "Is it the right list?"),
        (lambda decks: edited(decks, [0, "main", "No Such Card"], 1), "'No Such Card'"),
    ],
)
def test_without_the_right_lists_a_replay_stays_audited_and_says_why(shared, decks, words):
    game = sample(shared, "human-001")
    finding = unfollowed(game.read(decks=decks(game.decks)))
    assert words in finding.message


def test_the_replays_own_lists_come_before_those_that_are_given(shared):
    game = sample(shared, "human-002")
    assert game.read(decks=sample(shared, "human-001").decks).evidence is Evidence.VERIFIED
