"""Where an event stands, for the panel that tells staff what to do next."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, Q
from django.utils import timezone

from tournaments.events.models import Entry, Event, Match, Member, Round, Stage
from tournaments.events.queries.decks import next_change
from tournaments.events.queries.standings import cut_is_finished
from tournaments.events.services.results.desk import undisputed_reports
from tournaments.events.services.rounds.pairing import suggestion, usual_deadline
from tournaments.events.views.base import Visit


@dataclass(frozen=True)
class Progress:
    latest: Round | None
    stage: Stage
    players: int
    planned_rounds: int
    cut_size: int
    open_tables: int
    reported_tables: int
    disputed_tables: int
    overdue_tables: int
    deadline: datetime | None  # of the latest round, or the one that a draft would get if published now
    new_decks: int  # players who have handed in a deck for the next round or the cut

    @property
    def next_number(self) -> int:
        return self.latest.number + 1 if self.latest else 1

    @property
    def cut_is_to_come(self) -> bool:
        return not self.stage.is_cut or not self.stage.rounds.exclude(published=None).exists()

    @property
    def step(self) -> str:
        """The one thing to do next: publish, results, players, pair, cut or finish."""
        if self.latest and not self.latest.published:
            return "publish"
        if self.open_tables:
            return "results"
        if self.stage.is_cut:
            return "finish" if cut_is_finished(self.stage) else "pair"
        if not self.latest and self.players < 2:
            return "players"
        if self.next_number <= self.planned_rounds:
            return "pair"
        return "cut" if self.cut_size or not self.latest else "finish"


def _new_decks(event: Event) -> int:
    if event.deck_changes == Event.DeckChanges.NEVER or event.status != Event.Status.RUNNING:
        return 0
    members = Member.objects.filter(entry__event=event, entry__status=Entry.Status.ACTIVE)
    return members.filter(registrations__from_round=next_change(event)).distinct().count()


def progress_of(visit: Visit) -> Progress | None:
    event = visit.event
    if not visit.actor.is_staff or event.status == Event.Status.FINISHED:
        return None
    status, now, latest = Match.Status, timezone.now(), event.rounds.last()
    overdue = Q(round=latest, round__deadline__lte=now) & (Q(deadline=None) | Q(deadline__lte=now))
    tables = Match.objects.filter(round__event=event).aggregate(
        open_tables=Count("pk", ~Q(status=status.CONFIRMED)),
        disputed_tables=Count("pk", Q(status=status.DISPUTED)),
        overdue_tables=Count("pk", overdue & ~Q(status=status.CONFIRMED)),
    )
    stages = list(event.stages.all())
    suggested, planned = suggestion(event, stages[0]), stages[0].planned_rounds
    return Progress(
        latest=latest,
        deadline=(latest.deadline or (None if latest.published else usual_deadline(event))) if latest else None,
        new_decks=_new_decks(event),
        stage=stages[-1],
        players=event.entries.filter(status=Entry.Status.ACTIVE).count(),
        planned_rounds=suggested.rounds if planned is None else planned,
        cut_size=suggested.cut if event.cut_size is None else event.cut_size,
        reported_tables=undisputed_reports(event).count(),
        **tables,
    )
