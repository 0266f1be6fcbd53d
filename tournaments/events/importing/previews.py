"""What an upload of events would do, file by file, and then doing it. None of this needs a request."""

import datetime
from collections.abc import Collection
from dataclasses import dataclass, field

from tournaments.accounts.models import User
from tournaments.errors import Refused
from tournaments.events.access import Actor
from tournaments.events.exporting.archive_standings import Ranking
from tournaments.events.exporting.fields import BY_ID, source_from
from tournaments.events.importing import imports
from tournaments.events.importing.additions import add_logs
from tournaments.events.importing.convert import game_told_by, source_of
from tournaments.events.importing.decklists import Linked
from tournaments.events.importing.plans import Plan, plan_import
from tournaments.events.importing.players import last_round_is_short
from tournaments.events.models import Event, Staff
from tournaments.files import Found, RecordedEvent, UnreadableFile
from tournaments.files.uploads import Upload
from tournaments.jobs import progress

LEADERS_SHOWN = 8


@dataclass
class Preview:
    file: str
    plan: Plan | None = None
    faults: list[str] = field(default_factory=list)
    questions: list[tuple[str, str, str, bool]] = field(default_factory=list)  # a key, two names, and the answer
    earlier: Event | None = None
    updates: bool = False  # the earlier event
    doubts: list[str] = field(default_factory=list)  # what an update would change or lose, which needs a yes

    @property
    def outcome(self) -> Event:
        """Unsaved, with the settings that the event will have. An update keeps those that the user did not choose."""
        assert self.plan
        if not (self.updates and self.earlier):
            return self.plan.event
        shown = ("name", "game", "format", "date", "visibility", "open_lists")
        settings = {key: getattr(self.plan.event if key in self.plan.chosen else self.earlier, key) for key in shown}
        return Event(status=self.plan.event.status, **settings)

    @property
    def when_lists_open(self) -> str:
        event = self.outcome
        public = event.visibility == Event.Visibility.PUBLIC
        if event.lists_are_open:
            return f"Decklists will be open at once, to {'everyone' if public else 'whoever can see the event'}."
        if event.open_lists == Event.OpenLists.START:
            return "Decklists stay closed until round 1 starts."
        if event.open_lists == Event.OpenLists.NEVER:
            return "Decklists stay closed."
        in_cut = " Those of the cut's players open when it starts." * (event.open_lists == Event.OpenLists.CUT)
        until = "until you end the event, and then open to everyone" if public else "unless the event is made public"
        return f"Decklists stay closed {until}.{in_cut}"

    @property
    def open_matches(self) -> int:
        return sum(match.status != "confirmed" for match in self.plan.archive.matches) if self.plan else 0

    @property
    def leaders(self) -> list[tuple[int, str, int, str]]:
        """The top of the standings, by which an organizer can tell at a glance that the file was read right."""
        if self.plan is None:
            return []
        ranking = Ranking(self.plan.archive)
        rows = sorted(ranking.rows, key=lambda row: ranking.places[row.player])[:LEADERS_SHOWN]
        names = [entry.name for entry in self.plan.archive.entries]
        return [(n, names[x.player], x.points, f"{x.wins}–{x.losses}–{x.draws}") for n, x in enumerate(rows, 1)]

    @property
    def remarks(self) -> list[str]:
        """But for those that are asked as questions."""
        asked = tuple(f"is {other} the same player as {one}?" for _, one, other, _ in self.questions)
        return [str(each) for each in self.plan.remarks if not each.text.startswith(asked)] if self.plan else []


@dataclass(frozen=True)
class Choices:
    """Whatever is left empty is as each file says."""

    game: str = ""
    name: str = ""
    format: str = ""
    date: datetime.date | None = None
    visibility: str = ""
    unfinished: bool | None = None
    encoding: str = ""
    as_new: bool = False
    same: Collection[str] = ()  # the keys of the questions answered with yes


@dataclass
class ImportOutcome:
    events: list[Event] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)  # of the files that were refused or left out


