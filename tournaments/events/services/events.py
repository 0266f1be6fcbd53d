"""Creating an event, changing its settings, and ending it."""

import datetime
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, transaction
from django.utils.text import slugify

from tournaments.accounts.models import User
from tournaments.events.access import Actor
from tournaments.events.models import Event, Match, Staff, Stage
from tournaments.events.presets import Preset
from tournaments.events.services.rounds import require_all_confirmed
from tournaments.events.services.writing import Refused, writing

SETTINGS = ("name", "date", "visibility", "decklists", "open_lists", "self_reporting")
RESERVED_SLUGS = {"new", "import"}


def create_event(
    *,
    user: User,
    name: str,
    preset: Preset,
    best_of: int | None = None,
    planned_rounds: int | None = None,
    simulated: bool = False,
    **settings: str | bool | datetime.date,
) -> Event:
    if not user.is_active:
        raise PermissionDenied("This account cannot create events.")
    event = Event(
        name=name,
        game=preset.game,
        format=preset.format,
        points=preset.points,
        tiebreaking=preset.tiebreaking,
        simulated=simulated,
        **_known(settings),
    )
    with transaction.atomic():
        _save_under_free_slug(event)
        with writing(event, Actor(user, Staff.Role.ORGANIZER)) as write:
            Staff.objects.create(event=event, user=user, role=Staff.Role.ORGANIZER)
            Stage.objects.create(
                event=event, kind=preset.kind, best_of=best_of or preset.best_of, planned_rounds=planned_rounds
            )
            write.audit("Created the event.")
    return event


def change_settings(
    *, actor: Actor, event: Event, best_of: int, planned_rounds: int | None, **settings: str | bool | datetime.date
) -> None:
    actor.require_organizer()
    with writing(event, actor) as write:
        stage = write.event.stages.get(number=1)
        if best_of != stage.best_of and stage.rounds.exists():
            raise Refused("The length of a match cannot change once a round is paired.")
        stage_settings: dict[str, Any] = {"best_of": best_of, "planned_rounds": planned_rounds}
        for record, values in ((write.event, _known(settings)), (stage, stage_settings)):
            for name, value in values.items():
                if (old := getattr(record, name)) != value:
                    setattr(record, name, value)
                    write.audit(f"Set {name.replace('_', ' ')} to {value}.", old=str(old), statistics=True)
            record.save(update_fields=list(values))


def finish_event(*, actor: Actor, event: Event) -> None:
    actor.require_organizer()
    with writing(event, actor) as write:
        if write.event.status == Event.Status.FINISHED:
            return
        if not Match.objects.filter(round__event=event).exists():
            raise Refused("No round has been played yet.")
        if draft := write.event.rounds.filter(published=None).first():
            raise Refused(f"{draft} is still a draft. Publish it or discard it first.")
        require_all_confirmed(write.event)
        write.event.status = Event.Status.FINISHED
        write.event.save(update_fields=["status"])
        write.audit("Ended the event.", statistics=True)


def reopen_event(*, actor: Actor, event: Event) -> None:
    actor.require_organizer()
    with writing(event, actor) as write:
        if write.event.status == Event.Status.FINISHED:
            write.event.status = Event.Status.RUNNING
            write.event.save(update_fields=["status"])
            write.audit("Reopened the event.", statistics=True)


def _known(settings: dict[str, Any]) -> dict[str, Any]:
    if unknown := settings.keys() - set(SETTINGS):
        raise TypeError(f"Not settings of an event: {', '.join(sorted(unknown))}")
    return settings


def _save_under_free_slug(event: Event) -> None:
    stem = slugify(event.name)[:60].strip("-_") or "event"
    taken = RESERVED_SLUGS | set(Event.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    event.slug, number = stem, 1
    while True:
        while event.slug in taken:
            number += 1
            event.slug = f"{stem}-{number}"
        try:
            with transaction.atomic():
                return event.save()
        except IntegrityError:
            if not Event.objects.filter(slug=event.slug).exists():
                raise
            taken.add(event.slug)
