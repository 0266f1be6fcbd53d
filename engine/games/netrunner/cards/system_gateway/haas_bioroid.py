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
    """Adds 1 to the Corp's maximum hand size. With each agenda that it scores, the Corp can take 1 card of Archives
    back into HQ.
    """

    name = "Haas-Bioroid: Precision Design"
    extra_hand_size = 1

    @when(SCORE)
    def reclaim(self, game: Game, happening: Happening) -> Play[None]:
        if card := (yield from game.choose(game.corp, "take", IN_ARCHIVES, optional=True)):
            game.add_to_hand(card)


class LuminalTransubstantiation(Agenda):
    """On scoring it, the Corp gains 3 clicks, and can score nothing more in that turn. A deck has at most 1 copy."""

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
    """Rezzes with 9 credits. As each Corp turn begins, the Corp takes 3 of them. When they are gone, it is trashed and
    the Corp draws 1 card.
    """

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
    """Each time the Runner approaches its server, they spend 2 clicks or pay 5 credits, or else the run ends."""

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
    """The Corp puts 2 advancement counters on any 1 card in play, except one that it installed this turn."""

    name = "Seamless Launch"

    def resolve(self, game: Game) -> Play[None]:
        settled = IN_SERVERS.where(lambda game, card: card.installed_on_turn != game.turn)
        return game.place_advancements(2, settled.plus(RIG))


class Sprint(Operation):
    """The Corp draws 3 cards, and then shuffles 2 cards of HQ into R&D."""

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
    """Subroutines: the Corp trashes 1 card of the rig; it can install 1 card of HQ or Archives; until the run ends, the
    Runner can neither steal nor trash Corp cards. The Runner can lose a click to break 1 of them.
    """

    name = "Ansel 1.0"
    subroutines = (trashes("A rig card is trashed", RIG), build, restrain)


@subroutine("The Corp may add ice behind it")
def reinforce(ice: Card, game: Game) -> Play[object]:
    return game.corp_installs(IN_HQ_OR_ARCHIVES.of(ICE), free=True, behind=ice, optional=True)


class Bran(Bioroid):
    """Subroutines: the Corp can install 1 ice of HQ or Archives right behind this one, at no cost; the run ends; the
    run ends. The Runner can lose a click to break 1 of them.
    """

    name = "Brân 1.0"
    subroutines = (reinforce, END_THE_RUN, END_THE_RUN)
