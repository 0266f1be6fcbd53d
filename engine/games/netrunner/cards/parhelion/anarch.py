"""Anarch cards of Parhelion."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    CENTRALS,
    CORE,
    ENCOUNTER,
    FULLY_BREAK,
    IN_HEAP,
    INSTALLED_ICE,
    PLAY,
    POWER,
    RUNNER_TURN_BEGINS,
    SUBROUTINE,
    SUCCESSFUL_RUN,
    Boosting,
    Card,
    Cost,
    Event,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Loaded,
    Play,
    Powered,
    Program,
    Resource,
    Server,
    Subroutine,
    Trojan,
    ability,
    discarding,
    first_each_turn,
    it_fully_breaks,
    net_damage,
    suffering,
    when,
)


class Finality(Event):
    """Playing it also costs 1 core damage. A run on R&D, where success gives three extra accesses."""

    name = "Finality"
    extra_costs = {PLAY: Cost(also=suffering(CORE, 1))}

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, [game.corp.rd], if_successful=lambda game: game.access_more(3))


class KatorgaBreakout(Event):
    """A run on any server. Success returns 1 card of the Runner's choice from the heap to the grip."""

    name = "Katorga Breakout"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, if_successful=self.recover)

    def recover(self, game: Game) -> Play[None]:
        if card := (yield from game.choose(game.runner, "take", IN_HEAP)):
            game.add_to_hand(card)


class RaindropsCutStone(Event):
    """A run on any server. It gains 1 power counter for every subroutine that resolves in the run, even one that ends
    it. However the run ends, the Runner then draws 1 card per counter and gets 3 credits.
    """

    name = "Raindrops Cut Stone"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, when_ends=lambda run: self.collect(game))

    @when(SUBROUTINE, if_=lambda self, game, _: game.run and game.run.source is self, any_order=True)
    def drip(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER)

    def collect(self, game: Game) -> Play[None]:
        yield from game.draw(game.runner, self.count(POWER))
        game.gain(game.runner, 3)


class TimeBomb(Powered, Hardware):
    """Installing it needs a success on a central this turn. It comes with 1 power counter, and gains another at the
    start of each Runner turn, unless it has three by then: in that case it is trashed and sabotages 3.
    """

    name = "Time Bomb"
    power = 1

    def allows(self, game: Game, act: str) -> bool:
        return game.made_successful_run(*CENTRALS)

    @when(RUNNER_TURN_BEGINS)
    def tick(self, game: Game, happening: Happening) -> Play[None]:
        if self.count(POWER) >= 3:
            yield from game.trash(self)
            yield from game.sabotage(3)
        else:
            game.place(self, POWER)


class Abaasy(Icebreaker):
    """Code gates cost 1 credit a subroutine; 2 credits buy 2 strength. At its first full break of each turn, the Runner
    can trash a card of the grip and draw one.
    """

    name = "Abaasy"
    breaks, boost = "code_gate", Boosting(credits=2, strength=2)

    @when(FULLY_BREAK, if_=first_each_turn(it_fully_breaks))
    def cycle(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "draw 1 card", Cost(also=discarding(1)))):
            yield from game.draw(game.runner)


class Hush(Trojan):
    """Goes on ice, which keeps its printed subroutines but has no other ability and can be given none. A click moves it
    to a different ice.
    """

    name = "Hush"

    def blanks(self, game: Game, card: Card) -> bool:
        return card is self.host

    @ability(ACTION, "move to other ice", clicks=1, useful_if=lambda self, game: len(game.corp.ice()) > 1)
    def creep(self, game: Game) -> Play[None]:
        others = INSTALLED_ICE.where(lambda game, ice: ice is not self.host, "another piece of ice")
        if ice := (yield from game.choose(game.runner, "choose", others)):
            game.host_on(self, ice)


class Nga(Loaded, Program):
    """Loaded with 3 power counters, and trashed when they are gone. At each turn's first successful run, one can be
    removed for a sabotage of 1.
    """

    name = "Nga"
    load, loaded_with = 3, POWER

    @when(SUCCESSFUL_RUN, if_=first_each_turn())
    def strike(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "sabotage 1", Cost(counter=POWER))):
            yield from game.sabotage(1)


class Num(Icebreaker):
    """Sentries cost 2 credits for 1 subroutine. It has no boost."""

    name = "Num"
    breaks, break_cost = "sentry", 2


class TsakhiaBankharGantulga(Resource):
    """At the start of their turn the Runner can pick a server. In that turn's first encounter with any of its ice,
    every subroutine that would resolve deals 1 net damage in place of what it says.
    """

    name = 'Tsakhia "Bankhar" Gantulga'
    chosen: Server | None = None
    chosen_on_turn = 0

    @when(RUNNER_TURN_BEGINS, any_order=True)
    def aim(self, game: Game, happening: Happening) -> Play[None]:
        self.chosen = yield from game.choose_server(game.runner, f"{self.name}: choose a server?", optional=True)
        self.chosen_on_turn = game.turn
        if self.chosen:
            game.say(game.runner, "chooses {} for {}", self.chosen, self)

    def replaces_subroutine(self, game: Game, ice: Card) -> Subroutine | None:
        if not self.chosen or self.chosen_on_turn != game.turn or not game.encounter or game.encounter.over:
            return None
        there = (past.encounter for past in game.happened(ENCOUNTER) if past.subject.protects(self.chosen))
        return net_damage(1) if next(there, None) is game.encounter else None

    def marks(self, game: Game) -> list[str]:
        return [f"Chose {self.chosen}"] if self.chosen and self.chosen_on_turn == game.turn else []
