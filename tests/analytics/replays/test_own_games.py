"""Games outside events: a player's own replays, and what they share of them."""

import json
from collections import Counter

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

import engine
from analytics.replays import services, views
from analytics.replays.models import SentReplay
from analytics.tasks import count_shared_replays
from tests.analytics.events import downloaded, name_by_rule, shown
from tests.engine.games.cyberpunk.records import sample
from tests.engine.games.cyberpunk.records.exporting import Export
from tests.reference import needs_shared
from tests.replays import holds_chat, jinteki
from tests.tournaments.events.floor import Floor
from topcut.privacy.erase import delete_account
from topcut.privacy.export import personal_data
from tournaments.accounts.models import User
from tournaments.files.zips import File, write_zip
from tournaments.jobs.long_jobs import long_job
from tournaments.jobs.models import FilePiece, LongJob
from tournaments.play.models import GameLog

pytestmark = [pytest.mark.django_db, needs_shared]

NAMES = ("gateway-002", "gateway-025", "gateway-035", "standard-013")


class Player(Client):
    def __init__(self, username="sender"):
        super().__init__()
        self.user = User.objects.create_user(username)
        self.force_login(self.user)

    def send(self, *contents, **fields):
        files = [SimpleUploadedFile(f"{number}.json", content) for number, content in enumerate(contents)]
        page = self.post("/replays/", {"files": files, **fields}, follow=True)
        work()
        return page

    def act(self, address, **fields):
        page = self.post(address, fields, follow=True)
        work()
        return page

    @property
    def states(self):
        return list(SentReplay.objects.filter(user=self.user).order_by("pk").values_list("state", flat=True))

    @property
    def latest(self):
        return SentReplay.objects.filter(user=self.user).latest("pk")


def work():
    for task in services.read_replay, count_shared_replays:
        for arguments in task.pending():
            task(*arguments)
        assert not task.pending()


def public_cards(game):
    return {
        card["card"]: card for card in Client().get(f"/api/v1/meta/{game}/cards?replays=true&limit=200").json()["items"]
    }


def count_of(card, metric):
    return card[metric]["count"] if card[metric] else 0


def test_a_player_says_once_who_they_are_and_gets_their_own_figures():
    games, player = list(map(jinteki, NAMES)), Player()
    page = player.send(
        write_zip(File(f"{name}.gz", game.content) for name, game in zip(NAMES[:3], games, strict=False))
    )
    assert "Reading your replays: 0 of 3" in page.text
    assert "Player 01 (3)" in player.get("/replays/").text
    player.act("/replays/claim/", handle="Player 02")
    player.act("/replays/claim/", disown="Player 02")
    player.act("/replays/claim/", handle="Player 01")
    player.send(games[3].with_chat())
    assert player.states == ["counted"] * 4
    assert not any(holds_chat(bytes(log.content)) for log in GameLog.objects.all())

    sides = ["corp" if game.truth["corp"]["user"] == "Player 01" else "runner" for game in games]
    own = [(game.truth[side], game.truth["winner"] == side) for game, side in zip(games, sides, strict=True)]
    page = player.get("/replays/netrunner/")
    wins = sum(won for _, won in own)
    assert page.context["page"].tiles.values["tiles"][0].value == f"{wins}–{4 - wins}"
    assert len(shown(page, "decks")) == len({seat["deck"]["identity"] for seat, _ in own})
    mulligans = {
        row["Opening"]: row["Win rate count"] for row in downloaded(player, page.request["PATH_INFO"], "mulligans")
    }
    assert int(mulligans.get("One mulligan", 0)) == sum(seat["mulligan"] for seat, _ in own)
    cards = {row["Card"]: row for row in downloaded(player, "/replays/netrunner/", "cards")}
    opened = Counter(name for seat, _ in own[:3] for name in seat["opening_hand"])
    for name in opened:
        hands = [won for seat, won in own for _ in range(seat["opening_hand"].count(name))]
        assert int(cards[name]["OH (opening hand) count"]) == len(hands)
        assert float(cards[name]["OH (opening hand)"]) == pytest.approx(sum(hands) / len(hands))
    assert public_cards("netrunner") == {}
    assert Player("other").get(player.latest.get_absolute_url()).status_code == 404


def test_a_game_counts_once_whoever_sends_it_and_can_be_withdrawn():
    game, one, other = jinteki("gateway-025"), Player("Player 01"), Player("Player 02")
    assert "already sent 1 " in one.send(game.content, game.content, game.with_chat(), shared="on").text
    other.send(game.content, shared="on")
    assert (one.states, other.states) == (["counted", "duplicate"], ["counted"])
    expected = Counter(game.truth["corp"]["opening_hand"] + game.truth["runner"]["opening_hand"])
    for player in one, other:
        assert +Counter({name: count_of(card, "oh") for name, card in public_cards("netrunner").items()}) == expected
        player.act("/replays/share/", shared="0")
    assert public_cards("netrunner") == {}

    one.act("/replays/share/", shared="1")
    for tab in "", "overview/", "matchups/", "archetype/", "bring/", f"card/?name={min(expected)}&":
        page = Client().get(f"/meta/netrunner/{tab}{'?' * ('?' not in tab)}replays=1").text
        assert "Senders choose what they send" in page
        assert "Player 0" not in page
    name_by_rule("netrunner", "By rule", min(expected))
    assert count_shared_replays.pending() == [("netrunner",)]
    work()
    assert Client().get("/meta/netrunner/players/?replays=1").status_code == 302
    assert "Nothing to count yet" in Client().get("/meta/netrunner/").text


