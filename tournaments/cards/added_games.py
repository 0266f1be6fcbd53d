"""Adding a game with no engine to the site."""

from typing import Any

from django.core.exceptions import ValidationError

from tournaments import rules
from tournaments.cards.games import FORMAT_LENGTH, built_in_games
from tournaments.cards.models import SIDEBOARD, AddedGame
from tournaments.errors import Refused

# Addresses beside a game's own, as in /meta/17lands/.
RESERVED_KEYS = {"17lands", "new"}


def save_game(*, key: str, **fields: Any) -> AddedGame:
    """Add the game, or change the given fields of the one with this key. Its events keep their settings."""
    if key in RESERVED_KEYS or key in dict(built_in_games()):
        raise Refused(f"The key “{key}” is taken by Topcut itself. Choose another.")
    game = AddedGame.objects.filter(key=key).first() or AddedGame(key=key)
    for name, value in fields.items():
        setattr(game, name, value)
    game.formats = list(dict.fromkeys(" ".join(name.split()) for name in game.formats))
    sections = dict.fromkeys(name.strip().lower() for name in game.extra_sections)
    game.extra_sections = [name for name in sections if name not in ("main", SIDEBOARD)]
    if not all(0 < len(name) <= FORMAT_LENGTH and name.isprintable() for name in game.formats + game.extra_sections):
        raise Refused(f"The name of a format or a section has 1 to {FORMAT_LENGTH} characters.")
    try:
        game.full_clean()
        rules.StandingsSettings(tiebreakers=tuple(game.tiebreakers))
    except ValidationError as error:
        raise Refused(*(f"{name}: {' '.join(faults)}" for name, faults in error.message_dict.items())) from None
    except rules.SettingsError as error:
        raise Refused(str(error)) from None
    if game.most_cards is not None and game.most_cards < max(game.least_cards, 1):
        raise Refused(f"No deck can have at least {game.least_cards} cards and at most {game.most_cards}.")
    game.save()
    return game
