"""Write this release's folder: a backup of the sample site, what it holds, and a log of each game."""

import json
import os
import tempfile
from importlib import metadata
from pathlib import Path
from unittest.mock import patch

import django
from django.core.management import call_command

import engine
from tests.releases import ARCHIVES


def main():
    folder = Path(__file__).parent / metadata.version("topcut")
    folder.mkdir(exist_ok=True)
    for game in engine.game_keys():
        (folder / f"{game}.jsonl").write_bytes(engine.simulate(game, seed=1, bot="greedy"))
    with tempfile.TemporaryDirectory() as data:
        for name in [name for name in os.environ if name.startswith(("TOPCUT_", "DATABASE_", "REDIS_", "EMAIL_"))]:
            del os.environ[name]
        os.environ.update(DJANGO_SETTINGS_MODULE="topcut.settings", TOPCUT_DATA=data, TOPCUT_HOSTS="testserver")
        Path(data, "secret-key").write_text("this-key-is-public-and-only-for-the-sample-site-in-the-tests\n")
        django.setup()
        from tests.releases.sample import fill_site
        from topcut.management.base import open_site

        open_site()
        with patch("tournaments.jobs._send", lambda task, args: task(*args)):
            contents = fill_site()
        for kind, path in ("swiss", *contents["standings"]), ("logs", contents["replays"][0]):
            call_command("export_event", path.split("/")[2], out=ARCHIVES / f"{folder.name}-{kind}.zip")
        call_command("backup", folder / "site.topcut")
    (folder / "contents.json").write_text(json.dumps(contents, indent=1) + "\n")


if __name__ == "__main__":
    main()
