"""Events from the real month of a large meta."""

import io
import json
import zipfile

from django.core.management import call_command

from tournaments.events.models import Event

MODERN, PAUPER, ODD = "modern-2025-10.zip", "pauper-2025-10.zip", "odd-events.zip"
CHALLENGE, LEAGUE, SMALL = "challenge-32-2025-10-0412818124", "league-2025-10-019742", "371009"


class Month:
    def __init__(self, shared, folder):
        self.source, self.folder, self.warnings = shared / "meta", folder, ""

    def documents(self, archive):
        with zipfile.ZipFile(self.source / archive) as files:
            return {name: json.loads(files.read(name)) for name in files.namelist() if name.endswith(".json")}

    def document(self, part, archive=MODERN):
        with zipfile.ZipFile(self.source / archive) as files:
            return json.loads(files.read(next(name for name in files.namelist() if part in name)))

    def store(self, document, slug, *flags):
        path, warnings = self.folder / f"{slug}.json", io.StringIO()
        path.write_text(json.dumps(document))
        call_command("import_event", str(path), "--slug", slug, *flags, stdout=io.StringIO(), stderr=warnings)
        self.warnings = warnings.getvalue()
        return Event.objects.get(slug=slug)


def archetypes(client, game="other", **query):
    reply = client.get(f"/api/v1/meta/{game}/archetypes", query).json()
    return {row["name"]: row for row in reply["items"]}


def deck_counts(client, game="other", **query):
    return {name: row["share"]["count"] for name, row in archetypes(client, game, **query).items()}
