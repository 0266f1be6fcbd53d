"""Every route, walked with markup in every stored text: it stays text in pages, headers and spreadsheets."""

import csv
import io
import re
import zipfile
from collections import Counter
from html.parser import HTMLParser

import openpyxl
import pytest
from django.apps import apps
from django.db import models, transaction
from django.db.models import F

from analytics.tasks import count_event
from tests.routes import CLOSED, OPEN
from tests.test_secrets import Scene
from tests.tournaments.play.tables import duel
from tournaments.accounts.models import User
from tournaments.accounts.tokens import issue_token
from tournaments.cards.models import SavedDeck
from tournaments.events.access import Actor
from tournaments.events.models import Event
from tournaments.play.logs import intake, public_checks

pytestmark = pytest.mark.django_db

# It begins as a formula, leaves an attribute, a script and a text area, and ends a header.
MARKUP = "=1+\"'></script></textarea><b marked>{{7}}%s"
NEW_HEADER = "\r\nMarked: 1"

# Fields that hold the site's own words and keys. A new text field is taken for a user's until it is listed here.
OURS = {
    *(
        "key",
        "digest",
        "token",
        "claim",
        "followed_digest",
        "file_hash",
        "slug",
        "password",
        "email",
        "unconfirmed_email",
        "address",
        "request",
    ),
    *("game", "format", "side", "status", "mode", "preset", "time_zone", "verdict", "cards_hash"),
    *("frame", "line", "remarks", "location", "task", "args", "owner", "link"),
}
NOT_OURS = {"account", "auth", "contenttypes", "sessions"}


def fill_with_markup():
    for model in apps.get_models():
        texts = [field for field in model._meta.fields if isinstance(field, models.CharField | models.TextField)]
        texts = [field for field in texts if not field.choices and field.name not in OURS]
        for number, pk in enumerate(model.objects.values_list("pk", flat=True) if texts else ()):
            if model._meta.app_label not in NOT_OURS:
                values = {field.name: f"{MARKUP}{number}{NEW_HEADER}"[: field.max_length] for field in texts}
                model.objects.filter(pk=pk).update(**values)


class Page(HTMLParser):
    """Notes what the markup would have become, and anything that the security policy would block."""

    def __init__(self, html):
        super().__init__()
        self.faults = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        self.faults += [f"<{tag} {name}>" for name in found if name == "marked" or name.startswith("on")]
        if tag == "script" and "src" not in found and found.get("type") != "application/json":
            self.faults.append("an inline script")
        loaded = found.get("src") or (tag == "link" and found.get("href")) or ""
        if re.match("(https?:)?//", loaded) or (found.get("href") or "").startswith("javascript:"):
            self.faults.append(f"<{tag}> {attributes}")


def cells_of(name, content):
    """The text of each cell that a spreadsheet program would read as typed."""
    if name.endswith(".csv"):
        return [cell for row in csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")) for cell in row]
    if name.endswith(".xlsx"):
        cells = [cell for sheet in openpyxl.load_workbook(io.BytesIO(content)) for row in sheet.rows for cell in row]
        return [cell.value if cell.data_type == "f" else f"'{cell.value}" for cell in cells]
    if name.endswith(".zip"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            assert not [each for each in archive.namelist() if re.search(r'\.\.|^/|[<>"\r\n]', each)]
            return [cell for each in archive.namelist() for cell in cells_of(each, archive.read(each))]
    return []


def faults_in(answer, met):
    """`met` counts the kinds of answer that carried the markup."""
    content, kind = answer.getvalue(), answer.get("Content-Type", "")
    faults = [f"the header {name}" for name, value in answer.items() if "<b marked>" in value]
    if answer.get("X-Content-Type-Options") != "nosniff":
        faults.append("its type may be guessed")
    if "script-src 'self';" not in answer["Content-Security-Policy"]:
        faults.append("scripts from anywhere")
    if kind.startswith("text/html"):
        met["html"] += b"&lt;b marked&gt;" in content
        faults += Page(content.decode()).faults
    if name := re.search(r'filename="?[^";]*(\.\w+)', answer.get("Content-Disposition", "")):
        cells = cells_of(name[1], content)
        met[name[1]] += any("<b marked>" in cell for cell in cells)
        faults += [f"the formula {cell}" for cell in cells if cell.startswith("=")]
    return faults


@pytest.mark.parametrize("status", ["running", "finished"])
def test_markup_stays_text_on_every_route(status):
    scene, owner = Scene(), User.objects.create_superuser("owner")
    issue_token(owner, "A script")
    checked = public_checks.submit(intake.take(bytes(scene.upload.log.content)), "game.jsonl")
    public_checks.check_log(checked.pk)
    table = duel(users=(owner, scene.floor.user))[0]
    deck = SavedDeck.objects.create(user=owner, game="cyberpunk", format="constructed", name="Mine", text="")
    scene.parts["key"] = [*scene.parts.get("key", ()), checked.key, table.key]
    scene.parts["pk"] = [*scene.parts.get("pk", ()), deck.pk]
    addresses = [address for route in sorted(OPEN | CLOSED) for address in scene.addresses(route)]
    fill_with_markup()
    Event.objects.update(status=status, revision=F("revision") + 1)
    count_event(scene.floor.event.pk)

    faults, met = {}, Counter()
    for actor in (Actor(owner), scene.table.first if status == "running" else None):
        client = scene.floor.client(actor)
        for address in addresses:
            with transaction.atomic():
                if found := faults_in(client.get(address), met):
                    faults[address] = found
                transaction.set_rollback(True)
    assert faults == {}
    assert met["html"] > 60
    assert met[".csv"]
    assert met[".xlsx"]


def test_the_walk_would_notice():
    assert Page(f'<a title="{MARKUP}">').faults == Page(f"<script src='/a'>{MARKUP}").faults == ["<b marked>"]
    assert Page("<script>go()</script><p onclick=go>").faults == ["an inline script", "<p onclick>"]
