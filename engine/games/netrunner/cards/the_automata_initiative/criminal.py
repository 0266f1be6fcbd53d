"""Criminal cards of The Automata Initiative."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    AGENDA,
    BREACH,
    BYPASS,
    CREDITS,
    DEREZ,
    ENCOUNTER,
    EVENT,
    FULLY_BREAK,
    HQ,
    IN_HQ,
    IN_SERVERS,
    INSTALL,
    LEAVING_THE_GAME,
    PLAY,
    POWER,
    RD,
    REZ,
    SCORE,
    STEAL,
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
    both,
    encounter_of_its_run,
    it_fully_breaks,
    meets,
    of,
    on,
    threat,
    to_its_host,
    when,
    when_this,
)


class Mercury(RunnerIdentity):
    """Once a turn, in a run where no subroutine has been broken, a breach of HQ or R&D can have 1 more access."""

    name = "Mercury: Chrome Libertador"

    def broke_nothing(self, game: Game, breach: Happening) -> bool:
        return breach.run is not None and not any(met.broken_by for met in breach.run.encounters)

    @when(BREACH, if_=both(on(HQ, RD), broke_nothing), once_per_turn=True, any_order=True)
    def slip_in(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "access 1 more card")):
            game.access_more(1)


class ChrysopoeianSkimming(Event):
    """If the Corp chooses to show an agenda in HQ, the Runner gains a click and draws 1 card. If not, they see R&D's
    top 3 cards.
    """

    name = "Chrysopoeian Skimming"

    def resolve(self, game: Game) -> Play[None]:
        if agenda := (yield from game.choose(game.corp, "reveal", IN_HQ.of(AGENDA), optional=True)):
            yield from game.reveal(game.corp, [agenda])
            game.gain_clicks(game.runner, 1)
            yield from game.draw(game.runner)
        else:
            yield from game.look_at_top(game.corp, 3, by=game.runner)


class SDobrado(Event):
    """A run on a central server, whose first encounter is bypassed. At threat 4, a click can bypass the second."""

    name = "S-Dobrado"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, [server for server in game.corp.servers if server.central])

    @when(ENCOUNTER, if_=encounter_of_its_run(1))
    def dodge(self, game: Game, happening: Happening) -> None:
        game.bypass()

    @when(ENCOUNTER, if_=both(threat(4), encounter_of_its_run(2)))
    def dodge_again(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "bypass the ice", Cost(clicks=1))):
            game.bypass()


class Capybara(Hardware):
    """On any bypass, the Runner can derez that ice by removing this from the game."""

    name = "Capybara"

    @when(BYPASS)
    def calm(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "derez the ice", Cost(also=LEAVING_THE_GAME))):
            game.derez(happening.subject)


class Hermes(Hardware):
    """A console with 1 memory. After every score and every steal, the Runner must send an unrezzed card in play back to
    HQ.
    """

    name = "Hermes"
    extra_memory = 1

    @when(SCORE, STEAL)
    def send_back(self, game: Game, happening: Happening) -> Play[None]:
        if card := (yield from game.choose(game.runner, "return", IN_SERVERS.unrezzed(), "Add an unrezzed card to HQ")):
            game.add_to_hand(card)


class Curupira(Icebreaker):
    """Barriers at 1 credit a subroutine; 1 credit buys 1 strength. It gets a power counter for each ice that it fully
    breaks, and 3 counters can bypass a barrier as it is met.
    """

    name = "Curupira"
    breaks, boost = "barrier", Boosting(credits=1, strength=1)

    @when(ENCOUNTER, if_=meets("barrier"), useful_if=lambda self, game, _: self.count(POWER) >= 3)
    def backtrack(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "bypass the ice", Cost(counter=POWER, counters=3))):
            game.bypass()

    @when(FULLY_BREAK, if_=it_fully_breaks, any_order=True)
    def learn(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER)


class LaserPointer(Program):
    """On meeting ice that is an observer, a destroyer or AP, the Runner can trash this to bypass it."""

    name = "Laser Pointer"

    @when(ENCOUNTER, if_=meets("ap", "destroyer", "observer"))
    def distract(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "bypass the ice", Cost(trash=True))):
            game.bypass()


class Saci(Trojan):
    """Goes on ice. Each rez and each derez of that ice gives the Runner 3 credits."""

    name = "Saci"

    @when(REZ, DEREZ, if_=to_its_host, any_order=True)
    def pilfer(self, game: Game, happening: Happening) -> None:
        game.gain(game.runner, 3)


class Shibboleth(Icebreaker):
    """Code gates at 1 credit a subroutine; 2 credits buy 2 strength. It has 2 less strength at threat 4."""

    name = "Shibboleth"
    breaks, boost = "code_gate", Boosting(credits=2, strength=2)

    def own_strength(self, game: Game) -> int:
        return -2 * (game.threat_level >= 4)


class DebbieDowntownMoreira(Resource):
    """She collects 1 credit for each run event played, and at threat 4 arrives with 2. A click makes a run on any
    server, in which those credits can be spent.
    """

    name = 'Debbie "Downtown" Moreira'

    @when_this(INSTALL, if_=threat(4), any_order=True)
    def arrive(self, game: Game, happening: Happening) -> None:
        game.place(self, CREDITS, 2)

    @when(PLAY, if_=of(EVENT, "run"), any_order=True)
    def take_a_cut(self, game: Game, happening: Happening) -> None:
        game.place(self, CREDITS)

    @ability(ACTION, "make a run", clicks=1)
    def head_out(self, game: Game) -> Play[None]:
        return game.run_on(self)

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return game.run is not None and game.run.source is self