def previews_of(user: User, upload: Upload, linked: Linked, choices: Choices) -> list[Preview]:
    """The upload's decks and rosters go with its event, if it has only one."""
    previews, sources = [], dict[str, str]()
    for number, each in enumerate(progress.each(upload.events, "Checking the events")):
        previews.append(preview := Preview(each.name))
        try:
            plan = _plan(user, each, f"{number}-", upload, linked, choices, preview)
            # A small league may pair round 1 alike in two weeks.
            if plan.event.source in sources and not plan.event.source.startswith(BY_ID):
                plan.event.source = plan.archive.source = source_from(plan.event.source + each.name, "")
            if plan.event.source in sources:
                raise Refused(f"This is the same event as in {sources[plan.event.source]}.")
            sources[plan.event.source] = each.name
            preview.earlier = imports.earlier_import(user, plan.event.source)
            if preview.earlier and not choices.as_new:
                found = imports.compare(plan, preview.earlier)
                preview.updates, preview.doubts = True, [*found.doubts, *found.corrections]
            preview.plan = plan
        except UnreadableFile as error:
            preview.faults = [str(fault) for fault in error.faults]
        except Refused as refusal:
            preview.faults = list(refusal.args)
    return previews


def _plan(
    user: User, found: Found, prefix: str, upload: Upload, linked: Linked, choices: Choices, preview: Preview
) -> Plan:
    event, game, unfinished, alone = found.event, choices.game, choices.unfinished, upload.has_one_event
    if isinstance(event, UnreadableFile):
        raise event
    if isinstance(event, RecordedEvent):
        keys = (f"{prefix}{number}" for number in range(len(event.alike_names)))
        preview.questions = [
            (key, *pair, key in choices.same) for key, pair in zip(keys, event.alike_names, strict=True)
        ]
        earlier = None if choices.as_new else imports.earlier_import(user, source_of(event))
        game = game or game_told_by(event) or (earlier.game if earlier else "")
        ended_here = earlier is not None and earlier.status == Event.Status.FINISHED
        if unfinished is None and alone and not ended_here and _seems_under_way(event, has_decks=bool(upload.decks)):
            unfinished = True
    return plan_import(
        event,
        game=game,
        name=choices.name if alone else "",
        format=choices.format,
        date=choices.date,
        visibility=choices.visibility,
        unfinished=unfinished,
        same=[(one, other) for _, one, other, answer in preview.questions if answer],
        decks=upload.decks if alone else (),
        rosters=upload.rosters if alone else (),
        linked=linked,
        encoding=choices.encoding,
    )


def _seems_under_way(event: RecordedEvent, *, has_decks: bool) -> bool:
    """A sheet is typed, and Aesop's Tables writes its file, one result at a time. Neither says when it is complete.

    Ending an event opens its lists, so with lists it is enough that the rounds are far too few to find a winner.
    """
    few_rounds = not event.cut_rounds and 2 ** (len(event.rounds) + 1) <= len(event.players)
    return event.layout in ("results", "nrtm") and (last_round_is_short(event) or (has_decks and few_rounds))


def import_previewed(user: User, upload: Upload, previews: list[Preview], asked: datetime.datetime) -> ImportOutcome:
    """Store each event that has a plan. The user said yes to the previews' doubts at the time `asked`."""
    imported = ImportOutcome()
    for done, preview in enumerate(previews):
        if preview.plan is None:
            continue
        # One that was made since then is this import's own, from before its worker was killed.
        as_new = bool(preview.earlier and preview.earlier.created < asked and not preview.updates)
        try:
            with progress.part("Importing the events", done, len(previews)):
                event = imports.import_event(
                    user=user, plan=preview.plan, as_new=as_new, confirmed=bool(preview.doubts)
                )
        except Refused as refusal:
            imported.faults.append(f"{preview.file} was not imported. {refusal}")
            continue
        except progress.Cancelled:
            if not imported.events:
                raise
            kept = f"{len(imported.events):,} of the {len(previews):,} events"
            raise progress.Cancelled(f"What was imported by then stays: {kept}, each one whole.") from None
        imported.events.append(event)
        if upload.logs and upload.has_one_event:
            with progress.past_cancelling():
                imported.faults += _add_logs(Actor(user, Staff.Role.ORGANIZER), event, upload)
    return imported


def _add_logs(actor: Actor, event: Event, upload: Upload) -> list[str]:
    try:
        placed = add_logs(actor=actor, event=event, files=upload.logs, store=False)
        if placed.lines and placed.held:
            add_logs(actor=actor, event=event, files=placed.held, store=True)
    except (Refused, UnreadableFile) as refusal:
        return [f"The logs were left out. {refusal}"]
    unclear = [
        f"{each.name} fits several games, so it was left out. Add it on the Files page." for each in placed.choices
    ]
    return [*map(str, placed.remarks), *unclear]
