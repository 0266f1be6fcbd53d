import datetime
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from analytics.tasks import count_event
from topcut.management.base import TopcutCommand, open_site
from tournaments.errors import Refused
from tournaments.events.access import SYSTEM
from tournaments.events.models import Event
from tournaments.events.services.setup.corrections import correct_events


class Command(TopcutCommand):
    help = "Put events under another game, format or date."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slugs", metavar="SLUG", nargs="+", help="an event; week-* means all that start with week-")
        parser.add_argument("--game", default="", metavar="KEY", help="a game with no engine")
        parser.add_argument("--format", default="", metavar="NAME", help="one of that game's formats")
        parser.add_argument("--date", metavar="DAY", type=datetime.date.fromisoformat, help="YYYY-MM-DD")

    def handle(self, *, slugs: list[str], game: str, format: str, date: datetime.date | None, **options: Any) -> None:
        open_site()
        events: dict[int, Event] = {}
        for slug in slugs:
            lookup = {"slug__startswith": slug[:-1]} if slug.endswith("*") else {"slug": slug}
            if not (found := Event.objects.filter(**lookup).in_bulk()):
                raise CommandError(f"There is no event at /events/{slug}/. Nothing was changed.")
            events |= found
        try:
            chosen = [(SYSTEM, event) for event in events.values()]
            changed = correct_events(events=chosen, game=game, format=format, date=date)
        except Refused as refusal:
            raise CommandError(f"{refusal} Nothing was changed.") from None
        for event_id in events:
            count_event(event_id)
        self.stdout.write(f"Corrected {changed} event{'s' * (changed != 1)}.")
