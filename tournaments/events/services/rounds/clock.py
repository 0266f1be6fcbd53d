"""The round's clock, a table's extra time, and announcements."""

from datetime import timedelta

from django.utils import timezone

from tournaments.errors import Refused
from tournaments.events.access import Actor
from tournaments.events.models import Announcement, Event, Match
from tournaments.events.queries.audit import Typed
from tournaments.events.services.base import writing
from tournaments.events.services.rounds.pairing import current_round

LONGEST = 24 * 60


def set_clock(*, actor: Actor, event: Event, round_id: int, running: bool, minutes: int | None = None) -> None:
    """Start, pause or resume the clock. With `minutes`, that is the time left from now."""
    actor.require_staff()
    if minutes is not None and not 0 <= minutes <= LONGEST:
        raise Refused(f"The clock takes 0 to {LONGEST} minutes.")
    with writing(event, actor) as write:
        round, now = current_round(write, round_id, None), timezone.now()
        if round.deadline:
            raise Refused(f"{round} has a deadline. Remove that to play it on a clock.")
        old = round.clock()
        if minutes is None and running == (round.clock_ends is not None):
            return
        if minutes is not None or old is None:
            left = timedelta(minutes=round.stage.minutes if minutes is None else minutes)
        else:
            left = round.clock_ends - now if round.clock_ends else round.clock_left or timedelta()
        round.clock_ends, round.clock_left = (now + left, None) if running else (None, left)
        round.save(update_fields=["clock_ends", "clock_left"])
        state = "running" if running else "paused"
        write.audit("{}: the clock is {} at {}.", round, state, round.clock(), old=str(old or ""), statistics=False)


def extend_time(*, actor: Actor, match: Match, minutes: int) -> None:
    """Add to a table's extra time, or with a negative number take some back."""
    actor.require_staff()
    with writing(match.round.event, actor) as write:
        match.refresh_from_db(fields=["extension"])
        total = match.extension + minutes
        if not 0 <= total <= LONGEST:
            raise Refused(f"A table's extra time is between 0 and {LONGEST} minutes in all.")
        Match.objects.filter(pk=match.pk).update(extension=total)
        write.audit("{}: {} extra minutes.", match, total, old=str(match.extension), only=[], statistics=False)


def announce(*, actor: Actor, event: Event, text: str) -> None:
    actor.require_staff()
    if not 0 < len(text := " ".join(text.split())) <= 500:
        raise Refused("An announcement has 1 to 500 characters.")
    with writing(event, actor) as write:
        Announcement.objects.create(event=event, text=text)
        write.audit("Announced: {}", Typed(text), statistics=False)


def withdraw_announcement(*, actor: Actor, event: Event, announcement_id: int) -> None:
    actor.require_staff()
    with writing(event, actor) as write:
        for announcement in event.announcements.filter(pk=announcement_id):
            announcement.delete()
            write.audit("Withdrew an announcement.", old=Typed(announcement.text), statistics=False)
