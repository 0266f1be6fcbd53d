"""deploy/nginx.conf in a real nginx, on loopback, with a certificate of our own making."""

import os
import socket
import ssl
import subprocess
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest
import redis

import engine
from tests.serving import CHECKOUT, Server, installed, post_form, signed_in, wait_for
from tests.topcut.services import running_redis

PASSWORD = "seven-spare-sleeves"
# The logs are the ones that a distribution's own nginx.conf sets up, at their most talkative.
MAIN = """
daemon off; pid nginx.pid; error_log main-error.log info; {user}
events {{}}
http {{
    access_log main-access.log;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path other; uwsgi_temp_path other; scgi_temp_path other;
    include site.conf;
}}
"""


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    nginx, openssl, folder = installed("nginx"), installed("openssl"), tmp_path_factory.mktemp("nginx")
    make_certificate = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=localhost"
    make_certificate += " -addext subjectAltName=DNS:localhost"
    subprocess.run([openssl, *make_certificate.split()], cwd=folder, check=True, capture_output=True)
    with ExitStack() as running:
        # Held while the site starts, so that nothing else takes these ports meanwhile.
        held = [running.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(2)]
        plain, secure = (each.getsockname()[1] for each in held)
        cache = running.enter_context(running_redis())
        server = Server(folder, env={"TOPCUT_URL": (url := f"https://localhost:{secure}"), "REDIS_URL": cache.url})
        running.callback(server.stop)
        recipe = (CHECKOUT / "deploy" / "nginx.conf").read_text()
        for theirs, ours in {
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            "listen 80;": f"listen 127.0.0.1:{plain};",
            "listen 443": f"listen 127.0.0.1:{secure}",
            "listen [::]": "# ",
            "/etc/letsencrypt/live/events.example.org": str(folder),
            "/var/log/nginx": str(folder),
            "https://events.example.org": url,
            "events.example.org": "localhost",
        }.items():
            assert theirs in recipe
            recipe = recipe.replace(theirs, ours)
        (folder / "site.conf").write_text(recipe)
        # As root, its workers would become a user who cannot enter the folder.
        (folder / "nginx.conf").write_text(MAIN.format(user="user root;" if os.geteuid() == 0 else ""))
        for each in held:
            each.close()
        proxy = running.enter_context(subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "start.log"]))
        running.callback(proxy.terminate)
        wait_for(lambda: proxy.poll() is not None or is_open(secure), "nginx")
        assert proxy.poll() is None, (folder / "start.log").read_text()
        yield SimpleNamespace(url=url, plain=f"http://localhost:{plain}", folder=folder, server=server, cache=cache)


def browser_at(site, address="127.0.0.1", **options):
    trusting = ssl.create_default_context(cafile=site.folder / "fullchain.pem")
    transport = httpx.HTTPTransport(verify=trusting, local_address=address)
    return httpx.Client(base_url=site.url, transport=transport, follow_redirects=True, timeout=120, **options)


@pytest.fixture
def browser(site):
    with browser_at(site) as browser:
        yield browser


@pytest.fixture(scope="module")
def owner(site):
    with browser_at(site) as browser:
        post_form(browser, site.server.owner_link, username="owner", password1=PASSWORD, password2=PASSWORD)
    return {"login": "owner", "password": PASSWORD}


def test_http_leads_to_https_and_the_browser_is_told_to_stay_there(site, browser):
    page = browser.get(f"{site.plain}/accounts/login/?next=/me/")
    assert [step.status_code for step in page.history] == [301]
    assert (page.status_code, page.url) == (200, f"{site.url}/accounts/login/?next=/me/")
    assert page.headers["Strict-Transport-Security"].startswith("max-age=15552000")
    assert browser.get("/static/topcut/site.js").status_code == 200


def test_an_organizer_signs_in_and_posts_but_another_site_cannot(site, browser, owner):
    signed_in(browser, **owner)
    assert {cookie.name: cookie.secure for cookie in browser.cookies.jar} == {"csrftoken": True, "topcut_session": True}
    assert "Script 1" in post_form(browser, "/accounts/tokens/", name="Script 1").text
    form = {"name": "Script 2", "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
    elsewhere = browser.post("/accounts/tokens/", data=form, headers={"Origin": "https://elsewhere.invalid"})
    assert elsewhere.status_code == 403


def test_uploads_up_to_topcuts_own_limits_reach_it(site, browser):
    too_long = post_form(browser, "/verify/", files={"file": b" " * (engine.MAX_LOG_BYTES + 1)})
    assert "larger than a log may be" in too_long.text

    def first_answer(path, megabytes):
        request = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n"
        trusting = ssl.create_default_context(cafile=site.folder / "fullchain.pem")
        connection = socket.create_connection(("127.0.0.1", httpx.URL(site.url).port))
        with trusting.wrap_socket(connection, server_hostname="localhost") as secured:
            secured.sendall(f"{request}Content-Length: {megabytes * 2**20}\r\n\r\n".encode())
            return int(secured.recv(100).split()[1])

    assert [first_answer("/events/import/", size) for size in (64, 100)] == [100, 413]
    assert [first_answer("/cards/netrunner/load/", size) for size in (100, 200)] == [100, 413]


def test_rate_limits_count_the_real_address_whatever_the_client_claims(site):
    claims = {"X-Forwarded-For": "127.6.6.6", "X_Forwarded_For": "127.6.6.6", "X-Real-IP": "127.6.6.6"}
    with browser_at(site, "127.0.0.77", headers=claims) as browser:
        post_form(browser, "/accounts/login/", login="nobody", password="wrong")
    with redis.from_url(site.cache.url) as cache:
        assert cache.keys("*127.0.0.77*")
        assert not cache.keys("*127.6.6.6*")


def test_no_log_holds_a_private_link_even_when_the_site_is_down(site, browser):
    """Last, since it stops the site."""
    link = f"/p/{(token := 'abcd-efgh-jkmn-pqrs')}/"
    browser.headers["Referer"] = site.url + link
    assert browser.get(site.plain + link).history
    site.server.stop()
    assert browser.get(link).status_code == 502
    wait_for(lambda: "GET /p/ 502" in (site.folder / "topcut.log").read_text(), "the access log")
    logs = {path.name: path.read_text() for path in site.folder.glob("*.log")}
    assert {"main-access.log", "main-error.log", "topcut.log"} < logs.keys()
    assert [name for name, text in logs.items() if token in text] == []
