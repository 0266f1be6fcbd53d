import json
import re
from random import Random

import pytest
from django.test import Client

import engine
from tests.tournaments.play.tables import account, decks_of, signed_in
from tournaments.cards.rulebook import Rulebook
from tournaments.play.live import create_game
from tournaments.play.models import Seat

pytestmark = pytest.mark.django_db


def post(client, path, body):
    return client.post(path, body if isinstance(body, bytes) else json.dumps(body), "application/json")


def bearing(token):
    return Client(headers={"Authorization": f"Bearer {token}"})


@pytest.fixture
def practise(client, settings):
    settings.DEMO = True

    def start(game="cyberpunk"):
        seat = post(client, "/api/v1/practice", {"game": game}).json()
        return bearing(seat["token"]), f"/api/v1/tables/{seat['table']}"

    return start


def failure(response):
    assert response["Content-Type"] == "application/json"
    assert set(response.json()) == {"code", "message"}
    return response.status_code, response.json()["code"]


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("game", engine.game_keys())
def test_a_program_plays_a_whole_game_whose_log_verifies(practise, game):
    (program, url), rng = practise(game), Random(3)
    table = program.get(url).json()
    assert set(table) == {"step", "view", "options", "result"}
    assert failure(program.get(f"{url}/log")) == (403, "forbidden")
    while table["result"] is None:
        before = table["step"]
        table = post(program, f"{url}/moves", {"step": before, "do": rng.choice(table["options"])}).json()
        assert table["step"] > before
    found = engine.verify(program.get(f"{url}/log").content)
    assert (found.verdict, found.winner, found.steps) == ("verified", table["result"]["winner"], table["step"])
    assert failure(post(program, f"{url}/moves", {"step": table["step"], "do": ["pass"]})) == (409, "conflict")


def test_every_failure_has_one_shape_and_changes_nothing(practise, client):
    program, url = practise()
    table = program.get(url).json()
    step, option = table["step"], table["options"][0]
    for body, expected in [
        ({"step": step + 1, "do": option}, (409, "conflict")),
        ({"step": step - 1, "do": ["win"]}, (409, "conflict")),
        ({"step": step, "do": ["win"]}, (422, "invalid")),
        ({"step": step, "do": [True]}, (422, "invalid")),
        ({"step": step, "do": [["keep"]]}, (422, "invalid")),
        ({"step": str(step), "do": option}, (422, "invalid")),
        ({"do": option}, (422, "invalid")),
        ([], (422, "invalid")),
        (b"", (422, "invalid")),
        (b"{\xff", (400, "unreadable")),
    ]:
        assert failure(post(program, f"{url}/moves", body)) == expected, body
    assert failure(client.get(url)) == (401, "unauthorized")
    assert failure(practise()[0].get(url)) == (401, "unauthorized")
    assert failure(program.get("/api/v1/tables/%00")) == (401, "unauthorized")
    assert failure(program.get(f"{url}/")) == (404, "not_found")
    assert failure(program.delete(url)) == (405, "method_not_allowed")
    assert program.get(url).json() == table


@pytest.mark.parametrize("game", ["chess", "other", "", "\0", "\ud800"])
def test_an_unknown_game_is_refused(client, settings, game):
    settings.DEMO = True
    assert failure(post(client, "/api/v1/practice", {"game": game})) == (422, "invalid")


def test_off_the_demo_practice_needs_an_accounts_token_until_that_is_revoked(client):
    user, body = account(), {"game": "cyberpunk"}
    owner = signed_in(user)
    assert failure(post(client, "/api/v1/practice", body)) == (401, "unauthorized")
    assert failure(post(owner, "/api/v1/practice", body)) == (401, "unauthorized")
    token = re.search(r"topcut_[\w-]{40,}", owner.post("/accounts/tokens/", {"name": "My bot"}).text)[0]
    assert token not in owner.get("/accounts/tokens/").text
    seat = post(bearing(token), "/api/v1/practice", body).json()
    assert Seat.objects.get(token=seat["token"]).user == user
    revoking = {"revoke": user.api_tokens.get().pk}
    signed_in(account()).post("/accounts/tokens/", revoking)
    assert user.api_tokens.exists()
    owner.post("/accounts/tokens/", revoking)
    assert failure(post(bearing(token), "/api/v1/practice", body)) == (401, "unauthorized")


def test_a_program_can_wait_at_a_table_that_is_not_full():
    seat = create_game.challenge(Rulebook("cyberpunk"), user=account(), deck=decks_of("cyberpunk")[0])
    program, url = bearing(seat.token), f"/api/v1/tables/{seat.live.key}"
    assert program.get(url).json() == {"step": 0, "view": None, "options": [], "result": None}
    create_game.withdraw(seat.live)
    assert program.get(url).json()["result"] == {"winner": None, "reason": "void"}


def test_the_schema_lists_the_routes_and_its_page_loads_nothing_from_elsewhere(client):
    response = client.get("/api/v1/openapi.json")
    schema = response.json()
    assert {path.removeprefix("/api/v1/") for path in schema["paths"]} >= {
        "practice",
        "tables/{table}",
        "tables/{table}/moves",
        "tables/{table}/log",
    }
    referred = set(re.findall(r'"#/components/schemas/(\w+)"', response.text))
    assert "CardView" in referred <= set(schema["components"]["schemas"])
    page = client.get("/api/v1/docs").text
    assert "swagger-ui-bundle.js" in page
    assert "//" not in page
