"""Games without an engine: each with its own meta, by format."""

import io

import pytest
from django.core.management import CommandError, call_command

from analytics.tasks import count_event
from tests.analytics.events import league, shown
from tests.analytics.month import PAUPER, SMALL, deck_counts
from tournaments.events.models import Event, Staff
from tournaments.events.services.setup.events import copy_event, create_event

pytestmark = pytest.mark.django_db

DECKS = {"A": ("Burn", None), "B": ("Mill", None)}


def run(*arguments):
    call_command(*arguments, stdout=io.StringIO())


def test_each_game_and_format_has_its_own_meta(client, month):
    pauper = min(month.documents(PAUPER).values(), key=lambda document: len(document["Decks"]))
    month.store(month.document(SMALL), "modern", "--game", "magic")
    month.store(pauper, "pauper", "--game", "magic")
    sizes = {"modern": 11, "Pauper": len(pauper["Decks"])}
    assert {name: sum(deck_counts(client, "magic", format=name).values()) for name in sizes} == sizes
    assert sum(deck_counts(client, "magic").values()) == max(sizes.values())
    assert deck_counts(client, "other") == {}
    assert "/meta/magic/overview/?format=" in client.get("/meta/magic/").text


def test_each_format_has_its_own_ratings(client, django_user_model):
    users = {name: django_user_model.objects.create_user(name) for name in DECKS}
    for format, winner in ("Modern", 0), ("Pauper", 1):
        league(format.lower(), DECKS, [("A", "B", (winner, winner))], users, game="magic", format=format)

    def ratings(format):
        rows = shown(client.get(f"/meta/magic/players/?format={format}"), "players")
        return [rows[name]["Rating"] for name in "AB"]

    assert ratings("modern") == ratings("pauper")[::-1] != ratings("pauper")


def test_events_move_out_of_other_with_their_clusters(client, month):
    month.store(month.document(SMALL), "oct-1")
    before = deck_counts(client, "other")
    run("correct_events", "oct-*", "--game", "magic", "--format", "legacy", "--date", "2025-11-01")
    assert deck_counts(client, "other") == {}
    assert deck_counts(client, "magic", format="Legacy", since="2025-11-01") == before
    with pytest.raises(CommandError, match="cannot move to or from"):
        run("correct_events", "oct-1", "--game", "netrunner")


def test_an_organizer_corrects_only_their_own_events(client, django_user_model):
    user = django_user_model.objects.create_user("organizer")
    for slug in ("one", "two", "theirs"):
        event = league(slug, DECKS, [("A", "B", (0, 0))])
        Staff.objects.create(event=event, user=user, role="judge" if slug == "theirs" else "organizer")
    client.force_login(user)
    assert "Give a game, a format or a date" in client.post("/correct-events/", {"event": "one"}).text
    page = client.post("/correct-events/", {"event": ["one", "two", "theirs"], "game": "lorcana"}, follow=True)
    assert "Corrected 2 events." in page.text
    assert Event.objects.get(game="other").slug == "theirs"
    for event in Event.objects.all():
        count_event(event.pk)
    assert deck_counts(client, "lorcana", format="Core") == {"Burn": 2, "Mill": 2}
    assert copy_event(user=user, source=Event.objects.get(slug="one"), name="Three").game == "lorcana"


def test_the_owner_adds_a_game(client, month, django_user_model):
    run("add_game", "dice", "--title", "Dice Duel", "--formats", "Open", "Retro", "--best-of", "1")
    run("add_game", "dice", "--tiebreakers", "sos")
    user = django_user_model.objects.create_user("organizer")
    event = create_event(user=user, name="Night", preset="dice", format="Retro")
    assert (event.game, event.format, event.main_stage.best_of) == ("dice", "Retro", 1)
    assert event.tiebreaking["tiebreakers"] == ["sos"]
    month.store(month.document(SMALL), "imported", "--game", "dice")
    assert sum(deck_counts(client, "dice").values()) == 11
    assert "Dice Duel" in client.get("/meta/").text
    for arguments, fault in (["magic", "--title", "M"], "taken"), (["a b", "--title", "M"], "key"), (["x"], "title"):
        with pytest.raises(CommandError, match=fault):
            run("add_game", *arguments)
