import json

from django.db import connection
from django.test.utils import CaptureQueriesContext

import engine
from tests.tournaments.cards.samples import (
    BAN,
    NEW_CARD,
    STAPLE,
    STARTER,
    STARTER_TEXT,
    WITH_NEW_CARD,
    club_set,
    text_of,
    upload,
)
from tournaments.cards import saved_decks
from tournaments.cards.loading import save_set
from tournaments.cards.models import SavedDeck


def add(client, game="cyberpunk", **fields):
    return client.post(f"/decks/new/?game={game}", fields, follow=True)


def test_a_deck_is_added_edited_and_deleted(player):
    assert "No decks yet" in player.get("/decks/").text
    assert "can be played here" in add(player, name="Mine", format="core", text=STARTER_TEXT).text
    deck = player.user.saved_decks.get()
    assert (deck.name, deck.game, deck.format, deck.text) == ("Mine", "cyberpunk", "core", STARTER_TEXT.strip())
    page = player.post(deck.get_absolute_url(), {"name": "<i>Draft", "text": f"3 {STAPLE}x"}, follow=True)
    assert f"Did you mean '{STAPLE}'?" in text_of(page)
    listed = player.get("/decks/").text
    assert ("&lt;i&gt;Draft" in listed, "problems" in listed) == (True, True)
    player.post(f"/decks/{deck.pk}/delete/")
    assert not SavedDeck.objects.exists()


def test_a_check_saves_nothing_and_keeps_a_files_text(player):
    page = add(player, check="", file=upload(STARTER_TEXT.encode("utf-16")))
    assert page.context["check"].playable
    assert page.context["form"]["text"].value() == STARTER_TEXT
    assert not SavedDeck.objects.exists()


def test_a_builders_export_becomes_a_list_that_can_be_edited(player):
    add(player, file=upload(json.dumps(STARTER).encode()))
    assert SavedDeck.objects.get().text == STARTER_TEXT
    assert add(player, file=upload(b'{"main": 3}')).context["deck"].text == '{"main": 3}'


def test_a_form_that_is_sent_twice_makes_one_deck_named_for_its_archetype(player):
    for text in (STARTER_TEXT, STARTER_TEXT, WITH_NEW_CARD):
        archetype = add(player, text=text).context["check"].archetype[:70]
    assert [deck.name for deck in SavedDeck.objects.all()] == [archetype, f"{archetype} 2"]


def test_a_refusal_says_why_and_keeps_the_list(player, monkeypatch):
    add(player, name="Mine", text=STARTER_TEXT)
    page = add(player, name="Mine", text=WITH_NEW_CARD)
    assert "already have a deck called Mine" in page.text
    assert page.context["form"]["text"].value() == WITH_NEW_CARD
    assert "Paste a decklist" in add(player, name="Empty").text
    assert "not a text file" in add(player, file=upload(b"\x89PNG\r\n")).text
    assert "longer than a decklist" in add(player, file=upload(b"1 Card\n" * 9_000)).text
    monkeypatch.setattr(saved_decks, "MOST_DECKS", 1)
    assert "Delete one first" in add(player, text=WITH_NEW_CARD).text
    assert SavedDeck.objects.count() == 1


def test_a_deck_is_checked_against_the_cards_of_today(player, owner):
    add(player, name="New", text=WITH_NEW_CARD)
    add(player, name="Old", text=STARTER_TEXT)
    for content in (NEW_CARD, BAN):
        owner.post("/cards/cyberpunk/load/", {"file": upload(content)})
    new, old = (text_of(player.get(deck.get_absolute_url())) for deck in SavedDeck.objects.all())
    assert "cannot be played or verified here, since this card is not scripted: Chrome Courier" in new
    assert f"'{STAPLE}' is banned" in old


def test_a_deck_may_use_its_players_own_set_and_nobody_elses(player, signed_in):
    card_set = save_set(user=player.user, game="neocatics", content=club_set()).card_set
    page = add(player, "neocatics", card_set=card_set.pk, text="1 Club Trophy")
    assert page.context["check"].unscripted == ["Club Trophy"]
    assert "no card is called" not in page.text
    assert engine.ruleset("neocatics").cards_notice in text_of(page)
    add(other := signed_in("player2"), "neocatics", card_set=card_set.pk, text="1 Club Trophy")
    assert other.user.saved_decks.get().card_set is None


def test_a_game_with_no_engine_keeps_a_list_and_promises_nothing(player):
    assert "cannot check their names" in add(player, "other", text="4 Any Card\n\n2 Spare").text
    assert "Not checked" in player.get("/decks/").text


def test_a_deck_is_its_players_alone(player, owner, client):
    add(player, name="Secret tech", text=STARTER_TEXT)
    address = SavedDeck.objects.get().get_absolute_url()
    assert "Secret tech" not in owner.get("/decks/").text
    for other, status in ((owner, 404), (client, 302)):
        replies = other.get(address), other.post(address, {"text": "1 X"}), other.post(f"{address}delete/")
        assert [reply.status_code for reply in replies] == [status] * 3
    assert SavedDeck.objects.get().text == STARTER_TEXT.strip()


def test_the_list_takes_no_more_queries_for_more_decks(player):
    counts = []
    for number in range(3):
        SavedDeck.objects.create(user=player.user, game="cyberpunk", name=str(number), text=STARTER_TEXT)
        with CaptureQueriesContext(connection) as queries:
            page = player.get("/decks/")
        assert (page.status_code, page.text.count('scope="row"')) == (200, number + 1)
        counts.append(len(queries))
    assert len(set(counts)) == 1
