"""The games that an event can be run with: the engine's, and the plain ones, which have no engine and are only data."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.http import Http404

import engine
from tournaments.cards import deck_rules
from tournaments.cards.deck_rules import DeckRules
from tournaments.cards.models import SIDEBOARD, AddedGame

OTHER = "other"
FORMAT_LENGTH = 40
# An added game's deck rules do not hold in these.
LIMITED_FORMATS = ("draft", "sealed")


@dataclass(frozen=True)
class PlainGame:
    """The first format is the usual one. An event may also name one that is not listed, which has `other_rules`."""

    key: str
    title: str
    formats: Mapping[str, DeckRules] = field(default_factory=dict)
    extra_sections: tuple[str, ...] = ()  # of a deck, besides the main deck and the sideboard
    best_of: int = 3
    minutes: int = 50
    tiebreakers: tuple[str, ...] = ()  # empty for the usual ones
    types: tuple[str, ...] = ()  # of card, in the order in which players list them
    resource: str = ""  # the type that pays for the others, and says little about a deck
    known_resources: tuple[str, ...] = ()  # those of its cards that are known with none loaded
    copy_limits: Mapping[str, int | None] = field(default_factory=dict)  # of the cards that have their own
    size_changes: Mapping[str, int] = field(default_factory=dict)  # what a card adds to its deck's least size
    other_rules: DeckRules = field(default_factory=DeckRules)

    def rules_of(self, format: str) -> DeckRules:
        listed = (rules for name, rules in self.formats.items() if name.casefold() == format.casefold())
        return next(listed, self.other_rules)


SHIPPED = {
    game.key: game
    for game in (
        PlainGame(
            "magic",
            "Magic: The Gathering",
            deck_rules.MAGIC,
            ("commander",),
            types=("creature", "planeswalker", "battle", "instant", "sorcery", "artifact", "enchantment", "land"),
            resource="land",
            known_resources=(*deck_rules.BASIC_LANDS, *deck_rules.FETCH_LANDS),
            copy_limits=deck_rules.MAGIC_LIMITS,
        ),
        PlainGame(
            "pokemon",
            "Pokémon TCG",
            deck_rules.POKEMON,
            types=("pokémon", "trainer", "supporter", "item", "tool", "stadium", "energy"),
            resource="energy",
            known_resources=deck_rules.BASIC_ENERGY,
            copy_limits=deck_rules.POKEMON_LIMITS,
        ),
        PlainGame(
            "lorcana",
            "Disney Lorcana",
            deck_rules.LORCANA,
            types=("character", "action", "song", "item", "location"),
            copy_limits=deck_rules.LORCANA_LIMITS,
        ),
        PlainGame(
            "star-wars-unlimited",
            "Star Wars: Unlimited",
            deck_rules.STAR_WARS,
            ("leader", "base"),
            minutes=55,
            types=("leader", "base", "unit", "event", "upgrade"),
            copy_limits=deck_rules.STAR_WARS_LIMITS,
            size_changes=deck_rules.STAR_WARS_SIZES,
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
    rules = DeckRules(row.least_cards, row.most_cards, row.most_copies, row.most_in_sideboard)
    formats = {name: DeckRules() if name.casefold() in LIMITED_FORMATS else rules for name in row.formats}
    sections, tiebreakers = tuple(row.extra_sections), tuple(row.tiebreakers)
    return PlainGame(row.key, row.title, formats, sections, row.best_of, row.minutes, tiebreakers, other_rules=rules)


def is_game(game: str) -> bool:
    return game in engine.game_keys() or plain_game(game) is not None


def game_or_404(game: str) -> str:
    if not is_game(game):
        raise Http404("No such game.")
    return game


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
