"""Criminal cards of System Gateway."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    BREACH,
    CREDITS,
    HQ,
    ICE,
    INSTALL,
    RD,
    RUN_BEGINS,
    RUN_ENDS,
    RUNNER_TURN_BEGINS,
    SUCCESSFUL_RUN,
    VIRUS,
    Boosting,
    Card,
    Event,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Loaded,
    Play,
    Resource,
    RunnerIdentity,
    Server,
    Trojan,
    ability,
    among,
    first_each_turn,
    on,
    when,
    when_this,
)


class ZahyaSadeghi(RunnerIdentity):
    """Once a turn, she can cash in a finished HQ or R&D run at a credit an access."""

    name = "Zahya Sadeghi: Versatile Smuggler"

    def can_fence(self, game: Game, happening: Happening) -> bool:
        return happening.at(HQ, RD) and self.used_on_turn != game.turn

    @when(RUN_ENDS, if_=can_fence, useful_if=lambda self, game, ending: ending.run.accesses, any_order=True)
    def fence(self, game: Game, happening: Happening) -> Play[None]:
        if happening.run and (yield from game.may(self, "gain a credit for each access")):
            game.gain(game.runner, happening.run.accesses)


class MutualFavor(Event):
    """Fetches and shows an icebreaker, which can go straight into play after a successful run this turn."""

    name = "Mutual Favor"

    def resolve(self, game: Game) -> Play[None]:
        card = yield from game.search(game.runner, "an icebreaker", lambda card: card.is_a("icebreaker"))
        if card and game.made_successful_run() and game.can_afford(card):
            yield from game.runner_installs(among(card.name, [card]), optional=True)
        if card and card.here:
            game.add_to_hand(card)


class TreadLightly(Event):
    """A run in which all ice costs 3 more to rez."""

    name = "Tread Lightly"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self)

    def rez_cost_change(self, game: Game, card: Card) -> int:
        return 3 if game.run and card.type == ICE else 0


class DocklandsPass(Hardware):
    """Each turn's first breach of HQ sees one card more."""

    name = "Docklands Pass"

    @when(BREACH, if_=first_each_turn(on(HQ)), any_order=True)
    def wave_through(self, game: Game, happening: Happening) -> None:
        game.access_more(1)


class Pennyshaver(Hardware):
    """A console with 1 memory that saves a credit for each successful run. A click adds one more and collects the
    lot.
    """

    name = "Pennyshaver"
    extra_memory = 1

    @when(SUCCESSFUL_RUN, any_order=True)
    def shave(self, game: Game, happening: Happening) -> None:
        game.place(self, CREDITS)

    @ability(ACTION, "collect its credits", clicks=1)
    def collect(self, game: Game) -> Play[None]:
        game.place(self, CREDITS)
        return game.take_credits(self, self.count(CREDITS))


class Carmen(Icebreaker):
    """Sentries at 1 credit a subroutine; 2 credits buy 3 strength. 2 cheaper after a successful run this turn."""

    name = "Carmen"
    breaks, boost = "sentry", Boosting(credits=2, strength=3)

    def own_discount(self, game: Game) -> int:
        return 2 if game.made_successful_run() else 0


class Marjanah(Icebreaker):
    """Barriers at 2 credits a subroutine, or 1 after a successful run this turn; 1 credit buys 1 strength."""

    name = "Marjanah"
    breaks, boost = "barrier", Boosting(credits=1, strength=1)

    def cost_to_break(self, game: Game) -> int:
        return 1 if game.made_successful_run() else 2


class Tranquilizer(Trojan):
    """Goes on ice, with a counter at once and another each Runner turn. Each time that leaves it with three or more,
    the ice is derezzed.
    """

    name = "Tranquilizer"

    @when_this(INSTALL)
    @when(RUNNER_TURN_BEGINS)
    def dose(self, game: Game, happening: Happening) -> None:
        game.place(self, VIRUS)
        if self.host and self.count(VIRUS) >= 3:
            game.derez(self.host)


class RedTeam(Loaded, Resource):
    """Holds 12 credits. A click runs a central not yet run this turn, and success collects 3 of them."""

    name = "Red Team"
    load = 12

    def untried(self, game: Game) -> list[Server]:
        tried = [run.server for run in game.happened(RUN_BEGINS)]
        return [server for server in game.corp.servers if server.central and server not in tried]

    @ability(ACTION, "run a central server", clicks=1, useful_if=untried)
    def test(self, game: Game) -> Play[None]:
        return game.run_on(self, self.untried(game), if_successful=lambda game: game.take_credits(self, 3))
