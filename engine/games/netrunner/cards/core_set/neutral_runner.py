"""Neutral Runner cards of the 2012 Core Set."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    ENCOUNTER_ENDS,
    IN_SERVERS,
    VIRUS,
    Boosting,
    Event,
    Game,
    Happening,
    Icebreaker,
    Loaded,
    Play,
    Resource,
    ability,
    when,
)


class Infiltration(Event):
    """Either 2 credits, or a look for everyone at one facedown card in play."""

    name = "Infiltration"

    def resolve(self, game: Game) -> Play[None]:
        gain, expose = modes = "gain 2 credits", "expose a card"
        idle = [] if IN_SERVERS.unrezzed().find(game) else [expose]
        if (yield from game.choose_mode(game.runner, self.name, *modes, pointless=idle)) == gain:
            game.gain(game.runner, 2)
        else:
            yield from game.expose()


class SureGamble(Event):
    """Pays the Runner 9 credits."""

    name = "Sure Gamble"

    def resolve(self, game: Game) -> None:
        game.gain(game.runner, 9)


class Crypsis(Icebreaker):
    """Any ice at 1 credit a subroutine; 1 credit buys 1 strength. Each ice that it breaks uses up a counter, bought
    for a click, or else Crypsis itself.
    """

    name = "Crypsis"
    boost = Boosting(credits=1, strength=1)

    @ability(ACTION, "add a virus counter", clicks=1)
    def charge(self, game: Game) -> None:
        game.place(self, VIRUS)

    def has_broken(self, game: Game, happening: Happening) -> bool:
        return self in happening.its_encounter.breakers

    @when(ENCOUNTER_ENDS, if_=has_broken)
    def wear_out(self, game: Game, happening: Happening) -> Play[None]:
        modes = ("remove a virus counter", "trash it")
        if self.count(VIRUS) and (yield from game.choose_mode(game.runner, self.ref, *modes)) != "trash it":
            self.counters[VIRUS] -= 1
            game.say(game.runner, "removes a virus counter from {}", self)
        else:
            yield from game.trash(self)


class AccessToGlobalsec(Resource):
    """One more link."""

    name = "Access to Globalsec"
    link = 1


class ArmitageCodebusting(Loaded, Resource):
    """Holds 12 credits, to be worked off at 2 a click until it runs dry."""

    name = "Armitage Codebusting"
    load = 12

    @ability(ACTION, "take 2 credits", clicks=1)
    def work(self, game: Game) -> Play[None]:
        return game.take_credits(self, 2)
