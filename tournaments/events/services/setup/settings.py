"""Changing an event's settings and its staff."""

from typing import Any

from django.core.exceptions import ValidationError

from tournaments import rules
from tournaments.accounts.models import User
from tournaments.errors import Refused
from tournaments.events.access import Actor
from tournaments.events.models import Event, Staff, Stage
from tournaments.events.options import OPTIONS, names_in
from tournaments.events.queries.audit import Typed
from tournaments.events.queries.listings.series import series_of
from tournaments.events.queries.settings import settings_of, stage_kinds
from tournaments.events.services.base import listed, require_unchanged, writing
from tournaments.events.services.entries.roster import fill_places
from tournaments.events.times import UnclearTime, zone_named

Limited = Event.Limited


def change_settings(*, actor: Actor, event: Event, based_on: str | None = None, **wanted: Any) -> None:
    """Set any of the settings in `OPTIONS`, by name."""
    actor.require_organizer()
    with writing(event, actor) as write:
        event, old = write.event, settings_of(write.event)
        changed = {name: _within_limits(name, value) for name, value in wanted.items() if value != old[name]}
        if not changed:
            return
        changed = _what_follows(event, changed) | changed
        require_unchanged(based_on, old)
        if event.rounds.exists() and (fixed := [_title(name) for name in changed if OPTIONS[name].fixed]):
            raise Refused(f"This cannot change once a round is paired: {listed(fixed)}.")
        new, stage = old | changed, event.main_stage
        for record, home in ((event, "event"), (stage, "stage")):
            for name in names_in(home):
                setattr(record, name, new[name])
        event.points = {name: new[name] for name in names_in("points")}
        event.tiebreaking |= {name: new[name] for name in names_in("tiebreaking")}
        _check_together(event, stage)
        event.set_by_attendance = [name for name in event.set_by_attendance if name not in changed]
        event.save(update_fields=[*names_in("event"), "points", "tiebreaking", "set_by_attendance"])
        stage.save(update_fields=names_in("stage"))
        for name, value in changed.items():
            write.audit("Set {} to {}.", _title(name), Typed(str(value)), old=Typed(str(old[name])))
        fill_places(write)


def _within_limits(name: str, value: Any) -> Any:
    try:
        return OPTIONS[name].clean(value)
    except ValidationError as fault:
        raise Refused(f"{OPTIONS[name].label}: {' '.join(fault.messages)}") from None


def _what_follows(event: Event, changed: dict[str, Any]) -> dict[str, Any]:
    """A format called Draft or Sealed is played so, and a repeating event that is moved is named for its new day."""
    follows: dict[str, Any] = {}
    if "format" in changed and event.mode == Event.Mode.DUEL and not event.sides:
        was, now = (
            name if name in Limited else Limited.NO for name in (event.format.lower(), changed["format"].lower())
        )
        if event.limited == was != now:
            follows["limited"] = now
    series = series_of(event) if "date" in changed else None
    if series and event.name == series.name_on(event.date):
        follows["name"] = series.name_on(changed["date"])
    return follows


def _check_together(event: Event, stage: Stage) -> None:
    try:
        zone_named(event.time_zone)
    except UnclearTime as error:
        raise Refused(str(error)) from error
    try:
        rules.StandingsSettings.from_json(event.tiebreaking)
        scoring = stage.scoring
    except rules.SettingsError as error:
        raise Refused(str(error)) from error
    if stage.kind not in stage_kinds(event, stage.best_of) or (scoring.by_game and scoring.best_of > 2):
        raise Refused("This game cannot be played in rounds of that kind or length.")
    if event.limited == Limited.DRAFT and stage.kind != Stage.Kind.SWISS:
        raise Refused("A draft is played as Swiss inside each pod, so it cannot have rounds of that kind.")
    if (stage.day_one_rounds is None) != (stage.day_two_points is None):
        raise Refused("A second day needs both the rounds of day one and the points that go through.")


def _title(name: str) -> str:
    return f"points for a {name}" if OPTIONS[name].inside == "points" else name.replace("_", " ")


def set_role(*, actor: Actor, event: Event, username: str, role: str) -> None:
    """Make somebody staff or change their role; an empty role takes them off the staff."""
    actor.require_organizer()
    user = User.objects.filter(username__iexact=username.strip()).first()
    if user is None:
        raise Refused(f"Nobody on this site has the username “{username}”. Ask them to create an account first.")
    with writing(event, actor) as write:
        old = event.staff.filter(user=user).values_list("role", flat=True).first() or ""
        if role == old:
            return
        if old == Staff.Role.ORGANIZER and event.staff.filter(role=old).count() == 1:
            raise Refused("An event needs an organizer. Make somebody else one first.")
        event.staff.filter(user=user).delete()
        if role:
            Staff.objects.create(event=event, user=user, role=Staff.Role(role))
        write.audit("{} is {}.", user, f"now {role}" if role else "no longer on the staff", old=old, statistics=False)
