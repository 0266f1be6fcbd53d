"""Every discovered game and the test game, as parameters for tests that all of them must pass."""

import pytest

import engine
from tests.engine.skirmish import SkirmishRules

RULESETS = [SkirmishRules(), *map(engine.ruleset, engine.game_keys())]

every_game = pytest.mark.parametrize("rules", RULESETS, ids=lambda rules: rules.key)
every_trial = pytest.mark.parametrize(
    ("rules", "trial"),
    [pytest.param(rules, trial, id=f"{rules.key}-{n}") for rules in RULESETS for n, trial in enumerate(rules.trials())],
)
