"""An event's settings, under the names that the API promises, and within the limits of the settings page."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

import engine
from topcut.api.schemas import Day, Id, Moment, cleaned, like, one_of
from tournaments.errors import Refused
from tournaments.events.access import Actor
from tournaments.events.forms.setup import OPTION, SettingsForm
from tournaments.events.models import Event, Stage
from tournaments.events.presets import preset_of
from tournaments.events.services.base import fingerprint
from tournaments.events.services.setup.settings import POINTS, change_settings, settings_of, stage_kinds
from tournaments.rules import TIEBREAKER_NAMES

Options = dict[str, bool | int | str]

# The site's own name of each setting that has another here.
OWN_NAMES = {
    "pairing": "kind",
    "round_minutes": "minutes",
    "confirm_after_minutes": "confirm_after",
    **{f"{name}_points": name for name in POINTS},
}
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_FIXED = " Fixed once a round is paired."


def _setting(name: str, description: str) -> Any:
    return like(SettingsForm, name, description, default=None)


def _plain(description: str) -> Any:
    return Field(default=None, description=description)


class Settings(BaseModel):
    """A request may leave any of them out, and a reply has them all."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    name: str = _setting("name", "The slug is made from the first name, and then stays.")
    description: str = _setting("description", "Notes for players.")
    date: Day = _plain("The first day. It decides which ban list holds.")
    time_zone: str = _plain("An IANA name, such as Europe/Berlin.")
    visibility: Annotated[str, one_of(Event.Visibility)] = _plain(
        "Anyone can read an unlisted event by its slug. Only its players and staff can read a private one."
    )

    self_sign_up: bool = _plain("Players with accounts can join by themselves.")
    cap: int | None = _setting("cap", "Later entries go on a waiting list.")
    sign_up_deadline: Moment | None = _plain("When joining closes, if before round 1.")
    check_in: bool = _plain("Whoever has not checked in is dropped when round 1 is paired.")

    decklists: Annotated[str, one_of(Event.Decklists)] = _plain("Whether players hand in lists.")
    decklist_deadline: Moment | None = _plain("After it, only staff can register a deck.")
    open_lists: Annotated[str, one_of(Event.OpenLists)] = _plain(
        "When everyone sees the lists: at the `end` of a public event, in the `cut` for its players, from the "
        "`start`, or `never`."
    )
    sideboarding: Annotated[str, one_of(Event.Sideboarding)] = _plain(
        "`between` games, also `before` game 1, or `off`."
    )
    accept_unknown_cards: bool = _plain("An unknown card is a warning, and not a problem.")
    deck_changes: Annotated[str, one_of(Event.DeckChanges)] = _plain(
        "Players may hand in a new deck before each `round`, once for the `cut`, or `never`."
    )

    pairing: Literal["swiss", "round_robin"] = _plain("Of the rounds before the cut." + _FIXED)
    best_of: int = _plain("1, 3 or 5. The preset decides for pods and sides, where 2 is a game on each side." + _FIXED)
    round_minutes: int = _setting("minutes", "What a round's clock starts from.")
    planned_rounds: int | None = _setting("planned_rounds", "Before the cut. Null goes by attendance at round 1.")
    cut_size: int | None = _setting("cut_size", "0 is no cut. Null goes by attendance at round 1.")
    apart_rounds: int = _setting("apart_rounds", "For how many rounds entries of one `group` are kept apart.")
    last_round_down: bool = _plain("Pair the last round down the standings.")
    day_one_rounds: int | None = _setting("day_one_rounds", "Null for a one-day event.")
    day_two_points: int | None = _setting("day_two_points", "The least that plays on after day one.")
    round_days: int | None = _setting("round_days", "Each round has a deadline this far off. Null for a clock.")
    deadline_weekday: Annotated[str, one_of(WEEKDAYS)] | None = _plain("When those deadlines fall. Null for any day.")
    deadline_time: str = Field(
        default=None, pattern="^([01][0-9]|2[0-3]):[0-5][0-9]$", description="Of those deadlines, in the `time_zone`."
    )  # type: ignore[assignment]

    win_points: int = _setting("win", "For a win." + _FIXED)
    draw_points: int = _setting("draw", "For a draw." + _FIXED)
    loss_points: int = _setting("loss", "For a loss." + _FIXED)
    bye_points: int = _setting("bye", "For a bye." + _FIXED)
    tiebreakers: list[Annotated[str, one_of(TIEBREAKER_NAMES)]] = _plain("In order, and at most three.")
    floor: Literal["1/3", "0.33", "0"] = _plain("The least that a win rate counts as in a tiebreaker.")
    raw_gw: bool = _plain("A player's own game-win rate has no floor.")

    self_reporting: bool = _plain("Players report their own results.")
    require_logs: bool = _plain("Players cannot confirm a result until each game has a log.")
    confirm_after_minutes: int | None = _setting("confirm_after", "Until an undisputed report counts by itself.")
    online_play: bool = _plain("Matches can be played on this site.")
    spectators: bool = _plain("Whoever can see the event may watch those games.")
    move_minutes: int | None = _setting("move_minutes", "Until an idle player forfeits such a game.")

    format: str = _plain("One of the game's `formats`." + _FIXED)
    options: Options = _plain("Those of the game's `options` that differ from their defaults." + _FIXED)
    card_set: Id | None = _plain("One of the game's `card_sets`, or null for the site's own cards." + _FIXED)


