"""Rounds that last days: their deadlines, one match's extension, and the time that its players agree on."""

from datetime import datetime, timedelta

from django.core.exceptions import PermissionDenied
from django.db.models import Case, When
from django.utils import timezone

from tournaments.errors import Refused, Stale, Unconfirmed
from tournaments.events.access import Actor
from tournaments.events.models import Event, Match
from tournaments.events.queries.matches.scoresheet import Scoresheet
from tournaments.events.services.base import Write, writing
from tournaments.events.services.rounds.pairing import current_round
from tournaments.events.times import in_words

FURTHEST = timedelta(days=366)
# Players who are just sitting down may note the hour that has begun.
JUST_NOW = timedelta(hours=1)


def set_deadline(
    *, actor: Actor, event: Event, round_id: int, deadline: datetime | None, confirmed: bool = False
) -> None:
    """Set or move a round's deadline, which takes the place of its clock. With None, the round has a clock again."""
    actor.require_staff()
    with writing(event, actor) as write:
        round, zone = current_round(write, round_id, None), write.event.time_zone
        if deadline == round.deadline:
            return
        if write.event.status == Event.Status.FINISHED:
            raise Refused("The event is over, so its deadlines no longer change.")
        if deadline is None:
            round.matches.update(deadline=None, agreed_time=None, agreed_by=None)
        else:
            _require_within_reach(deadline, zone)
            if deadline <= timezone.now() and not confirmed:
                raise Unconfirmed(f"{in_words(deadline, zone)} has passed, so unplayed matches are overdue at once.")
            # Only an extension past the new deadline stays.
            round.matches.update(deadline=Case(When(deadline__gt=deadline, then="deadline")))
        told = f"is due {in_words(deadline, zone)}" if deadline else "has no deadline"
        write.audit(
            "{} {}.",
            round,
            told,
            old=in_words(round.deadline, zone),
            only=None if round.published else [],
            statistics=False,
        )
        round.deadline, round.clock_ends, round.clock_left = deadline, None, None
        round.save(update_fields=["deadline", "clock_ends", "clock_left"])


def extend_deadline(*, actor: Actor, match: Match, deadline: datetime | None) -> None:
    """Give one match longer than its round. With None, the round's deadline applies again."""
    actor.require_staff()
    with writing(match.round.event, actor) as write:
        extend(write, _unplayed(match), deadline)


def extend(write: Write, sheet: Scoresheet, deadline: datetime | None) -> None:
    match, zone = sheet.match, write.event.time_zone
    if deadline == match.deadline:
        return
    if deadline:
        require_extension(deadline, match.round.deadline, zone)
    Match.objects.filter(pk=match.pk).update(deadline=deadline)
    told = f"extended to {in_words(deadline, zone)}" if deadline else "no longer extended"
    write.audit("{}: {}.", match, told, old=in_words(match.deadline, zone), only=[], statistics=False)


def require_extension(deadline: datetime, of_the_round: datetime | None, zone: str) -> None:
    _require_within_reach(deadline, zone)
    if of_the_round is None:
        raise Refused("This round has no deadline to extend.")
    if deadline <= of_the_round:
        raise Refused(f"An extension ends after the round's own deadline, which is {in_words(of_the_round, zone)}.")
    if deadline <= timezone.now():
        raise Refused(f"{in_words(deadline, zone)} has passed. Choose a time to come.")


def agree_time(*, actor: Actor, match: Match, time: datetime | None, replaces: str | None = None) -> None:
    """Note when the match will be played, or with None take that back. `replaces` is the `agreed_mark` last seen."""
    with writing(match.round.event, actor) as write:
        if not actor.is_staff and not match.participants.filter(entry=actor.entry_id or 0).exists():
            raise PermissionDenied("Only this match's players and the staff can note its time.")
        sheet, zone = _unplayed(match), write.event.time_zone
        match = sheet.match
        if time == match.agreed_time:
            return
        if replaces not in (None, agreed_mark(match)):
            raise Stale("Nothing was saved: somebody changed the time meanwhile. Look at theirs first.")
        if time:
            _require_within_reach(time, zone)
            if time < timezone.now() - JUST_NOW:
                raise Refused("That time has passed. Check the date.")
        by = actor.entry_id if time and actor.entry_id in sheet.entry_ids else None
        Match.objects.filter(pk=match.pk).update(agreed_time=time, agreed_by=by)
        told = f"to be played {in_words(time, zone)}" if time else "no time is agreed"
        write.audit("{}: {}.", match, told, old=in_words(match.agreed_time, zone), only=[], statistics=False)


def agreed_mark(match: Match) -> str:
    return str(int(match.agreed_time.timestamp())) if match.agreed_time else ""


def _unplayed(match: Match) -> Scoresheet:
    if not Match.objects.filter(pk=match.pk).exists():
        raise Stale("That match has been taken back. Look at the pairings again.")
    sheet = Scoresheet(match.pk)
    if sheet.match.round.published is None:
        raise Refused(f"{sheet.match.round} is still a draft.")
    if sheet.match.round.deadline is None:
        raise Refused(f"{sheet.match.round} is played on a clock, and has no deadline.")
    if sheet.match.counts:
        raise Stale(f"The match has its result already: {sheet.describe()}.")
    return sheet


def _require_within_reach(moment: datetime, zone: str) -> None:
    if abs(moment - timezone.now()) > FURTHEST:
        raise Refused(f"{in_words(moment, zone)} is more than a year from now. Check the year.")
