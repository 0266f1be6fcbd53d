import pytest
from django.test import Client

import engine
from tests.tournaments.play.tables import account, chairs_at, decks_of, duel, play_until, signed_in
from topcut.privacy.erase import delete_account
from tournaments.cards.models import SavedDeck
from tournaments.cards.rulebook import Rulebook
from tournaments.play import rate_limits
from tournaments.play.ladder.ranked_games import ranked_games, ranked_revision
from tournaments.play.live import create_game
from tournaments.play.live.record_result import settle_game
from tournaments.play.models import LadderEntry, LiveGame, Seat
from tournaments.play.personal import play_data

pytestmark = pytest.mark.django_db

CYBERPUNK = engine.ruleset("cyberpunk")


def open_table(client, game="cyberpunk", **fields):
    return client.post(f"/play/{game}/", {"kind": "friendly", "deck": "any", **fields})


def test_a_visitor_practises_with_no_account_only_on_the_demo(client, settings):
    assert client.post("/play/cyberpunk/practice").url.startswith("/accounts/login/")
    settings.DEMO = True
    url = client.post("/play/cyberpunk/practice").url
    assert client.get(url).context["setup"]["names"] == ["Guest", "Bot"]
    assert url in client.get("/play/").text
    assert url not in Client().get("/play/").text
    assert Client().get(url).status_code == 403
    assert "Sign in to challenge" in open_table(client).text


def test_practice_takes_any_legal_deck_pasted_or_saved_and_feeds_nothing():
    user, deck = account(), list(CYBERPUNK.builtin_decks().values())[3]
    client, text = signed_in(user), CYBERPUNK.write_deck(deck)
    saved = SavedDeck.objects.create(user=user, name="Mine", game="cyberpunk", text=text)
    for choice in ({"text": text}, {"deck": f"saved:{saved.pk}"}):
        open_table(client, kind="practice", **choice)
        (chair,) = chairs_at(LiveGame.objects.latest("pk"))
        assert chair.table.header.seats[0].deck["main"] == deck["main"]
    chair.act("concede")
    settle_game(chair.live.pk)
    assert (LadderEntry.objects.count(), ranked_revision("cyberpunk")) == (0, 0)
    assert open_table(signed_in(account()), deck=f"saved:{saved.pk}").context["form"].errors


def test_an_illegal_deck_opens_no_table_and_the_list_stays_in_the_form():
    page = open_table(signed_in(account()), text="3 Floor Itt")
    assert "Did you mean" in page.text
    assert "3 Floor Itt</textarea>" in page.text
    assert not LiveGame.objects.exists()


def test_a_guest_takes_a_friendly_challenge_by_its_link_and_a_latecomer_cannot():
    host, guest, late = signed_in(account("host")), Client(), Client()
    url = open_table(host, "netrunner", deck="builtin:core-jinteki").url
    assert host.get(url, {"taken": 1}).status_code == 204
    invitation = guest.get(url).text
    assert "You play the Runner" in invitation
    assert "inteki" not in invitation
    corp_deck = engine.ruleset("netrunner").write_deck(engine.ruleset("netrunner").builtin_decks()["core-jinteki"])
    assert "needs a Runner deck" in guest.post(url, {"deck": "any", "text": corp_deck}).text
    guest.post(url, {"deck": "any", "name": "<b>host"})
    assert host.get(url, {"taken": 1})["HX-Refresh"] == "true"
    page = guest.get(url)
    assert page.context["setup"]["names"] == ["host", "<b>host (guest)"]
    assert "<b>host" not in page.text
    assert late.post(url, {"deck": "any"}).status_code == 403


def test_a_challenge_can_be_called_off_by_its_players_alone():
    host = signed_in(account())
    url = open_table(host).url
    assert Client().post(f"{url}withdraw").status_code == 403
    host.post(f"{url}withdraw")
    assert "called off" in Client().post(url, {"deck": "any"}).text


