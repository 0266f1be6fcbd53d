"""Rounds, results, penalties, logs and the cut."""

import gzip
from datetime import timedelta

import pytest
from django.utils import timezone

import engine
from tests.topcut.api.calling import Caller
from tests.tournaments.events.floor import DECKS, Floor, log_won_by, rewritten
from tournaments.events.services.logs.log_uploads import check_upload
from tournaments.play import rate_limits
from tournaments.play.logs import public_checks
from tournaments.play.models import CheckedLog

pytestmark = pytest.mark.django_db


@pytest.fixture
def floor():
    return Floor(players=4, decks=True)


@pytest.fixture
def organizer(floor):
    return Caller.at(floor, floor.staff)


@pytest.fixture
def table(floor):
    table = floor.start_round()[0]
    table.path = f"matches/{table.id}"
    table.callers = [Caller.at(floor, actor) for actor in table.players]
    return table


@pytest.mark.parametrize("preset", ["netrunner-double", "other-teams", "other-pods"])
def test_next_step_leads_through_a_whole_event(preset):
    organizer = Caller.account("owner")
    event = organizer("POST", "events", {"name": "Cup", "preset": preset, "planned_rounds": 2, "cut_size": 4})
    organizer.under, steps = "events/cup", []
    while step := (event := organizer.get())["next_step"]:
        steps.append(step)
        if step == "players":
            organizer("POST", "entries", {"names": [f"First {number}, Second {number}" for number in range(7)]})
        elif step == "pair":
            organizer("PUT", f"rounds/{(event['round'] or 0) + 1}")
        elif step == "publish":
            organizer("POST", f"rounds/{event['round']}/publish")
        elif step == "results":
            for match in organizer.items("matches?status=open"):
                in_cut = "cut" in steps and event["sides"]
                wins = [1 if in_cut else event["best_of"] // 2 + 1] + [0] * (len(match["participants"]) - 1)
                organizer("PUT", f"matches/{match['id']}/result", {"wins": wins})
        elif step == "cut":
            seeds = organizer("PUT", "cut", {"size": 4})["seeds"]
        else:
            organizer("POST", "finish")
    assert steps[:8] == ["players", *["pair", "publish", "results"] * 2, "cut"]
    standings = Caller().items("events/cup/standings")
    assert [(row["place"], row["made_cut"]) for row in standings] == [(place, place <= 4) for place in range(1, 8)]
    assert {row["entry"] for row in standings[:4]} == set(seeds)
    assert organizer.get("cut")["finished"]
    assert organizer("POST", "reopen")["status"] == "running"


def test_a_draft_is_for_staff_and_a_late_request_spares_its_successor(floor, organizer):
    organizer.refusal(409, "PUT", "rounds/2")
    draft = organizer("PUT", "rounds/1")
    assert organizer("PUT", "rounds/1") == draft
    assert (Caller.at(floor).items("matches"), Caller.at(floor).status("GET", "rounds/1")) == ([], 404)
    organizer("DELETE", f"rounds/1?version={draft['version']}")
    successor = organizer("PUT", "rounds/1")
    organizer.refusal(409, "DELETE", f"rounds/1?version={draft['version']}")
    organizer.refusal(409, "POST", "rounds/1/publish", {"version": draft["version"]})
    two = [match["participants"][0]["entry"] for match in organizer.items("matches")]
    change = {"how": "pair", "entries": two, "version": successor["version"]}
    version = organizer("POST", "rounds/1/rearrange", change)["version"]
    organizer.refusal(409, "POST", "rounds/1/rearrange", change)
    published = organizer("POST", "rounds/1/publish", {"version": version})
    assert organizer("POST", "rounds/1/publish", {"version": version}) == published
    assert set(two) in [{line["entry"] for line in each["participants"]} for each in Caller.at(floor).items("matches")]
    assert "Players have seen" in organizer.refusal(428, "DELETE", f"rounds/1?version={published['version']}")
    organizer("DELETE", f"rounds/1?version={published['version']}&confirmed=true")
    assert organizer.get()["status"] == "sign_up"


def test_the_clock_and_extra_time(organizer, table):
    assert organizer("PUT", "rounds/1/clock", {"running": False, "minutes": 3})["clock"] == {
        "ends": None,
        "paused_seconds": 180,
    }
    running = organizer("PUT", "rounds/1/clock", {"running": True})
    assert running["clock"]["ends"]
    assert organizer("PUT", "rounds/1/clock", {"running": True}) == running
    assert [organizer("PATCH", table.path, {"extra_minutes": n})["extra_minutes"] for n in (5, 5, 2)] == [5, 5, 2]
    table.callers[0].refusal(403, "PATCH", table.path, {"extra_minutes": 9})


def test_deadlines_are_public_and_an_agreed_time_is_not(floor, organizer, table):
    soon, later, latest = (f"{timezone.now() + timedelta(days):%Y-%m-%dT%H:%M:00Z}" for days in (1, 7, 9))
    assert organizer("PUT", "rounds/1/deadline", {"deadline": later})["deadline"] == later
    assert organizer("PATCH", table.path, {"deadline": latest})["deadline"] == latest
    table.callers[0]("PATCH", table.path, {"agreed_time": soon})
    table.callers[0].refusal(403, "PATCH", table.path, {"deadline": None})
    assert table.callers[1].get(table.path)["agreed_time"] == soon
    seen = [(match["deadline"], match["agreed_time"]) for match in Caller.at(floor).items("matches")]
    assert seen == [(latest, None), (later, None)]


def test_a_report_counts_once_the_very_same_one_is_confirmed(table):
    (first, second), report, confirm = table.callers, f"{table.path}/report", f"{table.path}/confirm"
    seen = first("PUT", report, {"wins": [2, 1]})
    assert first("PUT", report, {"wins": [2, 1]}) == seen
    assert (seen["status"], seen["reporter"]) == ("reported", table.first.entry_id)
    corrected = first("PUT", report, {"wins": [2, 0]})
    first.refusal(409, "PUT", report, {"wins": [2, 1], "version": "1"})
    second.refusal(409, "POST", confirm, {"version": seen["version"]})
    first.refusal(422, "POST", confirm, {"version": corrected["version"]})
    done = second("POST", confirm, {"version": corrected["version"]})
    assert second("POST", confirm, {"version": corrected["version"]}) == done
    assert (done["evidence"], [line["points"] for line in done["participants"]]) == ("confirmed", [3, 0])


def test_staff_settle_a_dispute_and_correct_only_what_they_have_seen(floor, organizer, table):
    (first, second), result = table.callers, f"{table.path}/result"
    version = first("PUT", f"{table.path}/report", {"wins": [2, 1]})["version"]
    second("POST", f"{table.path}/dispute", {"version": version, "reason": "I won."})
    assert [caller.get(table.path)["dispute"] for caller in (first, Caller.at(floor))] == ["I won.", None]
    first.refusal(403, "PUT", result, {"wins": [2, 1]})
    one, other = table.sheet.entry_ids
    settled = organizer("PUT", result, {"wins": [1, 2], "winners": [other, one, other]})
    assert [game["winner"] for game in settled["games"]] == [other, one, other]
    organizer.refusal(409, "PUT", result, {"wins": [0, 2]})
    organizer.refusal(422, "PUT", result, {"wins": [3, 2], "version": settled["version"]})
    organizer.refusal(422, "PUT", result, {"wins": [0, 2], "winners": [other, 10**9], "version": settled["version"]})
    drawn = organizer("PUT", result, {"wins": [0, 0], "draws": 3, "version": settled["version"]})
    assert {game["kind"] for game in drawn["games"]} == {"intentional_draw"}


def test_games_one_by_one_a_concession_and_a_no_show(floor, organizer, table):
    (first, second), won = table.callers, {"winner": table.first.entry_id}
    match = first("PUT", f"{table.path}/games/1", won)
    assert second("PUT", f"{table.path}/games/1", won) == match
    second.refusal(409, "PUT", f"{table.path}/games/1", {"winner": None})
    assert second("POST", f"{table.path}/take-back", {"version": match["version"]})["games"] == []
    second.refusal(409, "POST", f"{table.path}/take-back", {"version": match["version"]})
    assert second("POST", f"{table.path}/concede")["status"] == "confirmed"
    (other,) = organizer.items("matches?status=open")
    absent = other["participants"][0]["entry"]
    organizer("POST", f"matches/{other['id']}/no-show", {"absent": absent, "version": other["version"]})
    assert [entry["id"] for entry in organizer.items("entries?status=dropped")] == [absent]
    assert organizer("POST", f"entries/{absent}/admit")["status"] == "active"


def test_a_player_sees_their_penalties_and_no_note(floor, table):
    judge, entry = Caller.at(floor, floor.hire("judge")), table.first.entry_id
    judge("POST", "penalties", {"entry": entry, "level": "note", "note": "Watch the shuffling."})
    loss = judge("POST", "penalties", {"entry": entry, "level": "game_loss", "infraction": "Late", "note": "Again"})
    assert judge.get(table.path)["games"][0]["kind"] == "penalty"
    assert table.callers[0].items("penalties") == [loss | {"note": None, "judge": None}]
    assert table.callers[1].items("penalties") == []
    Caller.at(floor, floor.hire("scorekeeper")).refusal(403, "GET", "penalties")
    table.callers[0].refusal(403, "DELETE", f"penalties/{loss['id']}")
    judge("DELETE", f"penalties/{loss['id']}")
    assert [penalty["level"] for penalty in judge.items("penalties")] == ["note"]


def test_the_cut_is_made_once_and_can_be_reseeded():
    floor = Floor(players=4, preset="netrunner")
    organizer = Caller.at(floor, floor.staff)
    organizer.refusal(404, "GET", "cut")
    cut = organizer("PUT", "cut", {"size": 4})
    assert (cut["kind"], organizer("PUT", "cut", {"size": 4})) == ("double", cut)
    organizer.refusal(409, "PUT", "cut", {"size": 2})
    cut = organizer("PUT", "cut/seeds", {"seeds": cut["seeds"][::-1], "version": cut["version"]})
    assert cut["side_choosers"] == cut["seeds"][:2]
    Caller.at(floor, floor.player(cut["seeds"][3])).refusal(403, "PUT", "cut/side", {"side": "runner"})
    Caller.at(floor, floor.player(cut["seeds"][0]))("PUT", "cut/side", {"side": "runner"})
    version = organizer("PUT", "rounds/1")["version"]
    (match,) = organizer.items(f"matches?entry={cut['seeds'][0]}")
    assert {line["entry"]: line["side"] for line in match["participants"]}[cut["seeds"][0]] == "runner"
    organizer("DELETE", f"rounds/1?version={version}")
    organizer("DELETE", "cut")
    organizer.refusal(404, "GET", "cut")


def test_a_log_is_verified_accepted_and_opened_with_the_lists(floor, organizer, table):
    (first, second), content, visitor = table.callers, log_won_by(0, table.decks), Caller.at(floor)
    first("PUT", f"{table.path}/games/1", {"winner": table.first.entry_id})
    log = first("POST", f"{table.path}/logs?game=1", content)
    assert (log["verdict"], first("POST", f"{table.path}/logs?game=1", content)) == ("waiting", log)
    assert visitor.items("logs") == []
    check_upload(log["id"])
    path = f"logs/{log['id']}"
    assert (visitor.get(path)["verdict"], visitor.get(path)["accepted"]) == ("verified", False)
    first.refusal(403, "POST", f"{path}/accept")
    assert second("POST", f"{path}/accept")["accepted"]
    second.refusal(403, "GET", f"{path}/file")
    assert organizer.send("GET", f"{path}/file").content == content
    table.enter(2, 0)
    floor.set(open_lists="start")
    assert visitor.send("GET", f"{path}/file").content == content


def test_a_faults_details_are_for_staff_unless_they_name_no_card(floor, organizer, table):
    first, content = table.callers[0], log_won_by(0, table.decks)
    forged = rewritten(content, len(content.splitlines()), lambda line: {"result": line["result"] | {"winner": 1}})
    for sent in (forged, b"not a log\0"):
        check_upload(first("POST", f"{table.path}/logs?game=1", sent)["id"])
    assert [(log["verdict"], bool(log["fault"])) for log in first.items("logs")] == [
        ("illegal", False),
        ("unreadable", True),
    ]
    assert [log["fault"]["line"] for log in organizer.items("logs")] == [len(content.splitlines()), 1]
    assert Caller.at(floor).items("logs") == []


def test_a_partial_record_is_audited_and_its_link_is_for_the_table(shared):
    floor = Floor(preset="netrunner")
    (table,), record = floor.start_round(), next((shared / "games/netrunner/logs").glob("gateway_game3*")).read_bytes()
    player, address = Caller.at(floor, table.first), f"matches/{table.id}/logs?game=1&partial=true&link=example.org/1"
    check_upload((sent := player("POST", address, record))["id"])
    winner = engine.ruleset("netrunner").audit(record).winner
    table.win(next(line.entry_id for line in table.sheet.lines if line.side == winner))
    seen = [caller.get(f"logs/{sent['id']}") for caller in (player, Caller.at(floor))]
    assert [(log["verdict"], log["link"]) for log in seen] == [("audited", "https://example.org/1"), ("audited", None)]
    without_chat = gzip.decompress(engine.redact_record(record))
    assert Caller.at(floor, floor.staff).send("GET", f"logs/{sent['id']}/file").content == without_chat


def test_an_upload_is_bounded(table):
    first, logs = table.callers[0], f"{table.path}/logs?game=1"
    first.refusal(413, "POST", logs, b" " * (engine.MAX_LOG_BYTES + 1))
    assert first.status("POST", logs, b" " * engine.MAX_LOG_BYTES) == 202
    assert "file itself" in first.refusal(422, "POST", logs)
    assert "link: Enter a valid URL" in first.refusal(422, "POST", f"{logs}&link=javascript:alert(1)", b"{}")
    # Cyberpunk has records from another program, and a file's kind is told from its content.
    assert first.status("POST", f"{logs}&partial=true", b"{}") == 202
    first.refusal(413, "PUT", f"{table.path}/report", {"wins": [2, 0], "version": "1" * 3_000_000})


def test_anyone_can_have_a_log_checked():
    visitor = Caller()
    sent = visitor("POST", "checks", log_won_by(1, DECKS))
    assert sent["verdict"] == "waiting"
    public_checks.check_log(CheckedLog.objects.get().pk)
    found = visitor.get(f"checks/{sent['key']}")
    assert (found["verdict"], found["winners"], found["fault"]) == ("verified", [1], None)
    assert visitor.client.get(found["page"]).status_code == 200


def test_uploads_and_checks_share_the_pages_limit(table, monkeypatch):
    monkeypatch.setattr(rate_limits, "MOST_A_MINUTE", 0)
    for path, body in (("/checks", b"{}"), (f"{table.path}/logs?game=1", b"{}"), ("deck-check", {"text": ""})):
        refused = table.callers[0].send("POST", path, body)
        assert (refused.status_code, refused["Retry-After"]) == (429, "60")
    assert table.callers[0].status("PUT", f"{table.path}/report", {"wins": [2, 0]}) == 200
