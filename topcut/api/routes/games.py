"""The games, and the usual ways to run them."""

from typing import Annotated

from django.contrib.auth.models import AnonymousUser
from ninja import Query
from ninja.errors import HttpError
from pydantic import Field

from topcut.api.auth import ApiRequest
from topcut.api.paging import Page, Paging, paged
from topcut.api.router import Routes
from topcut.api.schemas import ResponseBody, one_of
from tournaments.cards.games import formats_of, game_choices, game_title, is_game, sections_of
from tournaments.cards.rulebook import Rulebook, card_sets_for
from tournaments.events import presets
from tournaments.events.models import Event

routes = Routes("Games")


class ListedGame(ResponseBody):
    key: str
    title: str


class GameOption(ResponseBody):
    key: str
    title: str
    default: bool | int | str = Field(description="It has the option's type.")
    choices: list[str] = Field(description="For an option that is a word.")


class CardSet(ResponseBody):
    id: int
    name: str


class BuiltInDeck(ResponseBody):
    name: str
    side: str | None
    text: str


class Game(ListedGame):
    has_engine: bool = Field(description="Its decks can be checked, and its logs verified.")
    formats: list[str] = Field(description="The default first.")
    sections: list[str] = Field(description="Of a deck.")
    sides: list[str]
    options: list[GameOption]
    card_sets: list[CardSet] = Field(description="Those that the caller can choose for an event.")
    partial_record: str | None = Field(description="What the game takes in place of a full log, if anything.")
    decks: list[BuiltInDeck] = Field(description="Built in, and legal in the default format.")
    notice: str = Field(description="What must be said wherever its cards are shown.")


class Preset(ResponseBody):
    key: str
    title: str
    game: str
    mode: Annotated[str, one_of(Event.Mode)]
    best_of: int
    round_minutes: int


def rulebook_of(game: str) -> Rulebook:
    if not is_game(game):
        raise HttpError(404, "There is no such game. /api/v1/games lists them.")
    return Rulebook(game)


@routes.read("games")
def list_games(request: ApiRequest, asked: Query[Paging]) -> Page[ListedGame]:
    """List games.

    `other` stands for any card game that is not listed.
    """
    return paged(request, asked, game_choices(), lambda each: ListedGame(key=each[0], title=each[1]))


@routes.read("games/{slug:game}")
def get_game(request: ApiRequest, game: str) -> Game:
    """Read a game: its formats, options and built-in decks."""
    rulebook = rulebook_of(game)
    ruleset, sets = rulebook.ruleset, card_sets_for(request.auth.user or AnonymousUser(), game)
    return Game(
        key=game,
        title=game_title(game),
        has_engine=ruleset is not None,
        formats=list(ruleset.formats if ruleset else formats_of(game)),
        sections=list(sections_of(game)),
        sides=list(ruleset.sides) if ruleset else [],
        options=list(map(GameOption.model_validate, ruleset.settings)) if ruleset else [],
        card_sets=[CardSet(id=each.pk, name=str(each)) for each in sets],
        partial_record=(ruleset.partial_record_title or None) if ruleset else None,
        decks=[
            BuiltInDeck(name=name, side=ruleset.side_of(deck), text=ruleset.write_deck(deck))
            for name, deck in ruleset.builtin_decks().items()
        ]
        if ruleset
        else [],
        notice=rulebook.notice,
    )


@routes.read("presets")
def list_presets(request: ApiRequest, asked: Query[Paging]) -> Page[Preset]:
    """List presets: the usual ways to run each game.

    An event is created from one. A game's first is its usual one.
    """
    found = [
        Preset(
            key=key, title=each.title, game=each.game, mode=each.mode, best_of=each.best_of, round_minutes=each.minutes
        )
        for key, each in presets.site_presets().items()
    ]
    return paged(request, asked, found)
