import pytest

from tests.tournaments.cards.samples import NEW_CARD, STARTER_TEXT, club_set
from tests.tournaments.events.test_races import together
from tournaments.accounts.models import User
from tournaments.cards import file_cache, loading, saved_decks
from tournaments.cards.models import CardSet, SavedDeck

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_double_click_saves_one_version_and_one_deck():
    user = User.objects.create(username="player1")
    together(*[lambda: loading.save_set(user=user, game="neocatics", content=club_set())] * 3)
    together(*[lambda: saved_decks.save_deck(SavedDeck(user=user, game="cyberpunk", text=STARTER_TEXT))] * 3)
    assert (CardSet.objects.count(), SavedDeck.objects.count()) == (1, 1)


def test_readers_that_fill_the_cache_together_leave_one_whole_copy(settings, tmp_path):
    (file := tmp_path / "new.csv").write_bytes(NEW_CARD)
    loading.load_for_site(user=None, game="cyberpunk", source=file)
    settings.DATA_FOLDER = tmp_path
    (path,) = set(together(*[lambda: file_cache.path_of("cyberpunk")] * 6))
    assert list(path.parent.iterdir()) == [path]
    assert [b"Chrome Courier" in file.read_bytes() for file in path.iterdir()] == [True]
