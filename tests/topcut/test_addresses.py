import socket
from ipaddress import ip_address
from types import SimpleNamespace

import pytest
from django.core.management import CommandError
from django.test import Client

from topcut.server.addresses import Listener, find_listener

EVERYWHERE = Listener("0.0.0.0", ip_address("0.0.0.0"), 8000)


@pytest.fixture(autouse=True)
def laptop(monkeypatch):
    interfaces = {
        "lo": ("127.0.0.1", True),
        "docker0": ("172.17.0.1", True),
        "wlan0": ("192.168.4.20", True),
        "eth0": ("10.0.0.5", False),
    }
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, (ip, _) in interfaces.items()}
    states = {name: SimpleNamespace(isup=up) for name, (_, up) in interfaces.items()}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: addresses)
    monkeypatch.setattr("psutil.net_if_stats", lambda: states)
    monkeypatch.setattr("socket.gethostname", lambda: "desk")


def test_players_are_given_the_venues_network_first():
    assert EVERYWHERE.network_urls() == ["http://192.168.4.20:8000", "http://172.17.0.1:8000"]
    assert EVERYWHERE.local_url == "http://127.0.0.1:8000"


def test_a_site_on_loopback_has_no_address_for_players():
    listener = find_listener("localhost", 0)
    assert listener.port > 0
    assert listener.network_urls() == []
    assert set(listener.host_names()) == {"localhost", "127.0.0.1"}


def test_an_ipv6_address_is_written_in_brackets():
    listener = Listener("::1", ip_address("::1"), 8000)
    assert listener.local_url == "http://[::1]:8000"
    assert set(listener.host_names()) == {"[::1]"}


@pytest.mark.parametrize("host", ["192.168.4.20:8000", "desk.local:8000"])
def test_a_phone_on_the_network_can_send_a_form(db, settings, host):
    settings.ALLOWED_HOSTS = EVERYWHERE.host_names()
    phone = Client(enforce_csrf_checks=True, headers={"Host": host, "Origin": f"http://{host}"})
    token = phone.get("/accounts/signup/").cookies["csrftoken"]
    assert not token["secure"]
    form = {"username": "player1", "password1": "spare-sleeves", "password2": "spare-sleeves"}
    assert phone.post("/accounts/signup/", {**form, "csrfmiddlewaretoken": token.value}).status_code == 302


def test_a_port_that_does_not_exist_is_refused():
    with pytest.raises(CommandError, match="no port 80000") as refusal:
        find_listener("127.0.0.1", 80000)
    assert refusal.value.returncode == 2
