import pytest

from tests.tournaments.events.floor import Floor


@pytest.fixture
def table(db):
    """Round 1 of a best-of-three between two players with different registered decks."""
    return Floor(decks=True).start_round()[0]
