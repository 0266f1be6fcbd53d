import json

import pytest
from django.core.exceptions import PermissionDenied

import engine
from tests.tournaments.events.floor import Floor, log_won_by, rewritten, swapped
from tournaments.errors import Refused
from tournaments.events.models import Upload
from tournaments.events.queries.matches.counted_games import seat_games
from tournaments.events.queries.matches.scoresheet import Score
from tournaments.events.services.logs import log_uploads
from tournaments.events.services.results.sideboards import sideboard
from tournaments.jobs.sweeps import sweep

pytestmark = pytest.mark.django_db


def test_a_match_is_verified_once_every_game_has_an_accepted_log(table):
    table.game(table.first)
    table.game(table.first)
    table.upload(table.first, 1, log_won_by(0, table.decks))
    assert table.match.standing == "reported"
    table.confirm(table.second)
    assert table.match.standing == "confirmed"
    late = table.upload(table.first, 2, log_won_by(0, table.decks, nth=1))
    assert (late.finding, table.match.standing) == ("sound", "confirmed")
    with pytest.raises(PermissionDenied):
        log_uploads.accept_log(actor=table.first, upload=late)
    log_uploads.accept_log(actor=table.second, upload=late)
    assert table.match.standing == "verified"


def test_the_facts_go_to_the_player_whose_deck_the_seat_has(table):
    content = log_won_by(1, table.decks[::-1])
    table.game(table.first)
    table.upload(table.floor.staff, 1, content)
    table.enter(1, 0)
    facts = {game.entry_id: game.facts for game in seat_games(table.floor.event)}
    assert [facts[table.second.entry_id], facts[table.first.entry_id]] == engine.verify(content).facts


def test_both_sides_sending_the_same_log_accept_it(table):
    table.enter(1, 0)
    for player in (table.first, table.second):
        table.upload(player, 1, log_won_by(0, table.decks))
    assert table.match.standing == "verified"


@pytest.mark.parametrize("order", [1, -1])
def test_the_site_supplies_decks_that_a_log_leaves_out(table, order):
    table.enter(1, 0)
    content = log_won_by(0 if order == 1 else 1, table.decks[::order])
    bare = rewritten(content, 1, lambda header: header | {"seats": [{}, {}]})
    assert table.upload(table.floor.staff, 1, bare).finding == "sound"


def test_an_illegal_log_gives_its_line_and_keeps_its_details_for_staff(table):
    table.enter(2, 0)
    content = log_won_by(0, table.decks)
    line = next(number for number, text in enumerate(content.splitlines(), 1) if b'"draw"' in text)
    upload = table.upload(table.second, 1, rewritten(content, line, lambda step: step | {"value": "Octant"}))
    assert (upload.finding, upload.explanation) == ("illegal", f"Line {line} breaks the rules.")
    assert (table.match.standing, table.sheet.score) == ("confirmed", Score((2, 0)))
    floor = table.floor
    seen = floor.client(table.first).get(table.url()).text
    assert f"Line {line} breaks the rules." in seen
    assert "Octant" not in seen
    assert "Octant" in floor.client(floor.staff).get(table.url()).text


