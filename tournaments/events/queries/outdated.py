"""What was worked out earlier and no longer fits the event: a draft's tables, and a cut's seeds."""

import hashlib
from dataclasses import dataclass

from django.db.models import Sum

from tournaments.events.models import Entry, Match, Participant, Round, Stage
from tournaments.events.queries.next_pairing import eligible
from tournaments.events.queries.standings import adjusted_points, swiss_standings

MOST_NAMED = 12


def seating_faults(round: Round) -> list[str]:
    """Who is seated and should not be, and who has no table. In a cut, whoever has left forfeits instead."""
    if round.stage.is_cut:
        return []
    seated = Entry.objects.filter(participations__match__round=round).in_bulk()
    wanted = {entry.pk: entry for entry in eligible(round)}
    faults = [f"{entry} is paired, but is no longer playing." for pk, entry in seated.items() if pk not in wanted]
    faults += [f"{entry} has no table." for pk, entry in wanted.items() if pk not in seated]
    if len(faults) > MOST_NAMED + 1:
        faults[MOST_NAMED:] = [f"{len(faults) - MOST_NAMED} more have left or have no table."]
    return faults


def points_digest(round: Round) -> str:
    """Of the points and awarded byes that a Swiss round is paired on. Empty for a round that does not go by them."""
    if round.stage.is_cut or round.stage.kind == Stage.Kind.ROUND_ROBIN:
        return ""
    earlier = Participant.objects.filter(
        match__round__stage=round.stage, match__round__number__lt=round.number, match__status=Match.Status.CONFIRMED
    )
    points = earlier.filter(points__gt=0).values_list("entry").annotate(Sum("points")).order_by("entry")
    byes = round.event.entries.filter(awarded_byes__gte=round.number).values_list("pk", flat=True)
    adjusted = adjusted_points(round.event).items()
    return hashlib.sha256(repr(([*points, *adjusted], list(byes))).encode()).hexdigest()[:16]


def draft_warnings(round: Round) -> list[str]:
    """What has changed since a draft was drawn. Pairing it again mends all of it."""
    changed = round.drawn_from and round.drawn_from != points_digest(round)
    return seating_faults(round) + ["Points or awarded byes have changed since this round was paired."] * bool(changed)


def seeds_by_standings(cut: Stage) -> list[int]:
    """Whom the standings put in the cut now. Once it has begun, leaving the event no longer costs a seed."""
    entries = cut.event.entries.in_bulk()
    if cut.rounds.published().exists():
        for entry_id in entries.keys() & {*cut.seeds, *cut.seeds_by_standings}:
            entries[entry_id].status = Entry.Status.ACTIVE
    playing = [entry for entry in entries.values() if entry.status == Entry.Status.ACTIVE]
    return [row.player for row in swiss_standings(cut.event, playing).rows[: len(cut.seeds)]]


@dataclass(frozen=True)
class OutdatedSeeds:
    seeds: list[int]  # as the standings give them now
    warning: str


def outdated_seeds(cut: Stage) -> OutdatedSeeds | None:
    """None while the standings give what they gave when staff last set or kept the seeds."""
    if not cut.seeds_by_standings and (cut.places or cut.rounds.exists()):
        # It was seeded elsewhere, by rules that may not be ours.
        return None
    if (now := seeds_by_standings(cut)) in (cut.seeds_by_standings, cut.seeds):
        return None
    entries = cut.event.entries.in_bulk({*now, *cut.seeds})
    changes = [f"{entries[pk]} would be in" for pk in now if pk not in cut.seeds]
    changes += [f"{entries[pk]} would be out" for pk in cut.seeds if pk not in now]
    changes = changes or [
        f"{entries[pk]} would be seed {seed}" for seed, pk in enumerate(now, 1) if cut.seeds[seed - 1] != pk
    ]
    return OutdatedSeeds(
        now, f"The standings have changed since the cut was seeded: {', '.join(changes[:MOST_NAMED])}."
    )
