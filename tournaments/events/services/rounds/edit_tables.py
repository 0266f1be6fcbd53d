"""Changing a round's tables by hand, and saying what is wrong with them."""

from collections import Counter
from collections.abc import Callable
from itertools import combinations

from tournaments.errors import Refused, Unconfirmed
from tournaments.events.access import Actor
from tournaments.events.models import Event, Match, Participant, Penalty, Round
from tournaments.events.queries.audit import Phrase, joined
from tournaments.events.queries.next_pairing import BY_HAND, Draw, pairing_history, plays_in_draft_pods, sides_for
from tournaments.events.queries.outdated import draft_warnings, seating_faults
from tournaments.events.services.base import writing
from tournaments.events.services.results.judging import apply_pending_penalties
from tournaments.events.services.rounds.pairing import current_round
from tournaments.events.services.rounds.write_tables import seat

Table = tuple[int, ...]


def swap_players(
    *, actor: Actor, event: Event, round_id: int, version: int, one: int, other: int, confirmed: bool = False
) -> None:
    """Two entries trade places. At one table they trade sides, and one who has no table takes the other's."""

    def rearrange(tables: list[Table]) -> list[Draw]:
        trade = {one: other, other: one}
        return [Draw(tuple(trade.get(each, each) for each in table), BY_HAND, by_hand=True) for table in tables]

    _change(actor, event, round_id, version, (one, other), rearrange, confirmed)


def pair_by_hand(
    *, actor: Actor, event: Event, round_id: int, version: int, one: int, other: int, confirmed: bool = False
) -> None:
    """Seat two entries together. Their former opponents play each other, and one left alone has a bye."""
    if event.mode == Event.Mode.PODS:
        raise Refused("Pods are changed by swapping players.")

    def rearrange(tables: list[Table]) -> list[Draw]:
        left = tuple(each for table in tables for each in table if each not in (one, other))
        return [Draw((one, other), BY_HAND, by_hand=True), *([Draw(left, "Left over by staff.")] if left else [])]

    _change(actor, event, round_id, version, (one, other), rearrange, confirmed)


def _change(
    actor: Actor,
    event: Event,
    round_id: int,
    version: int,
    two: tuple[int, int],
    rearrange: Callable[[list[Table]], list[Draw]],
    confirmed: bool,
) -> None:
    actor.require_runner()
    with writing(event, actor) as write:
        round, entries = current_round(write, round_id, version), event.entries.in_bulk()
        if len(set(two) & entries.keys()) != 2:
            raise Refused("Choose two different players of this event.")
        if round != event.rounds.last():
            raise Refused("Only the tables of the latest round can be changed.")
        matches = list(round.matches.filter(pk__in=Participant.objects.filter(entry__in=two).values("match")))
        old = [tuple(line.entry_id for line in match.participants.all()) for match in matches]
        new = rearrange(old)
        if round.stage.is_cut:
            if [set(table) for table in old] != [set(two)]:
                raise Refused("The bracket decides who meets in the cut. Only the two at one table can trade sides.")
            new = [Draw(new[0].entries, matches[0].why, slot=matches[0].slot)]
        before, warnings = {*table_warnings(round), *seating_faults(round)}, []
        for match in matches if round.published else ():
            if match.table and (match.games.exists() or match.uploads.exists() or match.status != Match.Status.OPEN):
                warnings.append(f"What is recorded at table {match.table} will be deleted.")
            if match.extension or match.cases.filter(closed=None).exists():
                warnings.append(f"Table {match.table} will lose its extra time and any call for a judge.")
            if match.deadline or match.agreed_time:
                warnings.append(f"Table {match.table} will lose its agreed time and any extension.")
        round.matches.filter(pk__in=[match.pk for match in matches]).delete()
        seat(write, round, new)
        warnings += [fault for fault in table_warnings(round) + seating_faults(round) if fault not in before]
        if round.published:
            warnings.append(f"{round} is published, so tell these players. Their pages will show the change.")
        if warnings and not confirmed:
            raise Unconfirmed(*warnings)

        def told(tables: list[Table]) -> Phrase:
            return joined((joined((entries[each] for each in table), " v ") for table in tables), "; ")

        seen = round.published is not None
        write.audit(
            "{}: {}.",
            round,
            told([draw.entries for draw in new]),
            old=told(old),
            only=None if seen else [],
            statistics=seen,
        )
        if seen and Penalty.objects.filter(entry__event=event, match=None).exists():
            apply_pending_penalties(write, round)


def pairing_warnings(round: Round) -> list[str]:
    """All that staff should know before they publish a draft."""
    return table_warnings(round) + draft_warnings(round)


def table_warnings(round: Round) -> list[str]:
    """Rematches, second byes, tables across draft pods, and fixed tables that are not kept."""
    if round.stage.is_cut:
        return []
    entries, sides = round.event.entries.in_bulk(), sides_for(round.stage)
    meetings: dict[frozenset[int], list[tuple[int, int]]] = {}
    byes: Counter[int] = Counter()
    for past in pairing_history(round.stage):
        if past.round < round.number:
            byes[past.participants[0].player] += past.is_bye
            for one, other in combinations(past.participants, 2):
                meetings.setdefault(frozenset((one.player, other.player)), []).append((past.round, one.player))
    faults = []
    for match in round.matches.prefetch_related("participants"):
        lines = list(match.participants.all())
        table = [entries[line.entry_id] for line in lines]
        if len(table) == 1 and lines[0].wins and byes[table[0].pk] and table[0].awarded_byes < round.number:
            faults.append(f"{table[0]} has had a bye already.")
        for first, second in combinations(table, 2):
            met = meetings.get(frozenset((first.pk, second.pk)), [])
            if met and not (sides and len(met) == 1 and met[0][1] != first.pk):
                faults.append(f"{first} and {second} met in round {met[-1][0]}{', on the same sides' * bool(sides)}.")
            if first.pod != second.pod and None not in (first.pod, second.pod) and plays_in_draft_pods(round.stage):
                faults.append(f"{first} and {second} drafted in different pods.")
        faults += [
            f"{each} should sit at table {each.fixed_table}, not {match.table}."
            for each in table
            if match.table and each.fixed_table not in (None, match.table)
        ]
    return faults