def shown_settings(event: Event) -> dict[str, Any]:
    """With their `version`."""
    own = settings_of(event)
    return {name: own[OWN_NAMES.get(name, name)] for name in Settings.model_fields} | {
        "pairing": "round_robin" if own["kind"] == Stage.Kind.ROUND_ROBIN else "swiss",
        "tiebreakers": list(own["tiebreakers"]),
        "card_set": event.card_set_id,
        "deadline_weekday": None if event.deadline_weekday is None else WEEKDAYS[event.deadline_weekday],
        "deadline_time": f"{event.deadline_time:%H:%M}",
        "version": fingerprint(own),
    }


def apply_settings(actor: Actor, event: Event, wanted: dict[str, Any], version: str | None = None) -> None:
    """A setting that is sent back as it was read is passed over, even if it could not be chosen."""
    actor.require_organizer()
    shown, form = shown_settings(event), SettingsForm(event, actor.user)
    changed = {OWN_NAMES.get(name, name): value for name, value in wanted.items() if value != shown[name]}
    own: dict[str, Any] = {}
    if "kind" in changed:
        kinds = stage_kinds(event, shown["best_of"])
        changed["kind"] = kinds[0] if changed["kind"] == "swiss" else Stage.Kind.ROUND_ROBIN
    if weekday := changed.get("deadline_weekday"):
        changed["deadline_weekday"] = WEEKDAYS.index(weekday)
    if "tiebreakers" in changed:
        own["tiebreakers"] = tuple(changed.pop("tiebreakers"))
        if len(own["tiebreakers"]) > 3:
            raise Refused("tiebreakers: An event has at most three.")
    if "options" in changed:
        own["options"] = _options(event, form, changed.pop("options"))
    values = cleaned(form, changed, known_as={theirs: ours for ours, theirs in OWN_NAMES.items()})
    if "card_set" in values:
        values["card_set"] = form.card_sets.get(values["card_set"])
    change_settings(actor=actor, event=event, based_on=version, **values, **own)


def _options(event: Event, form: SettingsForm, wanted: Options) -> Options:
    fixed, ruleset = preset_of(event).options, event.rulebook.ruleset
    for key, value in wanted.items():
        if OPTION + key not in form.fields and fixed.get(key) != value:
            raise Refused(f"options: This event cannot choose “{key[:40]}”.")
    if ruleset is None:
        return {}
    try:
        chosen, defaults = ruleset.resolve_options(wanted), ruleset.resolve_options({})
    except engine.EngineError as fault:
        raise Refused(f"options: {fault}") from None
    return fixed | {key: value for key, value in chosen.items() if value != defaults[key]}
