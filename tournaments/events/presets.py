"""The usual ways to run each game. This is the one place outside the engine that names a game."""

from dataclasses import dataclass, field
from typing import Any

from tournaments.cards.games import OTHER
from tournaments.events.models import Stage


@dataclass(frozen=True)
class Preset:
    title: str
    game: str
    format: str = ""
    kind: str = Stage.Kind.SWISS
    best_of: int = 3
    points: dict[str, int] = field(default_factory=dict)
    tiebreaking: dict[str, Any] = field(default_factory=dict)


PRESETS = {
    "cyberpunk": Preset("Cyberpunk TCG: constructed", "cyberpunk", "constructed"),
    "cyberpunk-demo": Preset("Cyberpunk TCG: demo decks", "cyberpunk", "demo"),
    "other": Preset("Any other card game", OTHER),
}

# The demo needs a game whose built-in decks have sideboards.
DEMO_PRESET = PRESETS["cyberpunk"]
