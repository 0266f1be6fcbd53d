"""Haas-Bioroid cards of System Gateway."""

from engine.games.netrunner.vocabulary import (
    APPROACH_SERVER,
    CORP_TURN_BEGINS,
    EMPTY,
    END_THE_RUN,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    IN_HQ_OR_ARCHIVES,
    IN_SERVERS,
    RIG,
    SCORE,
    THIS_TURN,
    Agenda,
    Asset,
    Bioroid,
    Card,
    CorpIdentity,
    Effect,
    Game,
    Happening,
    Loaded,
    Operation,
    Play,
    Upgrade,
    on_this_server,
    subroutine,
    trashes,
    when,
    when_this,
)


class PrecisionDesign(CorpIdentity):
    """The Corp can hold one more card, and each score lets it take a card back from Archives."""

    name = "Haas-Bioroid: Precision Design"
    extra_hand_size = 1

    @when(SCORE)
    def reclaim(self, game: Game, happening: Happening) -> Play[None]:
        if card := (yield from game.choose(game.corp, "take", IN_ARCHIVES, optional=True)):
            game.add_to_hand(card)


class LuminalTransubstantiation(Agenda):
    """Scoring it gives three more clicks, but nothing else can be scored that turn."""

    name = "Luminal Transubstantiation"

    class Spent(Effect):
        summary = "No more scoring this turn"

        def forbids(self, game: Game, act: str, thing: object) -> bool:
            return act == SCORE

    @when_this(SCORE, any_order=True)
    def transcend(self, game: Game, happening: Happening) -> None:
        game.gain_clicks(game.corp, 3)
        game.start(self.Spent(self), until=THIS_TURN)


class NicoCampaign(Loaded, Asset):
    """Holds 9 credits and pays out 3 as each Corp turn starts; running dry, it is trashed and the Corp draws."""

    name = "Nico Campaign"
    load = 9

    @when(CORP_TURN_BEGINS, any_order=True)
    def pay_out(self, game: Game, happening: Happening) -> Play[None]:
        return game.take_credits(self, 3)

    @when_this(EMPTY)
    def run_dry(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.trash(self)
        yield from game.draw(game.corp)


class ManegarmSkunkworks(Upgrade):
    """Getting into its server takes a last toll of two clicks or 5 credits."""

    name = "Manegarm Skunkworks"

    @when(APPROACH_SERVER, if_=on_this_server)
    def charge(self, game: Game, happening: Happening) -> Play[None]:
        runner = game.runner
        modes = ["spend 2 clicks"] * (runner.clicks >= 2) + ["pay 5 credits"] * game.can_pay(runner, 5)
        mode = (yield from game.choose_mode(runner, self.name, *modes, "end the run")) if modes else ""
        if mode == "spend 2 clicks":
            runner.clicks -= 2
            game.say(runner, "spends 2 clicks")
        elif mode == "pay 5 credits":
            yield from game.pay(runner, 5)
        else:
            yield from game.end_run()


class SeamlessLaunch(Operation):
    """Two advancements on any card in play, except one that the Corp put there this turn."""

    name = "Seamless Launch"

    def resolve(self, game: Game) -> Play[None]:
        settled = IN_SERVERS.where(lambda game, card: card.installed_on_turn != game.turn)
        return game.place_advancements(2, settled.plus(RIG))


class Sprint(Operation):
    """The Corp draws three, then shuffles two from its hand back in."""

    name = "Sprint"

    def resolve(self, game: Game) -> Play[None]:
        yield from game.draw(game.corp, 3)
        cards = yield from game.choose_several(game.corp, "shuffle", IN_HQ, 2, "Shuffle a card into R&D")
        yield from game.shuffle_in(game.corp, cards)


@subroutine("The Corp may install a card")
def build(ice: Card, game: Game) -> Play[None]:
    yield from game.corp_installs(IN_HQ_OR_ARCHIVES, optional=True)


@subroutine("No stealing or trashing this run")
def restrain(ice: Card, game: Game) -> None:
    if game.run:
        game.run.may_steal = game.run.may_trash = False


class Ansel(Bioroid):
    """Destroys any rig card, gives the Corp an install from HQ or Archives, and bars stealing and trashing for the
    run. The Runner can break each for a click.
    """

    name = "Ansel 1.0"
    subroutines = (trashes("A rig card is trashed", RIG), build, restrain)


@subroutine("The Corp may add ice behind it")
def reinforce(ice: Card, game: Game) -> Play[object]:
    return game.corp_installs(IN_HQ_OR_ARCHIVES.of(ICE), free=True, behind=ice, optional=True)


class Bran(Bioroid):
    """Lets the Corp put ice from HQ or Archives right behind it for free, then two stops. The Runner can break each
    for a click.
    """

    name = "Brân 1.0"
    subroutines = (reinforce, END_THE_RUN, END_THE_RUN)
