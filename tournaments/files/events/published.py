"""Checking an event's matches against the standings that its own file publishes."""

from collections import Counter, defaultdict
from dataclasses import replace

from tournaments.files.events.scores import outcome
from tournaments.files.json_values import Json, number_in
from tournaments.files.recorded import Record, RecordedEvent, RecordedPlayer, Remark, Rounds

USUAL_POINTS = {"win": 3, "draw": 1, "loss": 0, "bye": 3}

Tally = Counter[str]  # of a player's wins, draws, losses and byes


def record_in(row: Json, place: str, *keys: str) -> Record | None:
    """The wins, losses and draws under these keys. Some files give zeros for a record that they do not know."""
    record = Record(*(number_in(row.get(key), place, key) or 0 for key in keys))
    return record if any(record) else None


def checked_against_published(event: RecordedEvent) -> RecordedEvent:
    """With a warning, and marked, where the matches do not give the published points or records."""
    published = [each for each in event.players if each.published.points is not None or each.published.record]
    if not published or event.sides or not event.rounds:
        return event
    swiss, cut, worth = _tallies(event.rounds), _tallies(event.cut_rounds), USUAL_POINTS | event.points
    found = (_difference(each, swiss[each.name], cut[each.name], worth) for each in published)
    if not (differences := list(filter(None, found))):
        return event
    more = f", and differs for {len(differences) - 1} more" if len(differences) > 1 else ""
    warning = Remark("", f"{differences[0]}{more}. Some matches are missing or wrong.")
    return replace(event, warnings=[*event.warnings, warning], differs_from_published=True)


def _tallies(rounds: Rounds) -> defaultdict[str, Tally]:
    tallies: defaultdict[str, Tally] = defaultdict(Counter)
    for table in (table for tables in rounds for table in tables if table.finished):
        for seat in table.seats:
            tallies[seat.player][outcome(table, seat)] += 1
    return tallies


def _difference(player: RecordedPlayer, swiss: Tally, cut: Tally, worth: dict[str, int]) -> str:
    """Some platforms count the cut in, or a part of it, and some do not count a bye as a win."""
    points, record = player.published.points, player.published.record
    earned, in_cut = (sum(worth[ending] * times for ending, times in tally.items()) for tally in (swiss, cut))
    if points is not None and not 0 <= points - earned <= in_cut:
        return f"the file gives {player.name} {points} points, but their matches add up to {earned}"
    if record and not (
        0 <= record.wins - swiss["win"] <= swiss["bye"] + cut["win"]
        and 0 <= record.losses - swiss["loss"] <= cut["loss"]
        and 0 <= record.draws - swiss["draw"] <= cut["draw"]
    ):
        played = Record(swiss["win"] + swiss["bye"], swiss["loss"], swiss["draw"])
        return f"the file gives {player.name} the record {record}, but their Swiss matches add up to {played}"
    return ""
