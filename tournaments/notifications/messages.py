"""What is said to a whole chat. It draws only on names, tables, deadlines and results, so it holds no secret."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.utils import timezone

from tournaments.events.models import Entry, Event, Match, Round
from tournaments.events.queries.matches.scoresheet import describe
from tournaments.events.queries.matches.tables import Table, tables_of
from tournaments.events.queries.standings import final_places, swiss_standings
from tournaments.notifications.formatting import PlainText
from tournaments.notifications.models import Post
from tournaments.rules import Standing

Kind = Post.Kind


@dataclass(frozen=True)
class Message:
    style: PlainText
    kind: Kind
    title: str
    lines: list[str] = field(default_factory=list)
    round_id: int | None = None
    expires: datetime | None = None

    @property
    def parts(self) -> list[str]:
        return self.style.parts(f"{self.title} · {self.style.text(self.style.event.name)}", self.lines)


@dataclass(frozen=True)
class Ranking:
    """The standings after a round, or with no round, the final places."""

    after: Round | None
    rows: list[tuple[Entry, Standing[int]]]


def latest_round(event: Event) -> Round | None:
    return event.rounds.published().last()


def latest_complete_round(event: Event) -> Round | None:
    """Of the stage that has standings."""
    unconfirmed = Match.objects.filter(round__event=event).exclude(status=Match.Status.CONFIRMED)
    rounds = event.main_stage.rounds.published()
    return rounds.exclude(pk__in=unconfirmed.values("round")).last()


def tables_to_announce(round: Round) -> list[Table]:
    """With the byes, but not the losses of those who were absent."""
    return [table for table in tables_of(round) if table.match.table or table.lines[0].wins]


def unplayed(tables: Sequence[Table]) -> list[Table]:
    return [table for table in tables if table.match.status == Match.Status.OPEN]


def reminder_time(published: datetime, due: datetime, hours: int) -> datetime:
    """In a short round a reminder would come on the heels of the pairings, so it waits for half time."""
    return due - min(timedelta(hours=hours), (due - published) / 2)


def ranking(event: Event, after: Round | None) -> Ranking:
    entries = event.entries.in_bulk()
    swiss = swiss_standings(event, entries.values(), after.number if after else None)
    rows = {row.player: row for row in swiss.rows}
    order = list(rows) if after else [place.entry_id for place in final_places(event, swiss)]
    return Ranking(after, [(entries[each], rows[each]) for each in order if each in rows])


def pairings(style: PlainText, round: Round, tables: Sequence[Table], *, changed: bool = False) -> Message:
    lines = [f"Play by {style.time(round.deadline)}."] if round.deadline else []
    lines += [_seating(style, table, round.deadline) for table in tables]
    title = f"{round}: changed tables" if changed else f"{round} pairings"
    return Message(style, Kind.PAIRINGS, title, lines + _link(style, "Your match", "me"), round.pk)


def reminder(style: PlainText, round: Round, tables: Sequence[Table]) -> Message:
    dues = [table.match.due for table in tables if table.match.due]
    due = min(dues, default=None)
    count = f"{len(tables)} match has" if len(tables) == 1 else f"{len(tables)} matches have"
    urge = "The deadline was" if due and due < timezone.now() else "Play by"
    lines = [f"{count} no result yet." + (f" {urge} {style.time(due)}." if due else "")]
    lines += [_seating(style, table, due) for table in tables] + _link(style, "Report your result", "me")
    return Message(style, Kind.REMINDER, f"{round} reminder", lines, round.pk, max(dues, default=None))


def standings(style: PlainText, ranked: Ranking, *, updated: bool = False) -> Message:
    lines = [
        f"{place}) {style.text(entry.name)}: {row.points} point{'s' * (row.points != 1)}, "
        f"{row.wins}–{row.losses}–{row.draws}" + ", disqualified" * (entry.status == Entry.Status.DISQUALIFIED)
        for place, (entry, row) in enumerate(ranked.rows, 1)
    ]
    if ranked.after is None and style.event.cut is not None:
        lines.insert(0, "The cut decides the first places. Points and records are from the rounds before it.")
    title = f"Standings after round {ranked.after.number}" if ranked.after else "Final standings"
    lines += _link(style, "Tiebreakers", "event")
    round_id = ranked.after.pk if ranked.after else None
    return Message(style, Kind.STANDINGS, title + ", updated" * updated, lines, round_id)


def champion(style: PlainText, ranked: Ranking) -> Message:
    line = f"The last standings are final, and the champion is {style.strong(style.text(ranked.rows[0][0].name))}."
    return Message(style, Kind.STANDINGS, "The event is over", [line])


def new_deadline(style: PlainText, round: Round) -> Message:
    if round.deadline is None:
        return Message(style, Kind.OTHER, f"{round} no longer has a deadline", round_id=round.pk)
    return Message(
        style, Kind.OTHER, f"{round} has a new deadline", [f"Play by {style.time(round.deadline)}."], round.pk
    )


def taken_back(style: PlainText, number: int) -> Message:
    return Message(style, Kind.OTHER, f"Round {number} was taken back", ["Its pairings no longer hold."])


def test_message(style: PlainText) -> Message:
    return Message(style, Kind.OTHER, "Test message", ["Topcut can post in this channel."])


def current(style: PlainText) -> dict[str, Message]:
    """By kind, the three messages as they would be now. One with nothing to say is left out."""
    event, found = style.event, []
    if (round := latest_round(event)) is None:
        return {}
    tables = tables_to_announce(round)
    found.append(pairings(style, round, tables))
    if waiting := unplayed(tables):
        found.append(reminder(style, round, waiting))
    if event.status == Event.Status.FINISHED:
        found.append(standings(style, ranking(event, None)))
    elif complete := latest_complete_round(event):
        found.append(standings(style, ranking(event, complete)))
    return {message.kind: message for message in found}


def _seating(style: PlainText, table: Table, usual_due: datetime | None) -> str:
    names = [
        style.text(line.entry.name) + (f" ({style.text(line.side.capitalize())})" if line.side else "")
        for line in table.lines
    ]
    if table.match.table is None:
        return f"{describe(table.lines)}: {names[0]}"
    due = table.match.due
    extended = f", by {style.time(due)}" if due and due != usual_due else ""
    return f"Table {table.match.table}: {' vs '.join(names)}{extended}"


def _link(style: PlainText, label: str, page: str) -> list[str]:
    return [f"{label}: {style.link(page)}"] if style.origin else []