@pytest.mark.parametrize(
    ("spoil", "finding"),
    [
        (lambda content: b"", "unreadable"),
        (lambda content: b"\x89PNG\r\n\x1a\n\0\0\0", "unreadable"),
        (lambda content: content[: len(content) // 2], "incomplete"),
        (lambda content: rewritten(content, 1, lambda header: header | {"revision": 999}), "unsupported"),
    ],
)
def test_a_log_that_cannot_be_replayed_to_its_end_says_so(table, spoil, finding):
    assert table.upload(table.first, 1, spoil(log_won_by(0, table.decks))).finding == finding


def test_a_log_of_another_format_is_not_evidence(table):
    table.enter(1, 0)
    upload = table.upload(table.floor.staff, 1, engine.simulate("cyberpunk", seed=1, format="demo"))
    assert (upload.finding, upload.explanation) == ("other_rules", "Line 1: the format is demo, not constructed.")


def test_game_1_must_be_played_with_the_registered_deck(table):
    table.enter(1, 0)
    upload = table.upload(table.floor.staff, 1, log_won_by(0, [swapped(table.decks[0]), table.decks[1]]))
    assert upload.finding == "other_decks"
    assert upload.explanation == f"Line 1: the deck is not the one that {table.first.name} registered."
    assert table.match.standing == "confirmed"


def test_a_later_game_must_be_played_with_the_recorded_swap(table):
    mine, theirs = table.decks
    table.game(table.first)
    sideboard(actor=table.first, match=table.match, game_number=2, deck=swapped(mine))
    table.game(table.first)
    assert table.upload(table.first, 2, log_won_by(0, [mine, theirs])).finding == "other_decks"
    assert table.upload(table.first, 2, log_won_by(0, [swapped(mine), swapped(theirs)])).finding == "sound"


def test_with_no_registered_list_a_log_proves_nothing(table):
    (listless,) = Floor().start_round()
    listless.enter(1, 0)
    upload = listless.upload(listless.floor.staff, 1, log_won_by(0, table.decks))
    assert "no registered list" in upload.explanation
    assert listless.match.standing == "confirmed"


def test_a_contradicting_log_changes_no_result_and_counts_after_a_correction(table):
    table.enter(1, 0)
    content = log_won_by(1, table.decks)
    upload = table.upload(table.second, 1, content)
    assert upload.finding == "contradicts"
    assert upload.explanation.startswith(f"Line {len(content.splitlines())}: {table.second.name} wins")
    assert table.sheet.score == Score((1, 0))
    table.enter(0, 1)
    assert table.match.standing == "verified"
    table.enter(1, 0)
    assert table.match.standing == "confirmed"
    assert all(game.facts is None for game in seat_games(table.floor.event))


def test_logs_give_a_bare_score_its_order_if_one_is_possible(table):
    staff = table.floor.staff
    table.enter(2, 1)
    for number, (winner, nth) in enumerate([(0, 0), (1, 0), (0, 1)], 1):
        table.upload(staff, number, log_won_by(winner, table.decks, nth))
    assert (table.match.standing, table.sheet.winners) == ("verified", [0, 1, 0])
    table.enter(2, 0)
    assert [upload.finding for upload in table.match.uploads.all()] == ["sound", "contradicts", "contradicts"]


def test_a_log_counts_for_one_game_however_it_is_respaced(table):
    content = log_won_by(0, table.decks)
    respaced = b"\r\n".join(json.dumps(json.loads(line), sort_keys=True).encode() for line in content.splitlines())
    table.enter(2, 0)
    assert table.upload(table.first, 1, content).finding == "sound"
    assert table.upload(table.first, 2, respaced).finding == "reused"
    (elsewhere,) = Floor(decks=True).start_round()
    elsewhere.enter(2, 0)
    assert elsewhere.upload(elsewhere.first, 1, respaced).finding == "reused"


def test_with_equal_decks_the_sender_says_who_sat_where(table):
    registration = table.second.member.registrations.get()
    registration.decklist = table.first.member.registrations.get().decklist
    registration.save()
    table.enter(1, 0)
    content = log_won_by(1, table.decks)
    assert table.upload(table.first, 1, content).finding == "contradicts"
    assert table.upload(table.first, 1, content, seating=[table.second.member.pk]).finding == "sound"


def test_a_resent_upload_and_a_repeated_task_take_effect_once(table):
    uploads = [table.upload(table.first, 1, log_won_by(0, table.decks)) for _ in range(2)]
    assert uploads[0] == uploads[1]
    assert table.floor.audited("is verified") == 1


def test_the_sweep_finds_a_log_whose_task_was_lost(table, monkeypatch, django_capture_on_commit_callbacks):
    log_uploads.upload_log(actor=table.first, match=table.match, game_number=1, content=b"lost")
    monkeypatch.setattr("tournaments.jobs._send", lambda task, args: task(*args))
    with django_capture_on_commit_callbacks(execute=True):
        sweep({"verify": 0})
    assert Upload.objects.get().finding == "unreadable"


def test_uploads_have_limits(table):
    with pytest.raises(Refused, match="larger than a log may be"):
        table.upload(table.first, 1, b" " * (engine.MAX_LOG_BYTES + 1))
    for number in range(log_uploads.MOST_UPLOADS_A_MATCH):
        table.upload(table.first, 1, str(number).encode())
    with pytest.raises(Refused, match="Ask a judge"):
        table.upload(table.first, 1, b"one more")


def test_the_raw_log_is_for_staff_until_the_lists_open(table):
    floor, content = table.floor, log_won_by(0, table.decks)
    address = floor.url(f"logs/{table.upload(table.first, 1, content).pk}/")
    assert [floor.client(actor).get(address).status_code for actor in (table.second, None)] == [403, 403]
    assert floor.client(floor.staff).get(address).content == content
    table.enter(2, 0)
    floor.finish()
    assert floor.client().get(address).content == content
