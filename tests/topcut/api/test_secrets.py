"""The walk for secrets, with tokens in place of sessions."""

import pytest
from django.db import transaction

from tests.routes import api as routes
from tests.test_secrets import NOISE, Scene, readable
from tests.topcut.api.calling import Caller, example_of, operations, path_of, token_of
from tests.tournaments.events.floor import Floor
from tournaments.events.models import AuditEntry, Entry, Match, Stage

pytestmark = pytest.mark.django_db

READABLE = {path for method, path, _ in operations() if method == "GET"}
ROUTES = sorted(route for route in routes.OPEN | routes.CLOSED if path_of(route) in READABLE)
# What an outsider may do to somebody else's event.
HARMLESS = {"check_deck", "check_deck_for_event", "check_log", "create_event", "join_event", "practice"}
# And what any account does with things of its own.
HARMLESS |= {"add_regulars", "change_regular", "remove_regular", "create_season", "import_events"}


def walk(scene, token):
    client, answers = Caller(token).client, {}
    for address in (address for route in ROUTES for address in scene.addresses(route)):
        answer = client.get(address)
        answers[address] = answer.status_code, NOISE.sub(b"", readable(answer))
    return answers


def test_secrets_reach_staff_and_nobody_else():
    scene = Scene()
    elsewhere = Floor(visibility="unlisted")
    actors = scene.outsiders | scene.staff | {"another event's player": elsewhere.player(elsewhere.entry(1).pk)}
    actors["another event's organizer"] = elsewhere.staff
    tokens = {role: token_of(actor) for role, actor in actors.items() if role not in ("organizer", "account")}
    before = {role: walk(scene, token) for role, token in tokens.items()}
    scene.change_secrets()
    Entry.objects.filter(pk=scene.holder.entry_id).update(group="A club", fixed_table=7, checked_in=True, paid=True)
    after = {role: walk(scene, token) for role, token in tokens.items()}

    event = f"/api/v1/events/{scene.floor.event.slug}/"
    changed = {
        role: {
            page.partition("?")[0].removeprefix(event)
            for page in before[role]
            if before[role][page] != after[role][page]
        }
        for role in tokens
    }
    judge, scorekeeper = changed.pop("judge"), changed.pop("scorekeeper")
    assert changed == {role: set() for role in changed}
    told = {
        "entries",
        "decks",
        "answers",
        "matches",
        "export",
        f"logs/{scene.upload.pk}/file",
        "/api/v1/meta/cyberpunk/cards",
    }
    assert told <= scorekeeper
    assert judge - scorekeeper == {"penalties", "cases"}


def test_a_private_event_is_no_event_to_outsiders():
    scene = Scene()
    scene.floor.set(visibility="private", open_lists="start")
    slug = scene.floor.event.slug
    for role in ("visitor", "account"):
        for address, (status, content) in walk(scene, token_of(scene.outsiders[role])).items():
            if f"events/{slug}" in address or "/meta/" in address:
                assert status in (401, 404), address
            assert f'"{slug}"'.encode() not in content, address


def test_a_session_is_nobody():
    scene = Scene()
    browser, event = scene.floor.client(scene.floor.staff), f"/api/v1/events/{scene.floor.event.slug}"
    assert browser.get(event).json()["you"]["role"] is None
    assert browser.post(f"{event}/rounds/2/publish", content_type="application/json").status_code == 401
    assert browser.get(f"/api/v1/meta/cyberpunk/cards?event={scene.floor.event.slug}").status_code == 401
    assert scene.floor.client(scene.table.first).get(f"{event}/decks").json()["items"] == []


def test_a_token_that_is_sent_the_wrong_way_does_not_pass_for_none(client):
    for header, status in (("Token abc", 401), ("topcut_abc", 401), ("Bearer", 401), ("Basic YTpi", 200)):
        assert client.get("/api/v1/events", headers={"Authorization": header}).status_code == status


def test_no_outsider_changes_anything_with_a_well_formed_write():
    """Each call is sent its own documented example, about a match and a player that are not the caller's."""
    scene = Scene()
    Stage.objects.create(event=scene.floor.event, number=2, kind="single", seeds=scene.table.sheet.entry_ids)
    Match.objects.filter(pk=scene.table.id).update(status="reported", reporter=scene.holder.entry_id)
    lines = AuditEntry.objects.filter(event=scene.floor.event)
    parts = {
        **{"slug": scene.floor.event.slug, "match_id": scene.table.id, "number": 1, "game_number": 3},
        **{"entry_id": scene.holder.entry_id, "member_id": scene.holder.pk, "log_id": scene.upload.pk},
        **{"penalty_id": scene.penalty.pk, "question_id": scene.floor.event.questions.first().pk},
        **{"username": scene.floor.user.username, "table": "none"},
        **{"adjustment_id": 1, "announcement_id": 1, "case_id": 1, "day": "2030-03-29", "season_slug": "autumn"},
    }
    for role in ("visitor", "account", "player"):
        caller, count = Caller(token_of(scene.outsiders[role])), lines.count()
        for method, path, operation in operations():
            if method == "GET" or operation["operationId"] in HARMLESS:
                continue
            address = path.removeprefix("/api/v1").format(**parts) + "?confirmed=true&version=1&game=1"
            with transaction.atomic():
                assert caller.status(method, address, example_of(operation)) in (401, 403), (
                    role,
                    operation["operationId"],
                )
                assert lines.count() == count
