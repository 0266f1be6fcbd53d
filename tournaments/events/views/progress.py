"""Where an event stands, for the panel that tells staff what to do next."""

from dataclasses import dataclass

from django.db.models import Count, Q

from tournaments.events.models import Entry, Event, Match, Round, Stage
from tournaments.events.services.desk import undisputed_reports
from tournaments.events.services.rounds import suggestion
from tournaments.events.standings import cut_is_finished
from tournaments.events.views.visit import Visit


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

    @property
    def next_number(self) -> int:
        return self.latest.number + 1 if self.latest else 1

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


def progress_of(visit: Visit) -> Progress | None:
    event = visit.event
    if not visit.actor.is_staff or event.status == Event.Status.FINISHED:
        return None
    status = Match.Status
    tables = Match.objects.filter(round__event=event).aggregate(
        open_tables=Count("pk", ~Q(status=status.CONFIRMED)),
        disputed_tables=Count("pk", Q(status=status.DISPUTED)),
    )
    stages = list(event.stages.all())
    suggested, planned = suggestion(event, stages[0]), stages[0].planned_rounds
    return Progress(
        latest=event.rounds.last(),
        stage=stages[-1],
        players=event.entries.filter(status=Entry.Status.ACTIVE).count(),
        planned_rounds=suggested.rounds if planned is None else planned,
        cut_size=suggested.cut if event.cut_size is None else event.cut_size,
        reported_tables=undisputed_reports(event).count(),
        **tables,
    )
