"""Decks that are given as links, fetched from a stand-in for NetrunnerDB's public API, version 2."""

import html
import json
import threading

import pytest
from django.db import connection
from django.test import Client

import engine
from engine.games.netrunner.decks.catalogue import built_in_catalogue
from tests.tournaments.cards.conftest import host  # noqa: F401
from tests.tournaments.events.files.test_imports import add, site_is_open, upload, write  # noqa: F401
from tests.tournaments.events.files.test_previews import Importer, run
from tests.tournaments.events.floor import Floor
from tests.tournaments.events.moving import bring_in
from tournaments.accounts.tokens import issue_token
from tournaments.cards import deck_links
from tournaments.cards.models import SavedDeck
from tournaments.cards.rulebook import Rulebook
from tournaments.errors import Refused
from tournaments.events.models import Member, Registration

pytestmark = pytest.mark.django_db

RULES = engine.ruleset("netrunner")
DECKS = {RULES.side_of(deck): deck for deck in RULES.builtin_decks().values()}
UUID = "0f0f0f0f-1111-4222-8333-444444444444"
SEATS = [{"id": 1, "role": "corp", "combinedScore": 3}, {"id": 2, "role": "runner", "combinedScore": 0}]
EVENT = {
    "players": [{"id": 1, "name": "A", "rank": 1}, {"id": 2, "name": "B", "rank": 2}],
    "rounds": [[{"player1": SEATS[0], "player2": SEATS[1]}]],
}


def reply(deck):
    catalogue = built_in_catalogue()
    titles = {card.id: card.title for card in catalogue.cards}
    codes = {titles[card]: code for each in catalogue.sets for code, card in each.printings.items()}
    cards = {codes[name]: count for section in deck.values() for name, count in section.items()}
    return json.dumps({"data": [{"id": 7, "name": "A deck", "cards": cards}], "total": 1, "success": True}).encode()


@pytest.fixture
def nrdb(host, settings):  # noqa: F811
    settings.DECK_ORIGINS = [host.url]
    host.routes = {
        "/api/2.0/public/decklist/7": reply(DECKS["corp"]),
        f"/api/2.0/public/deck/{UUID}": reply(DECKS["runner"]),
    }
    host.corp, host.runner = f"{host.url}/en/decklist/7/a-deck", f"{host.url}/en/deck/view/{UUID}"
    return host


def check(client, text):
    return client.post("/api/v1/games/netrunner/deck-check", {"text": text}, content_type="application/json")


@pytest.mark.parametrize(
    ("link", "path"),
    [
        (f"https://netrunnerdb.com/en/decklist/{UUID}/a-name-1st-place", f"decklist/{UUID}"),
        (" http://www.netrunnerdb.com/de/decklist/95178#comments\n", "decklist/95178"),
        (f"netrunnerdb.com/en/deck/view/{UUID}", f"deck/{UUID}"),
    ],
)
def test_only_the_id_is_taken_from_a_link(link, path):
    assert RULES.deck_address(link) == f"https://netrunnerdb.com/api/2.0/public/{path}"


def test_with_no_leave_from_the_owner_nothing_is_fetched_and_the_message_says_what_to_paste(client, nrdb, settings):
    other_port = nrdb.url[:-1]
    for settings.DECK_ORIGINS in ([], [other_port]):
        (problem,) = check(client, nrdb.corp).json()["problems"]
        assert "download the text file" in problem
    assert nrdb.asked == []


def test_a_link_is_checked_saved_and_registered_as_its_list(client, nrdb):
    assert check(client, nrdb.runner).json()["cards"] == DECKS["runner"]
    floor = Floor(2, "netrunner")
    staff, member = floor.client(floor.staff), Member.objects.first()
    staff.post("/decks/new/?game=netrunner", {"text": nrdb.corp})
    assert SavedDeck.objects.get().text == RULES.write_deck(DECKS["corp"]).strip() + "\n"
    staff.post(floor.url(f"decks/{member.pk}/?side=corp"), {"text": nrdb.corp, "accept": ""})
    assert Registration.objects.get().decklist.cards == DECKS["corp"]


