from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from analytics.tasks import count_event
from topcut.management.commands._event_file import load_decks, load_event
from tournaments.cards.games import OTHER
from tournaments.commands import TopcutCommand, open_site
from tournaments.events.access import SYSTEM
from tournaments.events.services.imports import import_event
from tournaments.events.services.writing import Refused


class Command(TopcutCommand):
    help = "Make a public event from a results table or NRTM JSON file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="a results table (CSV, TSV, xlsx) or NRTM JSON")
        parser.add_argument("--slug", required=True, help="the event's address: /events/SLUG/")
        parser.add_argument("--decks", metavar="FILE", type=Path, help="the players' decklists, as JSON")
        parser.add_argument("--game", default=OTHER, help=f"the game that was played (default: {OTHER})")
        parser.add_argument("--name", help="the event's name (default: the one in the file, or else the slug)")

    def handle(self, *, file: Path, slug: str, decks: Path | None, game: str, name: str | None, **options: Any) -> None:
        recorded = load_event(file, self.stderr)
        lists = load_decks(decks, recorded, self.stderr) if decks else {}
        # A results table has no title but its file's name, which is as often as not "results".
        recorded = replace(recorded, name=name or (slug if recorded.layout == "results" else recorded.name))
        open_site()
        try:
            event = import_event(actor=SYSTEM, recorded=recorded, slug=slug, game=game, decks=lists)
        except Refused as refusal:
            raise CommandError(str(refusal)) from None
        count_event(event.pk)
        self.stdout.write(
            f"Imported {len(recorded.players)} players, {len(recorded.rounds)} rounds and {len(lists)} decklists "
            f"to {event.get_absolute_url()}"
        )
