import datetime
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.utils.text import slugify

from analytics.tasks import count_event
from topcut.management.base import TopcutCommand, UnreadableInput, open_site
from topcut.management.event_files import FILE_HELP, WARNINGS_SHOWN, add_encoding, load_files, warn
from topcut.management.terminal import progress_bar
from tournaments.errors import Refused, Unconfirmed
from tournaments.events.access import SYSTEM
from tournaments.events.importing import imports
from tournaments.events.importing.additions import ADDITIONS, Addition, plan_logs
from tournaments.events.importing.convert import source_of
from tournaments.events.importing.decklists import fetch_linked
from tournaments.events.importing.plans import Plan, plan_import
from tournaments.events.importing.previews import Preview
from tournaments.events.models import Event, Member, Upload
from tournaments.events.services.entries.roster import TOO_LATE
from tournaments.events.services.logs.log_uploads import check_upload
from tournaments.events.services.setup.scratch_events import discard_abandoned
from tournaments.files import File, Found, RecordedEvent, UnreadableFile
from tournaments.files.names import some_of
from tournaments.files.uploads import read_upload
from tournaments.jobs import progress
from tournaments.jobs.garbage import no_collecting
from tournaments.seasons.models import Regular, Season
from tournaments.seasons.previews import matches_made, matches_to_come
from tournaments.seasons.services import seasons

SECONDS_FOR_LINKS = 120


