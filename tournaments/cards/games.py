"""The games that an event can be run with: the engine's, and the plain ones, which have no engine and are only data."""

from dataclasses import dataclass

import engine
from tournaments.cards.models import SIDEBOARD, AddedGame

OTHER = "other"
FORMAT_LENGTH = 40


@dataclass(frozen=True)
class PlainGame:
    """The first format is the usual one. An event may also name one that is not listed."""

    key: str
    title: str
    formats: tuple[str, ...] = ()
    extra_sections: tuple[str, ...] = ()  # of a deck, besides the main deck and the sideboard
    best_of: int = 3
    minutes: int = 50
    tiebreakers: tuple[str, ...] = ()  # empty for the usual ones


_MAGIC_FORMATS = ("Standard", "Pioneer", "Modern", "Legacy", "Vintage", "Pauper", "Commander", "Draft", "Sealed")
SHIPPED = {
    game.key: game
    for game in (
        PlainGame("magic", "Magic: The Gathering", _MAGIC_FORMATS, ("commander",)),
        PlainGame("pokemon", "Pokémon TCG", ("Standard", "Expanded", "Unlimited"), tiebreakers=("omw",)),
        PlainGame("lorcana", "Disney Lorcana", ("Core", "Infinity", "Draft", "Sealed")),
        PlainGame(
            "star-wars-unlimited",
            "Star Wars: Unlimited",
            ("Premier", "Twin Suns", "Draft", "Sealed"),
            ("leader", "base"),
            minutes=55,
        ),
        PlainGame(OTHER, "Other card game"),
    )
}


def ruleset_of(game: str) -> engine.Ruleset | None:
    """The game with its built-in cards, which takes no query. A `Rulebook` has the cards that the site has loaded."""
    return engine.ruleset(game) if game in engine.game_keys() else None


def plain_game(game: str) -> PlainGame | None:
    """None for a game with an engine, or for no game. Only one that the owner added takes a query."""
    if game in engine.game_keys() or not game.isprintable():
        return None
    return SHIPPED.get(game) or next(map(_plain, AddedGame.objects.filter(key=game)), None)


def added_games() -> list[PlainGame]:
    return [_plain(row) for row in AddedGame.objects.exclude(key__in=dict(built_in_games())).order_by("title")]


def _plain(row: AddedGame) -> PlainGame:
    formats, sections, tiebreakers = map(tuple, (row.formats, row.extra_sections, row.tiebreakers))
    return PlainGame(row.key, row.title, formats, sections, row.best_of, row.minutes, tiebreakers)


def is_game(game: str) -> bool:
    return game in engine.game_keys() or plain_game(game) is not None


def game_title(game: str) -> str:
    return (ruleset_of(game) or plain_game(game) or SHIPPED[OTHER]).title


def built_in_games() -> list[tuple[str, str]]:
    return [(game, game_title(game)) for game in [*engine.game_keys(), *SHIPPED]]


def game_choices() -> list[tuple[str, str]]:
    """Every game of this site, with `other` last."""
    *named, other = built_in_games()
    return [*named, *((game.key, game.title) for game in added_games()), other]


def formats_of(game: str) -> tuple[str, ...]:
    known = ruleset_of(game) or plain_game(game)
    return tuple(known.formats) if known else ()


def plain_format(game: str, name: str) -> str:
    """A plain game's format as the game lists it, or else as it was typed. With no name, the usual one."""
    typed, formats = " ".join(name.split())[:FORMAT_LENGTH], formats_of(game)
    return next((format for format in formats if not typed or format.casefold() == typed.casefold()), typed)


def sections_of(game: str) -> tuple[str, ...]:
    if ruleset := ruleset_of(game):
        return tuple(ruleset.sections)
    return ("main", *(plain_game(game) or SHIPPED[OTHER]).extra_sections, SIDEBOARD)
