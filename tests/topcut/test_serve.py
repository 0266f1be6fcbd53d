import os
import signal
import socket
import sqlite3
import stat
from contextlib import closing

import pytest
from django.test import override_settings

from tests.serving import Server, alive, run_topcut, wait_for
from topcut.server.processes import workers_wanted
from tournaments.jobs import QUEUES


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("site"), from_nothing=True)
    yield server
    server.stop()


def test_the_site_is_healthy_by_the_time_that_it_prints_its_address(site):
    response = site.get("/healthz")
    assert response.status == 200
    assert response.text == '{"database": "ok", "broker": "ok", "worker": "ok"}'
    assert site.url.startswith("http://127.0.0.1:")
    assert not any(word in site.output for word in ("WARNING", "Warning", "ERROR", "Traceback"))


def test_verifying_has_a_worker_to_itself(site):
    assert site.worker("count").pid == site.worker("send").pid != site.worker("verify").pid


@pytest.mark.parametrize("chosen", [{}, {"SENDS_EMAIL": True}, {"WEBHOOK_ORIGINS": ["https://chat.invalid"]}])
def test_every_queue_has_one_worker_and_sending_has_its_own_where_it_is_set_up(chosen):
    with override_settings(**chosen):
        workers = list(workers_wanted().values())
    assert sorted(queue for queues in workers for queue in queues) == sorted(QUEUES)
    assert (["send"] in workers) == bool(chosen)


def test_no_child_has_a_standard_input_to_wait_on(site):
    site.worker("verify")
    assert {os.readlink(f"/proc/{child.pid}/fd/0") for child in site.descendants()} == {os.devnull}  # noqa: PTH115


def test_it_listens_on_loopback_alone(site):
    sockets = [entry for process in site.descendants() for entry in process.net_connections()]
    assert {entry.laddr for entry in sockets if entry.status == "LISTEN"} == {("127.0.0.1", site.port)}


def test_only_its_owner_can_read_the_data_folder_and_the_key(site):
    assert stat.S_IMODE(site.data.stat().st_mode) == 0o700
    assert stat.S_IMODE((site.data / "secret-key").stat().st_mode) == 0o600


def test_the_database_lets_pages_be_read_during_a_write(site):
    with closing(sqlite3.connect(site.data / "topcut.sqlite3", isolation_level=None)) as database:
        database.execute("BEGIN EXCLUSIVE")
        assert site.get("/healthz").status == 200


def test_a_missing_page_is_ours_and_shows_no_routes(site):
    response = site.get("/no/such/page/")
    assert response.status == 404
    assert "There is nothing at this address" in response.text
    assert "URLconf" not in response.text


def test_an_unknown_host_name_is_refused_with_the_way_out(site):
    response = site.get("/accounts/login/", {"Host": "elsewhere.invalid"})
    assert response.status == 400
    assert "TOPCUT_HOSTS" in response.text


def test_the_browser_refuses_an_inline_script(browser, site):
    page = browser.new_page()
    page.goto(f"{site.url}/accounts/login/")
    add = (
        "const script = document.createElement('script'); script.text = 'window.ran = 1'; document.body.append(script)"
    )
    assert page.evaluate(f"() => {{ {add}; return [typeof window.ran, typeof window.htmx] }}") == [
        "undefined",
        "object",
    ]


def test_a_private_link_is_not_sent_as_a_referrer(page, site):
    page.goto(site.owner_link)
    with page.expect_request("**/accounts/login/**") as followed:
        page.get_by_role("link", name="Sign in").click()
    assert followed.value.headers["referer"] == f"{site.url}/"


def test_a_second_site_does_not_share_the_port(site, tmp_path):
    done = run_topcut("serve", "--port", site.port, data=tmp_path / "data")
    assert done.returncode == 1
    assert done.stderr.startswith(f"topcut: Port {site.port} is in use.")
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_everything_even_with_a_phone_still_connected(server, stop):
    server.worker("verify")
    started = server.descendants()
    assert len(started) >= 3
    with socket.create_connection(("127.0.0.1", server.port)):
        server.process.send_signal(stop)
        assert server.process.wait(30) == 0
    wait_for(lambda: not any(map(alive, started)), "the children to end", seconds=2)
    assert server.output.endswith("Topcut has stopped.\n")
    assert "Traceback" not in server.output


@pytest.mark.long
def test_children_do_not_outlive_a_killed_parent(serve):
    server = serve()
    server.worker("verify")
    started = server.descendants()
    assert len(started) >= 3
    server.process.kill()
    wait_for(lambda: not any(map(alive, started)), "the children to end")
    assert serve(f"--port={server.port}").get("/healthz").status == 200


@pytest.mark.long
def test_a_killed_web_server_is_replaced_and_leaves_no_orphans(server):
    killed = server.child("granian")
    orphans = killed.children()
    killed.kill()
    wait_for(lambda: not any(map(alive, orphans)), "its processes to end")

    def answers():
        try:
            return server.get("/healthz").status == 200
        except ConnectionError:
            return False

    wait_for(answers, "a new web server")
    assert "The web server stopped. Starting it again." in server.output


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    # Under a file, since permissions do not stop root.
    (tmp_path / "file").touch()
    done = run_topcut("serve", "--port=0", data=tmp_path / "file" / "data")
    assert done.returncode == 2
    assert f"Cannot write to the data folder {tmp_path / 'file' / 'data'}" in done.stderr
    assert "TOPCUT_DATA" in done.stderr


def test_a_damaged_database_is_named_and_left_alone(tmp_path):
    damaged = os.urandom(4096)
    (tmp_path / "topcut.sqlite3").write_bytes(damaged)
    done = run_topcut("serve", "--port=0", data=tmp_path)
    assert done.returncode == 2
    assert done.stderr == f"topcut: Cannot open the database {tmp_path / 'topcut.sqlite3'}: file is not a database\n"
    assert (tmp_path / "topcut.sqlite3").read_bytes() == damaged


def test_a_redis_that_is_not_there_is_named(site):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        env = {"REDIS_URL": f"redis://127.0.0.1:{deaf.getsockname()[1]}"}
        done = run_topcut("serve", "--port=0", data=site.data, env=env)
    assert done.returncode == 1
    assert done.stderr.startswith("topcut: Cannot use the Redis server that REDIS_URL names")


def test_behind_a_proxy_that_ends_tls_the_site_uses_its_public_address(serve):
    server = serve(env={"TOPCUT_URL": "https://events.example.org"})
    assert server.owner_link.startswith("https://events.example.org/accounts/owner/")
    assert server.get("/accounts/login/").getheader("Location") == "https://events.example.org/accounts/login/"
    page = server.get("/accounts/login/", {"Host": "events.example.org", "X-Forwarded-Proto": "https"})
    assert page.status == 200
    assert "Secure" in page.getheader("Set-Cookie")
    assert page.getheader("Strict-Transport-Security")
