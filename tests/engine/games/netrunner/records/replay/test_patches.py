import contextlib
import copy
import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Unreadable
from engine.games.netrunner.records.replay.patches import BadPatch, patched
from tests.engine.games.netrunner.records.replay.samples import alterations, removals, sample

KEYS = st.sampled_from("abc")
VALUES = st.recursive(
    st.none() | st.integers(-2, 4) | st.sampled_from(["+", "x"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner),
    max_leaves=12,
)
STATES = st.dictionaries(KEYS, VALUES)
quickly = settings(max_examples=150, derandomize=True, deadline=None)


@quickly
@given(STATES, STATES)
def test_the_difference_of_two_states_patches_one_into_the_other(old, new):
    assert patched(old, alterations(old, new), removals(old, new)) == new


@quickly
@given(STATES, VALUES, VALUES)
def test_any_patch_gives_a_state_or_a_refusal_and_leaves_the_old_state_alone(old, altering, removing):
    before = copy.deepcopy(old)
    with contextlib.suppress(BadPatch):
        patched(old, altering, removing)
    assert old == before


def test_a_patch_to_what_was_a_set_is_passed_over():
    state = {"breaks": ["Sentry"]}
    assert patched(state, {"breaks": ["Barrier"]}, {"breaks": ["Sentry"]}) == state


def test_a_list_can_turn_into_a_plain_value():
    choices = [{"value": "Yes"}, {"value": "No"}]
    assert patched({"choices": choices}, {"choices": 4}, {"choices": choices}) == {"choices": 4}


def test_a_patch_to_an_item_that_is_not_there_is_refused():
    with pytest.raises(BadPatch, match="not there"):
        patched({"hand": []}, {"hand": [2, {"title": "A"}]}, {})


def test_a_replay_with_any_value_spoilt_is_read_or_refused(shared, caplog):
    game, rng = sample(shared, "human-014"), random.Random(1)
    text, outcomes = json.dumps(game.load()), set()
    for _ in range(120):
        replay = json.loads(text)
        for _ in range(rng.choice([1, 1, 20])):
            holder, key = replay["history"], rng.choice([0, rng.randrange(len(replay["history"]))])
            while isinstance(inner := holder[key], dict | list) and inner and rng.random() < 0.85:
                holder, key = inner, rng.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
            holder[key] = rng.choice([None, 0, -1, 10**30, 1.5, True, "", "+", "\ud83d", [], {}, [7, {}], {"cid": "x"}])
        try:
            outcomes.add(game.read(replay).evidence)
        except Unreadable:
            outcomes.add("unreadable")
    assert {"verified", "audited", "unreadable"} <= outcomes
    assert caplog.records == []
