"""The public check, and replays."""

import datetime
import gzip
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

import engine
from tests.reference import needs_shared
from tests.replays import SIDES, holds_chat, jinteki
from tournaments.play.logs import public_checks
from tournaments.play.logs.replays import RUN
from tournaments.play.models import CheckedLog, GameLog

pytestmark = pytest.mark.django_db

LOG = engine.simulate("cyberpunk", seed=1)


def checked(client, content, name="game.jsonl"):
    url = client.post("/verify/", {"file": SimpleUploadedFile(name, content)}).url
    assert client.get(url, {"waiting": ""}).status_code == 204
    public_checks.check_log(CheckedLog.objects.latest("pk").pk)
    return url


def with_illegal_move(content, after=60):
    lines = content.splitlines(keepends=True)
    index = next(index for index, line in enumerate(lines) if index > after and b'"do"' in line)
    lines[index] = json.dumps({**json.loads(lines[index]), "do": ["win"]}).encode() + b"\n"
    return b"".join(lines), index + 1


def test_anyone_checks_a_log_and_gets_the_same_file_back(client):
    url = checked(client, LOG)
    assert "The game ends in a win" in client.get(url).text
    assert client.get(f"{url}log.jsonl").content == LOG


@pytest.mark.parametrize("game", engine.game_keys())
def test_a_replay_has_a_moment_for_every_step_and_ends_in_the_result(client, game):
    log = engine.simulate(game, seed=2, bot="greedy")
    url, found = checked(client, log) + "replay/", engine.verify(log, narrate=True)
    outline = client.get(url, {"part": "outline"}).json()
    assert (outline["length"], [line[2] for line in outline["lines"]]) == (
        found.steps,
        [r.text for r in found.narration],
    )
    last = client.get(url, {"part": "moments", "from": found.steps - found.steps % RUN}).json()[-1]["frame"]["view"]
    assert (last["step"], last["result"]["winner"]) == (found.steps, found.winner)


def test_a_seats_replay_shows_its_hand_and_its_choices_alone(client):
    moments = client.get(checked(client, LOG) + "replay/", {"part": "moments", "as": "1"}).json()
    steps = [json.loads(line) for line in LOG.splitlines()[1:]]
    for moment, step in zip(moments, steps, strict=False):
        view = moment["frame"]["view"]
        own_move = "do" in step and step["seat"] == 1
        assert (view["options"][moment["taken"]] == step["do"]) if own_move else moment["taken"] is None
    hands = {zone["seat"]: zone["cards"] for zone in moments[20]["frame"]["view"]["zones"] if zone["key"] == "hand"}
    assert [{"name" in card for card in hands[seat]} for seat in (0, 1)] == [{False}, {True}]


def test_an_illegal_log_opens_at_its_fault_with_what_was_legal_there(client):
    content, line = with_illegal_move(LOG)
    url = checked(client, content)
    assert f"Line {line}:" in client.get(url).text
    outline = client.get(f"{url}replay/", {"part": "outline"}).json()
    assert outline["length"] == line - 2 <= client.get(f"{url}replay/").context["setup"]["step"]
    assert len(outline["legal"]) == len(engine.verify(content).legal) > 0
    assert all(words.startswith("Player ") and "[" not in words for words in outline["legal"])


def test_a_replay_stops_at_a_result_that_comes_too_soon(client):
    lines = LOG.splitlines(keepends=True)
    url = checked(client, b"".join([*lines[:40], lines[-1], *lines[40:]]))
    assert client.get(f"{url}replay/", {"part": "outline"}).json()["length"] == 39


@pytest.mark.parametrize(
    ("content", "verdict"),
    [
        (b"", "Unreadable"),
        (b"\xff\x00<script>", "Unreadable"),
        (LOG[: len(LOG) // 2], "Incomplete"),
        (LOG.replace(b'"cyberpunk"', b'"chess"'), "Unsupported"),
        (LOG.replace(b'"game"', b'"cards": "\\u0000", "game"', 1), "Unsupported"),
        (
            LOG.replace(b'"main": {', b'"main": {"Floor It": 9, ', 1).replace(b'"Floor It": 3', b'"Floor It": 9'),
            "Illegal",
        ),
    ],
    ids=["empty", "binary", "cut", "game", "cards", "deck"],
)
def test_any_file_gets_a_verdict_and_a_replay_page_that_works(client, content, verdict):
    url = checked(client, content, name="<i>.jsonl")
    page = client.get(url).text
    assert f">{verdict}<" in page
    assert "<i>" not in page
    assert client.get(f"{url}replay/", {"step": "-1"}).status_code == 200


@needs_shared
def test_a_replay_is_audited_and_then_verified_with_its_lists(client):
    game = jinteki("gateway-025")
    url = checked(client, game.with_chat(), name="replay.json")
    page = client.get(url).text
    assert (">Audited<" in page, game.truth["runner"]["played"][0] in page) == (True, True)
    assert not holds_chat(client.get(f"{url}log.jsonl").content)
    write = engine.ruleset("netrunner").write_deck
    client.post(url, {f"text{seat}": write(game.deck(side)) for seat, side in enumerate(SIDES)})
    public_checks.check_log(CheckedLog.objects.get().pk)
    assert ">Verified<" in client.get(url).text
    assert client.get(f"{url}replay/", {"part": "outline"}).json()["length"] > 100


def test_a_gzipped_log_is_checked_like_the_plain_one(client):
    assert client.get(checked(client, gzip.compress(LOG)) + "log.jsonl").content == LOG


def test_a_file_past_the_limit_is_not_stored(client):
    page = client.post("/verify/", {"file": SimpleUploadedFile("big.jsonl", bytes(engine.MAX_LOG_BYTES + 1))})
    assert "larger than a log may be" in page.text
    assert not GameLog.objects.exists()


def test_what_a_check_finds_counts_toward_the_disk_and_makes_room(client, monkeypatch):
    first, second = checked(client, LOG), checked(client, LOG)
    size = CheckedLog.objects.latest("pk").size
    assert size > len(LOG) + len(str(GameLog.objects.latest("pk").narration)) / 2
    monkeypatch.setattr(public_checks, "MOST_BYTES", 3 * size - 1)
    urls = [first, second, checked(client, LOG)]
    assert [client.get(url).status_code for url in urls] == [404, 200, 200]


def test_strangers_logs_make_room_and_expire(client, monkeypatch):
    monkeypatch.setattr(public_checks, "MOST_BYTES", 2 * public_checks.LEAST_BYTES_A_LOG)
    urls = [checked(client, b"{}") for _ in range(3)]
    assert [client.get(url).status_code for url in urls] == [404, 200, 200]
    monkeypatch.setattr(public_checks, "KEPT_FOR", datetime.timedelta())
    public_checks.forget_old()
    assert not GameLog.objects.exists()
