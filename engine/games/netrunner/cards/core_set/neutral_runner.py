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
    """The Runner either gains 2 credits or exposes 1 card."""

    name = "Infiltration"

    def resolve(self, game: Game) -> Play[None]:
        gain, expose = modes = "gain 2 credits", "expose a card"
        idle = [] if IN_SERVERS.unrezzed().find(game) else [expose]
        if (yield from game.choose_mode(game.runner, self.name, *modes, pointless=idle)) == gain:
            game.gain(game.runner, 2)
        else:
            yield from game.expose()


class SureGamble(Event):
    """The Runner gains 9 credits."""

    name = "Sure Gamble"

    def resolve(self, game: Game) -> None:
        game.gain(game.runner, 9)


class Crypsis(Icebreaker):
    """Against any ice, it breaks 1 subroutine for 1 credit. 1 credit adds 1 strength. A click gives it 1 virus counter.
    After each encounter in which it broke a subroutine, it loses 1 virus counter or is trashed.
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
    """Adds 1 link."""

    name = "Access to Globalsec"
    link = 1


class ArmitageCodebusting(Loaded, Resource):
    """Comes with 12 credits, and is trashed when they are gone. For a click, the Runner takes 2 of them."""

    name = "Armitage Codebusting"
    load = 12

    @ability(ACTION, "take 2 credits", clicks=1)
    def work(self, game: Game) -> Play[None]:
        return game.take_credits(self, 2)
