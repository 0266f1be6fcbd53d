"""Neutral Corp cards of the 2012 Core Set."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    CORP_TURN_BEGINS,
    END_THE_RUN,
    INSTALLED_ICE,
    MEAT,
    SCORE,
    TAG,
    Agenda,
    Asset,
    Game,
    Happening,
    Ice,
    Operation,
    Play,
    Subroutine,
    ability,
    traced,
    when,
    when_this,
)


class PriorityRequisition(Agenda):
    """On scoring it, the Corp can rez 1 ice at no cost of any kind."""

    name = "Priority Requisition"

    @when_this(SCORE)
    def requisition(self, game: Game, happening: Happening) -> Play[None]:
        if ice := (yield from game.choose(game.corp, "rez", INSTALLED_ICE.unrezzed(), optional=True)):
            yield from game.rez(ice, free=True)


class PrivateSecurityForce(Agenda):
    """Once it is scored, and while the Runner is tagged, the Corp can spend a click to do 1 meat damage."""

    name = "Private Security Force"

    @ability(ACTION, "deal 1 meat damage", clicks=1, if_=lambda self, game: game.runner.tags)
    def raid(self, game: Game) -> Play[None]:
        yield from game.damage(MEAT, 1)


class MelangeMiningCorp(Asset):
    """For 3 clicks, the Corp gains 7 credits."""

    name = "Melange Mining Corp."

    @ability(ACTION, "gain 7 credits", clicks=3)
    def mine(self, game: Game) -> None:
        game.gain(game.corp, 7)


class PADCampaign(Asset):
    """As each Corp turn begins, the Corp gains 1 credit."""

    name = "PAD Campaign"

    @when(CORP_TURN_BEGINS, any_order=True)
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 1)


class HedgeFund(Operation):
    """The Corp gains 9 credits."""

    name = "Hedge Fund"

    def resolve(self, game: Game) -> None:
        game.gain(game.corp, 9)


class Enigma(Ice):
    """Subroutines: the Runner loses a click; the run ends."""

    name = "Enigma"
    subroutines = (Subroutine("A click is lost", lambda ice, game: game.lose_click(game.runner)), END_THE_RUN)


class Hunter(Ice):
    """Subroutine: a trace of base 3, for 1 tag."""

    name = "Hunter"
    subroutines = (traced(3, TAG),)


class WallOfStatic(Ice):
    """Subroutine: the run ends."""

    name = "Wall of Static"
    subroutines = (END_THE_RUN,)
