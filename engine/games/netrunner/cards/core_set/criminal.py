"""Criminal cards of the 2012 Core Set."""

from functools import partial

from engine.games.netrunner.vocabulary import (
    ACTION,
    CREDITS,
    ENCOUNTER,
    FORFEITING,
    HQ,
    INSTALL,
    INSTALLED_ICE,
    INSTEAD_OF_BREACH,
    MEAT,
    REMOVING_A_TAG,
    SUCCESSFUL_RUN,
    WOULD_DAMAGE,
    WOULD_TAG,
    Boosting,
    Card,
    Event,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Loaded,
    Offers,
    Play,
    Program,
    Resource,
    RunnerIdentity,
    ability,
    first_each_turn,
    on,
    when,
    when_this,
)


class GabrielSantiago(RunnerIdentity):
    """Each turn's first success on HQ pays 2 credits."""

    name = "Gabriel Santiago: Consummate Professional"

    @when(SUCCESSFUL_RUN, if_=first_each_turn(on(HQ)), any_order=True)
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.runner, 2)


class AccountSiphon(Event):
    """A run on HQ that can skip the breach to drain as many as 5 credits, paying the Runner double and costing two
    tags.
    """

    name = "Account Siphon"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, (game.corp.hq,))

    @ability(INSTEAD_OF_BREACH, "drain the Corp", if_=lambda self, game: game.current_run.server is game.corp.hq)
    def siphon(self, game: Game) -> Play[None]:
        useful = range(min(5, game.credit_pool(game.corp)) + 1)
        amount = yield from game.choose_number(
            game.runner, "take", "The Corp loses how many credits?", 5, useful=useful
        )
        game.gain(game.runner, 2 * (yield from game.lose(game.corp, amount)))
        yield from game.give_tags(2)


class EasyMark(Event):
    """Pays the Runner 3 credits."""

    name = "Easy Mark"

    def resolve(self, game: Game) -> None:
        game.gain(game.runner, 3)


class ForgedActivationOrders(Event):
    """Forces the Corp to pay for rezzing a facedown ice of the Runner's choice, or lose it."""

    name = "Forged Activation Orders"

    def resolve(self, game: Game) -> Play[None]:
        ice = yield from game.choose(game.runner, "choose", INSTALLED_ICE.unrezzed())
        if ice is None:
            return
        game.say(game.runner, "chooses {}", ice)
        offers = Offers({("trash", ice.ref): partial(game.trash, ice, by=game.corp)})
        if game.can_rez(ice):
            offers["rez", ice.ref] = partial(game.rez, ice)
        yield from game.offer(game.corp, f"Rez {ice.ref} or trash it", offers, optional=False)


class InsideJob(Event):
    """A run that slips past the first ice that it meets."""

    name = "Inside Job"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self)

    @when(ENCOUNTER, if_=lambda self, game, _: len(game.current_run.encounters) == 1)
    def slip_past(self, game: Game, happening: Happening) -> None:
        game.bypass()


class SpecialOrder(Event):
    """Fetches an icebreaker from the stack, and shows it."""

    name = "Special Order"

    def resolve(self, game: Game) -> Play[None]:
        return game.fetch(game.runner, "an icebreaker", lambda card: card.is_a("icebreaker"))


class Desperado(Hardware):
    """A console with 1 memory that pays a credit for each successful run."""

    name = "Desperado"
    extra_memory = 1

    @when(SUCCESSFUL_RUN, any_order=True)
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.runner, 1)


class LemuriaCodecracker(Hardware):
    """After getting into HQ this turn, a click and a credit expose a card."""

    name = "Lemuria Codecracker"

    @ability(ACTION, "expose a card", clicks=1, credits=1, if_=lambda self, game: game.made_successful_run(HQ))
    def crack(self, game: Game) -> Play[None]:
        return game.expose()


class Aurora(Icebreaker):
    """Barriers at 2 credits a subroutine; 2 credits buy 3 strength."""

    name = "Aurora"
    breaks, break_cost, boost = "barrier", 2, Boosting(credits=2, strength=3)


class FemmeFatale(Icebreaker):
    """Sentries at 1 credit a subroutine; 2 credits buy 1 strength. One ice, picked on install, can be bypassed at a
    credit for each of its subroutines.
    """

    name = "Femme Fatale"
    breaks, boost = "sentry", Boosting(credits=2, strength=1)
    chosen: Card | None = None

    @when_this(INSTALL, any_order=True)
    def pick(self, game: Game, happening: Happening) -> Play[None]:
        self.chosen = yield from game.choose(game.runner, "choose", INSTALLED_ICE, "Choose ice to bypass")
        game.say(game.runner, "chooses {}", self.chosen or "no ice")

    @when(ENCOUNTER, if_=lambda self, game, meeting: meeting.card is self.chosen)
    def charm(self, game: Game, happening: Happening) -> Play[None]:
        price = len(game.subroutines(happening.subject))
        if (yield from game.may_pay(game.runner, price, f"{self.name}: pay {price} to bypass this ice?", using=self)):
            game.bypass()

    def marks(self, game: Game) -> list[str]:
        return [f"Chose {self.chosen.ref}"] if self.chosen and self.chosen.here else []


class Ninja(Icebreaker):
    """Sentries at 1 credit a subroutine; 3 credits buy 5 strength."""

    name = "Ninja"
    breaks, boost = "sentry", Boosting(credits=3, strength=5)


class SneakdoorBeta(Program):
    """A click starts a run on Archives that comes out in HQ if it gets through."""

    name = "Sneakdoor Beta"

    @ability(ACTION, "run Archives into HQ", clicks=1)
    def sneak(self, game: Game) -> Play[None]:
        return game.run_on(self, (game.corp.archives,), switch_to=game.corp.hq)


class BankJob(Loaded, Resource):
    """Holds 8 credits, which a success on a remote can collect in place of the breach."""

    name = "Bank Job"
    load = 8

    @ability(INSTEAD_OF_BREACH, "take its credits", if_=lambda self, game: not game.current_run.server.central)
    def rob(self, game: Game) -> Play[None]:
        amount = yield from game.choose_number(game.runner, "take", "Take how many credits?", self.count(CREDITS))
        yield from game.take_credits(self, amount)


class CrashSpace(Resource):
    """2 credits a turn toward clearing tags, and it can be given up to stop as much as 3 meat damage."""

    name = "Crash Space"
    recurring = 2

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return purpose == REMOVING_A_TAG

    @ability(WOULD_DAMAGE, "prevent meat damage", trash=True, if_=lambda self, game: game.imminent.damage == MEAT)
    def hide(self, game: Game) -> Play[None]:
        useful = range(1, min(3, game.imminent.amount) + 1)
        game.prevent(
            self, (yield from game.choose_number(game.runner, "prevent", "Prevent how much?", 3, useful=useful))
        )


class DataDealer(Resource):
    """A click and a stolen agenda buy 9 credits."""

    name = "Data Dealer"

    @ability(ACTION, "sell an agenda for 9 credits", clicks=1, also=FORFEITING)
    def sell(self, game: Game) -> None:
        game.gain(game.runner, 9)


class Decoy(Resource):
    """Can be given up to dodge one tag."""

    name = "Decoy"

    @ability(WOULD_TAG, "prevent a tag", trash=True)
    def distract(self, game: Game) -> None:
        game.prevent(self)
