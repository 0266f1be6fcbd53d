"""Criminal identities, events and resources."""

from functools import partial

from engine.games.netrunner.rules.abilities import ACTION, INSTEAD_OF_BREACH, WOULD_DAMAGE, WOULD_TAG, ability
from engine.games.netrunner.rules.card import CRIMINAL, Card, Event, Resource, RunnerIdentity
from engine.games.netrunner.rules.credits import CREDITS, REMOVING_A_TAG
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.harm import MEAT
from engine.games.netrunner.rules.patterns import Loaded
from engine.games.netrunner.rules.printed import ICE
from engine.games.netrunner.rules.questions import Menu, Play
from engine.games.netrunner.rules.timing.events import (
    ENCOUNTER,
    RUN_BEGINS,
    RUN_ENDS,
    SUCCESSFUL_RUN,
    Happening,
    first_each_turn,
    on,
    when,
)
from engine.games.netrunner.rules.zones import HQ, RD, Server


class GabrielSantiago(RunnerIdentity):
    """Each turn's first success on HQ pays 2 credits."""

    name = "Gabriel Santiago: Consummate Professional"
    faction, minimum_size, influence_limit, link = CRIMINAL, 45, 15, 0
    subtypes = {"cyborg"}

    @when(SUCCESSFUL_RUN, if_=first_each_turn(on(HQ)), any_order=True)
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.runner, 2)


class ZahyaSadeghi(RunnerIdentity):
    """Once a turn, she can cash in a finished HQ or R&D run at a credit an access."""

    name = "Zahya Sadeghi: Versatile Smuggler"
    faction, minimum_size, influence_limit, link = CRIMINAL, 40, 15, 0
    subtypes = {"cyborg"}

    def has_goods(self, game: Game, happening: Happening) -> bool:
        return (
            happening.at(HQ, RD) and bool(happening.run and happening.run.accesses) and self.used_on_turn != game.turn
        )

    @when(RUN_ENDS, if_=has_goods, any_order=True)
    def fence(self, game: Game, happening: Happening) -> Play[None]:
        if happening.run and (yield from game.may(self, "gain a credit for each access")):
            self.used_on_turn = game.turn
            game.gain(game.runner, happening.run.accesses)


class AccountSiphon(Event):
    """A run on HQ that can skip the breach to drain as many as 5 credits, paying the Runner double and costing two
    tags.
    """

    name = "Account Siphon"
    faction, influence, cost = CRIMINAL, 4, 0
    subtypes = {"run", "sabotage"}

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, (game.corp.hq,))

    @ability(INSTEAD_OF_BREACH, "drain the Corp", if_=lambda self, game: game.current_run.server is game.corp.hq)
    def siphon(self, game: Game) -> Play[None]:
        most = min(5, game.credit_pool(game.corp))
        amount = yield from game.choose_number(game.runner, "take", "The Corp loses how many credits?", most)
        game.gain(game.runner, 2 * game.lose(game.corp, amount))
        yield from game.give_tags(2)


class EasyMark(Event):
    """Pays the Runner 3 credits."""

    name = "Easy Mark"
    faction, influence, cost = CRIMINAL, 1, 0
    subtypes = {"job"}

    def resolve(self, game: Game) -> None:
        game.gain(game.runner, 3)


class ForgedActivationOrders(Event):
    """Forces the Corp to pay for rezzing a facedown ice of the Runner's choice, or lose it."""

    name = "Forged Activation Orders"
    faction, influence, cost = CRIMINAL, 2, 1
    subtypes = {"sabotage"}

    def resolve(self, game: Game) -> Play[None]:
        ice = yield from game.choose(game.runner, "choose", "Choose unrezzed ice", game.corp.unrezzed_ice())
        if ice is None:
            return
        game.say(game.runner, "chooses {}", ice)
        menu: Menu = {("trash", ice.ref): partial(game.trash, ice)}
        if game.can_rez(ice):
            menu["rez", ice.ref] = partial(game.rez, ice)
        yield from game.offer(game.corp, f"Rez {ice.ref} or trash it", menu, optional=False)


