"""Anarch identities, events and resources."""

from engine.games.netrunner.rules.abilities import MID_ACCESS, ability
from engine.games.netrunner.rules.card import ANARCH, Card, Event, Resource, RunnerIdentity
from engine.games.netrunner.rules.credits import VIRUS
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.harm import CORE
from engine.games.netrunner.rules.patterns import FundedRun
from engine.games.netrunner.rules.printed import PROGRAM
from engine.games.netrunner.rules.questions import Play
from engine.games.netrunner.rules.timing.events import (
    INSTALL,
    RUN_ENDS,
    RUNNER_TURN_BEGINS,
    TRASH_ACCESSED,
    Happening,
    first_each_turn,
    of,
    when,
)


class Noise(RunnerIdentity):
    """Each virus program that he installs sends R&D's top card to Archives, facedown."""

    name = "Noise: Hacker Extraordinaire"
    faction, minimum_size, influence_limit, link = ANARCH, 45, 15, 0
    subtypes = {"g_mod"}

    @when(INSTALL, if_=of(PROGRAM, "virus"), any_order=True)
    def corrupt(self, game: Game, happening: Happening) -> Play[None]:
        return game.mill(game.corp)


class ReneLoupArcemont(RunnerIdentity):
    """Each turn's first trash on access brings a credit and a card."""

    name = "René “Loup” Arcemont: Party Animal"
    faction, minimum_size, influence_limit, link = ANARCH, 40, 15, 0
    subtypes = {"g_mod"}

    @when(TRASH_ACCESSED, if_=first_each_turn())
    def celebrate(self, game: Game, happening: Happening) -> Play[None]:
        game.gain(game.runner, 1)
        return game.draw(game.runner)


class DemolitionRun(Event):
    """A run on HQ or R&D in which anything accessed can be trashed for free."""

    name = "Demolition Run"
    faction, influence, cost = ANARCH, 2, 2
    subtypes = {"run", "sabotage"}

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, (game.corp.hq, game.corp.rd))

    @ability(MID_ACCESS, "trash the accessed card", if_=lambda self, game: game.can_trash_accessed())
    def demolish(self, game: Game) -> Play[None]:
        return game.trash_accessed()


class DejaVu(Event):
    """Brings back any one card from the heap, or two if both are viruses."""

    name = "Déjà Vu"
    faction, influence, cost = ANARCH, 2, 2

    def resolve(self, game: Game) -> Play[None]:
        runner = game.runner
        first = yield from game.choose(runner, "take", "Add a card to your grip", runner.discards)
        if first is None:
            return
        game.add_to_hand(first)
        viruses = [card for card in runner.discards if "virus" in card.subtypes & first.subtypes]
        if second := (yield from game.choose(runner, "take", "Add a second virus?", viruses, optional=True)):
            game.add_to_hand(second)


class Stimhack(FundedRun):
    """A run with 9 extra credits in the pool, followed by a core damage that nothing stops."""

    name = "Stimhack"
    faction, influence, cost = ANARCH, 1, 0
    subtypes = {"run"}
    budget = 9
    in_credit_pool = True

    @when(RUN_ENDS)
    def crash(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.damage(CORE, 1, preventable=False)


class WildcatStrike(Event):
    """The Runner gets 6 credits or four cards, and the Corp says which."""

    name = "Wildcat Strike"
    faction, influence, cost = ANARCH, 1, 2

    def resolve(self, game: Game) -> Play[None]:
        mode = yield from game.choose_mode(
            game.corp, self.name, "the Runner gains 6 credits", "the Runner draws 4 cards"
        )
        if mode == "the Runner draws 4 cards":
            yield from game.draw(game.runner, 4)
        else:
            game.gain(game.runner, 6)


class Cookbook(Resource):
    """Virus programs can arrive with an extra counter."""

    name = "Cookbook"
    faction, influence, cost = ANARCH, 3, 1
    subtypes = {"virtual"}
    unique = True

    @when(INSTALL, if_=of(PROGRAM, "virus"), any_order=True)
    def infect(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "add a virus counter")):
            game.place(happening.subject, VIRUS)


class IceCarver(Resource):
    """Whatever ice is being met is 1 weaker."""

    name = "Ice Carver"
    faction, influence, cost = ANARCH, 3, 3
    subtypes = {"virtual"}
    unique = True

    def strength_change(self, game: Game, card: Card) -> int:
        return -1 if game.encountering(card) else 0


class Wyldside(Resource):
    """Each Runner turn starts with two cards and one click fewer."""

    name = "Wyldside"
    faction, influence, cost = ANARCH, 3, 3
    subtypes = {"location", "seedy"}
    unique = True

    @when(RUNNER_TURN_BEGINS)
    def party(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.draw(game.runner, 2)
        game.lose_click(game.runner)
