"""Replays from jinteki.net and the Cyberpunk simulator, as the games of an event."""

import json
import re
from collections import Counter

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

import engine
from tests.analytics.events import card_stats
from tests.engine.games.cyberpunk.records import sample
from tests.engine.games.cyberpunk.records.exporting import Export
from tests.reference import needs_shared
from tests.replays import SIDES, holds_chat, jinteki
from tests.topcut.api.calling import Caller
from tests.tournaments.events.floor import Floor
from tests.tournaments.events.moving import bring_in, take_out
from tournaments.events.models import Member, Upload
from tournaments.events.queries.matches.counted_games import seat_games
from tournaments.events.services.entries import registrations
from tournaments.events.services.logs import log_uploads
from tournaments.events.services.setup import events
from tournaments.files.zips import File, write_zip
from tournaments.jobs.models import FilePiece
from tournaments.play.models import GameLog

pytestmark = [pytest.mark.django_db, needs_shared]


def register(table, member, deck, side=""):
    text = table.floor.event.rulebook.ruleset.write_deck(deck)
    registrations.register_deck(actor=table.floor.staff, member=member, text=text, side=side)


def register_sides(table, game, number=1):
    sheet = table.sheet
    for member in sheet.members:
        side = sheet.side_of(member.entry_id, number)
        register(table, member, game.deck(side), side)


def netrunner_table(game, lists=True):
    """Its result is the game's, and its first player is the Corp."""
    table = Floor(preset="netrunner").start_round()[0]
    if lists:
        register_sides(table, game)
    table.enter(*(int(side == game.truth["winner"]) for side in SIDES))
    return table


def cyberpunk_table(decks, winner):
    table = Floor(best_of=1).start_round()[0]
    for member, deck in zip(table.sheet.members, decks, strict=False):
        register(table, member, deck)
    table.enter(*(int(seat == winner) for seat in (0, 1)))
    return table


def work():
    for (upload_id,) in log_uploads.check_upload.pending():
        log_uploads.check_upload(upload_id)


def test_a_replay_is_followed_with_the_registered_lists_and_its_chat_is_never_stored():
    game = jinteki("gateway-002")
    table = netrunner_table(game)
    player = table.floor.client(table.first)
    sent = {"game_number": 1, "log": SimpleUploadedFile("replay.json", game.with_chat())}
    assert player.post(table.url("upload/"), sent).status_code == 302
    assert holds_chat(game.with_chat())
    assert not holds_chat(bytes(GameLog.objects.get(verdict="").content))
    work()
    upload = Upload.objects.get()
    log_uploads.accept_log(actor=table.second, upload=upload)
    assert table.match.standing == "verified"
    for seat in seat_games(table.floor.event):
        truth = game.truth[seat.side]
        assert (seat.facts.opening, seat.facts.drawn) == (Counter(truth["opening_hand"]), Counter(truth["drawn"]))
        assert seat.facts.impact
    file, staff = table.floor.url(f"logs/{upload.pk}/"), table.floor.client(table.floor.staff)
    assert player.get(file).status_code == 403
    assert engine.verify(staff.get(file, {"followed": ""}).content).verdict == "verified"
    assert engine.read_record(staff.get(file).content, follow=False).digest == upload.log.digest
    assert player.get(f"{file}replay/", {"part": "outline"}).json()["length"] > 100
    assert player.get(f"{file}replay/", {"part": "outline", "as": "all"}).status_code == 403


def test_without_lists_it_is_audited_until_they_arrive():
    game = jinteki("gateway-002")
    table = netrunner_table(game, lists=False)
    upload = table.upload(table.floor.staff, 1, game.content)
    assert (table.match.standing, table.match.cases.count()) == ("audited", 0)
    assert "needs a registered decklist from Player" in upload.explanation
    cards, truth = card_stats("--event", table.floor.event.slug), game.truth["corp"]
    for name, copies in Counter(truth["opening_hand"]).items():
        assert (cards[name]["oh"], cards[name]["oh_wr"]) == (copies, float(game.truth["winner"] == "corp"))
        assert (cards[name]["gd"], cards[name]["gns"]) == (truth["drawn"].count(name), 0)
    register_sides(table, game)
    work()
    assert table.match.standing == "verified"
    assert not log_uploads.check_upload.pending()


