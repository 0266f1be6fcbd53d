"""Neutral Runner cards of Vantage Point."""

from engine.games.netrunner.vocabulary import SCORE, Card, Cost, Game, Happening, Play, Resource, payment, when


def _take_the_blame(resource: Card, game: Game) -> None:
    game.add_to_score_area(resource, game.corp, points=-1).forfeitable = False


_BLAME = payment(_take_the_blame, words="taking Word on the Street as a −1 point agenda")


class WordOnTheStreet(Resource):
    """To score an agenda in the turn of its install, the Corp must also take this as a −1 point agenda that cannot be
    forfeited. Any other score trashes it, for 4 credits and a draw.
    """

    name = "Word on the Street"

    def extra_cost(self, game: Game, act: str, thing: Card) -> Cost | None:
        return Cost(also=_BLAME) if act == SCORE and thing.installed_on_turn == game.turn else None

    @when(SCORE, if_=lambda self, game, score: score.former.installed_on_turn != game.turn)
    def spread(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.trash(self)
        game.gain(game.runner, 4)
        yield from game.draw(game.runner)
