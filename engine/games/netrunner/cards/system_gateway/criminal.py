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
    """Once a turn, at the end of an HQ or R&D run, she can gain 1 credit per access made in it."""

    name = "Zahya Sadeghi: Versatile Smuggler"

    def can_fence(self, game: Game, happening: Happening) -> bool:
        return happening.at(HQ, RD) and self.used_on_turn != game.turn

    @when(RUN_ENDS, if_=can_fence, useful_if=lambda self, game, ending: ending.run.accesses, any_order=True)
    def fence(self, game: Game, happening: Happening) -> Play[None]:
        if happening.run and (yield from game.may(self, "gain a credit for each access")):
            game.gain(game.runner, happening.run.accesses)


class MutualFavor(Event):
    """The Runner searches the stack for 1 icebreaker, shows it and shuffles. It goes to the grip, or, in a turn with a
    successful run, can be installed at its usual cost.
    """

    name = "Mutual Favor"

    def resolve(self, game: Game) -> Play[None]:
        card = yield from game.search(game.runner, "an icebreaker", lambda card: card.is_a("icebreaker"))
        if card and game.made_successful_run() and game.can_afford(card):
            yield from game.runner_installs(among(card.name, [card]), optional=True)
        if card and card.here:
            game.add_to_hand(card)


class TreadLightly(Event):
    """A run on any server, in which each ice costs 3 credits more to rez."""

    name = "Tread Lightly"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self)

    def rez_cost_change(self, game: Game, card: Card) -> int:
        return 3 if game.run and card.type == ICE else 0


class DocklandsPass(Hardware):
    """Each turn's first breach of HQ accesses 1 more card."""

    name = "Docklands Pass"

    @when(BREACH, if_=first_each_turn(on(HQ)), any_order=True)
    def wave_through(self, game: Game, happening: Happening) -> None:
        game.access_more(1)


class Pennyshaver(Hardware):
    """Adds 1 memory. Each successful run puts 1 credit on it. For a click, it gets 1 more and the Runner collects them
    all. A player has at most 1 console.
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
    """It costs 2 less to install in a turn with a successful run. Against a sentry, it breaks 1 subroutine for 1
    credit. 2 credits add 3 strength.
    """

    name = "Carmen"
    breaks, boost = "sentry", Boosting(credits=2, strength=3)

    def own_discount(self, game: Game) -> int:
        return 2 if game.made_successful_run() else 0


class Marjanah(Icebreaker):
    """Against a barrier, it breaks 1 subroutine for 2 credits, or for 1 credit once a run has been successful this
    turn. 1 credit adds 1 strength.
    """

    name = "Marjanah"
    breaks, boost = "barrier", Boosting(credits=1, strength=1)

    def cost_to_break(self, game: Game) -> int:
        return 1 if game.made_successful_run() else 2


class Tranquilizer(Trojan):
    """It must be installed on ice. It gets 1 virus counter then, and 1 as each Runner turn begins. Each time that
    leaves it with at least 3, that ice is derezzed.
    """

    name = "Tranquilizer"

    @when_this(INSTALL)
    @when(RUNNER_TURN_BEGINS)
    def dose(self, game: Game, happening: Happening) -> None:
        game.place(self, VIRUS)
        if self.host and self.count(VIRUS) >= 3:
            game.derez(self.host)


class RedTeam(Loaded, Resource):
    """Comes with 12 credits, and is trashed when they are gone. For a click, a run on a central server not yet run this
    turn, and on success the Runner takes 3 of them.
    """

    name = "Red Team"
    load = 12

    def untried(self, game: Game) -> list[Server]:
        tried = [run.server for run in game.happened(RUN_BEGINS)]
        return [server for server in game.corp.servers if server.central and server not in tried]

    @ability(ACTION, "run a central server", clicks=1, useful_if=untried)
    def test(self, game: Game) -> Play[None]:
        return game.run_on(self, self.untried(game), if_successful=lambda game: game.take_credits(self, 3))