def test_four_play_in_teams_by_one_link():
    url = open_table(signed_in(account()), "neuroscape", shape="4 players, teams").url
    for _ in range(3):
        assert LiveGame.objects.get().state == "waiting"
        Client().post(url, {"deck": "any"})
    chairs = chairs_at(LiveGame.objects.get())
    assert [seat["team"] for seat in chairs[0].view["seats"]] == [0, 1, 0, 1]


def test_a_ranked_game_needs_accounts_and_the_standard_options():
    host = signed_in(account())
    assert "standard options" in open_table(host, kind="ranked", option_sell_any_card="on").text
    url = open_table(host, kind="ranked").url
    assert "needs an account" in Client().post(url, {"deck": "any"}).text
    host.post(url, {"deck": "any"})
    assert (LiveGame.objects.get().state, LiveGame.objects.get().move_minutes) == ("waiting", 5)


def test_a_ranked_game_counts_once_on_its_own_ladder_and_in_statistics(client):
    winner, loser = duel(ranked=True)
    play_until([winner, loser], lambda view: view["turn"] == 2)
    loser.act("concede")
    assert ranked_revision("cyberpunk") == 0
    settle_game(winner.live.pk)
    settle_game(winner.live.pk)
    top, bottom = client.get("/play/cyberpunk/ladder/").context["page"]
    assert [(entry.user, entry.wins, entry.losses) for entry in (top, bottom)] == [
        (winner.user, 1, 0),
        (loser.user, 0, 1),
    ]
    assert top.points > 1000 > bottom.points
    assert not client.get("/play/cyberpunk/ladder/?format=demo").context["page"]
    (game,) = ranked_games("cyberpunk")
    assert [(seat.user_id, seat.won, seat.rating) for seat in game.seats] == [
        (winner.user.pk, True, 25),
        (loser.user.pk, False, 25),
    ]
    assert game.seats[1].decklist.cards["main"] == decks_of("cyberpunk")[1]["main"]
    assert sum(game.seats[0].facts.opening.values()) == 6
    assert "Won" in signed_in(winner.user).get("/play/").text


def test_a_friendly_game_feeds_nothing():
    chair, _ = duel()
    chair.act("concede")
    settle_game(chair.live.pk)
    assert chair.live.log.verdict == "verified"
    assert (LadderEntry.objects.count(), list(ranked_games("cyberpunk"))) == (0, [])


def test_a_deleted_account_leaves_its_games_under_a_neutral_name():
    gone, stays = duel(ranked=True, users=(account("leaver"), account()))
    gone.act("concede")
    settle_game(gone.live.pk)
    assert play_data(gone.user)["ladders"][0]["losses"] == 1
    delete_account(user=gone.user)
    client = signed_in(stays.user)
    pages = client.get("/play/").text + client.get("/play/cyberpunk/ladder/").text
    assert "Former player" in pages
    assert "leaver" not in pages
    assert gone.poll().status_code == 403


def test_one_address_cannot_open_tables_without_end(monkeypatch):
    monkeypatch.setattr(rate_limits, "MOST_A_MINUTE", 0)
    assert "Try again in a minute" in open_table(signed_in(account())).text


@pytest.mark.parametrize("path", ["chess/", "other/ladder/", "cyberpunk/?format=x", "cyberpunk/?set=9", "tables/x/"])
def test_what_does_not_exist_is_not_found(path):
    assert signed_in(account()).get(f"/play/{path}").status_code == 404


def test_new_game_keeps_the_deck_and_side_of_ones_own_last_game():
    user = account()
    for deck in decks_of("netrunner"):
        earlier = create_game.practise(Rulebook("netrunner"), user=user, deck=deck)
        signed_in(user).post(f"/play/netrunner/practice?again={earlier.live.key}")
        again = Seat.objects.filter(user=user).latest("pk")
        assert (again.live != earlier.live, again.decklist.cards) == (True, earlier.decklist.cards)
