"""Every process has a data folder of its own, and a `Phone` sends each request to the other web server."""

import re
from pathlib import Path
from random import Random

import pytest

import engine
from tests.faults.machines import Phone
from tests.faults.room import Room
from tests.serving import wait_for
from tests.tournaments.cards.samples import NEW_CARD
from tournaments.accounts.models import User
from tournaments.events.models import Event
from tournaments.play.models import LiveGame

PASSWORD = "seven-spare-sleeves"


@pytest.fixture
def site(on_services, borrow):
    return borrow(on_services)


def signed_in(site, username):
    User.objects.create_superuser(username, password=PASSWORD)
    phone = Phone(site)
    assert phone.post("/accounts/login/", login=username, password=PASSWORD).is_redirect
    return phone


def on_both(phone, path):
    pages = [phone.get(path) for _ in range(2)]
    assert [page.status_code for page in pages] == [200, 200]
    return [page.text for page in pages]


def test_a_file_previewed_on_one_server_is_imported_on_the_other(site):
    phone = signed_in(site, "importer")
    results = "round,player,opponent,wins,losses,draws\n1,Player 1,Player 2,2,0,0\n"
    preview = phone.post("/events/import/", {"files": ("league.csv", results.encode())}).text
    hidden = dict(re.findall(r'name="(held|shown)" value="(\w+)"', preview))
    assert phone.post("/events/import/", **hidden, name="League", **{"import": ""}).is_redirect
    assert Event.objects.get(slug="league").entries.count() == 2


def test_cards_loaded_on_one_server_reach_the_other_and_the_workers(site):
    phone = signed_in(site, "owner")
    assert not any("Chrome Courier" in page for page in on_both(phone, "/cards/cyberpunk/"))
    assert phone.post("/cards/cyberpunk/load/", {"file": ("new.csv", NEW_CARD)}).is_redirect
    assert all("Chrome Courier" in page for page in on_both(phone, "/cards/cyberpunk/"))

    room = Room(site)
    room.report()
    assert room.upload(room.log()).is_redirect
    room.check_all_counts_once()
    folders = [Path(machine.environment["TOPCUT_DATA"]) for machine in (*site.webs, site.verifier)]
    assert [[path.name for path in folder.iterdir()] for folder in folders] == [["cards"]] * 3


def test_a_correction_reaches_the_statistics_that_each_server_holds_in_memory(site):
    room = Room(site)
    path = f"/meta/cyberpunk/overview/?event={room.floor.event.slug}"

    def tables():
        room.wait_until_counted()
        one, other = (re.findall(r"<tbody.*?</tbody>", page, re.S) for page in on_both(room.desk, path))
        assert one == other != []
        return one

    room.report()
    before = tables()
    room.table.enter(0, 2)
    assert tables() != before


def test_a_live_game_is_played_on_both_servers_by_turns(site):
    phone, rng = Phone(site), Random(1)
    seat = phone.request("POST", "/api/v1/practice", json={"game": "cyberpunk"}).json()
    url, bearer = f"/api/v1/tables/{seat['table']}", {"Authorization": f"Bearer {seat['token']}"}
    table = phone.get(url, headers=bearer).json()
    while table["result"] is None:
        move = {"step": table["step"], "do": rng.choice(table["options"])}
        table = phone.request("POST", f"{url}/moves", bearer, json=move).raise_for_status().json()
    assert engine.verify(phone.get(f"{url}/log", headers=bearer).content).winner == table["result"]["winner"]
    wait_for(LiveGame.objects.filter(key=seat["table"], log__verdict="verified").exists, "the game to be settled")


def test_wrong_passwords_are_counted_over_all_servers(site):
    User.objects.create_user("forgetful", password=PASSWORD)
    phone = Phone(site)
    for _ in range(10):
        phone.post("/accounts/login/", login="forgetful", password="wrong")
    assert not phone.post("/accounts/login/", login="forgetful", password=PASSWORD).is_redirect


@pytest.mark.parametrize("role", ["web", "verify"])
def test_a_machine_without_the_sites_secret_key_says_so_and_does_not_start(site, role):
    machine = site.add(role, TOPCUT_SECRET_KEY="")
    wait_for(lambda: not machine.running, "the machine to stop")
    site.remove(machine)
    assert "Set TOPCUT_SECRET_KEY to one value on every machine" in machine.output
