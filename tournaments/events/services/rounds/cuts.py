"""Making the cut, and getting it ready to start."""

from collections.abc import Sequence

from django.core.exceptions import PermissionDenied

from tournaments import rules
from tournaments.errors import Refused
from tournaments.events.access import Actor
from tournaments.events.models import Entry, Event, Stage
from tournaments.events.models.events import CUT_STAGE
from tournaments.events.presets import preset_of
from tournaments.events.queries.next_pairing import side_choosers
from tournaments.events.queries.settings import cut_kinds
from tournaments.events.queries.standings import swiss_standings
from tournaments.events.services.base import Write, listed, require_unchanged, writing
from tournaments.events.services.rounds.pairing import require_all_confirmed

Kind = Stage.Kind


def make_cut(
    *, actor: Actor, event: Event, size: int, kind: str, best_of: int | None = None, third_place: bool = False
) -> Stage:
    """Seed the best who are still in. With no round played, the seeds are random: a plain elimination event."""
    actor.require_runner()
    with writing(event, actor) as write:
        event = write.event
        if existing := event.cut:
            return existing
        if event.status == Event.Status.FINISHED:
            raise Refused("The event is over. Reopen it to play a cut.")
        require_all_confirmed(event)
        active = event.entries.filter(status=Entry.Status.ACTIVE)
        seeds = [row.player for row in swiss_standings(event, active).rows][:size]
        if len(seeds) < size:
            raise Refused(f"Only {len(seeds)} players are still in, which is too few for a top {size}.")
        if kind not in cut_kinds(event):
            raise Refused("This event cannot have that kind of cut.")
        if kind == Kind.FINAL_TABLE and size not in (3, 4):
            raise Refused("A final table seats 3 or 4 players.")
        if kind != Kind.FINAL_TABLE:
            try:
                rules.Cut(seeds, rules.CutKind(kind), {})
            except rules.CutError as error:
                raise Refused(str(error)) from error
        single_games = event.sides or kind == Kind.FINAL_TABLE
        stage = Stage.objects.create(
            event=event,
            number=CUT_STAGE,
            kind=kind,
            best_of=1 if single_games else best_of or event.main_stage.best_of,
            minutes=preset_of(event).cut_minutes,
            seeds=seeds,
            third_place=third_place,
        )
        Event.objects.filter(pk=event.pk).update(cut_size=size)
        write.audit("Cut to the top {}: {}.", size, _entries(seeds), statistics=False)
    return stage


def reseed_cut(*, actor: Actor, event: Event, seeds: Sequence[int], based_on: str | None = None) -> None:
    """Replace players or change their seeds. Everyone in the cut always has a seed."""
    actor.require_runner()
    with writing(event, actor) as write:
        stage = _unstarted(write)
        if list(seeds) == stage.seeds:
            return
        require_unchanged(based_on, {"seeds": stage.seeds})
        known = event.entries.filter(pk__in=seeds, status=Entry.Status.ACTIVE).count()
        if known != len(seeds) or len(seeds) != len(stage.seeds):
            raise Refused(f"Choose {len(stage.seeds)} different players who are still in the event.")
        write.audit("Reseeded the cut: {}.", _entries(seeds), old=_entries(stage.seeds), statistics=False)
        stage.seeds, stage.side_choices = list(seeds), {}
        stage.save()


def discard_cut(*, actor: Actor, event: Event) -> None:
    actor.require_runner()
    with writing(event, actor) as write:
        if event.cut:
            stage = _unstarted(write)
            write.audit("Discarded the cut.", old=_entries(stage.seeds), statistics=False)
            stage.delete()


def choose_side(*, actor: Actor, event: Event, side: str) -> None:
    """A higher seed's choice for the cut's first round. Nobody else sees it before the pairings are drawn."""
    with writing(event, actor) as write:
        stage = _unstarted(write)
        if actor.member is None or actor.entry_id not in side_choosers(stage):
            raise PermissionDenied("Only the higher seed of a match chooses a side.")
        if side not in event.sides:
            raise Refused(f"Choose one of: {listed(event.sides)}.")
        stage.side_choices[str(actor.entry_id)] = side
        stage.save()
        write.audit("Chose a side for the cut.", only=[actor.member.entry], statistics=False)


def _unstarted(write: Write) -> Stage:
    stage = write.event.cut
    if stage is None or stage.rounds.exists():
        raise Refused("That can be done only between making the cut and pairing its first round.")
    return stage


def _entries(seeds: Sequence[int]) -> list[Entry]:
    entries = Entry.objects.in_bulk(seeds)
    return [entries[entry_id] for entry_id in seeds]