def test_a_manual_change_is_a_remark_for_the_judge_and_the_replay_stays_audited():
    game = jinteki("cheats-001")
    table = netrunner_table(game)
    upload = table.upload(table.floor.staff, 1, game.content)
    table.upload(table.second, 1, game.content)
    assert (table.match.standing, [case.kind for case in table.match.cases.all()]) == ("audited", ["remark"])
    assert re.search(r"could not follow it past entry \d+, which accuses nobody", upload.explanation)
    (change, *_) = upload.log.recorded_game.manual_changes
    assert change.place == f"Entry {game.truth['at']}"
    assert f"{change.place}:" in table.floor.client(table.floor.staff).get(table.floor.url("judge/")).text
    assert f"{change.place}:" not in table.floor.client(table.first).get(table.url()).text

    cards, corp = card_stats("--event", table.floor.event.slug), game.truth["corp"]
    seen = Counter(corp["opening_hand"] + corp["drawn"])
    for name, copies in corp["deck"]["cards"].items():
        assert (cards[name]["gih"], cards[name]["gns"]) == (seen[name], max(copies - seen[name], 0))
        assert cards[name]["impact"] is None
    assert cards[corp["deck"]["identity"]]["gns"] == 0


def test_a_replay_of_other_decks_goes_to_a_judge_and_names_no_card():
    game, other = jinteki("gateway-002"), jinteki("gateway-025")
    table = netrunner_table(other)
    upload = table.upload(table.first, 1, game.content)
    assert (upload.finding, table.match.cases.get().kind) == ("other_decks", "log")
    assert not any(name in upload.explanation for side in SIDES for name in game.deck(side)["main"])


def test_neither_a_replay_nor_the_log_that_came_of_it_counts_twice():
    game = jinteki("gateway-025")
    first, second = netrunner_table(game), netrunner_table(game)
    followed = bytes(first.upload(first.floor.staff, 1, game.content).log.followed)
    for content in game.with_chat(), followed:
        assert second.upload(second.floor.staff, 1, content).finding == "reused"


def test_in_a_double_sided_match_a_replay_goes_to_the_game_with_its_sides():
    game, table = jinteki("gateway-025"), Floor(preset="netrunner-double").start_round()[0]
    for member in table.sheet.members:
        Member.objects.filter(pk=member.pk).update(name=game.truth[table.sheet.side_of(member.entry_id, 2)]["user"])
    upload = table.upload(table.first, 1, game.content)
    assert (upload.game_number, upload.finding) == (2, "no_result")
    assert table.upload(table.first, 1, game.content) == upload


def test_the_cards_made_up_for_a_hidden_seat_are_neither_counted_nor_shown(shared):
    rival, own = sample.decks(shared)
    table = cyberpunk_table([own, rival], winner=0)
    upload = table.upload(table.floor.staff, 1, json.dumps(sample.load(shared)).encode())
    assert table.match.standing == "verified"
    hidden, shown = seat_games(table.floor.event)
    assert (hidden.entry_id, hidden.facts, hidden.shows_draws) == (table.second.entry_id, None, False)
    assert shown.facts.opening == Counter(sample.load(shared, "truth")["openingHand"])
    cards = card_stats("--event", table.floor.event.slug)
    for name in rival["main"].keys() - own["main"].keys():
        assert (cards[name]["gih"], cards[name]["gns"], cards[name]["impact"]) == (0, 0, None)
    assert ("Towerfall" in dict(hidden.played), cards["Towerfall"]["gp"]) == (True, 3)
    staff, page = table.floor.client(table.floor.staff), table.floor.url(f"logs/{upload.pk}/replay/")
    assert [staff.get(page, {"as": eyes}).status_code for eyes in ("all", "0", "1")] == [403, 403, 200]


def test_both_players_files_are_one_game_and_each_gives_its_own_seat():
    game = Export(2, concede_at=41)
    table = cyberpunk_table(game.decks, game.table.outcome.winner)
    uploads = [table.upload(player, 1, game.saved_by(seat)) for seat, player in enumerate(table.players)]
    assert (uploads[1].finding, table.match.standing) == ("other_view", "verified")
    counted = [(seat.facts.opening, seat.facts.drawn) for seat in seat_games(table.floor.event)]
    assert counted == [(facts.opening, facts.drawn) for facts in game.table.facts()]


