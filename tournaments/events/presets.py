"""The usual ways to run each game. This is the one place outside the engine that names a game."""

from dataclasses import dataclass, field, replace
from typing import Any

from tournaments.cards.games import OTHER, SHIPPED, PlainGame, added_games, built_in_games, plain_game
from tournaments.events.models import Event, Stage
from tournaments.rules import STANDINGS_PRESETS, Schedule

Kind = Stage.Kind

# Each row: from this many players, these rounds and this cut.
USUAL = Schedule((2, 3, 0), (9, 5, 4), (17, 5, 8), (33, 6, 8), (65, 7, 8), (129, 8, 8), (227, 9, 8), (410, 10, 8))
CYBERPUNK = Schedule(
    (2, 3, 0), (9, 4, 4), (17, 5, 8), (33, 6, 8), (65, 7, 8), (129, 8, 8), (257, 9, 16), (513, 10, 16), (1025, 11, 16)
)
SINGLE_SIDED = Schedule((2, 5, 0), (16, 6, 4), (37, 7, 8), (64, 8, 8), (147, 10, 8), (220, 12, 16))
DOUBLE_SIDED = Schedule((2, 3, 0), (16, 4, 4), (33, 5, 8), (57, 6, 8), (81, 7, 8), (129, 8, 16), (193, 9, 16))
PODS = Schedule((3, 2, 0), (9, 3, 4), (17, 4, 4), (33, 5, 4), (129, 6, 4))
# For any event that is played inside its draft pods.
DRAFT = Schedule((2, 3, 0))
POKEMON = Schedule((2, 3, 0), (9, 4, 0), (17, 5, 0), (33, 6, 0), (65, 7, 0), (129, 8, 0), (257, 9, 0), (513, 10, 0))


@dataclass(frozen=True)
class Preset:
    title: str
    game: str
    format: str = ""
    options: dict[str, Any] = field(default_factory=dict)  # fixed for the event
    mode: str = Event.Mode.DUEL
    kind: str = Kind.SWISS
    best_of: int = 3
    minutes: int = 50
    sideboarding: str = Event.Sideboarding.BETWEEN
    choice_of_start: bool = True  # a player chooses who starts; some games leave it to the rules
    points: dict[str, int] = field(default_factory=dict)
    tiebreaking: dict[str, Any] = field(default_factory=dict)
    schedule: Schedule = USUAL
    cut_kind: str = Kind.SINGLE
    cut_minutes: int = 75
    played_at: str = ""  # a site where the game is played online, on which opponents must find each other
    settings: dict[str, Any] = field(default_factory=dict)  # any others, by their names in `options.EventOptions`


def _preset_for(game: PlainGame) -> Preset:
    tiebreaking = {"tiebreakers": list(game.tiebreakers)} if game.tiebreakers else {}
    format = next(iter(game.formats), "")
    return Preset(game.title, game.key, format, best_of=game.best_of, minutes=game.minutes, tiebreaking=tiebreaking)


_cyberpunk = Preset("Cyberpunk TCG: best of 3", "cyberpunk", "constructed", schedule=CYBERPUNK)
_cyberpunk_bo1 = replace(_cyberpunk, best_of=1, minutes=30, cut_minutes=55)
_netrunner = Preset(
    "Netrunner: single-sided",
    "netrunner",
    "open",
    kind=Kind.SINGLE_SIDED,
    best_of=1,
    minutes=40,
    choice_of_start=False,
    tiebreaking={"tiebreakers": ["sos", "esos"]},
    schedule=SINGLE_SIDED,
    cut_kind=Kind.DOUBLE,
    cut_minutes=40,
    played_at="jinteki.net",
)
_netrunner_double = replace(
    _netrunner,
    title="Netrunner: double-sided",
    kind=Kind.DOUBLE_SIDED,
    best_of=2,
    minutes=65,
    points={"bye": 6},
    schedule=DOUBLE_SIDED,
)
_neuroscape = Preset(
    "Neuroscape TCG: duels", "neuroscape", "constructed", options={"mode": "duel"}, choice_of_start=False
)
_other = Preset("Any other card game", OTHER)
_magic = _preset_for(SHIPPED["magic"])
_pokemon = replace(
    _preset_for(SHIPPED["pokemon"]),
    title="Pokémon TCG: best of 3",
    sideboarding=Event.Sideboarding.OFF,
    tiebreaking=STANDINGS_PRESETS["owp"].to_json(),
    schedule=POKEMON,
)
_draft: dict[str, Any] = {"settings": {"limited": Event.Limited.DRAFT}}
_sealed: dict[str, Any] = {"settings": {"limited": Event.Limited.SEALED, "build_minutes": 30}}
_in_pods: dict[str, Any] = {
    "mode": Event.Mode.PODS,
    "kind": Kind.PODS,
    "best_of": 1,
    "minutes": 75,
    "tiebreaking": {"tiebreakers": ["omw"], "floor": "0"},
    "schedule": PODS,
    "cut_kind": Kind.FINAL_TABLE,
    "cut_minutes": 120,
}

