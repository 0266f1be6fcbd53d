"""Startup and Standard games from jinteki.net's engine, through ours. Each verifies, or the mistake in it is named."""

from collections import Counter
from functools import partial

import pytest

import engine
from engine import Evidence, FindingKind
from engine.core.records import following
from tests.engine.games.netrunner.records.replay.samples import SIDES, folder, said, sample

OVER_MEMORY = "CR 10.3.1e: a Runner who is over the memory limit trashes no program that could be spared."
SLAP_VANDAL = "Slap Vandal may be used only once in each encounter, and the Runner uses it again."

THEIR_MISTAKES = {
    "startup-002": (394, "Read-Write Share has left play", OVER_MEMORY),
    "startup-016": (267, "Carmen has left play", OVER_MEMORY),
    "startup-057": (132, "", OVER_MEMORY),
    "standard-008": (145, "use Hush to host itself", "Hush moves to another piece of ice, and this is its own host."),
    "standard-009": (41, "use Slap Vandal to break", SLAP_VANDAL),
    "standard-012": (113, "use Slap Vandal to break", SLAP_VANDAL),
    "standard-071": (358, "to charge Echo", "Padma charges one of the Runner's own cards, and Echo is the Corp's."),
}
"""Each with the entry, what the log says there, and the rule."""


@pytest.mark.long
@pytest.mark.parametrize(("name", "share"), [("startup", 0.9), ("standard", 0.85)])
def test_every_game_without_a_mistake_is_verified_as_the_game_that_was_played(shared, name, share):
    games = [game for game in folder(shared, name) if game.name not in THEIR_MISTAKES]
    assert len(games) >= share * len(folder(shared, name))
    for game in games:
        record = game.read()
        assert (game.name, record.evidence) == (game.name, Evidence.VERIFIED), record.findings
        found = engine.verify(record.log)
        assert (game.name, found.verdict, SIDES[found.winner]) == (game.name, "verified", game.row["winner"])
        for facts, side in zip(found.facts, SIDES, strict=True):
            truth = game.row[side]
            assert (game.name, facts.opening) == (game.name, Counter(truth["opening_hand"]))
            assert (game.name, Counter(card for card, _ in facts.played)) == (game.name, Counter(truth["played"]))
            assert not Counter(facts.drawn) - Counter(truth["drawn"]), game.name
            # jinteki.net draws the cards that AU Co. adds to HQ, and may draw one more once the game is decided.
            assert not Counter(truth["drawn"][:-1]) - Counter(facts.drawn) - Counter(facts.searched), game.name


@pytest.mark.parametrize("name", THEIR_MISTAKES)
def test_a_game_with_a_mistake_is_followed_up_to_it_and_accuses_nobody(shared, name, monkeypatch):
    monkeypatch.setattr("engine.core.records.evidence.follow", partial(following.follow, budget=10_000))
    game, (at, words, _) = sample(shared, name), THEIR_MISTAKES[name]
    record, states = game.read(), game.states()
    assert words in said(states[at])
    assert (record.evidence, record.log) == (Evidence.AUDITED, None)
    (finding,) = [each for each in record.findings if each.kind is FindingKind.UNFOLLOWED]
    action = max(entry for entry in range(at + 1) if "spends [Click]" in said(states[entry]))
    assert action <= finding.line <= at
