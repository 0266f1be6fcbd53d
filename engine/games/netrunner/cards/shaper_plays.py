"""Shaper identities, events and resources."""

from engine.games.netrunner.rules.abilities import ACTION, WOULD_TRASH, ability
from engine.games.netrunner.rules.card import SHAPER, Card, Event, Resource, RunnerIdentity
from engine.games.netrunner.rules.effects import THIS_TURN, Effect
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.patterns import Loaded
from engine.games.netrunner.rules.printed import HARDWARE, PROGRAM
from engine.games.netrunner.rules.questions import Play
from engine.games.netrunner.rules.timing.events import RUNNER_TURN_BEGINS, SCORE, STEAL, Happening, when


class KateMacMcCaffrey(RunnerIdentity):
    """Each turn's first program or hardware is 1 cheaper."""

    name = 'Kate "Mac" McCaffrey: Digital Tinker'
    faction, minimum_size, influence_limit, link = SHAPER, 45, 15, 1
    subtypes = {"natural"}

    def install_cost_change(self, game: Game, card: Card) -> int:
        return -1 if game.first_install_among(card, PROGRAM, HARDWARE) else 0


class TaoSalonga(RunnerIdentity):
    """Each agenda that either side takes lets him make two ice trade places."""

    name = "Tāo Salonga: Telepresence Magician"
    faction, minimum_size, influence_limit, link = SHAPER, 40, 15, 0
    subtypes = {"natural"}

    @when(SCORE, STEAL, if_=lambda self, game, _: len(game.corp.ice()) >= 2)
    def conjure(self, game: Game, happening: Happening) -> Play[None]:
        ice = game.corp.ice()
        if one := (yield from game.choose(game.runner, "swap", "Swap two pieces of ice?", ice, optional=True)):
            ice.remove(one)
            if other := (yield from game.choose(game.runner, "swap", f"Swap {one.ref} with which?", ice)):
                game.swap_ice(one, other)


class CreativeCommission(Event):
    """Pays 5 credits, and takes another click if one is left."""

    name = "Creative Commission"
    faction, influence, cost = SHAPER, 2, 1

    def resolve(self, game: Game) -> None:
        game.gain(game.runner, 5)
        game.lose_click(game.runner)


class Diesel(Event):
    """Three cards for the Runner."""

    name = "Diesel"
    faction, influence, cost = SHAPER, 2, 0

    def resolve(self, game: Game) -> Play[None]:
        return game.draw(game.runner, 3)


class Modded(Event):
    """Puts a program or hardware from hand into play for 3 less."""

    name = "Modded"
    faction, influence, cost = SHAPER, 2, 0
    subtypes = {"mod"}

    def resolve(self, game: Game) -> Play[None]:
        cards = [card for card in game.runner.hand if card.type in (PROGRAM, HARDWARE)]
        yield from game.install_one("Install a program or hardware for 3 less", cards, discount=3)


class TheMakersEye(Event):
    """A run on R&D that sees two cards deeper."""

    name = "The Maker’s Eye"
    faction, influence, cost = SHAPER, 2, 2
    subtypes = {"run"}

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, (game.corp.rd,), if_successful=lambda game: game.access_more(2))


class Tinkering(Event):
    """For this turn, one ice counts as all of barrier, code gate and sentry."""

    name = "Tinkering"
    faction, influence, cost = SHAPER, 4, 0
    subtypes = {"mod"}

    class Tinkered(Effect):
        def __init__(self, card: Card, ice: Card) -> None:
            super().__init__(card)
            self.ice = ice

        def added_subtypes(self, game: Game, card: Card) -> set[str]:
            return {"barrier", "code_gate", "sentry"} if card is self.ice else set()

    def resolve(self, game: Game) -> Play[None]:
        if ice := (yield from game.choose(game.runner, "choose", "Tinker with which ice?", game.corp.ice())):
            game.say(game.runner, "chooses {}", ice)
            game.start(self.Tinkered(self, ice), until=THIS_TURN)


class VRcation(Event):
    """Draws four cards, and takes another click if one is left."""

    name = "VRcation"
    faction, influence, cost = SHAPER, 2, 1

    def resolve(self, game: Game) -> Play[None]:
        yield from game.draw(game.runner, 4)
        game.lose_click(game.runner)


class AesopsPawnshop(Resource):
    """As each Runner turn starts, another rig card can be sold for 3 credits."""

    name = "Aesop’s Pawnshop"
    faction, influence, cost = SHAPER, 2, 1
    subtypes = {"connection", "location"}
    unique = True

    @when(RUNNER_TURN_BEGINS)
    def pawn(self, game: Game, happening: Happening) -> Play[None]:
        wares = [card for card in game.runner.installed() if card is not self]
        if card := (yield from game.choose(game.runner, "trash", "Trash a card for 3 credits?", wares, optional=True)):
            game.scrap(card)
            game.gain(game.runner, 3)


class SacrificialConstruct(Resource):
    """Can be given up in place of a program or hardware that is about to be trashed."""

    name = "Sacrificial Construct"
    faction, influence, cost = SHAPER, 1, 0
    subtypes = {"remote"}

    def wards(self, game: Game) -> list[Card]:
        return [card for card in game.imminent.cards if card.installed and card.type in (PROGRAM, HARDWARE)]

    @ability(WOULD_TRASH, "save a card", trash=True, if_=wards)
    def take_the_blow(self, game: Game) -> Play[None]:
        wards = self.wards(game)
        saved = (
            wards[0] if len(wards) == 1 else (yield from game.choose(game.runner, "save", "Save which card?", wards))
        )
        if saved:
            game.imminent.cards.remove(saved)
            game.prevent(self)


class TeleworkContract(Loaded, Resource):
    """Holds 9 credits. Once a turn, a click collects 3 of them."""

    name = "Telework Contract"
    faction, influence, cost = SHAPER, 2, 1
    subtypes = {"job"}
    load = 9

    @ability(ACTION, "take 3 credits", clicks=1, once_per_turn=True)
    def work(self, game: Game) -> Play[None]:
        return game.take_credits(self, 3)
