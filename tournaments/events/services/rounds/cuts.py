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
from tournaments.events.queries.outdated import seeds_by_standings
from tournaments.events.queries.settings import cut_kinds
from tournaments.events.queries.standings import swiss_standings
from tournaments.events.services.base import Write, listed, require_unchanged, writing
from tournaments.events.services.rounds.pairing import require_all_confirmed, take_back_round, unplan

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
            seeds_by_standings=seeds,
            third_place=third_place,
        )
        if event.cut_size is None:
            event.set_by_attendance.append("cut_size")
        event.cut_size = size
        event.save(update_fields=["cut_size", "set_by_attendance"])
        write.audit("Cut to the top {}: {}.", size, _entries(seeds), statistics=False)
    return stage


def reseed_cut(*, actor: Actor, event: Event, seeds: Sequence[int], based_on: str | None = None) -> None:
    """Replace players or change their seeds. Everyone in the cut always has a seed.

    The seeds that it has may be given at any time, to keep them although the standings have changed.
    """
    actor.require_runner()
    with writing(event, actor) as write:
        if (stage := write.event.cut) and list(seeds) == stage.seeds:
            if stage.seeds_by_standings != (now := seeds_by_standings(stage)):
                stage.seeds_by_standings = now
                stage.save(update_fields=["seeds_by_standings"])
                write.audit("Kept the cut's seeds: {}.", _entries(seeds), only=[], statistics=False)
            return
        stage = _unstarted(write)
        require_unchanged(based_on, {"seeds": stage.seeds})
        known = event.entries.filter(pk__in=seeds, status=Entry.Status.ACTIVE).count()
        if known != len(seeds) or len(seeds) != len(stage.seeds):
            raise Refused(f"Choose {len(stage.seeds)} different players who are still in the event.")
        write.audit("Reseeded the cut: {}.", _entries(seeds), old=_entries(stage.seeds), statistics=False)
        stage.seeds, stage.side_choices = list(seeds), {}
        stage.seeds_by_standings = seeds_by_standings(stage)
        stage.save()


def reseed_by_standings(*, actor: Actor, event: Event) -> None:
    """Seed the cut from the standings as they are now. A draft of its first round is discarded."""
    actor.require_runner()
    with writing(event, actor) as write:
        if (stage := write.event.cut) is None or stage.rounds.published().exists():
            raise Refused("Only a cut that has not begun can be reseeded. Take its rounds back first.")
        if len(seeds := seeds_by_standings(stage)) < len(stage.seeds):
            raise Refused(
                f"Too few are still in for a top {len(stage.seeds)}. Discard the cut, and make a smaller one."
            )
        if seeds != stage.seeds and (draft := stage.rounds.first()):
            take_back_round(actor=actor, event=event, round_id=draft.pk)
        if seeds != stage.seeds:
            require_all_confirmed(write.event)
        reseed_cut(actor=actor, event=event, seeds=seeds)


def discard_cut(*, actor: Actor, event: Event) -> None:
    actor.require_runner()
    with writing(event, actor) as write:
        if event.cut:
            stage = _unstarted(write)
            write.audit("Discarded the cut.", old=_entries(stage.seeds), statistics=False)
            stage.delete()
            if not event.rounds.exists():
                unplan(write)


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
