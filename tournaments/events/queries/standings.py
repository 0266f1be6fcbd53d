"""An event's stored results, in the terms of the pure rules: its standings, its cut and its final places."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby

from django.db.models import QuerySet, Sum

from tournaments import rules
from tournaments.events.models import Adjustment, Entry, Event, Match, Participant, Round, Stage
from tournaments.events.queries.matches.scoresheet import is_loss_for_all
from tournaments.events.queries.published import published_of, published_places, with_published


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


def adjustments_in(event: Event, through_round: int | None = None) -> QuerySet[Adjustment]:
    given = Adjustment.objects.filter(entry__event=event)
    return given if through_round is None else given.filter(round_number__lte=through_round)


def adjusted_points(event: Event, through_round: int | None = None) -> dict[int, int]:
    """By entry, what staff have given and taken in all."""
    return dict(adjustments_in(event, through_round).values_list("entry").annotate(Sum("points")).order_by("entry"))


def swiss_standings(event: Event, entries: Iterable[Entry], through_round: int | None = None) -> rules.Standings[int]:
    """Of those who are playing or have played. The disqualified come last, and stay in their opponents' figures."""
    stage = event.main_stage
    matches = confirmed_matches(stage)
    played = {row.player for match in matches for row in match.participants}
    played.update(cut.seeds if (cut := event.cut) else ())
    listed = [each for each in entries if each.status == Entry.Status.ACTIVE or each.pk in played or each.published]
    settings = rules.StandingsSettings.from_json({"freeze_after": stage.day_one_rounds, **event.tiebreaking})
    lots = {entry.pk: entry.tiebreak for entry in listed}
    # `entries` may leave out those who have dropped, and they still count as opponents.
    gone = event.entries.exclude(status=Entry.Status.ACTIVE).values_list("pk", flat=True)
    standings = rules.Standings(
        lots,
        matches,
        stage.scoring,
        settings,
        through_round=through_round,
        adjustments=adjusted_points(event, through_round),
        dropped=list(gone) if {"owp", "oowp"} & set(settings.tiebreakers) else (),
    )
    if event.keeps_published and through_round is None:
        lines = {entry.pk: published_of(entry) for entry in listed}
        standings.rows = with_published(standings.rows, lines, is_incomplete=event.is_incomplete)
    if out := {entry.pk for entry in listed if entry.status == Entry.Status.DISQUALIFIED}:
        order = sorted(standings.rows, key=lambda row: row.player in out)
        standings.rows = [replace(row, rank=rank) for rank, row in enumerate(order, 1)]
    return standings


def cut_results(stage: Stage) -> tuple[dict[int, int], set[int]]:
    """The entry that won each slot of the bracket, and the slots that everyone lost. A tie goes to the higher seed."""
    found = Participant.objects.filter(match__round__stage=stage, match__round__published__isnull=False)
    rows = list(found.select_related("match").order_by("match__round__number", "match_id"))
    last_match = {row.entry_id: row.match for row in rows}
    winners, all_lost = {}, set()
    for match, group in groupby(rows, key=lambda row: row.match):
        lines = list(group)
        if not (match.slot and match.counts):
            continue
        # An imported bracket may have let one of two losers play on.
        if is_loss_for_all(lines) and all(last_match[line.entry_id] == match for line in lines):
            all_lost.add(match.slot)
        else:
            best = max(lines, key=lambda line: (line.points, line.wins, -stage.seeds.index(line.entry_id)))
            winners[match.slot] = best.entry_id
    return winners, all_lost


def bracket_of(stage: Stage, *, with_forfeits: bool = True) -> rules.Cut[int]:
    """`with_forfeits` also settles the matches still to come of those who have left."""
    gone = Entry.objects.filter(pk__in=stage.seeds).exclude(status=Entry.Status.ACTIVE).values_list("pk", flat=True)
    winners, all_lost = cut_results(stage)
    return rules.Cut(
        stage.seeds,
        rules.CutKind(stage.kind),
        winners,
        dropped=set(gone) if with_forfeits else (),
        third_place=stage.third_place,
        double_losses=all_lost,
    )


def cut_is_finished(stage: Stage) -> bool:
    if stage.has_bracket:
        # A forfeit counts once its round is stored, since until then a later drop could change it.
        return bracket_of(stage, with_forfeits=False).finished
    return stage.kind == Stage.Kind.RECORDED or any(cut_results(stage))


def reopened_matches(event: Event) -> QuerySet[Match]:
    """Those whose result was taken away. An imported match that never had one is still at its first version."""
    return Match.objects.filter(round__event=event, version__gt=1).exclude(status=Match.Status.CONFIRMED)


