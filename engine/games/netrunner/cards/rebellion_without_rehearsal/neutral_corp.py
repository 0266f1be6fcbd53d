"""Neutral Corp cards of Rebellion Without Rehearsal."""

from engine.games.netrunner.vocabulary import IN_HQ_OR_ARCHIVES, SCORE, Asset, Game, Happening, Play, when


class ThePowersThatBe(Asset):
    """Each agenda that the Corp scores allows 1 free install from HQ or Archives."""

    name = "The Powers That Be"

    @when(SCORE)
    def appoint(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.corp_installs(IN_HQ_OR_ARCHIVES, optional=True, free=True)
