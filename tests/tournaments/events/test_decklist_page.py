"""The page of one list, and the check that runs while a list is typed."""

import re
from html import unescape

import pytest

import engine
from analytics.tasks import count_event
from tests.tournaments.events.floor import CYBERPUNK, DECKS, Floor, swapped
from tournaments.accounts.models import User
from tournaments.cards.models import SavedDeck
from tournaments.events.access import Actor
from tournaments.events.services.entries import registrations
from tournaments.play.models import LiveGame

pytestmark = pytest.mark.django_db


def words(answer):
    return " ".join(unescape(re.sub("<[^>]+>", " ", answer.text)).split())


def finished(players=2, **chosen):
    floor = Floor(players, decks=True, visibility="public", **chosen)
    floor.play_round()
    floor.finish()
    return floor


def address(floor, member, rest=""):
    return floor.url(f"lists/{member.pk}/{rest}")


def test_an_open_list_shows_its_player_result_cards_and_sums():
    floor = finished()
    winner = next(member for member in floor.members() if member.entry_id == floor.standings()[0].player)
    deck = winner.registrations.get().decklist.cards
    shown = words(floor.client().get(address(floor, winner)))
    assert f"By {winner.name} · 1st of 2 · 1–0" in shown
    assert all(f"{copies} {name}" in shown for name, copies in deck["main"].items())
    assert "RAM" in shown
    assert "Cost curve" in shown
    assert "secret" not in shown


def test_a_secret_list_has_no_page_for_others_and_cannot_be_taken():
    floor = Floor(decks=True, visibility="public")
    own, rival = floor.members()
    outsider = floor.client(Actor(User.objects.create_user("stranger"), member=rival))
    assert outsider.get(address(floor, own)).status_code == 404
    assert outsider.get(address(floor, own, "?download=1")).status_code == 404
    assert outsider.post(address(floor, own, "take/")).status_code == 404
    page = floor.client(Actor(member=own)).get(address(floor, own))
    assert "still secret" in page.text
    assert "Copy the link" not in page.text


def test_a_deck_for_a_round_to_come_stays_secret_though_lists_are_open():
    floor = Floor(4, decks=True, visibility="public", open_lists="start", deck_changes="round")
    floor.play_round()
    member, coming = floor.members()[0], list(CYBERPUNK.builtin_decks().values())[-1]
    registrations.change_deck(actor=Actor(member=member), member=member, text=CYBERPUNK.write_deck(coming))
    asked = address(floor, member, "?round=2&download=1")
    assert floor.client().get(asked).text == CYBERPUNK.write_deck(DECKS[0])
    assert floor.client(Actor(member=member)).get(asked).text == CYBERPUNK.write_deck(coming)


def test_a_list_is_saved_once_without_its_players_notes_and_can_be_practised_with():
    floor = Floor(visibility="public", open_lists="start")
    member = floor.members()[0]
    text = "// Ring me on 555-0100\n" + CYBERPUNK.write_deck(DECKS[0])
    registrations.register_deck(actor=floor.staff, member=member, text=text)
    floor.start_round()
    take = address(floor, member, "take/")
    assert floor.client().post(take, {"save": ""}).url.endswith(f"?next={address(floor, member)}")
    visitor = floor.client(Actor(User.objects.create_user("visitor")))
    visitor.post(take, {"save": ""})
    answer = visitor.post(take, {"save": ""})
    saved = SavedDeck.objects.get()
    assert (answer.url, saved.text) == (saved.get_absolute_url(), CYBERPUNK.write_deck(DECKS[0]))
    answer = visitor.post(take, {"practise": ""})
    live = LiveGame.objects.get()
    assert answer.url == live.get_absolute_url()
    assert live.seats.get(number=0).decklist.cards["main"] == DECKS[0]["main"]


def test_each_side_of_netrunner_has_its_page_with_influence_and_agenda_points():
    floor = Floor(preset="netrunner", decks=True)
    member, client = floor.members()[0], floor.client(floor.staff)
    corp, runner = (words(client.get(address(floor, member, query))) for query in ("", "?side=runner"))
    assert re.search(r"Influence \d+.* Agenda points \d+ \d+ or \d+ needed", corp)
    assert "Influence" in runner
    assert "Agenda points" not in runner
    assert client.get(address(floor, member, "?side=other")).status_code == 404


def test_influence_is_marked_on_the_cards_that_cost_it():
    rules = engine.ruleset("netrunner")
    deck = {"identity": {"Jinteki: Personal Evolution": 1}, "main": {"Ice Wall": 3, "Snare!": 3, "Nisei MK II": 3}}
    influence, points = rules.deck_sums(deck, "open", None)
    assert (influence.figure, influence.by_card) == ("3 of 15", {"Ice Wall": 3})
    assert (points.figure, points.note) == ("6", "20 or 21 needed")


def test_the_page_tells_how_a_list_differs_from_its_archetypes_typical_one():
    floor = Floor(4, visibility="public")
    odd = swapped(DECKS[0])
    for member, deck in zip(floor.members(), [odd, *[DECKS[0]] * 3], strict=True):
        registrations.register_deck(actor=floor.staff, member=member, text=CYBERPUNK.write_deck(deck))
    floor.play_round()
    floor.finish()
    count_event(floor.event.pk)
    page = floor.client().get(address(floor, floor.members()[0]))
    beside = words(floor.client().get(re.search(r'hx-get="(/meta/[^"]+)"', page.text)[1]))
    size, main = sum(odd["main"].values()) + 3, DECKS[0]["main"]
    added = next(name for name, copies in odd["main"].items() if copies > main.get(name, 0))
    cut = next(name for name, copies in main.items() if copies > odd["main"].get(name, 0))
    assert f"{size - 1} of the {size} cards" in beside
    assert re.search(rf"In the deck \+1 {re.escape(added)} \d+% −1 {re.escape(cut)} 100%", beside)


def test_typing_a_list_shows_its_problems_and_completes_names_of_its_side():
    floor = Floor(preset="netrunner")
    member = floor.members()[0]
    client = floor.client(Actor(member=member))
    page = client.get(floor.url(f"decks/{member.pk}/?side=corp")).text
    checker, names = (unescape(re.search(rf'{key}="([^"]+)"', page)[1]) for key in ("hx-post", "data-suggest"))
    told = words(client.post(checker, {"text": "1 Jinteki: Personal Evolution\n3 Ice Wall\n3 Hedge Fudn"}))
    assert "Line 3: no built-in card is called 'Hedge Fudn'. Did you mean 'Hedge Fund'?" in told
    assert "Main 6 Influence 3 of 15" in told
    assert not member.registrations.exists()
    assert client.get(f"{names}&q=hedge f").json() == ["Hedge Fund"]
    assert client.get(f"{names}&q=sure gam").json() == []
