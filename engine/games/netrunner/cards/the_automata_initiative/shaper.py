"""Shaper cards of The Automata Initiative."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    CREDITS,
    FROM_GRIP,
    GAIN_CLICKS,
    IMMINENT,
    INSTALL,
    INSTALLED_PROGRAMS,
    INSTALLING,
    NET,
    PAID,
    PASS_ICE,
    POWER,
    PROGRAM,
    RUN_ENDS,
    RUNNER_TURN_BEGINS,
    THIS_RUN,
    THIS_TURN,
    WOULD_DAMAGE,
    WOULD_TRIGGER,
    Boosting,
    Breaking,
    Card,
    Cost,
    Encounter,
    Event,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Loaded,
    Play,
    Resource,
    RunnerIdentity,
    Trojan,
    ability,
    during_run,
    first_each_turn,
    of,
    threat,
    to_its_host,
    when,
    when_this,
)


class ArissanaRochaNahu(RunnerIdentity):
    """Once a turn, in a run and for 0 credits more, the Runner can install 1 program of the grip at its usual cost.
    Unless it is a trojan, it is trashed as that run ends.
    """

    name = "Arissana Rocha Nahu: Street Artist"

    @ability(
        PAID,
        "install a program",
        once_per_turn=True,
        if_=during_run,
        useful_if=lambda self, game: game.runner.within_reach,
    )
    def improvise(self, game: Game) -> Play[None]:
        program = yield from game.runner_installs(FROM_GRIP.of(PROGRAM))
        if program and not program.is_a("trojan"):
            game.later(self, RUN_ENDS, lambda ending: game.trash(program), until=THIS_RUN)


class JoyRide(Event):
    """A run on R&D, whose success draws the Runner 5 cards."""

    name = "Joy Ride"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, [game.corp.rd], if_successful=lambda game: game.draw(game.runner, 5))


class AirbladeX(Hardware, Loaded):
    """It comes with 3 power counters, and is trashed when they are gone. One counter prevents 1 net damage in a run, or
    an ability that ice has for being encountered.
    """

    name = "AirbladeX (JSRF Ed.)"
    load, loaded_with = 3, POWER

    @ability(
        WOULD_DAMAGE,
        "prevent 1 net damage",
        counter=POWER,
        if_=lambda self, game: game.run and game.imminent.damage == NET,
    )
    def swerve(self, game: Game) -> None:
        game.prevent(self)

    @when(IMMINENT, if_=lambda self, game, warning: warning.detail == WOULD_TRIGGER)
    def leap(self, game: Game, happening: Happening) -> Play[None]:
        if (
            yield from game.may(self, "prevent the ice's ability", Cost(counter=POWER), useful=game.imminent.amount > 0)
        ):
            game.prevent(self)


class LilyPad(Hardware):
    """A console with 2 memory. Each turn's first program install lets the Runner draw 1 card."""

    name = "LilyPAD"
    extra_memory = 2

    @when(INSTALL, if_=first_each_turn(of(PROGRAM)))
    def bloom(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "draw 1 card")):
            yield from game.draw(game.runner)


class LivingMural(Icebreaker, Trojan):
    """Goes on ice. Sentries at that server at 1 credit a subroutine; 1 credit buys 2 strength. At threat 4 it has 3
    more strength in the turn of its install.
    """

    name = "Living Mural"
    breaks, boost = "sentry", Boosting(credits=1, strength=2)

    def interfaces(self, game: Game) -> bool:
        return super().interfaces(game) and game.current_encounter.ice.protects(game.server_of(self))

    @when_this(INSTALL, if_=threat(4), any_order=True)
    def come_alive(self, game: Game, happening: Happening) -> None:
        game.change_strength(self, self, 3, until=THIS_TURN)


class Pichacao(Trojan):
    """Goes on ice. Passing that ice lets the Runner gain a click. If they do, and had already gained one in a run in
    that turn, it goes back to the grip.
    """

    name = "Pichação"

    @when(PASS_ICE, if_=to_its_host)
    def tag_the_wall(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "gain a click")):
            again = any(past.run and past.by is game.runner for past in game.happened(GAIN_CLICKS))
            game.gain_clicks(game.runner, 1)
            if again:
                game.add_to_hand(self)


class SlapVandal(Icebreaker, Trojan):
    """Goes on ice. Once an encounter, 1 credit breaks one subroutine of that ice. It cannot boost itself."""

    name = "Slap Vandal"
    used_in: Encounter | None = None

    def interfaces(self, game: Game) -> bool:
        met = game.encounter
        return met is not None and met.ice is self.host and met is not self.used_in and super().interfaces(game)

    def after_breaking(self, game: Game) -> None:
        self.used_in = game.encounter


class Umbrella(Icebreaker):
    """It works only on code gates that have a trojan on them: as many as three subroutines for 2 credits. If that broke
    any, the Runner and the Corp can each draw 1 card. It cannot boost itself.
    """

    name = "Umbrella"

    def breaking(self, game: Game, ice: Card) -> Breaking | None:
        tagged = any(card.installed and card.is_a(PROGRAM, "trojan") for card in ice.hosted)
        if tagged and "code_gate" in game.subtypes(ice) and self.interfaces(game):
            return Breaking(Cost(credits=2), up_to=3, then=Umbrella.share)
        return None

    def share(self, game: Game) -> Play[None]:
        for player in (game.active, game.active.rival) if game.current_encounter.just_broken else ():
            if (yield from game.may(self, "draw 1 card", player=player)):
                yield from game.draw(player)


class BeatrizFriereGonzalez(Resource):
    """For 2 clicks: a run on HQ that, if it succeeds, breaches R&D instead, with 1 more access."""

    name = "Beatriz Friere Gonzalez"

    @ability(ACTION, "run HQ", clicks=2)
    def investigate(self, game: Game) -> Play[None]:
        return game.run_on(self, [game.corp.hq], instead_of_breach=lambda game: game.breach(game.corp.rd, 1))


class UrbanArtVernissage(Resource):
    """As their turn starts, the Runner can take back 1 trojan in play that is not a virus, which puts 2 credits on
    this. Those credits pay for installs.
    """

    name = "Urban Art Vernissage"
    exhibits = INSTALLED_PROGRAMS.of("trojan").but_no("virus")

    @when(RUNNER_TURN_BEGINS, useful_if=exhibits.exist)
    def exhibit(self, game: Game, happening: Happening) -> Play[None]:
        prompt = f"{self.name}: add a trojan to the grip?"
        if card := (yield from game.choose(game.runner, "take", self.exhibits, prompt, optional=True)):
            game.add_to_hand(card)
            game.place(self, CREDITS, 2)

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return purpose == INSTALLING
