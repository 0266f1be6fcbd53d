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
    """Each turn's first successful run on HQ pays 2 credits."""

    name = "Gabriel Santiago: Consummate Professional"

    @when(SUCCESSFUL_RUN, if_=first_each_turn(on(HQ)), any_order=True)
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.runner, 2)


class AccountSiphon(Event):
    """A run on HQ. On success the Runner can give up the breach: the Corp then loses 5 credits, or all that it has, and
    the Runner gains 2 for each one lost and takes 2 tags.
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
    """The Runner gains 3 credits."""

    name = "Easy Mark"

    def resolve(self, game: Game) -> None:
        game.gain(game.runner, 3)


class ForgedActivationOrders(Event):
    """The Runner picks 1 unrezzed ice. The Corp either rezzes it at its usual cost or trashes it."""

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
    """A run on any server, in which the first ice to be encountered is bypassed."""

    name = "Inside Job"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self)

    @when(ENCOUNTER, if_=lambda self, game, _: len(game.current_run.encounters) == 1)
    def slip_past(self, game: Game, happening: Happening) -> None:
        game.bypass()


class SpecialOrder(Event):
    """The Runner searches the stack for an icebreaker, shows it, takes it into the grip and shuffles."""

    name = "Special Order"

    def resolve(self, game: Game) -> Play[None]:
        return game.fetch(game.runner, "an icebreaker", lambda card: card.is_a("icebreaker"))


class Desperado(Hardware):
    """Adds 1 memory. Each successful run pays the Runner 1 credit. A player has at most 1 console."""

    name = "Desperado"
    extra_memory = 1

    @when(SUCCESSFUL_RUN, any_order=True)
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.runner, 1)


class LemuriaCodecracker(Hardware):
    """In a turn with a successful run on HQ, a click and 1 credit expose 1 card."""

    name = "Lemuria Codecracker"

    @ability(ACTION, "expose a card", clicks=1, credits=1, if_=lambda self, game: game.made_successful_run(HQ))
    def crack(self, game: Game) -> Play[None]:
        return game.expose()


class Aurora(Icebreaker):
    """Against a barrier, it breaks 1 subroutine for 2 credits. 2 credits add 3 strength."""

    name = "Aurora"
    breaks, break_cost, boost = "barrier", 2, Boosting(credits=2, strength=3)


class FemmeFatale(Icebreaker):
    """Against a sentry, it breaks 1 subroutine for 1 credit. 2 credits add 1 strength. As it is installed, the Runner
    picks 1 ice in play, and at each encounter with that ice can bypass it for 1 credit per subroutine.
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
    """Against a sentry, it breaks 1 subroutine for 1 credit. 3 credits add 5 strength."""

    name = "Ninja"
    breaks, boost = "sentry", Boosting(credits=3, strength=5)


class SneakdoorBeta(Program):
    """For a click, a run on Archives. At the moment when it would succeed, it becomes a run on HQ."""

    name = "Sneakdoor Beta"

    @ability(ACTION, "run Archives into HQ", clicks=1)
    def sneak(self, game: Game) -> Play[None]:
        return game.run_on(self, (game.corp.archives,), switch_to=game.corp.hq)


class BankJob(Loaded, Resource):
    """Comes with 8 credits, and is trashed when they are gone. When a run on a remote succeeds, the Runner can give up
    the breach to collect as many of them as they like.
    """

    name = "Bank Job"
    load = 8

    @ability(INSTEAD_OF_BREACH, "take its credits", if_=lambda self, game: not game.current_run.server.central)
    def rob(self, game: Game) -> Play[None]:
        amount = yield from game.choose_number(game.runner, "take", "Take how many credits?", self.count(CREDITS))
        yield from game.take_credits(self, amount)


class CrashSpace(Resource):
    """Holds 2 credits, refilled as each Runner turn begins, which pay only for the basic action that removes 1 tag.
    Trashing it prevents as much as 3 meat damage.
    """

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
    """For a click and forfeiting 1 agenda, the Runner gains 9 credits."""

    name = "Data Dealer"

    @ability(ACTION, "sell an agenda for 9 credits", clicks=1, also=FORFEITING)
    def sell(self, game: Game) -> None:
        game.gain(game.runner, 9)


class Decoy(Resource):
    """Trashing it prevents 1 tag that the Runner is about to take."""

    name = "Decoy"

    @ability(WOULD_TAG, "prevent a tag", trash=True)
    def distract(self, game: Game) -> None:
        game.prevent(self)
