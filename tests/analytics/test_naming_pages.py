"""The pages on which organizers name decks and periods."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from analytics.models import NamedPeriod, NamingRule
from analytics.tasks import count_game_now
from tests.analytics.events import league, shown
from tests.analytics.month import deck_counts
from topcut.privacy.export import personal_data
from tournaments.events.models import Staff

pytestmark = pytest.mark.django_db

NAMES, NEW = "/meta/other/names/", "/meta/other/names/new/"
DECKS = {
    "A": ("Red", {"main": {"Bolt": 4, "Goblin": 4}, "sideboard": {"Wave": 1}}),
    "B": ("Izzet", {"main": {"Bolt": 4, "Wave": 1}}),
    "C": ("", {"main": {"Crab": 4, "Wave": 4}}),
}
BURN = {"name": "Burn", "has": "4 bolt", "lacks": "Wave"}


@pytest.fixture
def organizer(client, django_user_model):
    user = django_user_model.objects.create_user("organizer")
    Staff.objects.create(
        event=league("night", DECKS, [("A", "B", (0,)), ("A", "C", (0,))]), user=user, role="organizer"
    )
    client.force_login(user)
    return user


def names(client):
    count_game_now("other")
    return set(deck_counts(client))


def test_a_rule_is_previewed_saved_changed_and_deleted(client, organizer):
    secret = {"S": ("Secret", {"main": {"Bolt": 4, "Boltt": 1}}), "T": ("", None)}
    league("secret", secret, [("S", "T", (0,))], visibility="private")
    page = client.post(NEW, BURN | {"has_one_of": "Goblin\nBoltt"})
    assert "It names 1 of the 3 public lists" in page.text
    assert list(shown(page, "called-now")) == ["Red"]
    assert "No public list plays “Boltt”. Did you mean Bolt?" in page.text
    assert not NamingRule.objects.exists()
    for _ in range(2):
        client.post(NEW, BURN | {"save": ""})
    assert names(client) == {"Burn", "Izzet", "Crab + Wave"}
    own = f"{NAMES}{NamingRule.objects.get().pk}/"
    assert "1 list would lose this name" in client.post(own, {"name": "Burn", "has": "Crab"}).text
    assert "1 more fits, but the rule for Burn comes first" in client.post(NEW, {"has": "Bolt"}).text
    client.post(NEW, {"name": "Goblins", "has": "Bolt\nGoblin", "save": ""})
    assert names(client) == {"Goblins", "Izzet", "Crab + Wave"}
    client.post(own, {"delete": ""})
    assert list(NamingRule.objects.values_list("name", flat=True)) == ["Goblins"]


def test_a_cluster_starts_a_rule_and_cards_complete(client, organizer):
    assert f"{NEW}?format=&amp;has=Crab&amp;has=Wave" in client.get(NAMES).text
    assert "It names 1 of the 3" in client.get(NEW, {"has": ["Crab", "Wave"]}).text
    assert client.get(f"{NAMES}cards/", {"q": "gob"}).json() == ["Goblin"]


@pytest.mark.parametrize(
    ("fields", "fault"),
    [({"has": ""}, "Name a card"), ({"lacks": "BOLT"}, "both has and lacks"), ({"name": "unknown"}, "Choose another")],
)
def test_a_rule_with_a_fault_is_not_saved(client, organizer, fields, fault):
    assert fault in client.post(NEW, BURN | fields | {"save": ""}).text
    assert not NamingRule.objects.exists()


def test_the_owners_rules_come_first_and_are_the_owners(client, organizer, django_user_model):
    client.post(NEW, {"name": "Goblins", "has": "Bolt\nGoblin", "save": ""})
    file = SimpleUploadedFile("rules.toml", b'[[archetype]]\nname = "Bolts"\nhas = ["Bolt"]')
    assert client.post(NAMES, {"file": file}).status_code == 403
    client.force_login(django_user_model.objects.create_superuser("owner"))
    file.seek(0)
    assert "Loaded 1 rule for every format." in client.post(NAMES, {"file": file}, follow=True).text
    assert names(client) == {"Bolts", "Crab + Wave"}
    client.force_login(organizer)
    assert client.post(f"{NAMES}{NamingRule.objects.get(name='Bolts').pk}/", {"delete": ""}).status_code == 403
    Staff.objects.update(role="judge")
    assert [client.get(path).status_code for path in (NAMES, NEW, "/meta/other/periods/")] == [403] * 3
    assert NamingRule.objects.count() == 2


def test_an_organizer_names_a_period(client, organizer):
    for name in ("Sprnig", "Spring"):
        client.post("/meta/other/periods/", {"name": name, "starts": "2020-03-01"})
    assert "Since Spring" in client.get("/meta/other/decks/").text
    assert [period["name"] for period in personal_data(organizer)["named_periods"]] == ["Spring"]
    client.post("/meta/other/periods/", {"delete": NamedPeriod.objects.get().pk})
    assert not NamedPeriod.objects.exists()
