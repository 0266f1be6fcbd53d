"""No card goes without a scene."""

import importlib
import pkgutil

from engine.games.cyberpunk.cards import CARDS
from tests.engine.games.cyberpunk import cards


def test_every_card_has_a_scene():
    modules = [
        importlib.import_module(f"{cards.__name__}.{each.name}") for each in pkgutil.iter_modules(cards.__path__)
    ]
    tests = [member for module in modules for name, member in vars(module).items() if name.startswith("test_")]
    assert set(CARDS) - {name for test in tests for name in getattr(test, "cards", ())} == set()
