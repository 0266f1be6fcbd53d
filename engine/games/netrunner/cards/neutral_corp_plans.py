"""Neutral Corp identities, agendas and operations."""

from engine.games.netrunner.rules.abilities import ACTION, ability
from engine.games.netrunner.rules.card import NEUTRAL_CORP, Agenda, CorpIdentity, Operation
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.harm import MEAT
from engine.games.netrunner.rules.questions import Play
from engine.games.netrunner.rules.timing.events import SCORE, STEAL, Happening, when_this


class TheSyndicate(CorpIdentity):
    """The identity of the Corp's teaching decks, with no ability."""

    name = "The Syndicate: Profit over Principle"
    faction, minimum_size = NEUTRAL_CORP, 30
    subtypes = {"megacorp"}


class OffworldOffice(Agenda):
    """Pays the Corp 7 credits on scoring."""

    name = "Offworld Office"
    faction, influence, requirement, agenda_points = NEUTRAL_CORP, 0, 4, 2
    subtypes = {"expansion"}

    @when_this(SCORE, any_order=True)
    def pay_off(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 7)


class OrbitalSuperiority(Agenda):
    """Scoring it tags an untagged Runner, or hits a tagged one for 4 meat damage."""

    name = "Orbital Superiority"
    faction, influence, requirement, agenda_points = NEUTRAL_CORP, 0, 4, 2
    subtypes = {"security"}

    @when_this(SCORE)
    def strike(self, game: Game, happening: Happening) -> Play[None]:
        if game.runner.tags:
            yield from game.damage(MEAT, 4)
        else:
            yield from game.give_tags()


class PriorityRequisition(Agenda):
    """Scoring it offers one free rez of any ice."""

    name = "Priority Requisition"
    faction, influence, requirement, agenda_points = NEUTRAL_CORP, 0, 5, 3
    subtypes = {"security"}

    @when_this(SCORE)
    def requisition(self, game: Game, happening: Happening) -> Play[None]:
        return game.may_rez_ice_for_free()


class PrivateSecurityForce(Agenda):
    """Once scored, each click can deal a tagged Runner 1 meat damage."""

    name = "Private Security Force"
    faction, influence, requirement, agenda_points = NEUTRAL_CORP, 0, 4, 2
    subtypes = {"security"}

    @ability(ACTION, "deal 1 meat damage", clicks=1, if_=lambda self, game: game.runner.tags)
    def raid(self, game: Game) -> Play[None]:
        yield from game.damage(MEAT, 1)


class SendAMessage(Agenda):
    """Whichever side takes it, the Corp is offered one free rez of any ice."""

    name = "Send a Message"
    faction, influence, requirement, agenda_points = NEUTRAL_CORP, 0, 5, 3
    subtypes = {"security"}

    @when_this(SCORE, STEAL)
    def answer(self, game: Game, happening: Happening) -> Play[None]:
        return game.may_rez_ice_for_free()


class SuperconductingHub(Agenda):
    """Offers two cards on scoring, and from then on the Corp can hold two more."""

    name = "Superconducting Hub"
    faction, influence, requirement, agenda_points = NEUTRAL_CORP, 0, 3, 1
    subtypes = {"expansion"}
    extra_hand_size = 2

    @when_this(SCORE)
    def connect(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "draw 2 cards")):
            yield from game.draw(game.corp, 2)


class HedgeFund(Operation):
    """Pays the Corp 9 credits."""

    name = "Hedge Fund"
    faction, influence, cost = NEUTRAL_CORP, 0, 5
    subtypes = {"transaction"}

    def resolve(self, game: Game) -> None:
        game.gain(game.corp, 9)
