"""An event's stored results, in the terms of the pure rules: its standings, its cut and its final places."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby

from tournaments import rules
from tournaments.events.models import Entry, Event, Match, Participant, Registration, Round, Stage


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
    stage = event.main_stage
    matches = confirmed_matches(stage)
    played = {row.player for match in matches for row in match.participants}
    played.update(cut.seeds if (cut := event.cut) else ())
    listed = [entry for entry in entries if entry.status == Entry.Status.ACTIVE or entry.pk in played]
    settings = rules.StandingsSettings.from_json({"freeze_after": stage.day_one_rounds, **event.tiebreaking})
    lots = {entry.pk: entry.tiebreak for entry in listed}
    standings = rules.Standings(lots, matches, stage.scoring, settings, through_round=through_round)
    if out := {entry.pk for entry in listed if entry.status == Entry.Status.DISQUALIFIED}:
        order = sorted(standings.rows, key=lambda row: row.player in out)
        standings.rows = [replace(row, rank=rank) for rank, row in enumerate(order, 1)]
    return standings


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
    cut = event.cut
    seeds = cut.seeds if cut and (cut.places or cut.rounds.exclude(published=None).exists()) else []
    if cut and seeds and cut.has_bracket:
        order = bracket_of(cut).places(order)
    elif cut and seeds:
        order = list(dict.fromkeys([*(cut.places or cut_winners(cut).values()), *seeds, *order]))
    order.sort(key=lambda entry_id: entries[entry_id].status == Entry.Status.DISQUALIFIED)
    return [Place(entry_id, place, entry_id in seeds) for place, entry_id in enumerate(order, 1)]


@dataclass(frozen=True)
class Row:
    place: int
    swiss: rules.Standing[int]
    entry: Entry
    archetypes: list[str]
    figures: list[str]
    made_cut: bool


def figure(tiebreaker: str, value: Fraction) -> str:
    return f"{float(value):.4f}" if tiebreaker in ("sos", "esos") else f"{float(value):.2%}"


def headings_of(event: Event) -> list[tuple[str, str]]:
    return [rules.TIEBREAKER_NAMES[name] for name in rules.StandingsSettings.from_json(event.tiebreaking).tiebreakers]


def _archetypes(event: Event, after: Round | None) -> dict[int, list[str]]:
    """By entry, of the decks that its members last played."""
    played = Registration.objects.filter(member__entry__event=event).played().order_by("member", "side", "from_round")
    rows = (played.filter(from_round__lte=after.number) if after else played).values_list(
        "member__entry", "member", "side", "archetype"
    )
    archetypes: dict[int, list[str]] = {}
    for (entry_id, *_), archetype in {row[:3]: row[3] for row in rows}.items():
        if archetype and event.list_is_open(entry_id) and archetype not in archetypes.get(entry_id, ()):
            archetypes.setdefault(entry_id, []).append(archetype)
    return archetypes


def rows_of(event: Event, after: Round | None = None) -> list[Row]:
    """By final place, or by the Swiss as it stood after a round."""
    everyone = event.entries.in_bulk()
    archetypes = _archetypes(event, after)
    table = swiss_standings(event, everyone.values(), after.number if after else None)
    places = {} if after or not event.cut else {place.entry_id: place for place in final_places(event, table)}
    rows = [
        Row(
            place=places[row.player].place if places else row.rank,
            swiss=row,
            entry=everyone[row.player],
            archetypes=archetypes.get(row.player, []),
            figures=[figure(*each) for each in row.tiebreakers.items()],
            made_cut=bool(places) and places[row.player].made_cut,
        )
        for row in table.rows
    ]
    return sorted(rows, key=lambda row: row.place)
