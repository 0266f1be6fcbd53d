"""Downfall: the Shaper cards."""

from engine.games.netrunner.vocabulary import (
    ACCESS,
    ACTION,
    ACTION_ENDS,
    FROM_GRIP,
    HARDWARE,
    INSTALL,
    INSTALLED_PROGRAMS,
    PAID,
    PLAY,
    PROGRAM,
    RUN_BEGINS,
    RUNNER_TURN_BEGINS,
    THIS_ENCOUNTER,
    THIS_TURN,
    TURN_ENDS,
    USE,
    VIRUS,
    AnyNumber,
    Boosting,
    Card,
    Cost,
    Effect,
    Event,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Modes,
    Play,
    Program,
    Resource,
    RunnerIdentity,
    ability,
    among,
    by_you,
    during_encounter,
    trashing,
    when,
    when_this,
)


class Lat(RunnerIdentity):
    """As the Runner's discard phase ends, they may draw 1 card if the grip and HQ hold equally many."""

    name = "Lat: Ethical Freelancer"

    def is_level(self, game: Game, happening: Happening) -> bool:
        return len(game.runner.hand) == len(game.corp.hand)

    @when(TURN_ENDS, if_=by_you, useful_if=is_level)
    def balance(self, game: Game, happening: Happening) -> Play[None]:
        if self.is_level(game, happening) and (yield from game.may(self, "draw 1 card")):
            yield from game.draw(game.runner)


class InTheGroove(Event):
    """It must take the turn's first click. Until the turn ends, each card with a printed cost of at least 1 that the
    Runner installs gives them their choice of a card or a credit.
    """

    name = "In the Groove"

    class Groove(Effect):
        summary = "Each install with a printed cost of 1 or more gives a card or a credit"

        @when(INSTALL, if_=lambda self, game, install: install.by is game.runner and install.subject.cost >= 1)
        def flow(self, game: Game, happening: Happening) -> Play[None]:
            runner = game.runner
            modes: Modes = {"draw 1 card": lambda: game.draw(runner), "gain 1 credit": lambda: game.gain(runner, 1)}
            return game.resolve_modes(self.card, modes)

    def playable(self, game: Game) -> bool:
        begun = game.happened(ACTION_ENDS, PLAY, RUN_BEGINS) or any(use.detail == ACTION for use in game.happened(USE))
        return game.active is game.runner and not begun and game.resolving is None

    def resolve(self, game: Game) -> None:
        game.start(self.Groove(self), until=THIS_TURN)


class Khusyuk(Event):
    """A run on R&D. Success replaces the breach: the Runner names a cost above 0. For each of their installed cards
    with that printed cost, to a limit of 6, a card from the top of R&D is set aside faceup. The Runner accesses 1 of
    them, and then those still aside are shuffled into R&D.
    """

    name = "Khusyuk"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, [game.corp.rd], instead_of_breach=self.dig)

    def dig(self, game: Game) -> Play[None]:
        costs = [card.cost for card in game.runner.installed()]
        numbers = AnyNumber("x", range(1, max([1, *costs]) + 1))
        absent = [option for option, number in numbers.items() if any(costs) and number not in costs]
        cost = yield from game.runner.ask("Choose an install cost", numbers, pointless=absent)
        game.say(game.runner, "chooses an install cost of {}", cost)
        aside = yield from game.set_aside_top(game.corp, min(6, costs.count(cost)))
        open_to_access = among("a card that is set aside", [card for card in aside if not game.forbidden(ACCESS, card)])
        if card := (yield from game.choose(game.runner, "access", open_to_access)):
            yield from game.access(card)
        yield from game.shuffle_in(game.corp, [card for card in aside if card.here])


class SpecWork(Event):
    """Playing it also costs the Runner 1 installed program, which is trashed. It pays 4 credits and draws 2."""

    name = "Spec Work"
    extra_costs = {PLAY: Cost(also=trashing(INSTALLED_PROGRAMS))}

    def resolve(self, game: Game) -> Play[None]:
        game.gain(game.runner, 4)
        return game.draw(game.runner, 2)


class Supercorridor(Hardware):
    """Adds 2 memory and 1 hand size. As the Runner's turn ends, they may take 2 credits if both players have equally
    many. A player can have only one console.
    """

    name = "Supercorridor"
    extra_memory, extra_hand_size = 2, 1

    def is_level(self, game: Game, happening: Happening) -> bool:
        return game.credit_pool(game.runner) == game.credit_pool(game.corp)

    @when(TURN_ENDS, if_=by_you, useful_if=is_level)
    def balance(self, game: Game, happening: Happening) -> Play[None]:
        if self.is_level(game, happening) and (yield from game.may(self, "gain 2 credits")):
            game.gain(game.runner, 2)


class Gauss(Icebreaker):
    """It has 3 more strength in the turn of its install. 1 credit breaks a barrier subroutine, and 2 credits add 2
    strength.
    """

    name = "Gauss"
    breaks, boost = "barrier", Boosting(2, 2)

    @when_this(INSTALL, any_order=True)
    def surge(self, game: Game, happening: Happening) -> None:
        game.change_strength(self, self, 3, until=THIS_TURN)


_MAIN_SUBTYPES = ("barrier", "code gate", "sentry")
_OTHER_SUBTYPES = (
    "advertisement", "ambush", "AP", "bioroid", "deep net", "deflector", "destroyer", "expendable", "grail", "harmonic",
    "liability", "morph", "mythic", "NEXT", "observer", "psi", "tracer", "trap",
)  # fmt: skip


class Pelangi(Program):
    """It comes with 2 virus counters. Once a turn, one of them gives the encountered ice an ice subtype of the Runner's
    choice until the encounter ends.
    """

    name = "Pelangi"

    class Paint(Effect):
        def __init__(self, card: Card, ice: Card, subtype: str) -> None:
            super().__init__(card)
            self.ice, self.subtype = ice, subtype

        def added_subtypes(self, game: Game, card: Card) -> set[str]:
            return {self.subtype} if card is self.ice else set()

    @when_this(INSTALL, any_order=True)
    def fill(self, game: Game, happening: Happening) -> None:
        game.place(self, VIRUS, 2)

    @ability(PAID, "give the ice a subtype", counter=VIRUS, once_per_turn=True, if_=during_encounter)
    def paint(self, game: Game) -> Play[None]:
        ice = game.current_encounter.ice
        word = yield from game.choose_mode(
            game.runner, "Which subtype?", *_MAIN_SUBTYPES, *_OTHER_SUBTYPES, pointless=_OTHER_SUBTYPES
        )
        game.say(None, "{} gains the subtype {}", ice, word)
        game.start(self.Paint(self, ice, word.lower().replace(" ", "_")), until=THIS_ENCOUNTER)


class Rezeki(Program):
    """It pays 1 credit as each Runner turn begins."""

    name = "Rezeki"

    @when(RUNNER_TURN_BEGINS, any_order=True)
    def drip(self, game: Game, happening: Happening) -> None:
        game.gain(game.runner, 1)


class TheArtist(Resource):
    """It has two actions, each for a click and once a turn: one pays 2 credits, and the other installs a program or
    hardware from the grip 1 credit cheaper.
    """

    name = "The Artist"

    @ability(ACTION, "gain 2 credits", clicks=1, once_per_turn=True)
    def sell(self, game: Game) -> None:
        game.gain(game.runner, 2)

    @ability(ACTION, "install a card", clicks=1, once_per_turn=True)
    def craft(self, game: Game) -> Play[object]:
        return game.runner_installs(FROM_GRIP.of_any(PROGRAM, HARDWARE), discount=1)