# A game's first preset is its usual one.
PRESETS = {
    "cyberpunk": _cyberpunk,
    "cyberpunk-bo1": replace(
        _cyberpunk_bo1, title="Cyberpunk TCG: best of 1", options={"show_legends": True}, sideboarding="before"
    ),
    "cyberpunk-quick": replace(
        _cyberpunk_bo1, title="Cyberpunk TCG: quick", options={"no_sideboard": True}, sideboarding="off"
    ),
    "cyberpunk-sealed": replace(_cyberpunk, title="Cyberpunk TCG: sealed", format="sealed", **_sealed),
    "cyberpunk-demo": replace(_cyberpunk, title="Cyberpunk TCG: demo decks", format="demo"),
    "netrunner-standard": replace(_netrunner, title="Netrunner: Standard, single-sided", format="standard"),
    "netrunner-standard-double": replace(
        _netrunner_double, title="Netrunner: Standard, double-sided", format="standard"
    ),
    "netrunner-startup": replace(_netrunner, title="Netrunner: Startup, single-sided", format="startup"),
    "netrunner": _netrunner,
    "netrunner-double": _netrunner_double,
    "neuroscape": _neuroscape,
    "neuroscape-teams": replace(
        _neuroscape, title="Neuroscape TCG: 2v2", options={"mode": "teams"}, mode=Event.Mode.TEAMS, best_of=1
    ),
    "neuroscape-pods": replace(
        _neuroscape, title="Neuroscape TCG: free-for-all", options={"mode": "free-for-all"}, **_in_pods
    ),
    "neocatics": Preset("NeoCatics Bit Cards", "neocatics", "standard", choice_of_start=False),
    "magic": _magic,
    "magic-draft": replace(_magic, title="Magic: The Gathering: draft", format="Draft", **_draft),
    "magic-sealed": replace(_magic, title="Magic: The Gathering: sealed", format="Sealed", **_sealed),
    "magic-commander": replace(_magic, title="Magic: The Gathering: Commander pods", format="Commander", **_in_pods),
    "pokemon": _pokemon,
    "pokemon-bo1": replace(_pokemon, title="Pokémon TCG: best of 1", best_of=1, minutes=30),
    "other": _other,
    "draft": replace(_other, title="Any other card game: draft", **_draft),
    "sealed": replace(_other, title="Any other card game: sealed", **_sealed),
    "other-teams": replace(_other, title="Any other card game: teams of two", mode=Event.Mode.TEAMS, best_of=1),
    "other-pods": replace(_other, title="Any other card game: pods of 3 or 4", **_in_pods),
}

# What an online league sets, whatever its game: a round a week that ends with Sunday, and two days to answer a report.
ONLINE_LEAGUE: dict[str, Any] = {
    "round_days": 7,
    "deadline_weekday": 6,
    "deck_changes": Event.DeckChanges.ROUND,
    "confirm_after": 2 * 24 * 60,
}


@dataclass(frozen=True)
class Sample:
    """A finished event of the demo."""

    name: str
    preset: str
    players: int
    rounds: int
    cut: int = 0
    best_of: int | None = None
    logs: bool = True


# The demo's event in progress is of the first one's preset.
SAMPLES = (
    Sample("Demo Championship", "cyberpunk", players=12, rounds=3, cut=4),
    Sample("Demo Paper Event", "cyberpunk", players=16, rounds=3, logs=False),
    Sample("Demo Netrunner Night", "netrunner", players=6, rounds=3, cut=4),
    Sample("Demo Neuroscape Duels", "neuroscape", players=6, rounds=3, best_of=1),
    Sample("Demo NeoCatics Cup", "neocatics", players=6, rounds=3, best_of=1),
)


def presets() -> dict[str, Preset]:
    """Those of the built-in games, which takes no query. A game with none of its own gets a plain one."""
    games = dict(built_in_games())
    found = {key: preset for key, preset in PRESETS.items() if preset.game in games}
    covered = {preset.game for preset in found.values()}
    found |= {
        game: _preset_for(SHIPPED[game]) if game in SHIPPED else Preset(title, game)
        for game, title in games.items()
        if game not in covered
    }
    return dict(sorted(found.items(), key=lambda each: each[1].game == OTHER))


def site_presets() -> dict[str, Preset]:
    """With those of the games that the owner has added."""
    built_in = presets()
    return built_in | {game.key: _preset_for(game) for game in added_games() if game.key not in built_in}


def preset_of(event: Event) -> Preset:
    """A plain game can be played in the way of any other, so its event's preset may be another game's."""
    if preset := PRESETS.get(event.preset) or PRESETS.get(event.game):
        return replace(preset, game=event.game)
    return _preset_for(game) if (game := plain_game(event.game)) else Preset("", event.game)
