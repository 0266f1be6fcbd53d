"""NBN cards of Midnight Sun."""

from engine.games.netrunner.vocabulary import (
    ACCESS,
    ADVANCEABLE,
    ADVANCEMENT,
    CORP_TURN_BEGINS,
    ENCOUNTER,
    END_THE_RUN,
    PAID,
    PLAY,
    REMOVING_ONE_TAG,
    SCORE,
    SUCCESSFUL_RUN,
    TAG,
    Agenda,
    Asset,
    CorpIdentity,
    Cost,
    Game,
    Happening,
    Ice,
    Operation,
    Play,
    Upgrade,
    ability,
    advanced,
    first_each_turn,
    runner_loses,
    when,
    when_this,
    while_installed,
)


class PravdivostConsulting(CorpIdentity):
    """Each turn's first successful run offers the Corp 1 advancement on a card that can be advanced."""

    name = "Pravdivost Consulting: Political Solutions"

    @when(SUCCESSFUL_RUN, if_=first_each_turn())
    def spin(self, game: Game, happening: Happening) -> Play[object]:
        return game.place_advancements(1, optional=True)


class ArtificialCryptocrash(Agenda):
    """Scoring it takes 7 credits away from the Runner, or all that they have."""

    name = "Artificial Cryptocrash"

    @when_this(SCORE)
    def crash(self, game: Game, happening: Happening) -> Play[int]:
        return game.lose(game.runner, 7)


class ChekistScion(Asset):
    """An advanceable trap that works only in a server: access gives 1 tag, and 1 more per advancement."""

    name = "Chekist Scion"
    advanceable = True

    @when_this(ACCESS, if_=while_installed)
    def spring(self, game: Game, happening: Happening) -> Play[None]:
        return game.give_tags(1 + self.count(ADVANCEMENT))


class DragoIvanov(Asset):
    """Advanceable. In a paid ability window of the Corp's own turn, two of its advancements buy 1 tag."""

    name = "Drago Ivanov"
    advanceable = True

    @ability(PAID, "give 1 tag", counter=ADVANCEMENT, counters=2, if_=lambda self, game: game.active is game.corp)
    def denounce(self, game: Game) -> Play[None]:
        return game.give_tags()


class UbiquitousVig(Asset):
    """Advanceable. At the start of each Corp turn it pays 1 credit per advancement."""

    name = "Ubiquitous Vig"
    advanceable = True

    @when(CORP_TURN_BEGINS, any_order=True)
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, self.count(ADVANCEMENT))


class Mestnichestvo(Ice):
    """Advanceable. As an encounter starts, the Corp can give up 1 of its advancements to cost the Runner 3 credits. Its
    subroutines cost the Runner 3 credits, then end the run.
    """

    name = "Mestnichestvo"
    advanceable = True
    subroutines = (runner_loses(3), END_THE_RUN)

    @when_this(ENCOUNTER, useful_if=advanced)
    def fine(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "make the Runner lose 3 credits", Cost(counter=ADVANCEMENT))):
            yield from game.lose(game.runner, 3)


class Vasilisa(Ice):
    """As an encounter starts, 1 credit buys the Corp an advancement on a card that can be advanced. Its subroutine
    gives a tag.
    """

    name = "Vasilisa"
    subroutines = (TAG,)

    @when_this(ENCOUNTER)
    def watch(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "place 1 advancement", Cost(credits=1))):
            yield from game.place_advancements(1)


class BackroomMachinations(Operation):
    """Playing it also costs one of the Runner's tags. It becomes a 1-point agenda in the Corp's score area."""

    name = "Backroom Machinations"
    extra_costs = {PLAY: Cost(also=REMOVING_ONE_TAG)}

    def resolve(self, game: Game) -> None:
        game.add_to_score_area(self, game.corp, 1)


class VladisibirskCityGrid(Upgrade):
    """Advanceable. Once a turn, in any paid ability window, it gives up two of its advancements to put two on a
    different card in the same root that can be advanced. A server has at most 1 region.
    """

    name = "Vladisibirsk City Grid"
    advanceable = True

    @ability(PAID, "place 2 advancements", counter=ADVANCEMENT, counters=2, once_per_turn=True)
    def transfer(self, game: Game) -> Play[object]:
        return game.place_advancements(2, ADVANCEABLE.in_root_of(self.server).other_than(self))
