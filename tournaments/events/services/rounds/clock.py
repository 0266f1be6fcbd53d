"""The clocks of a round and of a draft, a table's extra time, and announcements."""

from datetime import timedelta

from django.utils import timezone

from tournaments.errors import Refused
from tournaments.events.access import Actor
from tournaments.events.models import Announcement, Event, Match, Round
from tournaments.events.queries.audit import Typed
from tournaments.events.queries.seating import phases_of
from tournaments.events.services.base import Write, writing
from tournaments.events.services.rounds.pairing import current_round

LONGEST = 24 * 60


def set_clock(*, actor: Actor, event: Event, round_id: int, running: bool, minutes: int | None = None) -> None:
    """Start, pause or resume the clock. With `minutes`, that is the time left from now."""
    actor.require_staff()
    with writing(event, actor) as write:
        round = current_round(write, round_id, None)
        if round.deadline:
            raise Refused(f"{round} has a deadline. Remove that to play it on a clock.")
        _set(write, round, str(round), running, minutes, round.stage.minutes)


def set_limited_clock(*, actor: Actor, event: Event, phase: str, running: bool, minutes: int | None = None) -> None:
    """The same for drafting or building, before round 1. Going on to the other phase starts its time afresh."""
    actor.require_staff()
    with writing(event, actor) as write:
        event = write.event
        if phase not in (lengths := phases_of(event)):
            raise Refused("This event has no such clock. A draft has two, and a sealed event one for building.")
        if event.status != Event.Status.SIGN_UP:
            raise Refused("Round 1 has begun, and has a clock of its own.")
        if phase != event.phase:
            event.phase, minutes = phase, lengths[phase] if minutes is None else minutes
            event.save(update_fields=["phase"])
        _set(write, event, event.get_phase_display(), running, minutes, lengths[phase])


def _set(write: Write, timed: Round | Event, title: str, running: bool, minutes: int | None, length: int) -> None:
    if minutes is not None and not 0 <= minutes <= LONGEST:
        raise Refused(f"The clock takes 0 to {LONGEST} minutes.")
    if minutes is None and running == (timed.clock_ends is not None):
        return
    old, now = timed.clock(), timezone.now()
    if minutes is not None or old is None:
        left = timedelta(minutes=length if minutes is None else minutes)
    else:
        left = timed.clock_ends - now if timed.clock_ends else timed.clock_left or timedelta()
    timed.clock_ends, timed.clock_left = (now + left, None) if running else (None, left)
    timed.save(update_fields=["clock_ends", "clock_left"])
    state = "running" if running else "paused"
    write.audit("{}: the clock is {} at {}.", title, state, timed.clock(), old=str(old or ""), statistics=False)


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


def announce(*, actor: Actor, event: Event, text: str) -> Announcement:
    actor.require_staff()
    if not 0 < len(text := " ".join(text.split())) <= 500:
        raise Refused("An announcement has 1 to 500 characters.")
    with writing(event, actor) as write:
        write.audit("Announced: {}", Typed(text), statistics=False)
        return Announcement.objects.create(event=event, text=text)


def withdraw_announcement(*, actor: Actor, event: Event, announcement_id: int) -> None:
    actor.require_staff()
    with writing(event, actor) as write:
        for announcement in event.announcements.filter(pk=announcement_id):
            announcement.delete()
            write.audit("Withdrew an announcement.", old=Typed(announcement.text), statistics=False)
