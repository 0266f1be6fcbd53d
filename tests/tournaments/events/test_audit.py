"""The audit trail stores references to people, and makes its sentences when it is read."""

import ast
import importlib
import json
from pathlib import Path

import pytest
from django.apps import apps

from tests.tournaments.events.floor import Floor
from tournaments.accounts.models import User
from tournaments.events.models import AuditEntry, Entry, Member
from tournaments.events.queries.audit import typed_in
from tournaments.events.services.entries import roster
from tournaments.events.services.results import judging
from tournaments.events.services.rounds import clock

pytestmark = pytest.mark.django_db

ROOT = Path(__file__).parents[3]
# Where the action stands among each call's arguments.
CALLS = {"write.audit": 0, "write_scores.save": 2, "save": 2, "Phrase": 0}
# These pass on an action that they were given or have built.
PASS_IT_ON = {"'{}: ' + action + '.'", "describe(self.lines, winner='{}')", "self.describe()"}
NAMES = {"name", "username", "get_username", "describe", "listed"}


def calls():
    for path in (*ROOT.glob("tournaments/**/*.py"), *ROOT.glob("topcut/**/*.py")):
        source = path.read_text()
        if path.name != "audit.py" and any(f"{name}(" in source for name in CALLS):
            for node in ast.walk(ast.parse(source)):
                at = CALLS.get(ast.unparse(node.func)) if isinstance(node, ast.Call) else None
                if at is not None and at < len(node.args):
                    old = [keyword.value for keyword in node.keywords if keyword.arg == "old"]
                    yield f"{path.name}:{node.lineno}", node.args[at], node.args[at + 1 :], old


def holds_a_name(node):
    if isinstance(node, ast.Call) and ast.unparse(node.func) in ("Typed", "Spelling"):
        return False
    called = node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else ""
    return getattr(node, "attr", called) in NAMES or any(map(holds_a_name, ast.iter_child_nodes(node)))


def test_every_call_has_a_fixed_action_with_a_detail_for_each_gap_and_no_name_as_text():
    found = [call for call in calls() if ast.unparse(call[1]) not in PASS_IT_ON]
    assert len(found) > 60
    for place, action, details, old in found:
        assert isinstance(action, ast.Constant), f"{place}: write the action with {{}}, and not as an f-string"
        assert action.value.count("{}") == len(details), place
        assert not any(map(holds_a_name, details + old)), f"{place}: pass the person, and not their name"


def test_no_name_is_stored_so_every_line_follows_a_change_of_names():
    floor = Floor(7, "other", planned_rounds=1)
    roster.drop_entry(actor=floor.staff, entry=floor.entry(7))
    roster.check_in(actor=floor.staff, entry=floor.entry(1))
    roster.check_in(actor=floor.staff, entry=floor.entry(1), present=False)
    reported, corrected, punished = floor.start_round()
    reported.game(reported.first)
    reported.game(reported.first)
    reported.confirm(reported.second)
    corrected.enter(2, 0)
    corrected.enter(1, 2)
    judging.give_penalty(actor=floor.staff, entry=punished.first.member.entry, level="match_loss", infraction="Late")
    floor.cut(2)
    floor.play_round()
    floor.finish()
    assert floor.audited("Removed Player 7.") == floor.audited("Player 6, Player 7.") == 1
    assert "Player" not in json.dumps(list(floor.event.audit.values_list("by", "action", "details", "before")))
    before = str(floor.trail())
    for model in Entry, Member:
        for row in model.objects.all():
            model.objects.filter(pk=row.pk).update(name=row.name.replace("Player", "Renamed"))
    assert str(floor.trail()) == before.replace("Player", "Renamed").replace("Renamed 7", "Player 7")


def test_braces_stay_text_and_the_page_is_searched_by_the_present_name():
    floor = Floor(2, "other")
    clock.announce(actor=floor.staff, event=floor.event, text="Pay {0} or {G}")
    roster.change_entry(actor=floor.staff, entry=floor.entry(1), name="Émile {}")
    assert [(line.what, line.old) for line in floor.trail()[:2]] == [
        ("Émile {}: set name to Émile {}.", "Player 1"),
        ("Announced: Pay {0} or {G}", ""),
    ]
    page = floor.client(floor.staff).get(floor.url("audit/"), {"search": "émile"}).text
    assert "Added Émile {}, Player 2." in page
    assert "Announced" not in page


def test_lines_that_were_stored_as_prose_read_the_same_and_refer_to_their_people():
    floor, user = Floor(0, "other"), User.objects.create_user("quitter")
    ann, *_ = roster.add_players(actor=floor.staff, event=floor.event, names=["Ann Lee", "Ann", "Bo {x}", "2"])
    prose = [
        ("Topcut", "Added Anne Lea, Ann, Bo {x}, 2.", ""),
        ("quitter", "Cy Quit signed up.", ""),
        ("quitter", "Removed Cy Quit.", ""),
        ("Anne Lea", "Registered a deck for Anne Lea.", "# Anne Lea's deck\n3 Card"),
        ("Topcut", "Anne Lea: set name to Ann Lee.", "Anne Lea"),
        ("Ann", "Round 1, table 1: reported: Ann won 2–0.", "Ann Lee won 2–1"),
        ("Topcut", "Warning for Bo {x}: argued with Ann", ""),
        ("Topcut", "Announced: {Lunch}", ""),
        ("Topcut", "quitter is now judge.", "scorekeeper"),
        ("Former user", "Removed a question.", "Phone?"),
    ]
    floor.event.audit.all().delete()
    lines = [AuditEntry.objects.create(event=floor.event, user=user if who == "quitter" else None) for who, *_ in prose]
    trail = importlib.import_module("tournaments.events.migrations.0009_audit_references").Trail(apps, floor.event.pk)
    for line, told in reversed(list(zip(lines, prose, strict=True))):
        line.who, line.what, line.old = told
        trail.convert(line)
        line.save()
    assert [line[1:] for line in reversed(floor.trail())] == prose
    assert [removed.name for removed in user.removed_members.all()] == ["Cy Quit"]

    # What erasure does to the entry.
    for line in lines:
        for text in typed_in(line):
            text["typed"] = "" if text["about"] == {"entry": ann.pk} else text["typed"]
        line.save()
    Entry.objects.filter(pk=ann.pk).update(name="Somebody")
    assert not any(word in str(floor.trail()) for word in ("Anne", "Lee"))
    assert floor.audited("Ann won") == 1
