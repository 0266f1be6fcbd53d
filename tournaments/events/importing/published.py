"""Keeping the standings that a finished event's file publishes."""

from dataclasses import replace
from itertools import pairwise

from tournaments.events.models import Event
from tournaments.files import Published, RecordedEvent, RecordedPlayer
from tournaments.files.events import archive
from tournaments.rules.recorded import standings_of, standings_settings_of

LARGEST = 2**15 - 1


def published_kind(recorded: RecordedEvent) -> str:
    """One of `Event.Published`, or empty where the standings must be worked out from the matches."""
    if recorded.layout == "topcut":
        return Event.Published.WHOLE.value if recorded.published_ranks and _ranks_fit_points(recorded) else ""
    # Standings that leave out a round are not the final ones.
    if recorded.closed_rounds < len(recorded.rounds):
        return ""
    has_places = any(player.published.place for player in recorded.players)
    if recorded.has_swiss_matches:
        kind = Event.Published.INCOMPLETE if recorded.differs_from_published else Event.Published.WHOLE
        return kind.value if has_places else ""
    # Other platforms also list the players of an event that has not begun.
    if recorded.layout == "cache" or (recorded.rounds and has_places):
        return (Event.Published.WINNERS if recorded.winners_only else Event.Published.LISTS).value
    return ""


def _ranks_fit_points(recorded: RecordedEvent) -> bool:
    """They no longer do once somebody has corrected a winner in the table."""
    points = {row.player: row.points for row in standings_of(recorded, standings_settings_of(recorded))}
    ranked = sorted((each.rank, -points[each.name]) for each in recorded.players if each.rank and not each.disqualified)
    return all(above[1] <= below[1] for above, below in pairwise(ranked))


def published_line(player: RecordedPlayer, recorded: RecordedEvent) -> archive.Published | None:
    """A figure that no event can have is left out, as if the file lacked it."""
    told = player.published
    if recorded.layout in ("nrtm", "topcut"):
        # These rank the Swiss and the cut apart. Whoever gave up a seat in the cut comes after it, whatever their rank.
        has_cut = recorded.cut_rounds or any(each.cut_place for each in recorded.players)
        told = replace(told, place=player.cut_place if has_cut else player.rank)
    if told == Published() and not player.rank:
        return None
    record = told.record if told.record and all(_possible(count) is not None for count in told.record) else None
    return archive.Published(
        _possible(told.place) or None,
        _possible(player.rank) or None,
        _possible(told.points),
        (record.wins, record.losses, record.draws) if record else None,
    )


def _possible(figure: int | None) -> int | None:
    return figure if figure is not None and 0 <= figure <= LARGEST else None
