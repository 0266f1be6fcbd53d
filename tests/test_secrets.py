"""Every route, walked as every role: changing an event's secrets must change nothing that an outsider is sent."""

import io
import re
import zipfile
from itertools import product

import pytest
from django.db import connection, transaction
from django.db.models import F
from django.urls import get_resolver

from analytics.tasks import count_event
from tests.routes import AREAS, CLOSED, OPEN, QUERIES
from tests.tournaments.events.floor import CYBERPUNK, Floor, log_won_by, swapped
from tournaments.accounts.models import User
from tournaments.events.access import Actor
from tournaments.events.models import AuditEntry, Case, Event, Member, Participant, Penalty, SideboardSwap
from tournaments.events.services.results import judging
from tournaments.events.services.results.sideboards import sideboard
from tournaments.events.services.rounds import clock
from tournaments.play.models import GameLog

pytestmark = pytest.mark.django_db

# What differs from one answer to the next whatever the secrets are.
NOISE = re.compile(
    rb'csrfmiddlewaretoken" value="\w+"|data-csrf="\w+"|"csrf\w*": ?"\w+"|If-None-Match[^}]+|\d\d:\d\d:\d\d(\.\d+)?'
)


def all_routes(patterns=None, prefix=""):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(pattern.pattern)
        yield from all_routes(pattern.url_patterns, route) if hasattr(pattern, "url_patterns") else [route]


def test_every_route_is_known():
    """A new route goes in tests/routes/, which has it walked below."""
    assert set(all_routes()) == OPEN | CLOSED


class Scene:
    """A public event in progress: a confirmed round with a swap, a log and a judge's notes, and a draft of the next."""

    def __init__(self):
        self.floor = floor = Floor(players=4, decks=True, spectators=True, online_play=True)
        self.table, other = floor.start_round()
        table = self.table
        self.holder = table.first.member
        table.game(table.first)
        sideboard(actor=table.first, match=table.match, game_number=2, deck=swapped(table.decks[0]))
        judging.call_judge(actor=table.first, match=table.match, text="A question")
        self.upload = table.upload(table.first, 1, log_won_by(0, table.decks))
        table.game(table.first)
        table.confirm(table.second)
        other.enter(2, 0)
        self.penalty = judging.give_penalty(actor=floor.staff, entry=self.holder.entry, level="note", note="A note")
        clock.announce(actor=floor.staff, event=floor.event, text="Welcome")
        self.draft = floor.draft()
        self.outsiders = {
            "visitor": None,
            "account": Actor(User.objects.create_user("stranger")),
            "opponent": table.second,
            "player": other.first,
        }
        self.staff = {role: floor.hire(role) for role in ("organizer", "judge", "scorekeeper")}
        self.parts = {}
        for area in AREAS:
            if hasattr(area, "furnish"):
                self.parts |= area.furnish(self)
        count_event(floor.event.pk)

    def change_secrets(self):
        rulebook, decks = self.floor.event.rulebook, list(CYBERPUNK.builtin_decks().values())
        decklist = rulebook.store_decklist(decks[-1])
        self.holder.registrations.update(decklist=decklist, archetype=decklist.archetype)
        SideboardSwap.objects.update(decklist=rulebook.store_decklist(swapped(decks[-1], 2)))
        GameLog.objects.update(content=self.upload.log.content + b"\n\n", message="Other details")
        Member.objects.filter(pk=self.holder.pk).update(token="another-token")
        Penalty.objects.update(note="Another note")
        Case.objects.update(text="Another question")
        AuditEntry.objects.update(before="Another old value")
        one, other = (match.participants.first() for match in self.draft.matches.all())
        Participant.objects.filter(pk=one.pk).update(entry=other.entry_id)
        Participant.objects.filter(pk=other.pk).update(entry=one.entry_id)
        for area in AREAS:
            if hasattr(area, "change_secrets"):
                area.change_secrets(self)
        Event.objects.update(revision=F("revision") + 1)
        count_event(self.floor.event.pk)

    def addresses(self, route):
        values = {
            "slug": [self.floor.event.slug],
            "game": ["cyberpunk"],
            "match_id": [self.table.id, self.draft.matches.first().pk],
            "number": [1, 2],
            "round_id": [self.draft.pk],
            "entry_id": [self.holder.entry_id],
            "member_id": [self.holder.pk],
            "member": [self.holder.pk],
            "upload_id": [self.upload.pk],
            "case_id": [Case.objects.get().pk],
            "penalty_id": [self.penalty.pk],
            **self.parts,
        }
        names = re.findall(r"<(?:\w+:)?(\w+)>", route)
        choices = [QUERIES.get((route, name)) or values.get(name, [1]) for name in names]
        for chosen, query in product(product(*choices), QUERIES.get(route, [""])):
            path = "/" + re.sub(r"<[^>]+>", "{}", route).format(*chosen)
            yield f"{path}?{query or 'event=' + self.floor.event.slug}"

    def walk(self, actor, routes, method="get"):
        client, answers = self.floor.client(actor), {}
        for address in (address for route in sorted(routes) for address in self.addresses(route)):
            with transaction.atomic():
                answer = getattr(client, method)(address)
                answers[address] = answer.status_code, NOISE.sub(b"", readable(answer))
                transaction.set_rollback(True)
        return answers


def readable(answer):
    content = answer.getvalue()
    if not content.startswith(b"PK"):
        return content
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return b"".join(archive.read(name) for name in sorted(archive.namelist()) if not name.startswith("docProps"))


def test_secrets_reach_staff_and_nobody_else():
    scene = Scene()
    roles = scene.outsiders | {"judge": scene.staff["judge"]}
    before = {role: scene.walk(actor, OPEN | CLOSED) for role, actor in roles.items()}
    scene.change_secrets()
    after = {role: scene.walk(actor, OPEN | CLOSED) for role, actor in roles.items()}
    changed = {role: {page for page in before[role] if before[role][page] != after[role][page]} for role in roles}
    seen_by_judge = {page.partition("?")[0].removeprefix(scene.floor.url()) for page in changed.pop("judge")}
    assert changed == {role: set() for role in scene.outsiders}
    assert {"rounds/2/", "judge/", "audit/", "print/codes/", f"logs/{scene.upload.pk}/"} <= seen_by_judge


def test_no_page_waits_for_a_writer():
    """On SQLite, any write and any transaction takes the one lock."""
    scene, locking = Scene(), set()
    client, address = scene.floor.client(scene.staff["organizer"]), ""

    def note(execute, sql, *rest):
        if sql.startswith(("SAVEPOINT", "INSERT", "UPDATE", "DELETE")):
            locking.add((address, sql[:40]))
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        for route in sorted(OPEN | CLOSED):
            client.get(address := next(scene.addresses(route)))
    assert locking == set()


@pytest.mark.long
def test_staff_routes_refuse_outsiders_and_no_bare_request_crashes():
    """The test client raises whatever a view raises."""
    scene = Scene()
    for role, actor in (scene.outsiders | scene.staff).items():
        pages, posts = scene.walk(actor, CLOSED), scene.walk(actor, OPEN | CLOSED, "post")
        if role in scene.outsiders:
            assert [page for page, (status, _) in pages.items() if status == 200] == []
            done = [page for page in pages if posts[page][0] < 400]
            assert done == [], role
