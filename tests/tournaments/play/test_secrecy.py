"""The bytes sent to each seat and to spectators, checked against what the rules have shown them."""

import json
import re
from random import Random

import pytest
from django.test import Client

import engine
from engine.core.decks.deck import all_cards
from engine.core.play.cards import eyes
from tests.tournaments.play.tables import asked, duel, signed_in
from tournaments.play.live.record_result import settle_game

pytestmark = pytest.mark.django_db

MOVES = 70


def unseen_names(table, seat):
    """The cards of other seats' decks that this viewer was never shown, and that no card it knows speaks of."""
    decks = [set(all_cards(place.deck)) for place in table.header.seats]
    known = {name for viewers, name in table.game.sightings if viewers & eyes(seat)}
    known |= set() if seat is None else decks[seat]
    spoken = " ".join(f"{name} {face.summary}" for name, face in table.rules.faces.items() if name in known)
    return {name for name in set().union(*decks) if name not in spoken}


def named_in(received, names):
    text = " ".join(json.dumps(json.loads(each), ensure_ascii=False) for each in received if each)
    written = {name: json.dumps(name, ensure_ascii=False)[1:-1] for name in names}
    return {name for name, it in written.items() if it in text and re.search(rf"(?<!\w){re.escape(it)}(?!\w)", text)}


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("game", engine.game_keys())
def test_no_reply_names_a_card_that_its_reader_was_not_shown(game):
    chairs, rng, stranger, watched = duel(game, spectators=True), Random(1), Client(), []
    url = chairs[0].live.get_absolute_url()
    for number in range(MOVES):
        mover = asked(chairs)[0]
        if not (options := mover.view["options"]):
            break
        mover.move(rng.choice(options))
        for chair in chairs:
            chair.poll()
            chair.received.append(chair.client.get(f"/api/v1/tables/{chair.key}").content)
        watched.append(stranger.get(f"{url}watch").content)
        if number % 10 == 2:
            table = chairs[0].table
            for seat, received in [(None, watched), *((chair.number, chair.received) for chair in chairs)]:
                assert not named_in(received, unseen_names(table, seat))
                received.clear()
        if number == 5:
            # The check has teeth: a seat's own replies name cards that a spectator must not get.
            assert any(named_in(chair.received, unseen_names(chairs[0].table, None)) for chair in chairs)


def test_a_page_holds_no_card_and_no_token_but_its_own():
    mine, theirs = duel(spectators=True)
    url, names = mine.live.get_absolute_url(), unseen_names(mine.table, None)
    page, watching = signed_in(mine.user).get(url), Client().get(url)
    assert mine.token in page.text
    assert "no-store" in page["Cache-Control"]
    assert theirs.token not in page.text
    assert mine.token not in watching.text
    assert not [name for name in names if name in page.text + watching.text]


def test_a_table_is_closed_to_strangers_unless_it_allows_spectators():
    chair, _ = duel()
    url, stranger = chair.live.get_absolute_url(), Client()
    chair.act("concede")
    assert [stranger.get(url + part).status_code for part in ("", "watch", "replay/", "log.jsonl")] == [403] * 4


def test_a_spectator_replays_only_the_public_view_and_nobody_gets_a_log_in_mid_game():
    chairs, stranger = duel(spectators=True), Client()
    for _ in range(3):
        mover = asked(chairs)[0]
        mover.move(mover.view["options"][0])
    url, player = chairs[0].live.get_absolute_url(), signed_in(chairs[0].user)
    assert player.get(f"{url}log.jsonl").status_code == 404
    assert player.get(f"{url}replay/?part=outline").url == url
    chairs[0].act("concede")
    settle_game(chairs[0].live.pk)
    names = unseen_names(chairs[0].table, None)
    for part in ("outline", "moments"):
        assert not named_in([stranger.get(f"{url}replay/", {"part": part}).content], names)
        assert named_in([player.get(f"{url}replay/", {"part": part}).content], names)
        for view in ("all", "0", "1"):
            assert stranger.get(f"{url}replay/", {"part": part, "as": view}).status_code == 403
    assert stranger.get(f"{url}log.jsonl").status_code == 403
