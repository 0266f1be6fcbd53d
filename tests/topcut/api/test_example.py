"""The worked example and the docs' own commands, against a real server."""

import os
import re
import shutil
import subprocess

import httpx
import pytest

from tests.serving import CHECKOUT, wait_for
from tests.tournaments.events.floor import DECKS, log_won_by

SCRIPT = CHECKOUT / "examples/run_event.sh"


def run_script(url, token):
    for program in ("curl", "jq"):
        if not shutil.which(program):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
    environment = os.environ | {"TOKEN": token, "no_proxy": "*"}
    return subprocess.run(["sh", SCRIPT, url], env=environment, capture_output=True, text=True, timeout=300)


def test_the_docs_show_the_script_as_it_is():
    assert SCRIPT.read_text().partition("set -eu\n")[2] in (CHECKOUT / "docs/reference/api.md").read_text()


@pytest.mark.long
def test_the_script_runs_a_whole_event_and_the_worker_and_the_docs_page_answer(server, page):
    token = server.run("token", "organizer", "--create").strip()
    done = run_script(server.url, token)
    assert done.returncode == 0, done.stderr
    rounds = ["pair", "publish", "results"]
    assert re.findall(r"Next step: (\w+)", done.stdout) == [*rounds, *rounds, "cut", *rounds, "finish"]
    assert re.findall(r"(\d)\. Player \d: \d points", done.stdout) == list("12345")
    assert server.get(done.stdout.splitlines()[-1].removeprefix(server.url)).status == 200
    refused = run_script(server.url, "wrong")
    assert (refused.returncode, "That token is wrong" in refused.stderr) == (1, True)

    headers = {"Authorization": f"Bearer {token}"}
    with httpx.Client(base_url=f"{server.url}/api/v1/", headers=headers, timeout=120, trust_env=False) as api:
        # An iterator is sent in chunks, with no Content-Length.
        check = api.post("checks", content=iter(log_won_by(0, DECKS).splitlines(keepends=True))).json()
        assert api.patch("events/api-example", content=iter([b'{"cap":', b" 9}"])).json()["cap"] == 9
        wait_for(lambda: api.get(f"checks/{check['key']}").json()["verdict"] == "verified", "the verdict", 240)
        rates = "meta/cyberpunk/cards?event=api-example"
        wait_for(lambda: api.get(rates).json()["pending"] == 0, "the count", 240)
        assert api.get(rates).json()["items"][0]["gp"]["count"] > 0
    assert token not in server.output

    loaded = []
    page.on("request", lambda request: loaded.append(request.url))
    page.goto(f"{server.url}/api/v1/docs")
    page.get_by_text("List presets: the usual ways").click(timeout=120_000)
    page.get_by_role("button", name="Try it out").click(timeout=120_000)
    page.get_by_role("button", name="Execute").click(timeout=120_000)
    page.locator(".live-responses-table").get_by_text("Cyberpunk TCG: best of 3").wait_for(timeout=120_000)
    assert all(url.startswith((server.url, "data:", "blob:")) for url in loaded)
