"""Weyland cards of Midnight Sun."""

from engine.games.netrunner.vocabulary import (
    ADVANCEMENT,
    ANY_NUMBER,
    ASSET,
    CORP_TURN_BEGINS,
    END_THE_RUN,
    ICE,
    IN_ARCHIVES,
    IN_SERVERS,
    INSTALLED_RESOURCES,
    INSTALLING,
    MEAT,
    POWER,
    REZ,
    SCORE,
    THIS_RUN,
    TRASH,
    TRASH_PROGRAM,
    UPGRADE,
    Agenda,
    AnyGame,
    Asset,
    Card,
    Cards,
    CorpIdentity,
    Cost,
    Game,
    Happening,
    Ice,
    Operation,
    Play,
    Powered,
    Subroutine,
    among,
    corp_gains,
    subroutine,
    trashing,
    when,
    when_this,
)


class ObSuperheavyLogistics(CorpIdentity):
    """Once a turn, on trashing a rezzed card other than to make room for an install, the Corp can search R&D for a card
    whose printed rez cost is 1 lower. That card is installed and rezzed for no credits; its other costs still apply.
    """

    name = "Ob Superheavy Logistics: Extract. Export. Excel."

    def trashes_rezzed(self, game: Game, trashing: Happening) -> bool:
        return trashing.by is game.corp and trashing.former.was_rezzed and trashing.detail != INSTALLING

    @when(TRASH, if_=trashes_rezzed, once_per_turn=True)
    def replace(self, game: Game, happening: Happening) -> Play[None]:
        cost = happening.subject.cost - 1

        def fits(card: Card) -> bool:
            return card.is_any(ASSET, ICE, UPGRADE) and card.cost == cost and bool(game.server_placements([card]))

        if (yield from game.may(self, "search R&D")) and (
            card := (yield from game.search(game.corp, f"a card with a rez cost of {cost}", fits, revealed=False))
        ):
            yield from game.install_and_rez(among("the card found", [card]), discount=ANY_NUMBER)


def _not_needed_to_score(agenda: Card) -> Cards:
    """The agenda must still meet its requirement once the card is gone."""

    def can_go(game: AnyGame, card: Card) -> bool:
        help_lost: int = -card.requirement_change(game, agenda) if card.active and not card.blank else 0
        return bool(agenda.count(ADVANCEMENT) >= game.requirement(agenda) + help_lost)

    return IN_SERVERS.other_than(agenda).where(can_go)


class AzefProtocol(Agenda):
    """To score it, the Corp must also trash 1 other card that it has installed. Scoring it deals 2 meat damage."""

    name = "Azef Protocol"
    extra_costs = {SCORE: Cost(also=trashing(_not_needed_to_score))}

    @when_this(SCORE)
    def strike(self, game: Game, happening: Happening) -> Play[object]:
        return game.damage(MEAT, 2)


class SvyatogorExcavator(Asset):
    """At the start of each of its turns, the Corp can trash 1 other card that it has installed, for 3 credits."""

    name = "Svyatogor Excavator"

    @when(CORP_TURN_BEGINS)
    def dig(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.trash_one(game.corp, IN_SERVERS.other_than(self), optional=True)):
            game.gain(game.corp, 3)


@subroutine("This ice is trashed")
def collapse(ice: Card, game: Game) -> Play[None] | None:
    return game.trash(ice, by=game.corp) if ice.installed else None


class Envelopment(Powered, Ice):
    """Gets 4 power counters when rezzed, and loses 1 at the start of each Corp turn. Each counter gives it a subroutine
    that ends the run. After those comes its printed one, which trashes it.
    """

    name = "Envelopment"
    power = 4
    subroutines = (collapse,)

    @when(CORP_TURN_BEGINS, any_order=True)
    def erode(self, game: Game, happening: Happening) -> None:
        game.remove_counters(self, POWER)

    def subroutines_before(self, game: Game, ice: Card) -> list[Subroutine]:
        return [END_THE_RUN] * self.count(POWER) if ice is self else []


class Maskirovka(Ice):
    """Pays the Corp 2 credits, then ends the run."""

    name = "Maskirovka"
    subroutines = (corp_gains(2), END_THE_RUN)


class Stavka(Ice):
    """Each of its two subroutines trashes 1 program. On rezzing it, the Corp can trash another card that it has
    installed, to give it 5 more strength until the run ends.
    """

    name = "Stavka"
    subroutines = (TRASH_PROGRAM, TRASH_PROGRAM)

    @when_this(REZ)
    def mobilize(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.trash_one(game.corp, IN_SERVERS.other_than(self), optional=True)):
            game.change_strength(self, self, 5, until=THIS_RUN)


class Extract(Operation):
    """Pays 6 credits, and 3 more if the Corp then chooses to trash 1 card that it has installed."""

    name = "Extract"

    def resolve(self, game: Game) -> Play[None]:
        game.gain(game.corp, 6)
        yield from game.checkpoint()
        if (yield from game.trash_one(game.corp, IN_SERVERS, optional=True)):
            game.gain(game.corp, 3)


class MutuallyAssuredDestruction(Operation):
    """Takes 2 more clicks. The Corp trashes as many rezzed cards as it likes, and the Runner gets 1 tag apiece."""

    name = "Mutually Assured Destruction"

    def resolve(self, game: Game) -> Play[None]:
        rezzed = IN_SERVERS.rezzed()
        cards = yield from game.choose_several(game.corp, "trash", rezzed, len(rezzed.find(game)), optional=True)
        yield from game.trash(*cards)
        yield from game.give_tags(sum(not card.here for card in cards))


class TrustOperation(Operation):
    """Needs a tagged Runner. Trashes 1 resource in the rig; then 1 card of Archives is installed and rezzed, all at no
    cost.
    """

    name = "Trust Operation"

    def playable(self, game: Game) -> bool:
        return game.runner.tags > 0

    def resolve(self, game: Game) -> Play[None]:
        yield from game.trash_one(game.corp, INSTALLED_RESOURCES)
        yield from game.install_and_rez(IN_ARCHIVES, free=True)
