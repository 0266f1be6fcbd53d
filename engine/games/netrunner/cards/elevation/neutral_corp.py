"""Neutral Corp cards of Elevation."""

from engine.games.netrunner.vocabulary import (
    ACTION_ENDS,
    ACTION_IN_ARCHIVES,
    ASSET,
    END_THE_RUN,
    HAND,
    ICE,
    REZ,
    REZZING,
    SCORE,
    STEAL,
    TAG,
    Card,
    Game,
    Happening,
    Ice,
    Operation,
    Play,
    Upgrade,
    ability,
    during_run_here,
    on_this_server,
    only_if,
    runner_is_tagged,
    unless_runner_pays,
    when,
    when_this,
)


class Flyswatter(Ice):
    """One subroutine that ends the run. Rezzed while its server is attacked, it purges viruses."""

    name = "Flyswatter"
    subroutines = (END_THE_RUN,)

    @when_this(REZ, if_=during_run_here)
    def swat(self, game: Game, happening: Happening) -> None:
        game.purge()


class Lamplighter(Ice):
    """Subroutines: 1 tag, which 3 credits buy off; a tagged Runner's run ends. Any score or steal out of its server
    trashes it.
    """

    name = "Lamplighter"
    subroutines = (unless_runner_pays(3, TAG), only_if("the Runner is tagged", runner_is_tagged, END_THE_RUN))

    @when(SCORE, STEAL, if_=on_this_server, any_order=True)
    def go_out(self, game: Game, happening: Happening) -> Play[None]:
        return game.trash(self)


class PettyCash(Operation):
    """Only before the Corp has finished any action in the turn. Pays 5 credits, and a click too unless it came from
    HQ. A click also plays it out of Archives, after which it leaves the game.
    """

    name = "Petty Cash"

    def playable(self, game: Game) -> bool:
        return not game.happened(ACTION_ENDS)

    def resolve(self, game: Game) -> None:
        game.gain(game.corp, 5)
        if self.came_from is not HAND:
            game.gain_clicks(game.corp, 1)

    @ability(ACTION_IN_ARCHIVES, "play it", clicks=1, if_=lambda self, game: game.can_play(self))
    def replay(self, game: Game) -> Play[None]:
        return game.play_card(self, then_remove=True)


class MahkotaLangitGrid(Upgrade):
    """2 recurring credits for rezzing its server's ice and assets. Those assets cost 2 more to trash, even after the
    Runner trashes the grid in that run. A server has at most 1 region.
    """

    name = "Mahkota Langit Grid"
    recurring, persistent = 2, True

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return purpose == REZZING and card is not None and card.server is self.server and card.is_any(ASSET, ICE)

    def trash_cost_change(self, game: Game, card: Card) -> int:
        return 2 if card.type == ASSET and card.server is self.server else 0
