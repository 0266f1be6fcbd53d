"""An event's settings in JSON. The schema is made from `options.OPTIONS`."""

import datetime
from decimal import Decimal
from typing import Annotated, Any, ClassVar, Literal
from zoneinfo import ZoneInfo

from django.core.exceptions import ValidationError
from django.db import models
from pydantic import ConfigDict, Field, create_model

import engine
from topcut.api.schemas import Day, Id, Moment, one_of
from tournaments.cards.models import CardSet
from tournaments.errors import Refused
from tournaments.events import options
from tournaments.events.access import Actor
from tournaments.events.models import Event, Stage
from tournaments.events.presets import preset_of
from tournaments.events.queries import settings
from tournaments.events.services.base import fingerprint
from tournaments.events.services.setup.settings import change_settings
from tournaments.events.times import on_the_clock
from tournaments.rules import TIEBREAKER_NAMES

# By their names in the API.
OPTIONS = {option.api_name or name: option for name, option in options.OPTIONS.items()}
WEEKDAYS = [day.lower() for day in options.WEEKDAYS]
TimeOfDay = Annotated[str, Field(pattern="^([01][0-9]|2[0-3]):[0-5][0-9]$")]
# The settings whose JSON does not follow from their column.
OWN_TYPES: dict[str, Any] = {
    "kind": Literal["swiss", "round_robin"],
    "start_time": Moment,
    "deadline_weekday": Annotated[str, one_of(WEEKDAYS)],
    "tiebreakers": list[Annotated[str, one_of(TIEBREAKER_NAMES)]],
    "floor": Annotated[str, one_of(dict(settings.FLOORS))],
    "options": dict[str, bool | int | str],
}
COLUMN_TYPES: dict[type, Any] = {
    models.BooleanField: bool,
    models.IntegerField: int,
    models.DecimalField: Annotated[float, Field(allow_inf_nan=False)],
    models.ForeignKey: Id,
    models.DateTimeField: Moment,
    models.DateField: Day,
    models.TimeField: TimeOfDay,
    models.CharField: str,
    models.TextField: str,
}


def _field(option: options.Option) -> tuple[Any, Any]:
    """The limits are only documented here. `apply_settings` holds a changed value to them."""
    column, limits = option.column, dict[str, Any]()
    words = [option.api_help or f"{option.label}. {option.help}".replace("Leave empty", "Use null").strip()]
    if option.name in OWN_TYPES:
        kind = OWN_TYPES[option.name]
    elif column.choices:
        kind = Annotated[str, one_of(dict(column.flatchoices))]
        words += [f"`{value}`: {label}." for value, label in column.flatchoices]
    else:
        kind = next(kind for column_type, kind in COLUMN_TYPES.items() if isinstance(column, column_type))
        if isinstance(column, models.IntegerField | models.DecimalField):
            limits = {"minimum": option.least, "maximum": option.most}
        elif column.max_length:
            limits = {"maxLength": column.max_length}
    if option.fixed:
        words.append("Fixed once a round is paired.")
    return kind | None if column.null else kind, Field(
        default=None, description=" ".join(words), json_schema_extra=limits
    )


_FIELDS: dict[str, Any] = {name: _field(option) for name, option in OPTIONS.items()}


class Settings(create_model("Settings", **_FIELDS)):  # type: ignore[misc]
    """A request may leave any of them out, and a reply has them all."""

    model_config: ClassVar[ConfigDict] = ConfigDict(json_schema_serialization_defaults_required=True)


def shown_settings(event: Event) -> dict[str, Any]:
    """With their `version`."""
    own = settings.settings_of(event)
    return {name: own[option.name] for name, option in OPTIONS.items()} | {
        "pairing": "round_robin" if own["kind"] == Stage.Kind.ROUND_ROBIN else "swiss",
        "tiebreakers": list(own["tiebreakers"]),
        "card_set": event.card_set_id,
        "starts_at": event.starts_at,
        "fee": None if event.fee is None else float(event.fee),
        "deadline_weekday": None if event.deadline_weekday is None else WEEKDAYS[event.deadline_weekday],
        "deadline_time": f"{event.deadline_time:%H:%M}",
        "version": fingerprint(own),
    }


def apply_settings(actor: Actor, event: Event, wanted: dict[str, Any], version: str | None = None) -> None:
    """A setting that is sent back as it was read is passed over, even if it could not be chosen."""
    actor.require_organizer()
    shown, offered = shown_settings(event), settings.offered_settings(event, actor.user)
    values, faults = {}, []
    for name, value in wanted.items():
        option = OPTIONS[name]
        if value == shown[name] or (name == "starts_at" and value):
            continue
        try:
            if option.name not in offered:
                raise ValidationError("This event has no such setting.")
            values[option.name] = option.clean(_as_stored(event, option.name, value, offered[option.name]))
        except (ValidationError, engine.EngineError) as fault:
            faults.append(f"{name}: {' '.join(fault.messages) if isinstance(fault, ValidationError) else fault}")
    if faults:
        raise Refused(*faults)
    if (starts_at := wanted.get("starts_at")) and starts_at != shown["starts_at"]:
        values |= _day_and_time(starts_at, values.get("time_zone", event.time_zone), values.get("date"))
    change_settings(actor=actor, event=event, based_on=version, **values)


def _day_and_time(starts_at: datetime.datetime, zone: str, day: datetime.date | None) -> dict[str, Any]:
    local = starts_at.astimezone(ZoneInfo(zone))
    if day not in (None, local.date()):
        raise Refused(f"starts_at: That is on {local.date()} in {zone}, and `date` says {day}. Send only one of them.")
    if on_the_clock(local.date(), local.time(), zone) != starts_at:
        raise Refused(f"starts_at: {local:%H:%M} comes twice that night in {zone}. Choose an earlier or a later time.")
    return {"date": local.date(), "start_time": local.time()}


def _as_stored(event: Event, name: str, value: Any, choices: settings.Choices | None) -> Any:
    if value is None:
        return None
    if name == "kind" and choices:
        value = choices[0][0] if value == "swiss" else Stage.Kind.ROUND_ROBIN
    if choices and value not in dict(choices):
        raise ValidationError(f"Select a valid choice. {value} is not one of the available choices.")
    match name:
        case "card_set":
            return CardSet.objects.get(pk=value)
        case "fee":
            return Decimal(str(value))
        case "deadline_weekday":
            return WEEKDAYS.index(value)
        case "tiebreakers":
            if len(value) > settings.MOST_TIEBREAKERS:
                raise ValidationError("An event has at most three.")
            return tuple(value)
        case "options":
            free, fixed = {each.key for each in settings.offered_game_options(event)}, preset_of(event).options
            if other := [key for key in value if key not in free and fixed.get(key) != value[key]]:
                raise ValidationError(f"This event cannot choose “{other[0][:40]}”.")
            return settings.game_options_to_store(event, value)
    return value.strip() if isinstance(value, str) else value
