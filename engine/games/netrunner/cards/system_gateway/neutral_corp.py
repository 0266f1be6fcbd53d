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
    """Pays the Corp 7 credits on scoring."""

    name = "Offworld Office"

    @when_this(SCORE, any_order=True)
    def pay_off(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 7)


class OrbitalSuperiority(Agenda):
    """Scoring it tags an untagged Runner, or hits a tagged one for 4 meat damage."""

    name = "Orbital Superiority"

    @when_this(SCORE)
    def strike(self, game: Game, happening: Happening) -> Play[None]:
        if game.runner.tags:
            yield from game.damage(MEAT, 4)
        else:
            yield from game.give_tags()


class SendAMessage(Agenda):
    """Whichever side takes it, the Corp is offered one free rez of any ice."""

    name = "Send a Message"

    @when_this(SCORE, STEAL)
    def answer(self, game: Game, happening: Happening) -> Play[None]:
        if ice := (yield from game.choose(game.corp, "rez", INSTALLED_ICE.unrezzed(), optional=True)):
            yield from game.rez(ice, free=True)


class SuperconductingHub(Agenda):
    """Offers two cards on scoring, and from then on the Corp can hold two more."""

    name = "Superconducting Hub"
    extra_hand_size = 2

    @when_this(SCORE)
    def connect(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "draw 2 cards")):
            yield from game.draw(game.corp, 2)


class RegolithMiningLicense(Loaded, Asset):
    """Holds 15 credits, to be mined at 3 a click until it runs dry."""

    name = "Regolith Mining License"
    load = 15

    @ability(ACTION, "take 3 credits", clicks=1)
    def mine(self, game: Game) -> Play[None]:
        return game.take_credits(self, 3)


class Palisade(Ice):
    """One stop, and 2 stronger in front of a remote."""

    name = "Palisade"
    subroutines = (END_THE_RUN,)

    def own_strength(self, game: Game) -> int:
        return 2 if self.server and not self.server.central else 0


class Tithe(Ice):
    """Deals 1 net damage, then earns a credit."""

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
    """Drains 3 credits, then stops a Runner who is left with fewer than 7."""

    name = "Whitespace"
    subroutines = (drain, screen)
