"""Shaper cards of Midnight Sun."""

from engine.games.netrunner.vocabulary import (
    CENTRALS,
    CHECKPOINT,
    FROM_GRIP,
    HARDWARE,
    INSTALL,
    PAID,
    POWER,
    PROGRAM,
    RD,
    RUN_BEGINS,
    SCORE,
    STEAL,
    SUCCESSFUL_RUN,
    Boosting,
    Breaking,
    Card,
    Cost,
    Event,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Play,
    Powered,
    Resource,
    RunnerIdentity,
    ability,
    among,
    chargeable,
    first_each_turn,
    on,
    when,
)


class CaptainPadmaIsbister(RunnerIdentity):
    """As each turn's first run on R&D starts, the Runner has the option to charge 1 card in the rig."""

    name = "Captain Padma Isbister: Intrepid Explorer"

    @when(RUN_BEGINS, if_=first_each_turn(on(RD)))
    def recharge(self, game: Game, happening: Happening) -> Play[None]:
        return game.charge()


class DeepDive(Event):
    """Needs a success on all three centrals this turn. R&D's top 8 cards are laid out faceup. The Runner accesses 1,
    and can pay a click for a second. Those that remain are shuffled back.
    """

    name = "Deep Dive"

    def playable(self, game: Game) -> bool:
        return all(game.made_successful_run(server) for server in CENTRALS)

    def resolve(self, game: Game) -> Play[None]:
        cards = yield from game.set_aside_top(game.corp, 8)
        if first := (yield from game.choose(game.runner, "access", among("a card set aside", cards))):
            yield from game.access(first)
            others = among("another card set aside", [card for card in cards if card is not first])
            if (yield from game.may(self, "access another card", Cost(clicks=1), useful=others.find(game))):
                second = yield from game.choose(game.runner, "access", others)
                yield from game.access(second) if second else ()
        yield from game.shuffle_in(game.corp, [card for card in cards if card.here])


class IntoTheDepths(Event):
    """A run on any server. On success the Runner must pick a different reward for every pass of ice in the run, in any
    order: 4 credits; a program searched out of the stack and installed at its cost; charging 1 card in the rig.
    """

    name = "Into the Depths"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, if_successful=self.reward)

    def reward(self, game: Game) -> Play[None]:
        modes = {
            "gain 4 credits": lambda: game.gain(game.runner, 4),
            "install a program from the stack": lambda: game.search_and_install(PROGRAM),
            "charge a card": lambda: game.charge(optional=False),
        }
        return game.resolve_modes(self, modes, len(game.current_run.passed))


class RiggingUp(Event):
    """Installs 1 program or hardware out of the grip at 3 credits off, and then offers to charge it."""

    name = "Rigging Up"

    def resolve(self, game: Game) -> Play[None]:
        if card := (yield from game.runner_installs(FROM_GRIP.of_any(PROGRAM, HARDWARE), discount=3)):
            yield from game.charge(among(card.name, [card]))


class Endurance(Powered, Hardware):
    """Adds 2 memory. Comes with 3 power counters, and gains one from each turn's first successful run. Two counters
    break one or two subroutines of any ice, whatever its strength. A player has at most 1 console.
    """

    name = "Endurance"
    power, extra_memory = 3, 2

    @when(SUCCESSFUL_RUN, if_=first_each_turn(), any_order=True)
    def grow(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER)

    def breaking(self, game: Game, ice: Card) -> Breaking:
        return Breaking(Cost(counter=POWER, counters=2), up_to=2)


class Hyperbaric(Powered, Icebreaker):
    """Comes with a power counter, and 2 credits add another in any paid ability window. Each is worth 1 strength. Code
    gates cost 1 credit a subroutine.
    """

    name = "Hyperbaric"
    power, breaks = 1, "code_gate"

    def own_strength(self, game: Game) -> int:
        return self.count(POWER)

    @ability(PAID, "add a power counter", credits=2)
    def grow(self, game: Game) -> None:
        game.place(self, POWER)


class Propeller(Powered, Icebreaker):
    """Comes with 4 power counters, each of which buys 2 strength. Barriers cost 1 credit a subroutine."""

    name = "Propeller"
    power, breaks, boost = 4, "barrier", Boosting(credits=0, strength=2, counter=POWER)


class Daeg(Resource):
    """Every score and every steal gives the Runner the option to charge 1 card in the rig."""

    name = "Daeg, First Net-Cat"

    @when(SCORE, STEAL)
    def recharge(self, game: Game, happening: Happening) -> Play[None]:
        return game.charge()


class EnvironmentalTesting(Resource):
    """Gains 1 power counter for every program or hardware that is installed. As soon as it has four, it is trashed and
    the Runner gets 9 credits.
    """

    name = "Environmental Testing"

    @when(INSTALL, if_=lambda self, game, install: install.subject.is_any(PROGRAM, HARDWARE), any_order=True)
    def grow(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER)

    @when(CHECKPOINT, if_=lambda self, game, _: self.count(POWER) >= 4, any_order=True)
    def pay_out(self, game: Game, happening: Happening) -> Play[None]:
        game.gain(game.runner, 9)
        return game.trash(self)


class StoneshipChartRoom(Resource):
    """In any paid ability window it can be trashed, either for two cards or to charge 1 card in the rig."""

    name = "Stoneship Chart Room"

    @ability(PAID, "draw 2 cards", trash=True)
    def study(self, game: Game) -> Play[None]:
        return game.draw(game.runner, 2)

    @ability(PAID, "charge a card", trash=True, useful_if=chargeable().exist)
    def recharge(self, game: Game) -> Play[None]:
        return game.charge(optional=False)
