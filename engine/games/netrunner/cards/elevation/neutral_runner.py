"""Neutral Runner cards of Elevation."""

from engine.games.netrunner.vocabulary import (
    CHECKPOINT,
    CREDITS,
    INSTALL,
    RUN_BEGINS,
    Game,
    Happening,
    Play,
    Resource,
    when,
    when_this,
)


class SideHustle(Resource):
    """Saves 1 credit on install and at the start of every run. On reaching 6 it pays them all out, is trashed, and
    draws a card.
    """

    name = "Side Hustle"

    @when_this(INSTALL, any_order=True)
    @when(RUN_BEGINS, any_order=True)
    def save(self, game: Game, happening: Happening) -> None:
        game.place(self, CREDITS)

    @when(CHECKPOINT, if_=lambda self, game, _: self.count(CREDITS) >= 6, any_order=True)
    def cash_in(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.take_credits(self, self.count(CREDITS))
        yield from game.trash(self)
        yield from game.draw(game.runner)