def test_where_nothing_tells_who_is_who_the_page_asks(shared):
    table = cyberpunk_table([], winner=0)
    upload = table.upload(table.floor.staff, 1, json.dumps(sample.load(shared)).encode())
    assert (upload.finding, table.match.standing, table.match.cases.count()) == ("unclear", "confirmed", 0)
    player, answer = table.floor.client(table.first), table.floor.url(f"logs/{upload.pk}/seat/")
    assert "Who is “Player 01”?" in player.get(table.url()).text
    assert table.floor.client().post(answer, {"first_seat": table.first.member.pk}).status_code >= 400
    player.post(answer, {"first_seat": table.second.member.pk})
    work()
    assert table.match.standing == "audited"
    staff, address = Caller.at(table.floor, table.floor.staff), f"logs/{upload.pk}/first-seat"
    assert staff("PUT", address, {"member": table.second.member.pk})["verdict"] == "audited"
    staff.refusal(409, "PUT", address, {"member": table.first.member.pk})


def test_the_sender_is_taken_for_the_seat_that_saved_the_file(shared):
    table = cyberpunk_table([], winner=0)
    assert table.upload(table.first, 1, json.dumps(sample.load(shared)).encode()).finding == "audited"


def test_the_api_tells_a_replay_by_its_content():
    game = jinteki("gateway-025")
    table = netrunner_table(game)
    staff = Caller.at(table.floor, table.floor.staff)
    sent = staff("POST", f"matches/{table.id}/logs?game=1", game.content)
    work()
    log = staff.get(f"logs/{sent['id']}")
    assert (sent["verdict"], log["verdict"], log["kind"], log["partial"]) == ("waiting", "verified", "replay", False)
    assert engine.verify(staff.send("GET", f"logs/{sent['id']}/file?followed=true").content).verdict == "verified"


def test_a_damaged_replay_is_explained_and_not_stored():
    game = jinteki("gateway-025")
    table = netrunner_table(game, lists=False)
    upload = table.upload(table.first, 1, game.with_chat()[:-2])
    assert (upload.finding, bytes(upload.log.content)) == ("unreadable", b"")
    assert "cut short" in table.floor.client(table.first).get(table.url()).text


def test_the_files_page_places_a_zip_by_decks_and_asks_about_the_rest():
    by_decks, unsure, stranger = map(jinteki, ("gateway-025", "gateway-035", "standard-013"))
    floor = Floor(players=4, preset="netrunner")
    one, two = floor.start_round()
    register_sides(one, by_decks)
    register(two, two.first.member, unsure.deck("corp"), "corp")
    files = [File("a.json", by_decks.with_chat()), File("b.gz", unsure.content), File("c.gz", stranger.content)]
    staff = floor.client(floor.staff)
    page = staff.post(floor.url("files/"), {"kind": "logs", "files": SimpleUploadedFile("all.zip", write_zip(files))})
    addition = page.context["addition"]
    assert addition.lines == [("a.json", f"{one.match}, game 1")]
    assert [(choice.name, choice.places) for choice in addition.choices] == [("b.gz", [(two.match, 1)])]
    assert "no match here has its players" in page.text
    assert not holds_chat(bytes(FilePiece.objects.get().content))
    answers = {"kind": "logs", "held": page.context["held"], "game1": addition.choices[0].places[0].key}
    staff.post(floor.url("files/"), answers)
    work()
    found = Upload.objects.order_by("match__table").values_list("match", "log__verdict")
    assert list(found) == [(one.id, "verified"), (two.id, "audited")]


def test_an_archive_carries_a_replay_to_be_followed_again():
    game = jinteki("gateway-025")
    table = netrunner_table(game)
    table.upload(table.floor.staff, 1, game.content)
    archive = take_out(table.floor.event, "archive")
    events.delete_event(actor=table.floor.staff, event=table.floor.event, confirmed=True)
    moved = bring_in(archive, user=table.floor.user)
    work()
    assert [seat.evidence.label for seat in seat_games(moved)] == ["Verified"] * 2
