"""Shaper cards of Elevation."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    BREACH,
    DISCARD_DOWN,
    FROM_GRIP,
    HARDWARE,
    ICEBREAKERS,
    IN_GRIP,
    INSTALL,
    PAID,
    POWER,
    PROGRAM,
    RD,
    RIG,
    RUN_BEGINS,
    RUNNER_TURN_BEGINS,
    SUCCESSFUL_RUN,
    TRASHING,
    Boosting,
    Card,
    Cost,
    Event,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Play,
    Program,
    Resource,
    RunnerIdentity,
    Trojan,
    ability,
    among,
    by_you,
    first_each_turn,
    on,
    when,
    when_this,
)


class DewiSubrotoputri(RunnerIdentity):
    """Front: a successful run with no memory free lets her flip for 1 credit of income. Back (Shadow Guide): a
    successful run with some memory free lets her flip again and draw a card.
    """

    name = "Dewi Subrotoputri: Pedagogical Dhalang"

    @when(SUCCESSFUL_RUN, if_=lambda self, game, _: (game.runner.free_memory() > 0) == self.flipped)
    def perform(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "flip and draw 1 card" if self.flipped else "flip and gain 1 credit")):
            game.flip(self)
            if self.flipped:
                game.gain(game.runner, 1)
            else:
                yield from game.draw(game.runner)


class MagdaleneKeinoChemutai(RunnerIdentity):
    """After discarding down to hand size, she may install 1 discarded program or hardware at its usual cost."""

    name = "Magdalene Keino-Chemutai: Cryptarchitect"

    @when(DISCARD_DOWN, if_=by_you)
    def salvage(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.runner_installs(
            among("a discarded card", happening.cards).of_any(PROGRAM, HARDWARE), optional=True
        )


class Illumination(Event):
    """A run on R&D. Success installs as many as three grip cards, one by one, each at 1 credit off."""

    name = "Illumination"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, (game.corp.rd,), if_successful=self.build)

    def build(self, game: Game) -> Play[None]:
        for _ in range(3):
            if not (yield from game.runner_installs(FROM_GRIP, optional=True, discount=1)):
                return


class Ritual(Event):
    """The Runner draws 1 card per click that they have left."""

    name = "Ritual"

    def resolve(self, game: Game) -> Play[None]:
        return game.draw(game.runner, game.runner.clicks)


class GamedragonPro(Hardware):
    """On install and as each Runner turn starts, it may move onto an icebreaker that is no AI. Its host has 1 more
    strength, and keeps its boosts until the run ends.
    """

    name = "GAMEDRAGON™ Pro"

    @when_this(INSTALL)
    @when(RUNNER_TURN_BEGINS)
    def plug_in(self, game: Game, happening: Happening) -> Play[None]:
        if host := (
            yield from game.choose(
                game.runner,
                "host",
                ICEBREAKERS.but_no("ai").other_than(self.host),
                "Host it on an icebreaker?",
                optional=True,
            )
        ):
            game.host_on(self, host)

    def strength_change(self, game: Game, card: Card) -> int:
        return int(card is self.host)

    def makes_boosts_last(self, game: Game, breaker: Card) -> bool:
        return breaker is self.host


class Madani(Hardware):
    """A click moves as many grip programs as the Runner likes onto it, faceup and not installed. Once a turn, in any
    window and for 0 credits more, 1 of them can be installed at its usual cost.
    """

    name = "Madani"

    @ability(ACTION, "host programs", clicks=1)
    def stock(self, game: Game) -> Play[None]:
        for card in (
            yield from game.choose_several(
                game.runner, "host", IN_GRIP.of(PROGRAM), len(game.runner.hand), optional=True
            )
        ):
            game.host_on(card, self)

    @ability(
        PAID,
        "install a hosted program",
        once_per_turn=True,
        useful_if=lambda self, game: any(map(game.can_afford, self.hosted)),
    )
    def deploy(self, game: Game) -> Play[None]:
        yield from game.runner_installs(among("a hosted program", self.hosted))


class Azimat(Program):
    """2 recurring credits for trash costs."""

    name = "Azimat"
    recurring = 2

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return purpose == TRASHING


class Chromatophores(Trojan):
    """Goes on ice, which becomes a sentry, a code gate and a barrier as well."""

    name = "Chromatophores"

    def added_subtypes(self, game: Game, card: Card) -> set[str]:
        return {"barrier", "code_gate", "sentry"} if card is self.host else set()


class DevadattaDrone(Program):
    """Arrives with 2 power counters. At each breach of R&D, 1 may be spent to access 1 more card."""

    name = "Devadatta Drone"

    @when_this(INSTALL, any_order=True)
    def power_up(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER, 2)

    @when(BREACH, if_=on(RD), any_order=True)
    def scout(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "access 1 more card", Cost(counter=POWER))):
            game.access_more(1)


class Principia(Icebreaker):
    """Barriers at 1 credit a subroutine; 2 credits buy 2 strength. Every icebreaker already in the rig takes 1 off
    its install cost.
    """

    name = "Principia"
    breaks, boost = "barrier", Boosting(credits=2, strength=2)

    def own_discount(self, game: Game) -> int:
        return len(ICEBREAKERS.find(game))


class KnickknackOBrian(Resource):
    """As each turn's first run begins, 1 other rig card may be trashed for its printed cost in credits and a draw of 1
    card.
    """

    name = "“Knickknack” O’Brian"

    @when(RUN_BEGINS, if_=first_each_turn())
    def pawn(self, game: Game, happening: Happening) -> Play[None]:
        if card := (yield from game.choose(game.runner, "trash", RIG.other_than(self), optional=True)):
            game.scrap(card)
            yield from game.checkpoint()
            game.gain(game.runner, card.cost)
            yield from game.draw(game.runner)
