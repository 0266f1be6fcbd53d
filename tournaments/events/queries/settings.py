"""An event's settings as one flat mapping, and what its organizer may choose for each."""

from collections.abc import Sequence
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from engine.core.play.setup import Setting
from tournaments import rules
from tournaments.accounts.models import User
from tournaments.cards.games import formats_of
from tournaments.cards.rulebook import card_sets_for
from tournaments.events.models import Event, SiteProfile, Staff, Stage
from tournaments.events.options import OPTIONS
from tournaments.events.presets import preset_of

Choices = Sequence[tuple[Any, str]]
BEST_OF = [(games, f"Best of {games}") for games in (1, 3, 5)]
FLOORS = [("1/3", "1/3 (Melee)"), ("0.33", "0.33"), ("0.25", "0.25 (Pokémon)"), ("0", "None")]
MOST_TIEBREAKERS = 3


def settings_of(event: Event) -> dict[str, Any]:
    stage = event.main_stage
    tiebreaking = rules.StandingsSettings.from_json(event.tiebreaking)
    homes = {"event": event, "stage": stage, "points": stage.scoring, "tiebreaking": tiebreaking}
    return {name: getattr(homes[option.home], name) for name, option in OPTIONS.items()}


def copied_settings(event: Event) -> dict[str, Any]:
    return {name: value for name, value in settings_of(event).items() if OPTIONS[name].copied}


def usual_details(user: User, preset: str) -> dict[str, Any]:
    """The venue and contact of the organizer's last event, and the fee and prizes of their last of this kind.

    Only a public event passes them on, since the new one may be public. The owner's first is at the site's address.
    """
    own = Event.objects.filter(staff__user=user, staff__role=Staff.Role.ORGANIZER, source="", simulated=False)
    in_person = own.filter(visibility=Event.Visibility.PUBLIC, round_days=None).order_by("-pk")
    place: dict[str, Any] = dict(in_person.values("venue", "contact", "currency").first() or {})
    if user.is_superuser and not place.get("venue"):
        place["venue"] = SiteProfile.current().address
    return place | dict(in_person.filter(preset=preset).values("fee", "prizes").first() or {})


def offered_settings(event: Event, user: User | None) -> dict[str, Choices | None]:
    """The settings that this event has a use for. With each come its choices, where its column does not list them."""
    stage, ruleset = event.main_stage, event.rulebook.ruleset
    offered: dict[str, Choices | None] = {name: None for name in OPTIONS if ruleset or not OPTIONS[name].needs_engine}
    offered |= {
        "time_zone": time_zones(),
        "kind": [(kind.value, kind.label) for kind in stage_kinds(event, stage.best_of)],
        # An imported event may have longer matches than the site offers.
        "best_of": sorted({*BEST_OF, (stage.best_of, f"Best of {stage.best_of}")}),
        "floor": FLOORS,
    }
    if stage.scoring.by_game:
        del offered["best_of"]
    if event.rulebook.faces:
        offered["accept_unknown_cards"] = None
    if event.mode != Event.Mode.PODS:
        del offered["second_points"], offered["third_points"]
    if not ruleset and (formats := formats_of(event.game)):
        offered["format"] = [(name, name) for name in dict.fromkeys([*formats, event.format])]
    if ruleset:
        offered["format"] = [
            (name, name.replace("_", " ").title()) for name in dict.fromkeys([*ruleset.formats, event.format])
        ]
        card_sets = [*filter(None, [event.card_set]), *(card_sets_for(user, event.game) if user else [])]
        offered["card_set"] = [(each.pk, str(each)) for each in dict.fromkeys(card_sets)]
    return {name: choices for name, choices in offered.items() if choices != []}


def offered_game_options(event: Event) -> list[Setting]:
    """The game's own options, but for those that the event's preset or its cut decides."""
    if (ruleset := event.rulebook.ruleset) is None:
        return []
    return [each for each in ruleset.settings if each.key not in {*ruleset.cut_options, *preset_of(event).options}]


def game_options_to_store(event: Event, chosen: dict[str, Any]) -> dict[str, Any]:
    """The preset's, and the chosen ones that differ from the game's defaults. Raises `engine.EngineError`."""
    if (ruleset := event.rulebook.ruleset) is None:
        return {}
    chosen, defaults = ruleset.resolve_options(chosen), ruleset.resolve_options({})
    return preset_of(event).options | {key: value for key, value in chosen.items() if value != defaults[key]}


@cache
def time_zones() -> Choices:
    names = available_timezones() - {"localtime", "Factory"} | {"UTC"}
    return [(name, name.replace("_", " ")) for name in sorted(names)]


def stage_kinds(event: Event, best_of: int) -> list[Stage.Kind]:
    if event.mode == Event.Mode.PODS:
        return [Stage.Kind.PODS]
    sided = Stage.Kind.DOUBLE_SIDED if best_of == 2 else Stage.Kind.SINGLE_SIDED
    return [sided if event.sides else Stage.Kind.SWISS, Stage.Kind.ROUND_ROBIN]


def cut_kinds(event: Event) -> list[Stage.Kind]:
    return (
        [Stage.Kind.FINAL_TABLE]
        if event.mode == Event.Mode.PODS
        else [Stage.Kind.SINGLE, Stage.Kind.RESEEDED, Stage.Kind.DOUBLE]
    )
