"""Weyland cards of Parhelion."""

from engine.games.netrunner.vocabulary import (
    BAD_PUBLICITY,
    CORP_TURN_BEGINS,
    EMPTY,
    ENCOUNTER,
    IN_SERVERS,
    INSTALLING,
    MEAT,
    PASS,
    PLAY,
    REMOTE,
    REMOVING_ONE_TAG,
    REZ,
    RIG,
    SCORE,
    THIS_ENCOUNTER,
    TRASH,
    Agenda,
    Asset,
    Card,
    Cost,
    Game,
    Happening,
    Ice,
    Menu,
    Operation,
    Play,
    Subroutine,
    Upgrade,
    corp_gains,
    in_turn,
    runner_loses,
    subroutine,
    when,
    when_this,
)


class RegulatoryCapture(Agenda):
    """It needs 1 advancement fewer per bad publicity, counting no more than 4."""

    name = "Regulatory Capture"

    def own_requirement(self, game: Game) -> int:
        return -min(4, game.corp.bad_publicity)


class KimberliteField(Agenda):
    """On scoring it, the Corp can trash 1 rezzed card. It must then trash 1 card in the rig whose printed cost is no
    higher than that card's.
    """

    name = "Kimberlite Field"

    @when_this(SCORE)
    def blast(self, game: Game, happening: Happening) -> Play[None]:
        if mine := (yield from game.trash_one(game.corp, IN_SERVERS.rezzed(), optional=True)):
            cheap = RIG.where(
                lambda game, card: card.cost <= mine.cost, f"a Runner card that costs {mine.cost} or less"
            )
            yield from game.trash_one(game.corp, cheap)


class HostileArchitecture(Asset):
    """Deals 2 meat damage at the Runner's first trashing of installed Corp cards in each turn, even if it is among
    them.
    """

    name = "Hostile Architecture"

    def first_demolition(self, game: Game, trashing: Happening) -> bool:
        losses = (
            past
            for past in game.happened(TRASH)
            if past.by is game.runner and past.subject.controller is game.corp and past.former.was_installed
        )
        first = next(losses, None)
        if trashing.card is self:
            return trashing.former.was_rezzed and first is not None and self in first.cards
        return first is trashing

    @when(TRASH, if_=first_demolition)
    @when_this(TRASH, if_=first_demolition)
    def retaliate(self, game: Game, happening: Happening) -> Play[object]:
        return game.damage(MEAT, 2)


class SuperdeepBorehole(Asset):
    """Rezzing it loads it with 6 bad publicity, which does not count as the Corp's. The Corp takes 1 at the start of
    each of its turns, and wins once none is left.
    """

    name = "Superdeep Borehole"
    loaded_with = BAD_PUBLICITY

    @when_this(REZ, any_order=True)
    def fill(self, game: Game, happening: Happening) -> None:
        game.place(self, BAD_PUBLICITY, 6)

    @when(CORP_TURN_BEGINS, any_order=True)
    def drill(self, game: Game, happening: Happening) -> None:
        game.take_bad_publicity(game.remove_counters(self, BAD_PUBLICITY))

    @when_this(EMPTY)
    def break_through(self, game: Game, happening: Happening) -> None:
        game.win(game.corp)


@subroutine("The Runner trashes an installed card")
def hammer(ice: Card, game: Game) -> Play[object]:
    return game.trash_one(game.runner, RIG)


class Anvil(Ice):
    """One subroutine gains the Corp 1 credit and costs the Runner 1; the other has the Runner pick a card in the rig to
    trash. As an encounter starts, the Corp can trash another card that it has installed, to make both unbreakable for
    that encounter.
    """

    name = "Anvil"
    subroutines = (in_turn(corp_gains(1), runner_loses(1)), hammer)

    @when_this(ENCOUNTER)
    def harden(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.trash_one(game.corp, IN_SERVERS.other_than(self), optional=True)):
            game.forbid_breaking(
                self,
                "Its printed subroutines cannot be broken",
                lambda met, breaker, numbers: met.ice is self and any(number in met.printed for number in numbers),
                until=THIS_ENCOUNTER,
            )


class EndOfTheLine(Operation):
    """Playing it also costs 1 of the Runner's tags. Deals 4 meat damage."""

    name = "End of the Line"
    extra_costs = {PLAY: Cost(also=REMOVING_ONE_TAG)}

    def resolve(self, game: Game) -> Play[object]:
        return game.damage(MEAT, 4)


class YakovErikovichAvdakov(Upgrade):
    """Pays 2 credits for every card of its server, ice or root and itself included, that either player trashes other
    than to make room for an install.
    """

    name = "Yakov Erikovich Avdakov"

    def trashed_here(self, game: Game, trashing: Happening) -> bool:
        if trashing.by is None or trashing.detail == INSTALLING:
            return False
        return trashing.former.was_rezzed if trashing.card is self else trashing.server is self.server

    @when(TRASH, if_=trashed_here, any_order=True)
    def salvage(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 2)

    @when_this(TRASH, if_=trashed_here, any_order=True)
    def go_down(self, game: Game, happening: Happening) -> None:
        # It still sees the cards that are trashed together with it (CR 9.1.8g).
        for past in game.happened(TRASH):
            if past.card in happening.cards and past.server is happening.server:
                game.gain(game.corp, 2)


class ZatoCityGrid(Upgrade):
    """Only for a remote. As an encounter with any of that server's ice starts, the Corp can trash the ice to resolve 1
    of its subroutines. This is an ability that the ice gains.
    """

    name = "ZATO City Grid"
    only_in = (REMOTE,)
    grants_to_ice = True

    def meets_ice_here(self, game: Game, encounter: Happening) -> bool:
        return encounter.subject.protects(self.server) and not encounter.subject.blank

    @when(ENCOUNTER, if_=meets_ice_here)
    def detonate(self, game: Game, happening: Happening) -> Play[None]:
        ice = happening.subject
        numbered = enumerate(game.subroutines(ice), 1)
        menu: Menu[tuple[Subroutine, int] | None] = {
            ("fire", number, each.words): (each, number) for number, each in numbered
        }
        prompt = f"{self.name}: trash {ice.name} to resolve a subroutine?"
        if menu and (chosen := (yield from game.corp.ask(prompt, {**menu, PASS: None}))):
            trashed = game.scrap(ice)
            yield from game.checkpoint()
            yield from game.resolve_subroutine(trashed, *chosen)
