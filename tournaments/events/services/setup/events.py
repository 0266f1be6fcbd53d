"""Creating an event, and ending it."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.db import IntegrityError, transaction
from django.utils import timezone

from tournaments.accounts.models import User
from tournaments.accounts.policy import require_event_creator
from tournaments.cards.games import formats_of, ruleset_of
from tournaments.errors import Refused, Unconfirmed
from tournaments.events.access import Actor, actor_for
from tournaments.events.models import Event, Match, Member, Question, Staff, Stage, Upload
from tournaments.events.presets import ONLINE_LEAGUE, Preset, preset_of, site_presets
from tournaments.events.queries.settings import copied_settings, usual_details
from tournaments.events.queries.standings import cut_is_finished
from tournaments.events.services.base import writing
from tournaments.events.services.rounds.pairing import require_all_confirmed
from tournaments.events.services.setup.questions import add_question
from tournaments.events.services.setup.scratch_events import AT_ONCE, discard_scratch_event, new_scratch
from tournaments.events.services.setup.settings import change_settings
from tournaments.events.signals import event_copied
from tournaments.jobs import wake
from tournaments.play.models import GameLog
from tournaments.slugs import free_slug

RESERVED_SLUGS = {"new", "import"}
LARGE = 128  # entries


def create_event(
    *, user: User, name: str, preset: str, simulated: bool = False, online_league: bool = False, **settings: Any
) -> Event:
    """`preset` is a key of `site_presets()`, and `settings` are any of those in `OPTIONS`.

    Its venue, contact, fee and prizes are the last event's, unless they are given. An `online_league` starts with
    week-long rounds, and asks where opponents can reach each player.
    """
    if preset not in (offered := site_presets()):
        raise Refused(f"There is no preset called “{preset}”.")
    chosen = offered[preset]
    settings = (ONLINE_LEAGUE if online_league else {} if simulated else usual_details(user, preset)) | settings
    with transaction.atomic():
        event = _create(user, Event(name=name, preset=preset, simulated=simulated), chosen, settings)
        for place in filter(None, ("Discord", chosen.played_at)) if online_league else ():
            actor = Actor(user, Staff.Role.ORGANIZER)
            add_question(
                actor=actor, event=event, label=f"{place} name", required=True, shown_to=Question.ShownTo.OPPONENTS
            )
    return event


def just_created(user: User, name: str) -> Event | None:
    """The event that this user made under this name a moment ago, which a repeated request means."""
    lately = timezone.now() - timedelta(seconds=20)
    return Event.objects.filter(name=name, staff__user=user, created__gte=lately, status=Event.Status.SIGN_UP).first()


def copy_event(*, user: User, source: Event, name: str, **settings: Any) -> Event:
    """A new event with an earlier one's settings, staff and questions, and none of its players."""
    actor_for(source, user).require_organizer()
    copied, preset = copied_settings(source), replace(preset_of(source), format=source.format)
    with transaction.atomic():
        event = _create(user, Event(name=name, preset=source.preset), preset, copied | settings)
        staff = source.staff.exclude(user=user)
        Staff.objects.bulk_create(Staff(event=event, user_id=each.user_id, role=each.role) for each in staff)
        asked = source.questions.values("label", "required", "shown_to")
        Question.objects.bulk_create(Question(event=event, **each) for each in asked)
        event_copied.send(Event, source=source, event=event, user=user)
    return event


def _create(user: User, event: Event, preset: Preset, settings: dict[str, Any]) -> Event:
    require_event_creator(user)
    ruleset = ruleset_of(preset.game)
    event.game, event.mode, event.sideboarding = preset.game, preset.mode, preset.sideboarding
    event.format = preset.format or next(iter(formats_of(preset.game)), "")
    event.sides = list(ruleset.sides) if ruleset else []
    event.options, event.points, event.tiebreaking = dict(preset.options), dict(preset.points), dict(preset.tiebreaking)
    for name, value in preset.settings.items():
        setattr(event, name, value)
    actor = Actor(user, Staff.Role.ORGANIZER)
    with transaction.atomic():
        _save_under_free_slug(event)
        with writing(event, actor) as write:
            Staff.objects.create(event=event, user=user, role=Staff.Role.ORGANIZER)
            Stage.objects.create(event=event, kind=preset.kind, best_of=preset.best_of, minutes=preset.minutes)
            write.audit("Created the event.", statistics=False)
        change_settings(actor=actor, event=event, **settings)
    event.refresh_from_db()
    return event


def finish_event(*, actor: Actor, event: Event, confirmed: bool = False) -> None:
    actor.require_organizer()
    with writing(event, actor) as write:
        if write.event.status == Event.Status.FINISHED:
            return
        if not event.rounds.exists():
            raise Refused("No round has been played yet.")
        require_all_confirmed(write.event)
        if (cut := event.cut) and not cut_is_finished(cut) and not confirmed:
            raise Unconfirmed("The cut is not finished. Those still in it will be placed by their seeds.")
        write.event.status = Event.Status.FINISHED
        write.event.save(update_fields=["status"])
        write.audit("Ended the event.")


def reopen_event(*, actor: Actor, event: Event) -> None:
    actor.require_organizer()
    with writing(event, actor) as write:
        if write.event.status == Event.Status.FINISHED:
            write.event.status = Event.Status.RUNNING
            write.event.save(update_fields=["status"])
            write.audit("Reopened the event.")


def is_large(event: Event) -> bool:
    """Whether deleting or exporting it is more than a request should do."""
    matches, logs = Match.objects.filter(round__event=event), Upload.objects.filter(match__round__event=event)
    sizes = (event.entries.all(), LARGE), (matches, 2 * LARGE), (logs, LARGE // 2)
    return any(rows.order_by()[most:].exists() for rows, most in sizes)


def require_deletable(*, actor: Actor, event: Event, confirmed: bool) -> None:
    actor.require_organizer()
    if not confirmed:
        raise Unconfirmed(f"{event.name} will be deleted for good, with its players, results and statistics.")


def delete_event(*, actor: Actor, event: Event, confirmed: bool = False) -> Event | None:
    """It is gone at once. If it was large, its rows are left for a worker, in the scratch event that is returned."""
    require_deletable(actor=actor, event=event, confirmed=confirmed)
    with writing(event, actor) as write:
        uploads = Upload.objects.filter(match__round__event=event)
        if not is_large(event):
            logs = list(uploads.values_list("log", flat=True))
            event.delete()
            GameLog.objects.filter(pk__in=logs).delete()
            return None
        uploads.exclude(claim=None).update(claim=None)
        Member.objects.filter(entry__event=event).exclude(user=None).update(user=None)
        scratch = new_scratch(write.event, "deleted", discard_after=AT_ONCE)
        for rows in (event.entries, event.stages, event.rounds, event.audit):
            rows.update(event=scratch)
        event.delete()
        wake(discard_scratch_event, scratch.pk)
    return scratch


def _save_under_free_slug(event: Event) -> None:
    while True:
        event.slug = free_slug(Event, event.name, RESERVED_SLUGS)
        try:
            with transaction.atomic():
                return event.save()
        except IntegrityError:
            if not Event.objects.filter(slug=event.slug).exists():
                raise
