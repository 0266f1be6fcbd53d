"""Downloading one's data, and deleting one's account."""

import pytest

from tests.tournaments.events.floor import CYBERPUNK, DECKS, Floor
from topcut.privacy.erase import delete_account
from tournaments.accounts.models import User
from tournaments.errors import Refused
from tournaments.events.access import Actor, actor_for
from tournaments.events.services.entries import roster
from tournaments.events.services.entries.registrations import register_deck

pytestmark = pytest.mark.django_db


def test_a_player_takes_their_data_and_leaves_their_results_behind():
    floor, user = Floor(players=1), User.objects.create_user("regular", password="secret words")
    member = roster.join_event(actor=Actor(user), event=floor.event, name="Unusual Name")
    text = "# Unusual Name's deck\n" + CYBERPUNK.write_deck(DECKS[0])
    register_deck(actor=actor_for(floor.event, user), member=member, text=text)
    floor.start_round()[0].win(member.entry_id)
    floor.finish()
    client = floor.client(Actor(user))
    assert "You won 2–0" in client.get("/me/").text
    (event,) = client.get("/me/data/").json()["events"]
    assert (event["decks"][0]["decklist__cards"], event["matches"][0]["opponents"]) == (DECKS[0], ["Player 1"])

    client.post("/me/delete/", {"password": "wrong"})
    assert User.objects.filter(pk=user.pk).exists()
    client.post("/me/delete/", {"password": "secret words"})
    assert not User.objects.filter(pk=user.pk).exists()
    assert floor.standings()[0].points == 3
    staff = floor.client(floor.staff)
    for path in ("", "rounds/", "players/", "audit/", f"decks/{member.pk}/"):
        page = staff.get(floor.url(path)).text
        assert "Former player" in page
        assert "Unusual" not in page
        assert "regular" not in page


def test_the_only_organizer_of_an_open_event_cannot_leave():
    with pytest.raises(Refused, match="only organizer of Friday"):
        delete_account(user=Floor().user)


def test_deleting_an_account_leaves_a_namesakes_records_alone():
    floor, user = Floor(players=1), User.objects.create_user("namesake")
    roster.join_event(actor=Actor(user), event=floor.event, name="Player 1")
    delete_account(user=user)
    told = [line.what for line in floor.trail()]
    assert "Added Player 1." in told
    assert not any("(2)" in line for line in told)
