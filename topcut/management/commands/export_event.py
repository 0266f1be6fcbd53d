import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from topcut.management.base import TopcutCommand, UnreadableInput, open_site
from topcut.management.terminal import progress_bar
from tournaments.events.access import SYSTEM, Actor
from tournaments.events.exporting.exports import FORMATS, export_event
from tournaments.events.exporting.spreadsheet_rows import TABLES
from tournaments.events.models import Event

SUFFIXES = {".xlsx": "xlsx", ".json": "nrtm", ".zip": "archive"}
TEXT_FORMATS = ("csv", "nrtm")


class Command(TopcutCommand):
    help = "Write an event's results in a form that imports again, or its standings, pairings or decklists."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="SLUG", help="the event's address: /events/SLUG/")
        parser.add_argument("--format", choices=FORMATS, help="default: as the name after --out ends, or else csv")
        parser.add_argument("--table", choices=list(TABLES), default="results", help="what a csv or xlsx holds")
        parser.add_argument("--out", metavar="FILE", type=Path, help="default: standard output")
        parser.add_argument("--public", action="store_true", help="only what any visitor to the site may see")

    def handle(self, *, slug: str, format: str | None, table: str, out: Path | None, public: bool, **_: Any) -> None:
        format = format or SUFFIXES.get(out.suffix.lower() if out else "", "csv")
        if out is None and format not in TEXT_FORMATS and self.stdout.isatty():
            raise CommandError(f"The format {format} is not text. Add --out FILE.")
        open_site()
        if (event := Event.objects.filter(slug=slug).first()) is None:
            raise CommandError(f"There is no event at /events/{slug}/.")
        with progress_bar():
            content = export_event(actor=Actor() if public else SYSTEM, event=event, format=format, table=table).content
        if out:
            try:
                out.write_bytes(content)
            except OSError as error:
                raise UnreadableInput(f"{out}: {error.strerror}.") from None
        elif stream := getattr(self.stdout, "buffer", None if format in TEXT_FORMATS else sys.stdout.buffer):
            # The mark that Excel needs would only trip up the next program in a pipe.
            stream.write(content.removeprefix(b"\xef\xbb\xbf"))
            stream.flush()
        else:
            self.stdout.write(content.decode("utf-8-sig"), ending="")
