"""Weyland cards of The Automata Initiative."""

from engine.games.netrunner.vocabulary import (
    ACCESS,
    AGENDA,
    BAD_PUBLICITY_OR_A_TAG,
    CREDITS,
    END_THE_RUN,
    ICE,
    IN_HQ,
    INSTALLED_ICE,
    INSTALLING,
    MEAT,
    OPERATION,
    PAID,
    REMOTE,
    REZ,
    SCORE,
    STEAL,
    Agenda,
    Asset,
    Card,
    Cost,
    Game,
    GrowingIce,
    Happening,
    Ice,
    Operation,
    Play,
    Upgrade,
    ability,
    among,
    corp_gains,
    expend,
    in_turn,
    of,
    on_this_server,
    only_if,
    runner_loses,
    threat,
    when,
    when_this,
)


class SlashAndBurnAgriculture(Agenda):
    """From HQ, for a click, 1 credit and trashing it faceup: puts 2 advancement counters on an advanceable card in
    play.
    """

    name = "Slash and Burn Agriculture"

    @expend("place 2 advancement counters")
    def clear_land(self, game: Game) -> Play[None]:
        return game.place_advancements(2)


class CybersandHarvester(Asset):
    """It collects 2 credits each time that ice is rezzed. They can pay the Corp's install costs, and the Corp can trash
    it to take them all.
    """

    name = "Cybersand Harvester"

    @when(REZ, if_=of(ICE), any_order=True)
    def harvest(self, game: Game, happening: Happening) -> None:
        game.place(self, CREDITS, 2)

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return purpose == INSTALLING

    @ability(PAID, "take its credits", trash=True, useful_if=lambda self, game: self.count(CREDITS))
    def cash_in(self, game: Game) -> None:
        game.gain(game.corp, self.count(CREDITS))


class TreeLine(GrowingIce):
    """Advanceable, with 1 more strength a counter. Subroutine: the Corp gains 1 credit and the run ends. From HQ, for a
    click, 1 credit and trashing it faceup: any ice in play gets 3 advancement counters.
    """

    name = "Tree Line"
    subroutines = (in_turn(corp_gains(1), END_THE_RUN),)

    @expend("place 3 advancement counters on ice")
    def plant(self, game: Game) -> Play[None]:
        return game.place_advancements(3, INSTALLED_ICE)


class Valentao(Ice):
    """To rez it, the Corp must also remove 1 tag or take 1 bad publicity. Subroutines: the Corp gains 2 credits; the
    Runner loses 2; the run ends if the Corp is then the richer.
    """

    name = "Valentão"
    extra_costs = {REZ: Cost(also=BAD_PUBLICITY_OR_A_TAG)}
    subroutines = (
        corp_gains(2),
        runner_loses(2),
        only_if(
            "the Corp is richer",
            lambda ice, game: game.credit_pool(game.corp) > game.credit_pool(game.runner),
            END_THE_RUN,
        ),
    )


class ArmedAssetProtection(Operation):
    """3 credits, 1 more for every type of card that is faceup in Archives, and 2 more if an agenda is."""

    name = "Armed Asset Protection"

    def resolve(self, game: Game) -> None:
        types = game.corp.faceup_types_in_archives()
        game.gain(game.corp, 3 + len(types) + 2 * (AGENDA in types))


class Pivot(Operation):
    """Takes a second click. The Corp fetches 1 agenda or operation from R&D, and shows it. At threat 3 it can then play
    or install 1 card of HQ, paying as usual.
    """

    name = "Pivot"

    def resolve(self, game: Game) -> Play[None]:
        yield from game.fetch(game.corp, "an operation or an agenda", lambda card: card.is_any(OPERATION, AGENDA))
        if game.threat_level >= 3:
            modes = {
                "play a card": lambda: game.play_from(game.corp, IN_HQ),
                "install a card": lambda: game.corp_installs(IN_HQ, optional=True),
            }
            yield from game.resolve_modes(self, modes, optional=True)


class AngeliqueGarzaCorrea(Upgrade):
    """If she is accessed while rezzed, the Corp can pay 2 credits for 2 meat damage. At threat 3, from HQ, for a click,
    1 credit and trashing her faceup: 1 meat damage.
    """

    name = "Angelique Garza Correa"

    @expend("do 1 meat damage", if_=threat(3))
    def strike(self, game: Game) -> Play[None]:
        yield from game.damage(MEAT, 1)

    @when_this(ACCESS, if_=lambda self, game, _: self.rezzed)
    def ambush(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may_pay(game.corp, 2, f"{self.name}: pay 2 for 2 meat damage?", self)):
            yield from game.damage(MEAT, 2)


class Tucana(Upgrade):
    """Only for a remote server. Each agenda that is scored or stolen there lets the Corp find 1 ice in R&D, and install
    and rez it for 3 credits less in all. If it is trashed on access, this holds for the rest of that run.
    """

    name = "Tucana"
    only_in = (REMOTE,)
    persistent = True

    @when(SCORE, STEAL, if_=on_this_server)
    def reinforce(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "search R&D for ice")):
            found = yield from game.search(game.corp, "a piece of ice", lambda card: card.type == ICE, revealed=False)
            if found:
                yield from game.install_and_rez(among("that ice", [found]), discount=3)
