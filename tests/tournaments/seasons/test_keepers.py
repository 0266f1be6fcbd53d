import pytest
from django.core.exceptions import PermissionDenied

from tests.tournaments.seasons.store import Store, rows_of
from topcut.privacy.erase import delete_account
from tournaments.events.services.setup.events import copy_event
from tournaments.seasons.services import seasons

pytestmark = pytest.mark.django_db


def test_a_keeper_adds_their_own_events_to_one_table_and_cannot_delete_it():
    store, helper = Store(), Store("assistant")
    season = seasons.create_season(user=store.user, name="Spring")
    keepers = season.get_absolute_url() + "keepers/"
    store.played("Ana>Bo", season=season)
    assert helper.client.get(keepers).status_code == 403
    assert "Nobody on this site" in store.client.post(keepers, {"username": "nobody"}).text
    store.client.post(keepers, {"username": "Assistant"})

    theirs = helper.played("Ana>Cy", season=season)
    assert rows_of(season)[0] == (1, "Ana", 6, 2)
    assert season in copy_event(user=helper.user, source=theirs, name="Next").seasons.all()
    assert "Spring" in helper.client.get(theirs.get_absolute_url() + "seasons/").text
    seasons.change_season(user=helper.user, season=season, attendance=1)
    with pytest.raises(PermissionDenied, match="whoever started"):
        seasons.delete_season(user=helper.user, season=season)

    helper.client.post(keepers, {"username": "assistant", "remove": ""})
    assert helper.client.get(keepers).status_code == 403
    assert rows_of(season)[0] == (1, "Ana", 8, 2)


def test_a_season_goes_on_with_its_keepers_when_its_starter_leaves():
    store, helper = Store(), Store("assistant")
    season = seasons.create_season(user=store.user, name="Spring")
    seasons.set_keeper(user=store.user, season=season, username="assistant")
    delete_account(user=store.user)
    season.refresh_from_db()
    helper.played("Ana>Bo", season=season)
    assert rows_of(season)[0] == (1, "Ana", 3, 1)