def places_are_final(event: Event) -> bool:
    """Staff can reopen a match after the end. Until it has a result again, nobody has won anything."""
    return event.status == Event.Status.FINISHED and not reopened_matches(event).exists()


def has_champion(event: Event) -> bool:
    """Whether first place is final, and was not left to a seed by a final that everyone lost."""
    if event.keeps_published:
        return has_places(event)
    if not places_are_final(event):
        return False
    if (cut := event.cut) is None:
        return True
    if not cut.has_bracket:
        return not cut_results(cut)[1]
    final = bracket_of(cut, with_forfeits=False).matches[-1]
    return final.winner is not None or not final.is_settled


def final_places(event: Event, swiss: rules.Standings[int] | None = None) -> list[Place]:
    """As an imported file published them. Otherwise from the cut, once it has begun, and then from the Swiss."""
    entries = event.entries.in_bulk()
    cut = event.cut
    seeds = cut.seeds if cut and (cut.places or cut.rounds.published().exists()) else []
    if event.keeps_published and swiss is None and (given := _all_published(entries.values())):
        return [Place(given[place], place, given[place] in seeds) for place in sorted(given)]
    order = [row.player for row in (swiss or swiss_standings(event, entries.values())).rows]
    if cut and seeds and cut.has_bracket:
        order = bracket_of(cut).places(order)
    elif cut and seeds:
        order = list(dict.fromkeys([*(cut.places or _final_table_order(cut)), *seeds, *order]))
    out = {pk for pk, entry in entries.items() if entry.status == Entry.Status.DISQUALIFIED}
    order.sort(key=out.__contains__)
    lines = {pk: published_of(entries[pk]) for pk in order if pk not in out} if event.keeps_published else {}
    return [Place(entry_id, place, entry_id in seeds) for entry_id, place in published_places(order, lines).items()]


def _all_published(entries: Collection[Entry]) -> dict[int, int]:
    """The entry in each place, if the file gave every entry one of its own. Then no standings need working out."""
    lines = {entry.pk: published_of(entry) for entry in entries if entry.status != Entry.Status.DISQUALIFIED}
    given = {line.place: pk for pk, line in lines.items() if line and line.place}
    return given if len(given) == len(entries) else {}


def _final_table_order(cut: Stage) -> list[int]:
    """Its winner, and then the others by their places if those were reported."""
    lines = Participant.objects.filter(match__round__stage=cut, match__status=Match.Status.CONFIRMED)
    places = dict(lines.exclude(place=None).values_list("entry", "place"))
    return [*cut_results(cut)[0].values(), *sorted(places, key=lambda each: (places[each], cut.seeds.index(each)))]


def has_places(event: Event) -> bool:
    """False for a set of lists that nobody ranked, such as a league's 5-0s."""
    return not event.has_only_lists or event.entries.filter(published__has_key="place").exists()


@dataclass(frozen=True)
class Row:
    place: int
    swiss: rules.Standing[int]
    entry: Entry
    figures: list[str]
    made_cut: bool
    seed: int | None  # in the cut
    adjustments: list[Adjustment]  # which its points include


def figure(tiebreaker: str, value: Fraction) -> str:
    return f"{float(value):.4f}" if tiebreaker in ("sos", "esos") else f"{float(value):.2%}"


def headings_of(event: Event) -> list[tuple[str, str]]:
    """There are none where matches are missing, since tiebreakers from the rest would be wrong."""
    if event.is_incomplete:
        return []
    return [rules.TIEBREAKER_NAMES[name] for name in rules.StandingsSettings.from_json(event.tiebreaking).tiebreakers]


def rows_of(event: Event, after: Round | None = None) -> list[Row]:
    """By final place, or by the Swiss as it stood after a round."""
    everyone = event.entries.in_bulk()
    table = swiss_standings(event, everyone.values(), after.number if after else None)
    cut = None if after else event.cut
    is_final = cut or (event.keeps_published and not after)
    places = {place.entry_id: place for place in final_places(event, table)} if is_final else {}
    seeds = {entry_id: seed for seed, entry_id in enumerate(cut.seeds if cut else (), 1)}
    if event.is_incomplete:
        table.rows = [replace(row, tiebreakers={}) for row in table.rows]
    adjustments: dict[int, list[Adjustment]] = {}
    for each in adjustments_in(event, after.number if after else None):
        adjustments.setdefault(each.entry_id, []).append(each)
    rows = [
        Row(
            place=places[row.player].place if places else row.rank,
            swiss=row,
            entry=everyone[row.player],
            figures=[figure(*each) for each in row.tiebreakers.items()],
            made_cut=bool(places) and places[row.player].made_cut,
            seed=seeds.get(row.player),
            adjustments=adjustments.get(row.player, []),
        )
        for row in table.rows
    ]
    return sorted(rows, key=lambda row: row.place)
