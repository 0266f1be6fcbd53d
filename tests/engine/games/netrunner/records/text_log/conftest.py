import pytest

import engine


@pytest.fixture(scope="session")
def audit():
    return engine.ruleset("netrunner").audit


@pytest.fixture(scope="session")
def samples(shared):
    folder = shared / "games/netrunner/logs"
    names = {"whole": "gateway_game3*", "partial": "*from_turn3*", "flatline": "standard_hyoubu*", "older": "older*"}
    return {key: next(folder.glob(pattern)).read_text() for key, pattern in names.items()}
