"""Neutral Corp cards of The Automata Initiative."""

from engine.games.netrunner.vocabulary import PAID, REMOVING_ONE_TAG, Asset, Game, Play, ability


class B1001(Asset):
    """In a run on any other server, the Corp can remove 1 tag to end that run."""

    name = "B-1001"

    @ability(
        PAID,
        "end the run",
        also=REMOVING_ONE_TAG,
        if_=lambda self, game: game.run and game.run.server is not self.server,
    )
    def intercept(self, game: Game) -> Play[None]:
        return game.end_run()
