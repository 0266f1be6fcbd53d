"""A venue with no internet: two network namespaces, the desk's and the phones', joined to each other alone."""

import os
import re
import secrets
import shlex
import shutil
import subprocess
from contextlib import ExitStack

import pytest
import segno
from playwright.sync_api import expect, sync_playwright

from tests.browsing import PHONE, click
from tests.conftest import OFFLINE
from tests.serving import CHECKOUT, TOPCUT, installed

DESK, PHONES = "192.168.77.1", "192.168.77.2"
ROUND_1 = """
from tests.tournaments.events.floor import Floor
from tournaments.accounts.models import User
from tournaments.events.access import actor_for
from tournaments.events.services.entries.roster import join_event

floor = Floor(1, "other", best_of=1)
user = User.objects.create_user("player2", password="seven-spare-sleeves")
join_event(actor=actor_for(floor.event, user), event=floor.event, name="Player 2")
floor.start_round()
print(floor.url(), floor.members()[0].private_path)
"""


@pytest.fixture
def venue():
    """The commands that run a program at the desk, and on a phone."""
    ip, (desk, phones) = installed("ip"), (f"topcut-{secrets.token_hex(4)}" for _ in range(2))
    with ExitStack() as made:
        for name in desk, phones:
            if subprocess.run([ip, "netns", "add", name], capture_output=True).returncode:
                is_expected = os.environ.get("CI") and os.geteuid() == 0
                (pytest.fail if is_expected else pytest.skip)("making a network namespace needs root")
            made.callback(subprocess.run, [ip, "netns", "delete", name], check=True)
        steps = [f"-n {desk} link add wifi type veth peer name wifi netns {phones}"]
        for name, address in (desk, DESK), (phones, PHONES):
            steps += [f"-n {name} address add {address}/24 dev wifi"]
            steps += [f"-n {name} link set {device} up" for device in ("lo", "wifi")]
        for step in steps:
            subprocess.run([ip, *step.split()], check=True)
        yield [(ip, "netns", "exec", name) for name in (desk, phones)]


def light_modules(drawing):
    """A row of characters draws two rows of a QR code, light on dark."""
    return [[each in halves for each in line] for line in drawing for halves in ("▀█", "▄█")]


@pytest.mark.long
def test_phones_follow_the_printed_address_sign_in_and_report(venue, serve, tmp_path, monkeypatch):
    at_the_desk, on_a_phone = venue
    environment = {"PYTHONIOENCODING": "utf-8", "PYTHONPATH": str(CHECKOUT)}
    server = serve("--host=0.0.0.0", program=(*at_the_desk, *TOPCUT), env=environment)
    (url,) = re.findall(r"Players reach it at (\S+)/", server.output)
    assert url == f"http://{DESK}:{server.port}"
    code = [[not dark for dark in row] for row in segno.make_qr(f"{url}/").matrix_iter(border=2)]
    assert light_modules(re.findall("^[█▀].*", server.output, re.MULTILINE))[: len(code)] == code
    event, private_link = server.run("shell", "-v0", "-c", ROUND_1).split()

    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium") or shutil.which("chromium-browser") or playwright.chromium.executable_path
        (launcher := tmp_path / "phone").write_text(f'#!/bin/sh\nexec {shlex.join([*on_a_phone, chromium])} "$@"\n')
        launcher.chmod(0o700)
        browser = playwright.chromium.launch(executable_path=launcher, args=[*OFFLINE, "--no-proxy-server"])
        one, two = (browser.new_context(viewport=PHONE).new_page() for _ in range(2))
        faults = []
        for page in one, two:
            page.on("pageerror", faults.append)
            page.on("request", lambda request: request.url.startswith(url) or faults.append(request.url))

        two.goto(f"{url}/accounts/login/?next={event}me/")
        two.get_by_label("Username").fill("player2")
        two.get_by_label("Password").fill("seven-spare-sleeves")
        two.get_by_role("button", name="Sign in").click()
        click(two, "I won")
        expect(two.locator("#evidence")).to_have_text("Reported", timeout=60_000)
        one.goto(url + private_link)
        click(one, "Confirm result")
        expect(two.locator("#evidence")).to_have_text("Confirmed", timeout=60_000)
        browser.close()
    assert not faults
