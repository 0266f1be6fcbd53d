"""NBN cards of Parhelion."""

from engine.games.netrunner.vocabulary import (
    ADVANCEABLE,
    ADVANCEMENT,
    CORP_TURN_BEGINS,
    END_THE_RUN,
    IN_GRIP,
    INSTALLED_RESOURCES,
    OPERATION,
    REZ,
    SCORE,
    STEAL,
    TAG,
    THIS_RUN,
    YOUR_NEXT_TURN,
    Agenda,
    Asset,
    Card,
    Cost,
    Effect,
    Game,
    Happening,
    Ice,
    Operation,
    Play,
    during_run_here,
    net_damage,
    subroutine,
    when,
    when_this,
)


class FreedomOfInformation(Agenda):
    """Every tag on the Runner means that it needs 1 advancement fewer."""

    name = "Freedom of Information"

    def own_requirement(self, game: Game) -> int:
        return -game.runner.tags


class PostTruthDividend(Agenda):
    """Scoring it gives the Corp an optional draw of 1 card."""

    name = "Post-Truth Dividend"

    @when_this(SCORE)
    def profit(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "draw 1 card")):
            yield from game.draw(game.corp)


class Gaslight(Asset):
    """At the start of each of its turns, the Corp can trash it to search an operation out of R&D, show it and take it
    into HQ.
    """

    name = "Gaslight"

    @when(CORP_TURN_BEGINS)
    def flicker(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "search R&D for an operation", Cost(trash=True))):
            yield from game.fetch(game.corp, "an operation", lambda card: card.type == OPERATION)


class VeraIvanovnaShuyskaya(Asset):
    """At every score or steal, the Corp can have the whole grip shown, and then picks 1 card of it to trash."""

    name = "Vera Ivanovna Shuyskaya"

    @when(SCORE, STEAL)
    def censor(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "reveal the grip")):
            yield from game.reveal(game.corp, game.runner.hand)
            yield from game.trash_one(game.corp, IN_GRIP)


class Klevetnik(Ice):
    """Its subroutine ends the run. If it is rezzed in a run on its server, the Corp can give the Runner 2 credits to
    pick 1 resource in the rig, which has no abilities until the end of the Corp's next turn.
    """

    name = "Klevetnik"
    subroutines = (END_THE_RUN,)

    class Slander(Effect):
        def __init__(self, card: Card, resource: Card) -> None:
            super().__init__(card)
            self.resource, self.summary = resource, f"{resource.ref} has no abilities"

        def blanks(self, game: Game, card: Card) -> bool:
            return card is self.resource

    @when_this(REZ, if_=during_run_here)
    def slander(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "give the Runner 2 credits")):
            game.gain(game.runner, 2)
            if resource := (yield from game.choose(game.corp, "choose", INSTALLED_RESOURCES)):
                game.start(self.Slander(self, resource), until=YOUR_NEXT_TURN)


@subroutine("The Corp may draw 2")
def consult(ice: Card, game: Game) -> Play[None]:
    if (yield from game.may(ice, "draw 2 cards")):
        yield from game.draw(game.corp, 2)


class UnsmilingTsarevna(Ice):
    """Three subroutines: 1 tag, 2 net damage, and an optional draw of two for the Corp. If it is rezzed in a run on its
    server, the Corp can give the Runner 2 credits: for that run, only 1 of the three can be broken per encounter.
    """

    name = "Unsmiling Tsarevna"
    subroutines = (TAG, net_damage(2), consult)

    @when_this(REZ, if_=during_run_here)
    def frown(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "give the Runner 2 credits")):
            game.gain(game.runner, 2)
            game.forbid_breaking(
                self,
                "Only one of its printed subroutines can be broken",
                lambda met, breaker, numbers: met.ice is self and met.printed_broken(numbers) > 1,
                until=THIS_RUN,
            )


class NonequivalentExchange(Operation):
    """Pays 5 credits. The Corp can then choose that both players get 2 more."""

    name = "Nonequivalent Exchange"

    def resolve(self, game: Game) -> Play[None]:
        game.gain(game.corp, 5)
        if (yield from game.may(self, "give each player 2 credits")):
            game.gain(game.corp, 2)
            game.gain(game.runner, 2)


class ShipmentFromVladisibirsk(Operation):
    """Needs two or more tags on the Runner. The Corp shares out 4 advancements among cards that can be advanced."""

    name = "Shipment from Vladisibirsk"

    def playable(self, game: Game) -> bool:
        return game.runner.tags >= 2

    def resolve(self, game: Game) -> Play[None]:
        for number in range(1, 5):
            card = yield from game.choose(game.corp, "place", ADVANCEABLE, f"Place advancement {number} of 4")
            if card is None:
                return
            game.place(card, ADVANCEMENT)