def test_no_lock_is_held_while_the_page_or_the_api_waits_for_a_deck(nrdb, monkeypatch):
    floor, depths, download = Floor(2, "netrunner"), [], deck_links.download
    monkeypatch.setattr(
        deck_links, "download", lambda *given: depths.append(len(connection.atomic_blocks)) or download(*given)
    )
    form = {"text": nrdb.corp, "csrfmiddlewaretoken": "any"}
    floor.client(floor.staff).post(floor.url(f"decks/{Member.objects.first().pk}/?side=corp"), form)
    address = f"/api/v1/events/{floor.event.slug}/members/{Member.objects.last().pk}/deck?side=corp"
    headers = {"Authorization": f"Bearer {issue_token(floor.user, 'A program')}"}
    answer = Client().put(address, {"text": nrdb.corp, "accept": True}, "application/json", headers=headers)
    assert answer.json()["cards"] == DECKS["corp"]
    assert depths == [len(connection.atomic_blocks)] * 2


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (None, "has no such deck, or its owner does not share it"),
        (lambda handler: handler.start(500, {"Content-Length": 0}), "status 500"),
        (b"<!DOCTYPE html><html><body>Down for maintenance</body></html>", "not a deck"),
        (b'{"data": [], "success": false}', "not a deck"),
        (b"[" * 300_000, "larger than it may be"),
        (lambda handler: threading.Event().wait(0.6), "more than 0.3 seconds|timed out"),
    ],
    ids=["missing", "failing", "a page", "no deck", "too large", "hanging"],
)
def test_a_failure_names_its_cause_and_the_way_out(nrdb, monkeypatch, answer, cause):
    if "seconds" in cause:
        monkeypatch.setattr(deck_links, "SECONDS", 0.3)
    nrdb.routes["/api/2.0/public/decklist/7"] = answer
    with pytest.raises(Refused, match=f"({cause}).* Export it there as text"):
        deck_links.list_behind(Rulebook("netrunner"), nrdb.corp)


def test_when_time_is_up_no_further_deck_is_asked_for(nrdb):
    assert "no time left" in deck_links.fetch_all([nrdb.corp], seconds=0)[nrdb.corp].fault
    assert nrdb.asked == []


def entries(nrdb):
    """As GET /api/entries gives them. The second player has claimed their place under their account's name."""
    titles = {
        f"{side}_deck_identity_title": next(iter(deck["identity"])).partition(":")[0] for side, deck in DECKS.items()
    }
    first = {"user_id": 0, "user_name": None, "user_import_name": "A", "rank_swiss": 1, "rank_top": None}
    second = {"user_id": 9, "user_name": "account", "user_import_name": None, "rank_swiss": 2, "rank_top": None}
    first |= {"corp_deck_url": nrdb.corp, "runner_deck_url": f"{nrdb.url}/en/decklist/8"}
    second |= {"corp_deck_url": "", "runner_deck_url": nrdb.runner}
    return json.dumps([first | titles, second | titles])


def registered():
    return {(each.member.name, each.side): bool(each.decklist) for each in Registration.objects.exclude(archetype="")}


def test_always_be_runnings_entries_give_identities_and_linked_decks(nrdb):
    importer = Importer()
    page = importer.send(entries_json=entries(nrdb), cobra_json=json.dumps(EVENT))
    assert "Account is taken for B, since both have rank 2" in page
    assert "Linked decks of A were not fetched: 127.0.0.1" in page
    importer.confirm()
    assert registered() == {("A", "corp"): True, ("A", "runner"): False, ("B", "corp"): False, ("B", "runner"): True}
    assert len(nrdb.asked) == 3


def test_entries_are_merged_into_an_event_that_is_here(nrdb, tmp_path, settings):
    bring_in(json.dumps(EVENT), slug="s")
    settings.DECK_ORIGINS = []
    assert "TOPCUT_DECK_HOSTS" in run("--slug", "s", "--decks", write(tmp_path, entries(nrdb), "entries.json"))
    assert (registered(), nrdb.asked) == ({("A", "corp"): False, ("A", "runner"): False}, [])
    settings.DECK_ORIGINS = [nrdb.url]
    run("--slug", "s", "--decks", tmp_path / "entries.json")
    assert registered()["A", "corp"]


def test_the_files_page_fetches_once_for_the_preview(nrdb):
    floor = Floor(0, "netrunner")
    floor.add("A")
    floor.event.refresh_from_db()
    assert "nobody in the event is called account" in html.unescape(add(floor, "decks", upload(entries(nrdb))))
    assert (registered()["A", "corp"], len(nrdb.asked)) == (True, 3)
