"""Each release's backup is restored, migrated and served, and a visitor finds everything in it."""

import html
import json
import re

import httpx
import pytest

import engine
from tests.releases import ARCHIVES, RELEASES
from tests.serving import Server, run_topcut, signed_in, wait_for
from tests.tournaments.events.moving import bring_in, outcome
from tournaments.events.models import Match


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def contents(release):
    return json.loads((release / "contents.json").read_text())


@pytest.fixture(scope="module")
def site(release, tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    done = run_topcut("restore", release / "site.topcut", data=folder / "data")
    assert done.returncode == 0, done.stderr
    server = Server(folder)
    yield server
    server.stop()
    assert "Traceback" not in server.output


@pytest.fixture(scope="module")
def owner(site, contents):
    with httpx.Client(base_url=site.url, trust_env=False, follow_redirects=True, timeout=60) as browser:
        yield signed_in(browser, **contents["account"])


@pytest.fixture
def visitor(site):
    with httpx.Client(base_url=site.url, trust_env=False, follow_redirects=True, timeout=60) as browser:
        yield browser


def text_of(response):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", response.raise_for_status().text)).split())


def test_the_first_release_is_kept():
    assert "0.1.0" in [folder.name for folder in RELEASES]


@pytest.mark.parametrize("game", ["cyberpunk", "netrunner", "neuroscape", "neocatics"])
def test_a_log_still_verifies(release, game):
    found = engine.verify((release / f"{game}.jsonl").read_bytes())
    assert found.verdict == "verified", found.message


def test_its_archives_import_with_their_standings_and_their_logs(release, contents, inline_jobs):
    swiss, logs = (bring_in((ARCHIVES / f"{release.name}-{kind}.zip").read_bytes()) for kind in ("swiss", "logs"))
    assert [[list(row[:2]) for row in outcome(swiss)[0]]] == list(contents["standings"].values())
    assert Match.objects.get(round__event=logs).standing == "verified"


def test_the_standings_are_the_same(visitor, contents):
    ((path, standings),) = contents["standings"].items()
    shown = re.findall(r"\d+ (Player \d+) (\d+) ", text_of(visitor.get(path)))
    assert [[name, int(points)] for name, points in shown] == standings


def test_a_season_adds_up_the_same(site, contents):
    ((slug, lines),) = contents["seasons"].items()
    table = json.loads(site.run("season", slug, "--json"))
    assert [{key: now[key] for key in then} for now, then in zip(table, lines, strict=True)] == lines != []


def test_what_people_typed_is_there(owner, contents):
    for path, texts in contents["texts"].items():
        for text in texts:
            # A later release may count the events again.
            wait_for(lambda path=path, text=text: text in owner.get(path).text, f"{text} at {path}")


def test_the_verdicts_stand(owner, contents):
    for path, verdict in contents["verdicts"].items():
        assert f"Log for game 1: {verdict}" in text_of(owner.get(path))


def test_records_from_other_programs_keep_their_verdicts(owner, release, contents):
    assert "records" in contents or release.name == "0.1.0"
    for path, verdict in contents.get("records", {}).items():
        assert f"Replay for game 1: {verdict}" in text_of(owner.get(path))


def test_each_game_replays(visitor, contents):
    assert len(contents["replays"]) >= 4
    for path in contents["replays"]:
        moments = visitor.get(path, params={"part": "moments", "from": 20}).raise_for_status()
        assert '"zones"' in moments.text


def test_private_links_still_work(visitor, contents):
    for path, name in contents["private_links"].items():
        visitor.cookies.clear()
        page = visitor.get(path)
        assert page.url.path.endswith("/me/")
        assert name in text_of(page)


def test_the_game_in_progress_goes_on(visitor, contents):
    game = contents["live_game"]
    visitor.headers["Authorization"] = f"Bearer {game['token']}"
    seat = visitor.get(f"/api/v1/tables/{game['table']}").json()
    assert (seat["step"], seat["options"], seat["result"]) == (game["step"], game["options"], None)
    moved = visitor.post(f"/api/v1/tables/{game['table']}/moves", json={"step": seat["step"], "do": seat["options"][0]})
    assert moved.raise_for_status().json()["step"] > seat["step"]


def test_an_api_token_still_works(visitor, contents):
    headers = {"Authorization": f"Bearer {contents['token']}"}
    assert visitor.post("/api/v1/practice", json={"game": "cyberpunk"}, headers=headers).is_success
    assert visitor.post("/api/v1/practice", json={"game": "cyberpunk"}).status_code == 401
