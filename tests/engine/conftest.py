import sys
from pathlib import Path

import pytest

import engine.games
from tests.engine.skirmish import SkirmishRules


@pytest.fixture(scope="session")
def skirmish():
    return SkirmishRules()


@pytest.fixture
def fifth_game(tmp_path_factory, monkeypatch):
    """Skirmish, installed as any new game is: one folder on the path of `engine.games`."""
    games = tmp_path_factory.mktemp("games")
    (games / "skirmish").mkdir()
    (games / "skirmish" / "__init__.py").write_text(Path(__file__).with_name("skirmish.py").read_text("utf-8"), "utf-8")
    monkeypatch.setattr(engine.games, "__path__", [*engine.games.__path__, str(games)])
    yield
    sys.modules.pop("engine.games.skirmish", None)
    engine.games.ruleset_class.cache_clear()
    engine.games._builtin.cache_clear()
