"""An event's settings, as one flat mapping, and its staff."""

from datetime import time
from typing import Any

from tournaments import rules
from tournaments.accounts.models import User
from tournaments.errors import Refused
from tournaments.events.access import Actor
from tournaments.events.models import Event, Staff, Stage
from tournaments.events.services.base import listed, require_unchanged, writing
from tournaments.events.services.entries.roster import fill_places

OF_THE_EVENT = (
    *("name", "description", "date", "time_zone", "visibility", "format", "options", "card_set", "cut_size"),
    *("self_sign_up", "cap", "sign_up_deadline", "check_in"),
    *("decklists", "decklist_deadline", "accept_unknown_cards", "open_lists", "sideboarding", "deck_changes"),
    *("round_days", "deadline_time", "deadline_weekday"),
    *("self_reporting", "require_logs", "confirm_after", "online_play", "spectators", "move_minutes"),
)
OF_THE_STAGE = (
    *("kind", "best_of", "minutes", "planned_rounds", "apart_rounds", "last_round_down"),
    *("day_one_rounds", "day_two_points"),
)
MOST_DAYS = 90
POINTS = ("win", "draw", "loss", "bye")
TIEBREAKING = ("tiebreakers", "floor", "raw_gw")
# Results and verdicts already stored rest on these.
FIXED_BY_ROUND_1 = ("kind", "best_of", "format", "options", "card_set", *POINTS)


def settings_of(event: Event) -> dict[str, Any]:
    stage = event.stages.get(number=1)
    tiebreaking = rules.StandingsSettings.from_json(event.tiebreaking)
    sources = ((event, OF_THE_EVENT), (stage, OF_THE_STAGE), (stage.scoring, POINTS), (tiebreaking, TIEBREAKING))
    return {name: getattr(source, name) for source, names in sources for name in names}


def stage_kinds(event: Event, best_of: int) -> list[Stage.Kind]:
    if event.mode == Event.Mode.PODS:
        return [Stage.Kind.PODS]
    sided = Stage.Kind.DOUBLE_SIDED if best_of == 2 else Stage.Kind.SINGLE_SIDED
    return [sided if event.sides else Stage.Kind.SWISS, Stage.Kind.ROUND_ROBIN]


def change_settings(*, actor: Actor, event: Event, based_on: str | None = None, **wanted: Any) -> None:
    """Set any of the names that `settings_of` gives."""
    actor.require_organizer()
    with writing(event, actor) as write:
        event, old = write.event, settings_of(write.event)
        changed = {name: value for name, value in wanted.items() if value != old[name]}
        if not changed:
            return
        require_unchanged(based_on, old)
        if event.rounds.exists() and (fixed := [_title(name) for name in changed if name in FIXED_BY_ROUND_1]):
            raise Refused(f"This cannot change once a round is paired: {listed(fixed)}.")
        new, stage = old | changed, event.stages.get(number=1)
        for record, names in ((event, OF_THE_EVENT), (stage, OF_THE_STAGE)):
            for name in names:
                setattr(record, name, new[name])
        event.points = {name: new[name] for name in POINTS}
        event.tiebreaking |= {name: new[name] for name in TIEBREAKING}
        _check(event, stage)
        event.save(update_fields=[*OF_THE_EVENT, "points", "tiebreaking"])
        stage.save(update_fields=OF_THE_STAGE)
        for name, value in changed.items():
            write.audit(f"Set {_title(name)} to {value}.", old=str(old[name]), statistics=True, everyone=True)
        fill_places(write)


def _check(event: Event, stage: Stage) -> None:
    try:
        rules.StandingsSettings.from_json(event.tiebreaking)
        scoring = stage.scoring
    except rules.SettingsError as error:
        raise Refused(str(error)) from error
    if stage.kind not in stage_kinds(event, stage.best_of) or scoring.best_of > (2 if scoring.by_game else 5):
        raise Refused("This game cannot be played in rounds of that kind or length.")
    if event.round_days is not None and not 1 <= event.round_days <= MOST_DAYS:
        raise Refused(f"A round with a deadline lasts 1 to {MOST_DAYS} days.")
    if not isinstance(event.deadline_time, time) or event.deadline_weekday not in (None, *range(7)):
        raise Refused("Rounds end at a time of day, and on any day or on a weekday from 0 (Monday) to 6.")
    if event.deck_changes not in Event.DeckChanges:
        raise Refused(f"Deck changes are one of: {listed(Event.DeckChanges.values)}.")
    if (stage.day_one_rounds is None) != (stage.day_two_points is None):
        raise Refused("A second day needs both the rounds of day one and the points that go through.")


def _title(name: str) -> str:
    return f"points for a {name}" if name in POINTS else name.replace("_", " ")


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
        write.audit(f"{user.get_username()} is {f'now {role}' if role else 'no longer on the staff'}.", old=old)
