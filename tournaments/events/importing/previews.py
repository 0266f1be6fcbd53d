"""What an upload of events would do, file by file."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from tournaments.accounts.models import User
from tournaments.errors import Refused
from tournaments.events.exporting.archive_standings import Ranking
from tournaments.events.exporting.fields import BY_ID, source_from
from tournaments.events.importing import imports
from tournaments.events.importing.convert import game_told_by, source_of
from tournaments.events.models import Event
from tournaments.files import File, Found, RecordedEvent, UnreadableFile, read_events

LEADERS_SHOWN = 8


@dataclass
class Preview:
    file: str
    plan: imports.Plan | None = None
    faults: list[str] = field(default_factory=list)
    questions: list[tuple[str, str, str, bool]] = field(default_factory=list)  # a key, two names, and the answer
    earlier: Event | None = None
    doubts: list[str] = field(default_factory=list)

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
    game: str = ""
    name: str = ""
    encoding: str = ""
    unfinished: bool = False
    as_new: bool = False
    same: Collection[str] = ()  # the keys of the questions answered with yes


def previews_of(user: User, files: Sequence[File], decks: Sequence[File], choices: Choices) -> list[Preview]:
    """Raises `UnreadableFile` only if the upload as a whole is past a limit."""
    found = read_events(files, choices.encoding)
    previews, sources = [], dict[str, str]()
    for number, each in enumerate(found):
        previews.append(preview := Preview(each.name))
        try:
            plan = _plan(user, each, f"{number}-", decks if len(found) == 1 else (), choices, len(found), preview)
            # A small league may pair round 1 alike in two weeks.
            if plan.event.source in sources and not plan.event.source.startswith(BY_ID):
                plan.event.source = plan.archive.source = source_from(plan.event.source + each.name, "")
            if plan.event.source in sources:
                raise Refused(f"This is the same event as in {sources[plan.event.source]}.")
            sources[plan.event.source] = each.name
            preview.earlier = imports.earlier_import(user, plan.event.source)
            if preview.earlier and not choices.as_new:
                preview.doubts = imports.compare(plan, preview.earlier).doubts
            preview.plan = plan
        except UnreadableFile as error:
            preview.faults = [str(fault) for fault in error.faults]
        except Refused as refusal:
            preview.faults = list(refusal.args)
    return previews


def _plan(
    user: User, found: Found, prefix: str, decks: Sequence[File], choices: Choices, among: int, preview: Preview
) -> imports.Plan:
    event, game = found.event, choices.game
    if isinstance(event, UnreadableFile):
        raise event
    if isinstance(event, RecordedEvent):
        keys = (f"{prefix}{number}" for number in range(len(event.alike_names)))
        preview.questions = [
            (key, *pair, key in choices.same) for key, pair in zip(keys, event.alike_names, strict=True)
        ]
        earlier = None if choices.as_new else imports.earlier_import(user, source_of(event))
        game = game or game_told_by(event) or (earlier.game if earlier else "")
    same = [(one, other) for _, one, other, answer in preview.questions if answer]
    name = choices.name if among == 1 else ""
    return imports.plan_import(
        event, game=game, name=name, unfinished=choices.unfinished, decks=decks, same=same, encoding=choices.encoding
    )
