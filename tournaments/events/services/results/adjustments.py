"""Points that staff give or take away, beside those from matches."""

from tournaments.errors import Refused, Stale
from tournaments.events.access import Actor
from tournaments.events.models import Adjustment, Entry, Event
from tournaments.events.models.entries import REASON_LENGTH
from tournaments.events.queries.audit import Typed
from tournaments.events.services.base import writing
from tournaments.files.events.embedded_settings import MOST_POINTS
from tournaments.files.names import tidy

MOST_ADJUSTMENTS = 100  # of one entry


def adjust_points(*, actor: Actor, entry: Entry, points: int, reason: str) -> Adjustment:
    """They count in the standings, the next pairing and a season's match points, and in nobody's tiebreakers."""
    _require_neutral(actor, entry)
    if not 0 < abs(points) <= MOST_POINTS:
        raise Refused(f"Give from 1 to {MOST_POINTS:,} points, or take them away with a number such as -1.")
    if not 0 < len(reason := tidy(reason)) <= REASON_LENGTH:
        raise Refused(f"Give a reason of at most {REASON_LENGTH} characters. It shows in the standings.")
    with writing(entry.event, actor) as write:
        event = write.event
        if not event.entries.filter(pk=entry.pk).exists():
            raise Stale("That player is no longer in the event.")
        if event.keeps_published:
            raise Refused("These standings are the ones that the event published. Reopen it to adjust them.")
        if entry.adjustments.count() >= MOST_ADJUSTMENTS:
            raise Refused(f"A player has at most {MOST_ADJUSTMENTS} adjustments. Withdraw some, and give their sum.")
        Event.objects.filter(pk=event.pk).exclude(published="").update(published="")
        played = event.main_stage.rounds.published().count()
        adjustment = Adjustment.objects.create(entry=entry, points=points, reason=reason, round_number=played)
        write.audit("Adjusted the points of {} by {}: {}", entry, adjustment, Typed(reason))
    return adjustment


def withdraw_adjustment(*, actor: Actor, adjustment: Adjustment) -> None:
    _require_neutral(actor, adjustment.entry)
    with writing(adjustment.entry.event, actor) as write:
        if Adjustment.objects.filter(pk=adjustment.pk).delete()[0]:
            write.audit("Withdrew the {} of {}.", adjustment, adjustment.entry, old=Typed(adjustment.reason))


def _require_neutral(actor: Actor, entry: Entry) -> None:
    actor.require_staff()
    if not actor.at_table(entry.event, [entry.pk]).is_staff:
        raise Refused("These are your own points, so ask another of the staff.")
