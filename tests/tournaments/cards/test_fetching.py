import time

import pytest

from engine import Unreadable
from tournaments.cards import downloads


def redirect_to(target):
    return lambda handler: handler.start(302, {"Location": target, "Content-Length": 0})


def refusal(address):
    with pytest.raises(Unreadable) as raised:
        downloads.fetch(address)
    return str(raised.value)


def test_a_download_follows_redirects(host):
    host.routes = {"/latest": redirect_to("/v2"), "/v2": redirect_to(f"{host.url}/cards"), "/cards": b"x" * 200_000}
    assert downloads.fetch(f"{host.url}/latest") == b"x" * 200_000


def test_a_redirect_to_another_host_is_not_followed(host):
    elsewhere = f"localhost:{host.server_port}"
    host.routes = {"/away": redirect_to(f"http://{elsewhere}/cards"), "/cards": b"x"}
    assert f"it redirects to {elsewhere}, which is not the host" in refusal(f"{host.url}/away")
    assert host.asked == ["/away"]


@pytest.mark.parametrize(
    ("address", "redirect", "followed"),
    [
        ("http://cards.example/a", "https://Cards.example/b", True),
        ("https://cards.example/a", "http://cards.example/b", False),
        ("https://cards.example/a", "https://cards.example:8443/b", False),
        ("https://cards.example/a", "https://codeload.github.com/b", False),
        ("https://github.com/a", "https://codeload.github.com/b", True),
        ("https://github.com/a", "https://codeload.github.com@cards.example/b", False),
    ],
)
def test_which_redirects_stay_with_the_host_that_the_owner_named(address, redirect, followed):
    assert downloads.may_follow(address, redirect) == followed


def test_only_http_is_fetched_even_after_a_redirect(host, tmp_path):
    (file := tmp_path / "cards.csv").write_text("name,type")
    for address in (file.as_uri(), host.url.replace("http", "ftp")):
        assert "starts with http" in refusal(address)
        host.routes["/away"] = redirect_to(address)
        assert "not http or https" in refusal(f"{host.url}/away")
    assert "with a password" in refusal(host.url.replace("//", "//owner:word@"))
    assert host.asked == ["/away", "/away"]


def test_a_failure_names_its_cause(host):
    host.routes = {"/loop": redirect_to("/loop"), "/short": lambda handler: handler.start(200, {"Content-Length": 9})}
    assert "status 404" in refusal(f"{host.url}/missing")
    assert "status 302" in refusal(f"{host.url}/loop")
    assert "broke off" in refusal(f"{host.url}/short")


def test_a_download_stops_at_the_size_limit_whether_or_not_it_is_announced(host, monkeypatch):
    def endless(handler):
        handler.start(200, {})
        while True:
            handler.wfile.write(b"x" * 2**16)

    monkeypatch.setattr(downloads, "MAX_BYTES", 2**20)
    host.routes = {"/endless": endless, "/large": b"x" * (2**20 + 1), "/fits": b"x" * 2**20}
    assert "larger than it may be (1 MB)" in refusal(f"{host.url}/endless")
    assert "larger than it may be (1 MB)" in refusal(f"{host.url}/large")
    assert len(downloads.fetch(f"{host.url}/fits")) == 2**20


@pytest.mark.parametrize("start", [b"HTTP/1.0 200 OK\r\nServer: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_a_trickle_stops_at_the_time_limit(host, monkeypatch, start):
    def trickle(handler):
        handler.wfile.write(start)
        for _ in range(60):
            handler.wfile.write(b"x")
            time.sleep(0.05)

    monkeypatch.setattr(downloads, "MAX_SECONDS", 0.3)
    host.routes["/slow"] = trickle
    assert "more than 0.3 seconds" in refusal(f"{host.url}/slow")


@pytest.mark.parametrize(
    ("page", "file"),
    [
        ("club/cards", "club/cards/archive/HEAD.tar.gz"),
        ("club/cards.git", "club/cards/archive/HEAD.tar.gz"),
        ("club/cards/?tab=readme", "club/cards/archive/HEAD.tar.gz"),
        ("club/cards/tree/next/v2", "club/cards/archive/next.tar.gz"),
        ("club/cards/blob/main/sets/one.toml", "club/cards/raw/main/sets/one.toml"),
        ("club/cards/archive/main.zip", "club/cards/archive/main.zip"),
    ],
)
def test_a_repositorys_page_is_rewritten_to_its_download(page, file):
    assert downloads.download_address(f"https://github.com/{page}") == f"https://github.com/{file}"