def test_a_game_that_stands_in_an_event_is_not_counted_outside_it():
    game = jinteki("gateway-025")
    Player("Player 01").send(game.content, shared="on")
    table = Floor(preset="netrunner").start_round()[0]
    table.enter(0, 1)
    assert public_cards("netrunner")
    assert table.upload(table.floor.staff, 1, game.content).stands
    work()
    assert public_cards("netrunner") == {}


def test_only_the_senders_seat_counts_where_the_other_is_hidden(shared):
    player, (rival, own) = Player(), sample.decks(shared)
    player.send(json.dumps(sample.load(shared)).encode(), shared="on")
    assert (player.latest.seat, player.latest.log.verdict) == (1, "audited")
    opening = Counter(sample.load(shared, "truth")["openingHand"])
    assert +Counter({name: count_of(card, "oh") for name, card in public_cards("cyberpunk").items()}) == opening

    page, write = player.latest.get_absolute_url(), sample.RULES.write_deck
    assert "too few of" in player.act(page, text1=write(rival)).text
    player.act(page, text0=write(rival), text1=write(own))
    assert "Step through the replay" in player.get(page).text
    cards = public_cards("cyberpunk")
    assert cards.keys() == {*own["main"], *own["legends"]}
    assert cards["Mantis Blades"]["impact"]
    (matchup,) = Client().get("/api/v1/meta/cyberpunk/matchups?replays=true").json()["items"]
    assert (matchup["name"], matchup["against"]) == (sample.RULES.archetype(own), sample.RULES.archetype(rival))
    assert player.get(f"{page}replay/", {"part": "outline"}).json()["length"] > 100
    for tab in "", "overview/", "matchups/", "archetype/", "bring/":
        assert Client().get(f"/meta/cyberpunk/{tab}?replays=1").status_code == 200


def test_two_senders_files_of_one_game_each_give_their_own_seat():
    game = Export(2, concede_at=41)
    for seat in 0, 1:
        Player(f"sender{seat}").send(game.saved_by(seat), shared="on")
    opening = sum((Counter(facts.opening) for facts in game.table.facts()), Counter())
    assert +Counter({name: count_of(card, "oh") for name, card in public_cards("cyberpunk").items()}) == opening
    assert "<b>1</b> game<" in Client().get("/meta/cyberpunk/?replays=1").text


def test_a_list_goes_to_the_other_games_that_it_fits():
    player, game = Player("Player 01"), jinteki("gateway-030")
    unfinished = game.changed(lambda replay: replay.update(history=replay["history"][:40], metadata={}))
    player.send(unfinished, *(jinteki(name).content for name in ("gateway-025", "gateway-006", "gateway-030")))
    assert player.states == ["left_out", "counted", "counted", "counted"]
    assert "GNS (not seen)" not in downloaded(player, "/replays/netrunner/", "cards")[0]
    own_list = engine.ruleset("netrunner").write_deck(game.deck("runner"))
    player.act(player.latest.get_absolute_url(), text1=own_list, everywhere="on")
    assert [bool(sent.log.stand_ins) for sent in SentReplay.objects.order_by("pk")] == [False, False, True, True]
    cards = {row["Card"]: row for row in downloaded(player, "/replays/netrunner/", "cards")}
    assert int(cards["Sure Gamble"]["GP (in the deck) count"]) == 2 * game.deck("runner")["main"]["Sure Gamble"]


def test_files_that_are_no_replays_are_explained_and_not_kept(shared):
    player, text = Player(), (shared / "games/netrunner/logs/gateway_game3_timestamped.txt").read_bytes()
    player.send(text, engine.simulate("cyberpunk", seed=1), b"PK\x03\x04 cut", jinteki("gateway-025").content[:900])
    page = player.get("/replays/").text
    assert all(cause in page for cause in ("a text log", "a Topcut log", "zip is damaged", "gzip file is damaged"))
    assert {bytes(log.content) for log in GameLog.objects.all()} == {b""}
    assert player.get(player.latest.get_absolute_url()).status_code == 200
    player.act("/replays/delete/", which="uncounted")
    assert not GameLog.objects.exists()


@pytest.mark.parametrize("limit", ["SMALL_BYTES", "SMALL_FILES"])
def test_a_worker_stores_a_large_zip_and_keeps_none_of_its_chat(monkeypatch, limit):
    monkeypatch.setattr(views, limit, 1)
    player, zipped = Player(), write_zip(File(f"{name}.json", jinteki(name).with_chat()) for name in NAMES[1:3])
    for told in ("Stored 2 files.", "Stored 0 files. You had already sent 2 more."):
        address = player.post("/replays/", {"files": SimpleUploadedFile("all.zip", zipped)}).url
        long_job(LongJob.objects.latest("pk").pk)
        assert told in player.get(address).text
    assert [holds_chat(bytes(log.content)) for log in GameLog.objects.all()] == [False, False]
    assert not FilePiece.objects.exists()


def test_replays_are_in_the_download_and_go_with_the_account():
    player = Player("Player 01")
    player.send(jinteki("gateway-025").content, shared="on")
    (replay,) = personal_data(player.user)["replays"]
    assert (replay["shared"], replay["game"]["seats"][replay["your_seat"]]["handle"]) == (True, "Player 01")
    assert engine.record_kind(player.get(f"{replay['page']}file/").content).game == "netrunner"
    delete_account(user=player.user)
    work()
    assert (GameLog.objects.count(), public_cards("netrunner")) == (0, {})