class InsideJob(Event):
    """A run that slips past the first ice that it meets."""

    name = "Inside Job"
    faction, influence, cost = CRIMINAL, 3, 2
    subtypes = {"run"}

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self)

    @when(ENCOUNTER, if_=lambda self, game, _: len(game.current_run.encounters) == 1)
    def slip_past(self, game: Game, happening: Happening) -> None:
        game.bypass()


class MutualFavor(Event):
    """Fetches and shows an icebreaker, which can go straight into play after a successful run this turn."""

    name = "Mutual Favor"
    faction, influence, cost = CRIMINAL, 3, 0

    def resolve(self, game: Game) -> Play[None]:
        card = yield from game.search(game.runner, "an icebreaker", lambda card: "icebreaker" in card.subtypes)
        if card and game.made_successful_run() and game.can_afford(card):
            yield from game.install_one(f"Install {card.name} now?", [card], optional=True)
        if card and card.here:
            game.add_to_hand(card)


class SpecialOrder(Event):
    """Fetches an icebreaker from the stack, and shows it."""

    name = "Special Order"
    faction, influence, cost = CRIMINAL, 2, 1

    def resolve(self, game: Game) -> Play[None]:
        return game.fetch(game.runner, "an icebreaker", lambda card: "icebreaker" in card.subtypes)


class TreadLightly(Event):
    """A run in which all ice costs 3 more to rez."""

    name = "Tread Lightly"
    faction, influence, cost = CRIMINAL, 1, 1
    subtypes = {"run"}

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self)

    def rez_cost_change(self, game: Game, card: Card) -> int:
        return 3 if game.run and card.type == ICE else 0


class BankJob(Loaded, Resource):
    """Holds 8 credits, which a success on a remote can collect in place of the breach."""

    name = "Bank Job"
    faction, influence, cost = CRIMINAL, 2, 1
    subtypes = {"job"}
    load = 8

    @ability(INSTEAD_OF_BREACH, "take its credits", if_=lambda self, game: not game.current_run.server.central)
    def rob(self, game: Game) -> Play[None]:
        amount = yield from game.choose_number(game.runner, "take", "Take how many credits?", self.count(CREDITS))
        yield from game.take_credits(self, amount)


class CrashSpace(Resource):
    """2 credits a turn toward clearing tags, and it can be given up to stop as much as 3 meat damage."""

    name = "Crash Space"
    faction, influence, cost = CRIMINAL, 2, 2
    subtypes = {"location"}
    recurring = 2

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return purpose == REMOVING_A_TAG

    @ability(WOULD_DAMAGE, "prevent meat damage", trash=True, if_=lambda self, game: game.imminent.damage == MEAT)
    def hide(self, game: Game) -> Play[None]:
        most = min(3, game.imminent.amount)
        game.prevent(self, (yield from game.choose_number(game.runner, "prevent", "Prevent how much?", most, least=1)))


class DataDealer(Resource):
    """A click and a stolen agenda buy 9 credits."""

    name = "Data Dealer"
    faction, influence, cost = CRIMINAL, 2, 0
    subtypes = {"connection", "seedy"}

    @ability(ACTION, "sell an agenda for 9 credits", clicks=1, if_=lambda self, game: game.runner.agendas)
    def sell(self, game: Game) -> Play[None]:
        yield from game.forfeit_one(game.runner)
        game.gain(game.runner, 9)


class Decoy(Resource):
    """Can be given up to dodge one tag."""

    name = "Decoy"
    faction, influence, cost = CRIMINAL, 2, 1
    subtypes = {"connection"}

    @ability(WOULD_TAG, "prevent a tag", trash=True)
    def distract(self, game: Game) -> None:
        game.prevent(self)


class RedTeam(Loaded, Resource):
    """Holds 12 credits. A click runs a central not yet run this turn, and success collects 3 of them."""

    name = "Red Team"
    faction, influence, cost = CRIMINAL, 2, 5
    subtypes = {"job"}
    load = 12

    def untried(self, game: Game) -> list[Server]:
        tried = [run.server for run in game.happened(RUN_BEGINS)]
        return [server for server in game.corp.servers if server.central and server not in tried]

    @ability(ACTION, "run a central server", clicks=1, if_=untried)
    def test(self, game: Game) -> Play[None]:
        return game.run_on(self, self.untried(game), if_successful=lambda game: game.take_credits(self, 3))
