"""Clusters of lists, and the names that organizers give them."""

import pytest

from analytics.models import ListCluster, Renaming, Tally, uncounted
from analytics.stats.clusters import sort_lists
from analytics.tasks import count_event
from tests.analytics.events import league, shown
from tournaments.events.models import Event, Staff

pytestmark = pytest.mark.django_db

LAND = {"Land": 20}
FIRE = {"Flame": 4, "Spark": 4, "Ember": 3, **LAND}
WATER = {"Wave": 4, "Tide": 4, "Mist": 3, **LAND}
RENAME = "/meta/other/archetype/rename/"


def event_of(slug, *lists, **settings):
    decks = {f"Player {n}": ("", {"main": cards}) for n, cards in enumerate(lists)}
    return league(slug, decks, [("Player 0", name, (0, 0)) for name in list(decks)[1:]], **settings)


def decks_by_name(client):
    rows = shown(client.get("/meta/other/overview/"), "archetypes")
    return {name: int(row["Share"].split()[-1]) for name, row in rows.items()}


def test_like_lists_share_a_cluster_named_by_what_sets_it_apart():
    names = [cluster.name for cluster in sort_lists([FIRE, WATER, FIRE | {"Ash": 2}, {"land": 30}], [])]
    assert names == ["Flame + Spark", "Tide + Wave", "Flame + Spark", "Land"]


def test_a_later_event_joins_the_clusters_of_an_earlier_one(client):
    event_of("first", FIRE, WATER)
    event_of("second", FIRE | {"Spark": 2, "Ash": 4}, {"Rock": 4, "Sand": 4, **LAND})
    expected = {"Flame + Spark": 2, "Tide + Wave": 1, "Rock + Sand": 1}
    assert decks_by_name(client) == expected
    Tally.objects.all().delete()
    for event in Event.objects.order_by("-pk"):
        count_event(event.pk)
    assert decks_by_name(client) == expected


def test_secret_lists_found_no_cluster_until_they_open(client):
    event = event_of("secret", FIRE, WATER, open_lists="never")
    assert not ListCluster.objects.exists()
    assert not uncounted(Event.objects.all())
    Event.objects.update(open_lists="end")
    count_event(event.pk)
    assert ListCluster.objects.count() == 2


@pytest.fixture
def organizer(client, django_user_model):
    user = django_user_model.objects.create_user("organizer")
    Staff.objects.create(event=event_of("own", FIRE, WATER), user=user, role="organizer")
    client.force_login(user)
    return user


def test_an_organizer_renames_merges_and_parts_archetypes(client, organizer):
    assert "Rename or merge" in client.get("/meta/other/archetype/").text
    page = client.post(RENAME, {"archetype": "Flame + Spark", "name": " Steam "}, follow=True)
    assert "<h1>Steam</h1>" in page.text
    client.post(RENAME, {"archetype": "Tide + Wave", "name": "Steam"})
    assert decks_by_name(client) == {"Steam": 2}
    client.post(RENAME, {"archetype": "Flame + Spark"})
    assert decks_by_name(client) == {"Steam": 1, "Flame + Spark": 1}
    assert "at most 200" in client.post(RENAME, {"archetype": "Tide + Wave", "name": "x" * 201}, follow=True).text


def test_nobody_else_renames_them(client, organizer, django_user_model):
    event_of("elsewhere", {"Rock": 4, "Sand": 4}, FIRE)
    owner = django_user_model.objects.create_superuser("owner")
    Renaming.objects.create(game="other", archetype="Tide + Wave", shown_as="Blue", user=owner)
    for archetype in ("Rock + Sand", "Tide + Wave"):
        assert client.post(RENAME, {"archetype": archetype, "name": "Mine"}).status_code == 403
    Staff.objects.update(role="judge")
    assert client.post(RENAME, {"archetype": "Flame + Spark", "name": "Mine"}).status_code == 403
    client.logout()
    assert client.post(RENAME, {"archetype": "Flame + Spark", "name": "Mine"}).status_code == 403
    assert "Rename or merge" not in client.get("/meta/other/archetype/").text
    assert Renaming.objects.count() == 1


def test_a_hidden_event_no_longer_names_a_cluster(client):
    event_of("first", FIRE | {"Ace": 4}, WATER)
    event_of("second", FIRE, WATER)
    Event.objects.filter(slug="first").update(visibility="private")
    assert "Ace" in ListCluster.objects.order_by("name")[0].name
    assert decks_by_name(client) == {"Flame + Spark": 1, "Tide + Wave": 1}
    assert "Ace" not in client.get("/meta/other/archetype/?archetype=Flame+%2B+Spark").text


def test_an_address_outlasts_renamings(client, organizer):
    for name in ("Steam", "Smoke"):
        client.post(RENAME, {"archetype": "Tide + Wave", "name": name})
    for name in ("Tide + Wave", "Steam", "smoke"):
        assert "<h1>Smoke</h1>" in client.get("/meta/other/archetype/", {"archetype": name}).text
