"""An event's stored results, in the terms of the pure rules."""

from itertools import groupby

from tournaments import rules
from tournaments.events.models import Entry, Event, Match, Participant, Stage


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


def swiss_standings(event: Event, entries: list[Entry], through_round: int | None = None) -> rules.Standings[int]:
    stage = event.stages.get(number=1)
    return rules.Standings(
        {entry.pk: entry.tiebreak for entry in entries},
        confirmed_matches(stage),
        stage.scoring,
        rules.StandingsSettings.from_json(event.tiebreaking),
        through_round=through_round,
    )
