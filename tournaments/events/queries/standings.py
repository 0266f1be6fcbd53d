"""An event's stored results, in the terms of the pure rules: its standings, its cut and its final places."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby

from tournaments import rules
from tournaments.events.models import Entry, Event, Match, Participant, Stage
from tournaments.events.queries import lookups
from tournaments.prepared import first


@dataclass(frozen=True)
class Place:
    entry_id: int
    place: int
    made_cut: bool


def confirmed_matches(stage: Stage) -> list[rules.Match[int]]:
    rows = (
        Participant.objects.filter(match__round__stage=stage, match__status=Match.Status.CONFIRMED)
        .exclude(match__round__published=None)
        .order_by("match_id", "position")
        .values_list("match_id", "match__round__number", "entry_id", "wins", "draws", "points", "side")
    )
    return [
        rules.Match(number, tuple(rules.Participant(*line[2:6], line[6] or None) for line in lines))
        for (_, number), lines in groupby(rows, key=lambda row: row[:2])
    ]


def swiss_standings(event: Event, entries: Iterable[Entry], through_round: int | None = None) -> rules.Standings[int]:
    """Of those who are playing or have played. The disqualified come last, and stay in their opponents' figures."""
    stage = event.stages.get(number=1)
    matches = confirmed_matches(stage)
    played = {row.player for match in matches for row in match.participants}
    played.update(cut.seeds if (cut := cut_stage(event)) else ())
    listed = [entry for entry in entries if entry.status == Entry.Status.ACTIVE or entry.pk in played]
    settings = rules.StandingsSettings.from_json({"freeze_after": stage.day_one_rounds, **event.tiebreaking})
    lots = {entry.pk: entry.tiebreak for entry in listed}
    standings = rules.Standings(lots, matches, stage.scoring, settings, through_round=through_round)
    if out := {entry.pk for entry in listed if entry.status == Entry.Status.DISQUALIFIED}:
        order = sorted(standings.rows, key=lambda row: row.player in out)
        standings.rows = [replace(row, rank=rank) for rank, row in enumerate(order, 1)]
    return standings


def cut_stage(event: Event) -> Stage | None:
    if cut := first(lookups.cut(event.pk)):
        cut.event = event
    return cut


def cut_winners(stage: Stage) -> dict[int, int]:
    """The entry that won each slot of the bracket. A tie goes to the higher seed."""
    rows = Participant.objects.filter(
        match__round__stage=stage, match__status=Match.Status.CONFIRMED, match__round__published__isnull=False
    )
    ranked = sorted(
        rows.select_related("match"), key=lambda row: (row.points, row.wins, -stage.seeds.index(row.entry_id))
    )
    return {row.match.slot: row.entry_id for row in ranked if row.match.slot}


def bracket_of(stage: Stage) -> rules.Cut[int]:
    gone = Entry.objects.filter(pk__in=stage.seeds).exclude(status=Entry.Status.ACTIVE).values_list("pk", flat=True)
    kind = rules.CutKind(stage.kind)
    return rules.Cut(stage.seeds, kind, cut_winners(stage), dropped=set(gone), third_place=stage.third_place)


def cut_is_finished(stage: Stage) -> bool:
    if stage.has_bracket:
        # A forfeit counts once its round is stored, since until then a later drop could change it.
        return all(match.state in ("played", "bye") for match in bracket_of(stage).matches)
    return stage.kind == Stage.Kind.RECORDED or bool(cut_winners(stage))


def final_places(event: Event, swiss: rules.Standings[int] | None = None) -> list[Place]:
    """From the cut, once it has begun, and then from the Swiss."""
    entries = event.entries.in_bulk()
    order = [row.player for row in (swiss or swiss_standings(event, entries.values())).rows]
    cut = cut_stage(event)
    seeds = cut.seeds if cut and (cut.places or cut.rounds.exclude(published=None).exists()) else []
    if cut and seeds and cut.has_bracket:
        order = bracket_of(cut).places(order)
    elif cut and seeds:
        order = list(dict.fromkeys([*(cut.places or cut_winners(cut).values()), *seeds, *order]))
    order.sort(key=lambda entry_id: entries[entry_id].status == Entry.Status.DISQUALIFIED)
    return [Place(entry_id, place, entry_id in seeds) for place, entry_id in enumerate(order, 1)]
