"""Criminal cards of Rebellion Without Rehearsal."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    AGENDA,
    BREACH,
    BYPASS,
    EMPTY,
    ENCOUNTER,
    FROM_GRIP,
    HARDWARE,
    HQ,
    IN_GRIP,
    INSTALLED_ICE,
    LEAVING_THE_GAME,
    MID_ACCESS,
    POWER,
    PROGRAM,
    PURGE,
    RD,
    RESOURCE,
    RUN_BEGINS,
    RUN_ENDS,
    RUNNER_TURN_BEGINS,
    THIS_RUN,
    TURN_ENDS,
    USE,
    USING,
    Cost,
    Delayed,
    Event,
    Game,
    Happening,
    Hardware,
    Loaded,
    Play,
    Program,
    Resource,
    Trojan,
    ability,
    among,
    both,
    by_you,
    first_each_turn,
    on,
    ran_every_central,
    threat,
    to_its_host,
    when,
    when_in_heap,
    when_this,
)


class MeetingOfMinds(Event):
    """The Runner names connection or virtual, and can fetch such a resource from the stack, showing it. They then gain
    1 credit for every card of that subtype that they choose to show from the grip.
    """

    name = "Meeting of Minds"

    def resolve(self, game: Game) -> Play[None]:
        runner = game.runner
        kind = yield from game.choose_mode(runner, "Choose a subtype", "connection", "virtual")
        if (yield from game.may(self, f"search for a {kind} resource")):
            yield from game.fetch(runner, f"a {kind} resource", lambda card: card.is_a(RESOURCE, kind))
        shown = yield from game.choose_several(runner, "reveal", IN_GRIP.of(kind), len(runner.hand), optional=True)
        yield from game.reveal(runner, shown)
        game.gain(runner, len(shown))


class WindowOfOpportunity(Event):
    """The Runner can install 1 hardware or program of the grip, and then runs any server. As the run starts they derez
    1 ice there, which the Corp can rez for free as the run ends.
    """

    name = "Window of Opportunity"

    def resolve(self, game: Game) -> Play[None]:
        yield from game.runner_installs(FROM_GRIP.of_any(PROGRAM, HARDWARE), optional=True)
        yield from game.run_on(self, effects=[Delayed(self, RUN_BEGINS, lambda start: self.open_up(game, start))])

    def open_up(self, game: Game, start: Happening) -> Play[None]:
        if ice := (yield from game.choose(game.runner, "derez", INSTALLED_ICE.protecting(start.server).rezzed())):
            game.derez(ice)
            again = among("the ice that was derezzed", [ice])
            game.later(self, RUN_ENDS, lambda ending: game.corp_rezzes(again, optional=True, free=True), until=THIS_RUN)


class AlarmClock(Hardware):
    """As their turn starts, the Runner can make a run on HQ, in which 2 clicks can bypass the first encounter."""

    name = "Alarm Clock"

    @when(RUNNER_TURN_BEGINS)
    def ring(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "run HQ")):
            yield from game.run_on(
                self, [game.corp.hq], effects=[Delayed(self, ENCOUNTER, lambda met: self.hurry(game))]
            )

    def hurry(self, game: Game) -> Play[None]:
        if (yield from game.may(self, "bypass the ice", Cost(clicks=2))):
            game.bypass()


class Jeitinho(Hardware):
    """At the end of a Runner turn with successful runs on all three central servers, it can go to their score area for
    0 points; three there win the game. At threat 3, any bypass lets them spend a click to install it out of the heap,
    at its usual cost.
    """

    name = "Jeitinho"

    @when(TURN_ENDS, if_=both(by_you, ran_every_central))
    def take_the_shot(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "add it to the score area")):
            game.add_to_score_area(self, game.runner, points=0)
        if sum(isinstance(card, Jeitinho) for card in game.runner.agendas) >= 3:
            game.win(game.runner)

    @when_in_heap(BYPASS, if_=threat(3))
    def find_a_way(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "install it from the heap", Cost(clicks=1))):
            yield from game.runner_installs(among(self.name, [self]))


class Cupellation(Program):
    """It holds one card. While it is empty, 1 credit puts a card that is being accessed on it, faceup, unless that is
    an agenda. While it holds a Corp card, 1 credit and trashing it give a breach of HQ 2 more accesses.
    """

    name = "Cupellation"

    def can_take(self, game: Game) -> bool:
        return not self.hosted and game.accessed is not None and game.accessed.type != AGENDA

    def acts_in_archives(self, game: Game) -> bool:
        return not self.hosted and game.can_pay(game.runner, 1, USING, self)

    @ability(MID_ACCESS, "host the accessed card", credits=1, if_=can_take)
    def extract(self, game: Game) -> None:
        if game.accessed and game.accessed.here:
            game.host_on(game.accessed, self)

    @when(BREACH, if_=both(on(HQ), lambda self, game, _: any(card.controller is game.corp for card in self.hosted)))
    def refine(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "access 2 more cards", Cost(credits=1, trash=True))):
            game.access_more(2)


class Malandragem(Program, Loaded):
    """It comes with 2 power counters, and leaves the game when they are gone. Once a turn, 1 counter bypasses ice of
    strength 3 or less as it is met. At threat 4, removing this from the game bypasses any ice as it is met.
    """

    name = "Malandragem"
    load, loaded_with = 2, POWER

    @when_this(EMPTY)
    def run_dry(self, game: Game, happening: Happening) -> None:  # type: ignore[override]
        game.remove_from_game(self)

    @when(ENCOUNTER, if_=lambda self, game, met: game.strength(met.subject) <= 3, once_per_turn=True)
    def bluff(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "bypass the ice for a counter", Cost(counter=POWER))):
            game.bypass()

    @when(ENCOUNTER, if_=threat(4))
    def vanish(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "bypass the ice and leave the game", Cost(also=LEAVING_THE_GAME))):
            game.bypass()


class PhysarumEntangler(Trojan):
    """Goes on ice. Unless that ice is a barrier, the Runner can bypass it as it is met, for 1 credit a subroutine. A
    purge trashes this.
    """

    name = "Physarum Entangler"

    @when(ENCOUNTER, if_=both(to_its_host, lambda self, game, met: "barrier" not in game.subtypes(met.subject)))
    def seep(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "bypass the ice", Cost(credits=len(game.subroutines(happening.subject))))):
            game.bypass()

    @when(PURGE, any_order=True)
    def wither(self, game: Game, happening: Happening) -> Play[None]:
        return game.trash(self)


class AmeliaEarhart(Resource):
    """She gets 1 power counter after each R&D or HQ run with at least 3 accesses. As their turn starts, the Runner can
    spend 3 counters and trash her to make the Corp lose 10 credits.
    """

    name = "Amelia Earhart"

    @when(RUN_ENDS, if_=both(on(HQ, RD), lambda self, game, ending: ending.its_run.accesses >= 3), any_order=True)
    def log_flight(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER)

    @when(RUNNER_TURN_BEGINS, useful_if=lambda self, game, _: self.count(POWER) >= 3)
    def take_off(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "make the Corp lose 10 credits", Cost(counter=POWER, counters=3, trash=True))):
            yield from game.lose(game.corp, 10)


class JuliMoreiraLee(Resource, Loaded):
    """She comes with 4 power counters, and is trashed when they are gone. Each turn's first action on a resource in
    play uses 1 counter and gives the Runner a click.
    """

    name = "Juli Moreira Lee"
    load, loaded_with = 4, POWER

    def is_resource_action(self, game: Game, use: Happening) -> bool:
        return use.detail == ACTION and use.by is game.runner and use.subject.type == RESOURCE

    @when(USE, if_=first_each_turn(is_resource_action), any_order=True)
    def delegate(self, game: Game, happening: Happening) -> None:
        game.remove_counters(self, POWER)
        game.gain_clicks(game.runner, 1)