def _day(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a day, such as 2027-01-31") from None


def _event_at(slug: str) -> Event:
    if (event := Event.objects.filter(slug=slug).first()) is None:
        raise Refused(f"There is no event at /events/{slug}/ to add to.")
    return event


@dataclass
class ImportSummary:
    summaries: list[str] = field(default_factory=list)
    regulars: tuple[int, int, Sequence[tuple[str, str]]] = 0, 0, ()  # as `matches_made` gives them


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
        self.options, self.rosters, self.is_open = options, list[File](), False
        added = {kind: load_files([options[kind]]) for kind in ADDITIONS if options[kind]}
        if not (options["file"] or added or options["season"]):
            raise UnreadableInput(
                "Give the event's FILE, or --roster, --decks, --logs or --season for an event that is here."
            )
        with progress_bar(self), no_collecting():
            progress.report("Reading the files")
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

    @no_collecting()
    def _import(self, found: Found | None, slug: str, added: dict[str, list[File]]) -> None:
        if found and isinstance(found.event, UnreadableFile):
            raise UnreadableInput(f"{found.name}: {found.event}")
        if not self.is_open:
            open_site()
            self.is_open = True
        self.linked = fetch_linked(added.get("decks", []), SECONDS_FOR_LINKS, self.options["encoding"])
        preview = self.options["preview"]
        try:
            with progress_bar(self):
                told = self._preview(found, slug, added) if preview else self._store(found, slug, added)
        except Unconfirmed as doubts:
            raise CommandError(f"{doubts} Nothing was changed. Choose another slug, or add --replace.") from None
        except Refused as refusal:
            raise CommandError(str(refusal)) from None
        if told.summaries:
            verb = "Would import" if preview else "Imported"
            self.stdout.write(f"{verb} {'; '.join(told.summaries)} to {Event(slug=slug).get_absolute_url()}")
        known, new, respelt = told.regulars
        if known and (preview or respelt):
            self.stdout.write(f"It has {known} regular{'s' * (known > 1)} and {new} new to the list.")
            for name, regular in respelt:
                self.stdout.write(f"  {name} is taken for {regular}.")
        if season := self.options["season"]:
            address = Season(slug=season).get_absolute_url()
            self.stdout.write(f"{'It would be' if preview else 'It is'} in the season at {address}")

    def _preview(self, found: Found | None, slug: str, added: dict[str, list[File]]) -> ImportSummary:
        """It only reads."""
        told, season = ImportSummary(), self.options["season"]
        if found:
            plan = self._plan(found, slug, added, told)
            stored, _ = imports.check_import(user=None, plan=plan, slug=slug, confirmed=self.options["replace"])
            event = Preview("", plan, earlier=stored, updates=True).outcome
            people = [member.name for member in plan.archive.members]
            is_closed = plan.event.status == Event.Status.FINISHED or len(plan.stages) > 1
        else:
            event = stored = _event_at(slug)
            people = list(Member.objects.filter(entry__event=event).values_list("name", flat=True))
            is_closed = event.status == Event.Status.FINISHED or event.cut is not None
        for kind, files in added.items():
            if found:
                addition = self._add(kind, plan.event, files, told, store=False, planned=plan.archive)
            else:
                addition = self._add(kind, event, files, told, store=False)
            if addition.people and is_closed:
                raise Refused(TOO_LATE)
            people += addition.people
        if season is not None:
            seasons.check_slug(season)
            alike = Event.objects.filter(seasons__slug=season, source=plan.event.source if found else event.source)
            self._warn_of_season(event, alike.exclude(source="").exclude(slug=slug)[:1])
        if not (plan.event if found else event).simulated:
            told.regulars = matches_to_come(stored, season, people)
        return told

    def _store(self, found: Found | None, slug: str, added: dict[str, list[File]]) -> ImportSummary:
        told, season = ImportSummary(), self.options["season"]
        newest = Regular.objects.values_list("pk", flat=True).last() or 0
        if season is not None:
            seasons.check_slug(season)
        discard_abandoned()

        def add_the_rest(event: Event) -> None:
            for kind, files in added.items():
                self._add(kind, event, files, told, store=True)
            if season is not None:
                self._add_to_season(event)

        if found:
            plan, replace = self._plan(found, slug, added, told), self.options["replace"]
            event = imports.import_event(user=None, plan=plan, slug=slug, confirmed=replace, then=add_the_rest)
        else:
            event = _event_at(slug)
            # Each is stored wholly or not at all, so the others' faults must be found before the first is stored.
            if len(added) > 1:
                for kind, files in added.items():
                    self._addition(kind, event, files, store=False)
            add_the_rest(event)
        told.regulars = matches_made(event, newest)
        waiting = Upload.objects.filter(match__round__event=event, finding=Upload.Finding.WAITING)
        for upload_id in progress.each(waiting.order_by("pk").values_list("pk", flat=True), "Checking the logs"):
            check_upload(upload_id)
        progress.report("Counting")
        count_event(event.pk)
        return told

    def _add_to_season(self, event: Event) -> None:
        season = seasons.season_at(self.options["season"])
        seasons.add_event(user=None, season=season, event=event)
        self._warn_of_season(event, [one for one, other in seasons.twins_in(season) if other == event])

    def _warn_of_season(self, event: Event, twins: Iterable[Event]) -> None:
        self._warn([f"the season seems to have this event already, as {x.slug}. Both count." for x in twins])
        if event.visibility != Event.Visibility.PUBLIC:
            self._warn([f"the event is {event.visibility}, so the season's table leaves it out."])

    def _plan(self, found: Found, slug: str, added: dict[str, list[File]], told: ImportSummary) -> Plan:
        """The decks and logs among `added` become part of it."""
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
                decks=added.pop("decks", []),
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
        told.summaries.append(plan.summary)
        if logs := added.pop("logs", []):
            with self._reading("logs", logs):
                self._tell(plan_logs(plan, logs), told)
        return plan

    def _add(self, kind: str, event: Event, files: list[File], told: ImportSummary, **how: Any) -> Addition:
        self._tell(addition := self._addition(kind, event, files, **how), told)
        return addition

    def _addition(self, kind: str, event: Event, files: list[File], **how: Any) -> Addition:
        encoding = {"encoding": self.options["encoding"]}
        chosen = {"roster": encoding, "decks": encoding | {"linked": self.linked}, "logs": {"by_name": True}}[kind]
        with self._reading(kind, files):
            return ADDITIONS[kind](actor=SYSTEM, event=event, files=files, **chosen, **how)

    @contextmanager
    def _reading(self, kind: str, files: list[File]) -> Iterator[None]:
        try:
            yield
        except UnreadableFile as error:
            raise UnreadableInput(f"{self.options[kind] or files[0].name}: {error}") from None

    def _tell(self, addition: Addition, told: ImportSummary) -> None:
        questions = [f"Is {other} the same player as {one}? They are kept apart." for one, other in addition.questions]
        self._warn([*questions, *addition.remarks])
        told.summaries.append(addition.summary)

    def _warn(self, remarks: list[Any]) -> None:
        warn(remarks, self.stderr, len(remarks) if self.options["preview"] else WARNINGS_SHOWN)
