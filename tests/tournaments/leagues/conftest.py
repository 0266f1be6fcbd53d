import pytest

from tests.tournaments.leagues.store import Store


@pytest.fixture
def store(db):
    return Store()
