import datetime
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.db import transaction
from django.utils.text import slugify

from analytics.tasks import count_event
from topcut.management.base import TopcutCommand, UnreadableInput, open_site
from topcut.management.event_files import FILE_HELP, WARNINGS_SHOWN, add_encoding, load_files, warn
from tournaments.errors import Refused, Unconfirmed
from tournaments.events.access import SYSTEM
from tournaments.events.importing import imports
from tournaments.events.importing.additions import ADDITIONS
from tournaments.events.importing.convert import source_of
from tournaments.events.importing.decklists import fetch_linked
from tournaments.events.importing.plans import plan_import
from tournaments.events.models import Event, Upload
from tournaments.events.services.logs.log_uploads import check_upload
from tournaments.files import File, Found, RecordedEvent, UnreadableFile
from tournaments.files.names import some_of
from tournaments.files.uploads import read_upload
from tournaments.seasons.models import Regular, Season
from tournaments.seasons.previews import matches_made
from tournaments.seasons.services import seasons

SECONDS_FOR_LINKS = 120


def _day(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a day, such as 2027-01-31") from None


class Command(TopcutCommand):
    help = "Make an event from its files, or update one made so. With no FILE, add to the event at --slug."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            metavar="FILE",
            nargs="*",
            type=Path,
            help=f"{FILE_HELP}, and its decks and logs; or a folder or zip",
        )
        parser.add_argument(
            "--slug", required=True, help="the address, /events/SLUG/; for many events, how each starts"
        )
        parser.add_argument("--decks", metavar="FILE", type=Path, help="decklists: JSON, a table, or a folder or zip")
        parser.add_argument("--roster", metavar="FILE", type=Path, help="players to add: a table or a list of names")
        parser.add_argument("--logs", metavar="FILE", type=Path, help="a log, or a folder or zip of them")
        parser.add_argument("--season", metavar="SLUG", help="add the event to this season, which is made if need be")
        parser.add_argument(
            "--game",
            default="",
            help="the game's key, such as magic (default: the file's if it has an engine, or else other)",
        )
        parser.add_argument("--name", default="", help="the event's name (default: the file's, or else the slug)")
        parser.add_argument(
            "--format", default="", metavar="NAME", help="default: the file's, or else the game's usual"
        )
        parser.add_argument("--date", metavar="DAY", type=_day, help="YYYY-MM-DD (default: the file's, or else today)")
        parser.add_argument(
            "--visibility", choices=Event.Visibility.values, help="default: an archive's, or else public"
        )
        parser.add_argument("--unfinished", action="store_true", help="the event goes on after the file's last round")
        parser.add_argument("--replace", action="store_true", help="update the event even if that loses results")
        parser.add_argument("--preview", action="store_true", help="say what was understood, and store nothing")
        add_encoding(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        self.options, self.rosters = options, list[File]()
        added = {kind: load_files([options[kind]]) for kind in ADDITIONS if options[kind]}
        if not (options["file"] or added or options["season"]):
            raise UnreadableInput(
                "Give the event's FILE, or --roster, --decks, --logs or --season for an event that is here."
            )
        found = self._events(added) if options["file"] else []
        if len(found) > 1 and (added or options["name"]):
            raise UnreadableInput(
                f"There are {len(found)} events, and --decks, --roster, --logs and --name are for one."
            )
        if not found and any(options[name] for name in ("format", "date", "visibility")):
            raise UnreadableInput("--format, --date and --visibility go with the event's FILE.")
        if len(found) <= 1:
            self._import(found[0] if found else None, options["slug"], added)
            return
        status = 0
        for each in found:
            try:
                self._import(each, self._slug_for(each), {})
            except CommandError as error:
                self.stderr.write(str(error) if error.returncode == 2 else f"{each.name}: {error}")
                status = max(status, error.returncode)
        if status:
            raise CommandError("Some events were not imported.", returncode=status)

    def _events(self, added: dict[str, list[File]]) -> list[Found]:
        """The events among the FILEs. If there is one, the decks, rosters and logs among them are of that one."""
        try:
            upload = read_upload(load_files(self.options["file"]), self.options["encoding"])
        except UnreadableFile as error:
            raise UnreadableInput(f"{self.options['file'][0]}: {error}") from None
        if not upload.events:
            refusal = upload.refusal_of(upload.other_files[0])
            raise UnreadableInput(f"{refusal.name}: {refusal.event} For that, use --decks, --roster or --logs.")
        if len(upload.events) > 1:
            self._warn(
                [
                    f"{file.name} holds no matches, and is left out since there are several events."
                    for file in upload.other_files
                ]
            )
        else:
            self.rosters = upload.rosters
            for kind, files in (("decks", upload.decks), ("logs", upload.logs)):
                if files:
                    added[kind] = added.get(kind, []) + files
        return upload.events

    def _slug_for(self, found: Found) -> str:
        """The same whenever the same event comes again."""
        event = found.event
        if isinstance(event, UnreadableFile):
            return ""
        name, source = (
            (event.name, source_of(event))
            if isinstance(event, RecordedEvent)
            else (str(event.settings.get("name")), event.source)
        )
        return f"{self.options['slug']}-{slugify(name)}"[:70].strip("-_") + f"-{slugify(source)[-6:]}"

    def _import(self, found: Found | None, slug: str, added: dict[str, list[File]]) -> None:
        if found and isinstance(found.event, UnreadableFile):
            raise UnreadableInput(f"{found.name}: {found.event}")
        open_site()
        self.linked = fetch_linked(added.get("decks", []), SECONDS_FOR_LINKS, self.options["encoding"])
        told, season, preview = [], None, self.options["preview"]
        try:
            with transaction.atomic():
                newest = Regular.objects.values_list("pk", flat=True).last() or 0
                if found:
                    event, summary = self._store(found, slug, added.pop("decks", []))
                    told.append(summary)
                elif (existing := Event.objects.filter(slug=slug).first()) is None:
                    raise Refused(f"There is no event at /events/{slug}/ to add to.")
                else:
                    event = existing
                for kind, files in added.items():
                    told.append(self._add(kind, event, files))
                if self.options["season"] is not None:
                    season = self._add_to_season(event)
                known, new, respelt = matches_made(event, newest)
                transaction.set_rollback(preview)
        except Unconfirmed as doubts:
            raise CommandError(f"{doubts} Nothing was changed. Choose another slug, or add --replace.") from None
        except Refused as refusal:
            raise CommandError(str(refusal)) from None
        if not preview:
            waiting = Upload.objects.filter(match__round__event=event, finding=Upload.Finding.WAITING)
            for upload_id in waiting.order_by("pk").values_list("pk", flat=True):
                check_upload(upload_id)
            count_event(event.pk)
        if told:
            verb = "Would import" if preview else "Imported"
            self.stdout.write(f"{verb} {'; '.join(told)} to {event.get_absolute_url()}")
        if known and (preview or respelt):
            self.stdout.write(f"It has {known} regular{'s' * (known > 1)} and {new} new to the list.")
            for name, regular in respelt:
                self.stdout.write(f"  {name} is taken for {regular}.")
        if season:
            self.stdout.write(f"{'It would be' if preview else 'It is'} in the season at {season.get_absolute_url()}")

    def _add_to_season(self, event: Event) -> Season:
        season = seasons.season_at(self.options["season"])
        seasons.add_event(user=None, season=season, event=event)
        twins = [one for one, other in seasons.twins_in(season) if other == event]
        self._warn([f"the season seems to have this event already, as {x.slug}. Both count." for x in twins])
        if event.visibility != Event.Visibility.PUBLIC:
            self._warn([f"the event is {event.visibility}, so the season's table leaves it out."])
        return season

    def _store(self, found: Found, slug: str, decks: list[File]) -> tuple[Event, str]:
        assert not isinstance(found.event, UnreadableFile)
        options, earlier = self.options, imports.earlier_import(None, "", slug)
        # A results table has no title but its file's name, which is as often as not "results".
        untitled = isinstance(found.event, RecordedEvent) and found.event.layout == "results"
        try:
            plan = plan_import(
                found.event,
                game=options["game"] or (earlier.game if earlier else ""),
                name=options["name"] or (slug if untitled and slug == options["slug"] and not earlier else ""),
                format=options["format"],
                date=_day(date) if isinstance(date := options["date"], str) else date,
                visibility=options["visibility"] or "",
                unfinished=options["unfinished"] or None,
                rosters=self.rosters,
                linked=self.linked,
                decks=decks,
                encoding=options["encoding"],
            )
        except UnreadableFile as error:
            raise UnreadableInput(f"{options['decks'] or found.name}: {error}") from None
        self._warn(plan.remarks)
        if earlier:
            self._warn(imports.compare(plan, earlier).corrections)
        if options["preview"] and plan.assumes_today and not earlier:
            self._warn(["the file has no date, so today's is assumed. Give another with --date."])
        if options["preview"] and plan.dropped:
            self._warn([f"these will be listed as dropped: {some_of(plan.dropped, len(plan.dropped))}."])
        return imports.import_event(user=None, plan=plan, slug=slug, confirmed=options["replace"]), plan.summary

    def _add(self, kind: str, event: Event, files: list[File]) -> str:
        try:
            encoding = {"encoding": self.options["encoding"]}
            chosen = {"roster": encoding, "decks": encoding | {"linked": self.linked}}.get(kind, {})
            addition = ADDITIONS[kind](actor=SYSTEM, event=event, files=files, store=True, **chosen)
        except UnreadableFile as error:
            raise UnreadableInput(f"{self.options[kind] or files[0].name}: {error}") from None
        questions = [f"Is {other} the same player as {one}? They are kept apart." for one, other in addition.questions]
        self._warn([*questions, *addition.remarks])
        return addition.summary

    def _warn(self, remarks: list[Any]) -> None:
        warn(remarks, self.stderr, len(remarks) if self.options["preview"] else WARNINGS_SHOWN)
