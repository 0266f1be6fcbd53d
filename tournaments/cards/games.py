"""The games that an event can be run with: the engine's, and `other`, which has no engine."""

import engine
from tournaments.cards.models import SIDEBOARD

OTHER = "other"


def ruleset_of(game: str) -> engine.Ruleset | None:
    """The game with its built-in cards, which takes no query. A `Rulebook` has the cards that the site has loaded."""
    return engine.ruleset(game) if game in engine.game_keys() else None


def game_title(game: str) -> str:
    ruleset = ruleset_of(game)
    return ruleset.title if ruleset else "Other card game"


def game_choices() -> list[tuple[str, str]]:
    return [(game, game_title(game)) for game in [*engine.game_keys(), OTHER]]


def sections_of(game: str) -> tuple[str, ...]:
    ruleset = ruleset_of(game)
    return tuple(ruleset.sections) if ruleset else ("main", SIDEBOARD)
