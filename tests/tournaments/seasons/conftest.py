import pytest

from tests.tournaments.seasons.store import Store


@pytest.fixture
def store(db):
    return Store()
