"""Where an event stands, for the panel that tells staff what to do next."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.db.models import Count, Exists, F, Min, OuterRef, Q, QuerySet
from django.utils import timezone

from tournaments import rules
from tournaments.events.access import Viewer
from tournaments.events.models import Case, Entry, Event, Match, Member, Round, Stage
from tournaments.events.presets import DRAFT, preset_of
from tournaments.events.queries.decks import next_change
from tournaments.events.queries.next_pairing import can_be_paired
from tournaments.events.queries.outdated import OutdatedSeeds, draft_warnings, outdated_seeds
from tournaments.events.queries.standings import cut_is_finished
from tournaments.events.times import next_deadline

USUAL_CUT = 8


@dataclass(frozen=True)
class Progress:
    event: Event
    latest: Round | None
    stage: Stage
    players: int
    planned_rounds: int
    cut_size: int
    suggested: rules.Suggestion  # for those who are playing now
    open_tables: int
    reported_tables: int
    disputed_tables: int
    overdue_tables: int
    overdue_round: Round | None  # the first that has one
    extended_tables: int  # of the open ones, those that the next round need not wait for
    deadline: datetime | None  # of the latest round, or the one that a draft would get if published now
    new_decks: int  # players who have handed in a deck for the next round or the cut

    @property
    def next_number(self) -> int:
        return self.latest.number + 1 if self.latest else 1

    @property
    def cut_is_to_come(self) -> bool:
        return not self.stage.is_cut or not self.stage.rounds.published().exists()

    @property
    def cut_on_offer(self) -> int:
        """The size nearest to the plan that those still in can fill; 0 if they are too few for any cut."""
        wanted = self.cut_size or (USUAL_CUT if self.latest else self.players)
        least, most = (3, min(4, self.players)) if self.event.mode == Event.Mode.PODS else (2, self.players)
        return min(max(wanted, least), most) if most >= least else 0

    @cached_property
    def step(self) -> str:
        """The one thing to do next, which can be done: publish, results, players, pair, cut or finish."""
        if self.latest and not self.latest.published:
            return "publish"
        if self.open_tables > self.extended_tables:
            return "results"
        if self.stage.is_cut:
            return "finish" if cut_is_finished(self.stage) else "pair"
        planned = self.next_number <= self.planned_rounds
        if planned and can_be_paired(Round(event=self.event, stage=self.stage, number=self.next_number)):
            return "pair"
        if self.open_tables:
            return "results"
        if not self.latest:
            return "cut" if self.cut_on_offer and not planned else "players"
        return "cut" if self.cut_size and self.cut_on_offer else "finish"

    @cached_property
    def unseated(self) -> int:
        """How many have yet to be given a seat to draft or build at."""
        if self.latest or not self.event.is_limited:
            return 0
        return self.event.entries.filter(status=Entry.Status.ACTIVE, pod=None).count()

    @cached_property
    def outdated_seeds(self) -> OutdatedSeeds | None:
        return outdated_seeds(self.stage) if self.stage.is_cut else None

    @cached_property
    def warnings(self) -> list[str]:
        """What was worked out earlier and no longer fits, apart from the cut's seeds."""
        found = draft_warnings(self.latest) if self.latest and not self.latest.published else []
        outgrown = "planned_rounds" in self.event.set_by_attendance and self.suggested.rounds > self.planned_rounds
        if outgrown and not self.stage.is_cut:
            found.append(
                f"The field has grown to {self.players}, which calls for {self.suggested.rounds} rounds. "
                f"The plan is still {self.planned_rounds}, until it is changed in the settings."
            )
        return found


def suggestion(event: Event, stage: Stage) -> rules.Suggestion:
    byes = list(event.entries.filter(status=Entry.Status.ACTIVE).values_list("awarded_byes", flat=True))
    schedule = DRAFT if event.limited == Event.Limited.DRAFT else preset_of(event).schedule
    found = schedule.suggest(byes, meetings=1 + (stage.kind == Stage.Kind.SINGLE_SIDED))
    return found._replace(rounds=len(byes) - 1 + len(byes) % 2) if stage.kind == Stage.Kind.ROUND_ROBIN else found


def usual_deadline(event: Event) -> datetime | None:
    """Of a round published now; None if the event's rounds are played on a clock."""
    if not event.round_days:
        return None
    return next_deadline(timezone.now(), event.time_zone, event.round_days, event.deadline_time, event.deadline_weekday)


def extended_matches(stage: Stage, next_round: int) -> QuerySet[Match]:
    """Those with time left on an extension, which a round is paired without. A cut or a day two needs every result."""
    if stage.is_cut or stage.day_one_rounds == next_round - 1:
        return Match.objects.none()
    extended = Match.objects.filter(Q(deadline__gt=F("round__deadline")), deadline__gt=timezone.now())
    return extended.filter(round__stage=stage).exclude(status=Match.Status.CONFIRMED)


def undisputed_reports(event: Event) -> QuerySet[Match]:
    """A table that is waiting for a judge, for whatever reason, is not among them."""
    waiting = Case.objects.filter(match=OuterRef("pk"), closed=None)
    return Match.objects.filter(~Exists(waiting), round__event=event, status=Match.Status.REPORTED)


def _new_decks(event: Event) -> int:
    if event.deck_changes == Event.DeckChanges.NEVER or event.status != Event.Status.RUNNING:
        return 0
    members = Member.objects.filter(entry__event=event, entry__status=Entry.Status.ACTIVE)
    return members.filter(registrations__from_round=next_change(event)).distinct().count()


def progress_of(viewer: Viewer) -> Progress | None:
    event = viewer.event
    if not viewer.actor.is_staff or event.status == Event.Status.FINISHED:
        return None
    status, now, latest = Match.Status, timezone.now(), event.rounds.last()
    overdue = Q(round__published__isnull=False, round__deadline__lte=now) & (Q(deadline=None) | Q(deadline__lte=now))
    tables = Match.objects.filter(round__event=event).aggregate(
        open_tables=Count("pk", ~Q(status=status.CONFIRMED)),
        disputed_tables=Count("pk", Q(status=status.DISPUTED)),
        overdue_tables=Count("pk", overdue & ~Q(status=status.CONFIRMED)),
        overdue_round=Min("round", filter=overdue & ~Q(status=status.CONFIRMED)),
        extensions=Count("deadline"),
    )
    stages = list(event.stages.all())
    suggested, planned = suggestion(event, stages[0]), stages[0].planned_rounds
    extended = extended_matches(stages[-1], latest.number + 1).count() if tables.pop("extensions") and latest else 0
    overdue_round = tables.pop("overdue_round")
    return Progress(
        overdue_round=overdue_round and event.rounds.get(pk=overdue_round),
        extended_tables=extended,
        event=event,
        suggested=suggested,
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
