"""Neutral Corp cards of System Gateway."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    END_THE_RUN,
    INSTALLED_ICE,
    MEAT,
    SCORE,
    STEAL,
    Agenda,
    Asset,
    Card,
    CorpIdentity,
    Game,
    Happening,
    Ice,
    Loaded,
    Play,
    ability,
    corp_gains,
    net_damage,
    subroutine,
    when_this,
)


class TheSyndicate(CorpIdentity):
    """The identity of the Corp's teaching decks, with no ability."""

    name = "The Syndicate: Profit over Principle"


class OffworldOffice(Agenda):
    """On scoring it, the Corp gains 7 credits."""

    name = "Offworld Office"

    @when_this(SCORE, any_order=True)
    def pay_off(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 7)


class OrbitalSuperiority(Agenda):
    """Scoring it does 4 meat damage to a tagged Runner, and gives an untagged one 1 tag."""

    name = "Orbital Superiority"

    @when_this(SCORE)
    def strike(self, game: Game, happening: Happening) -> Play[None]:
        if game.runner.tags:
            yield from game.damage(MEAT, 4)
        else:
            yield from game.give_tags()


class SendAMessage(Agenda):
    """Whether it is scored or stolen, the Corp can rez 1 ice at no cost of any kind."""

    name = "Send a Message"

    @when_this(SCORE, STEAL)
    def answer(self, game: Game, happening: Happening) -> Play[None]:
        if ice := (yield from game.choose(game.corp, "rez", INSTALLED_ICE.unrezzed(), optional=True)):
            yield from game.rez(ice, free=True)


class SuperconductingHub(Agenda):
    """On scoring it, the Corp can draw 2 cards. Once scored, it adds 2 to the Corp's maximum hand size."""

    name = "Superconducting Hub"
    extra_hand_size = 2

    @when_this(SCORE)
    def connect(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "draw 2 cards")):
            yield from game.draw(game.corp, 2)


class RegolithMiningLicense(Loaded, Asset):
    """Rezzes with 15 credits, and is trashed when they are gone. For a click, the Corp takes 3 of them."""

    name = "Regolith Mining License"
    load = 15

    @ability(ACTION, "take 3 credits", clicks=1)
    def mine(self, game: Game) -> Play[None]:
        return game.take_credits(self, 3)


class Palisade(Ice):
    """It has 2 more strength in front of a remote server. Subroutine: the run ends."""

    name = "Palisade"
    subroutines = (END_THE_RUN,)

    def own_strength(self, game: Game) -> int:
        return 2 if self.server and not self.server.central else 0


class Tithe(Ice):
    """Subroutines: 1 net damage; the Corp gains 1 credit."""

    name = "Tithe"
    subroutines = (net_damage(1), corp_gains(1))


@subroutine("3 credits are drained")
def drain(ice: Card, game: Game) -> Play[int]:
    return game.lose(game.runner, 3)


@subroutine("The run ends below 7 credits")
def screen(ice: Card, game: Game) -> Play[None]:
    if game.credit_pool(game.runner) <= 6:
        yield from game.end_run()


class Whitespace(Ice):
    """Subroutines: 3 of the Runner's credits are lost; the run ends if they have no more than 6."""

    name = "Whitespace"
    subroutines = (drain, screen)
