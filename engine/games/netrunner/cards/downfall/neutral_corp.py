"""Downfall: the neutral Corp cards."""

from engine.games.netrunner.vocabulary import (
    CORP_TURN_BEGINS,
    SCORE,
    Agenda,
    Asset,
    Card,
    Game,
    Happening,
    Ice,
    Play,
    runner_loses,
    when,
)


class VulnerabilityAudit(Agenda):
    """It cannot be scored in the turn of its install."""

    name = "Vulnerability Audit"

    def allows(self, game: Game, act: str) -> bool:
        return act != SCORE or self.blank or self.installed_on_turn != game.turn


class CSRCampaign(Asset):
    """The Corp may draw 1 card as its turn begins."""

    name = "CSR Campaign"

    @when(CORP_TURN_BEGINS)
    def campaign(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "draw 1 card")):
            yield from game.draw(game.corp)


class Rime(Ice):
    """In a run on its server, it may be rezzed whenever an upgrade could be. All ice on that server, itself too, has 1
    more strength. Its subroutine takes 1 credit from the Runner.
    """

    name = "Rime"
    rezzes_during_runs = True
    subroutines = (runner_loses(1),)

    def strength_change(self, game: Game, card: Card) -> int:
        return int(card.protects(self.server))
