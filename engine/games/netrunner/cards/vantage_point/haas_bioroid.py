"""Haas-Bioroid cards of Vantage Point."""

from engine.games.netrunner.vocabulary import (
    AGENDA,
    ASSET,
    END_THE_RUN,
    ICE,
    IN_ARCHIVES,
    IN_HEAP,
    IN_HQ,
    IN_HQ_OR_ARCHIVES,
    INSTALLED_ICE,
    LOSE_CLICK,
    MAY_DRAW,
    OPERATION,
    PAID,
    PASS_ICE,
    PLAY,
    POWER,
    REZ,
    RIG,
    SCORE,
    STEAL,
    THIS_RUN,
    TRASH,
    Agenda,
    Asset,
    Breaking,
    Card,
    Cost,
    Game,
    Happening,
    Ice,
    Operation,
    Play,
    Subroutine,
    Upgrade,
    ability,
    during_run,
    on_this_server,
    subroutine,
    trashes,
    when,
    when_this,
)


class MeliesCityLuxuryLine(Agenda):
    """Stealing it costs a click, and scoring it gives one."""

    name = "Méliès City Luxury Line"
    extra_costs = {STEAL: Cost(clicks=1)}

    @when_this(SCORE, any_order=True)
    def speed_up(self, game: Game, happening: Happening) -> None:
        game.gain_clicks(game.corp, 1)


class Synchrocyclotron(Asset):
    """Each turn's first double operation takes one click fewer."""

    name = "Synchrocyclotron"

    def extra_cost(self, game: Game, act: str, thing: Card) -> Cost | None:
        doubles = [play for play in game.happened(PLAY) if play.subject.is_a(OPERATION, "double")]
        return Cost(clicks=-1) if act == PLAY and thing.is_a(OPERATION, "double") and not doubles else None


@subroutine("A heap card leaves the game")
def erase(ice: Card, game: Game) -> Play[None]:
    if card := (yield from game.choose(game.corp, "remove", IN_HEAP)):
        game.remove_from_game(card)


class AnselTwo(Ice):
    """Subroutines: trash 1 rig card; remove 1 heap card from the game; the Corp may install 1 card of HQ or Archives;
    the run ends. The Runner can lose 2 clicks to break as many as 2.
    """

    name = "Ansel 2.0"
    subroutines = (
        trashes("A rig card is trashed", RIG),
        erase,
        Subroutine(
            "The Corp may install a card", lambda ice, game: game.corp_installs(IN_HQ_OR_ARCHIVES, optional=True)
        ),
        END_THE_RUN,
    )

    def breaking(self, game: Game, ice: Card) -> Breaking:
        return Breaking(Cost(clicks=2), up_to=2 * (ice is self))


class Reverb(Ice):
    """Two subroutines that end the run. Every other unrezzed ice makes it 1 cheaper to rez."""

    name = "Reverb"
    subroutines = (END_THE_RUN, END_THE_RUN)

    def own_discount(self, game: Game) -> int:
        return len(INSTALLED_ICE.unrezzed().other_than(self).find(game))


@subroutine("The Corp may shuffle a card into R&D")
def recycle(ice: Card, game: Game) -> Play[None]:
    if card := (yield from game.choose(game.corp, "shuffle", IN_HQ_OR_ARCHIVES, optional=True)):
        yield from game.shuffle_in(game.corp, [card])


class Sleipnir(Ice):
    """Subroutines: the Corp may draw; it may shuffle 1 card of HQ or Archives back in; the run ends."""

    name = "Sleipnir"
    subroutines = (MAY_DRAW, recycle, END_THE_RUN)


class Vertigo(Ice):
    """Subroutine: a click is lost. A Runner who passes it with no clicks left can steal and trash no Corp card in
    that run.
    """

    name = "Vertigo"
    subroutines = (LOSE_CLICK,)

    @when_this(PASS_ICE, if_=lambda self, game, _: not game.runner.clicks)
    def dizzy(self, game: Game, happening: Happening) -> None:
        happening.its_run.may_steal = happening.its_run.may_trash = False


class CaveatEmptor(Operation):
    """Either 6 credits and 1 click fewer in the Runner's next turn, or 10 credits and 1 click more in it."""

    name = "Caveat Emptor"

    def resolve(self, game: Game) -> Play[None]:
        return game.resolve_modes(
            self, {"gain 6 credits": lambda: self.deal(game, 6, -1), "gain 10 credits": lambda: self.deal(game, 10, 1)}
        )

    def deal(self, game: Game, credits: int, clicks: int) -> None:
        game.gain(game.corp, credits)
        game.allot_clicks(game.runner, clicks)


class Realloc(Operation):
    """Takes a second click. Derezzes two ice, and pays the Corp the printed cost of each."""

    name = "realloc()"

    def resolve(self, game: Game) -> Play[None]:
        for ice in (yield from game.choose_several(game.corp, "derez", INSTALLED_ICE.rezzed(), 2)):
            game.gain(game.corp, ice.cost)
            game.derez(ice)


class RetirementPlan(Operation):
    """Takes a second click. Installs 1 ice, asset or agenda out of Archives, at the usual cost."""

    name = "Retirement Plan"

    def resolve(self, game: Game) -> Play[None]:
        yield from game.corp_installs(IN_ARCHIVES.of_any(AGENDA, ASSET, ICE))


class PerfectRecall(Upgrade):
    """Gets 1 power counter on rez, and for each score or steal out of its server. In a run, 1 counter shows an HQ card,
    and no card of that name can be stolen or trashed by the Runner until the run ends.
    """

    name = "Perfect Recall"

    @when_this(REZ, any_order=True)
    @when(SCORE, STEAL, if_=on_this_server, any_order=True)
    def remember(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER)

    @ability(PAID, "protect a card", counter=POWER, if_=during_run)
    def recall(self, game: Game) -> Play[None]:
        if card := (yield from game.choose(game.corp, "reveal", IN_HQ)):
            yield from game.reveal(game.corp, [card])
            summary = f"{card.name} cannot be stolen or trashed"
            game.forbid(self, summary, STEAL, TRASH, only=lambda other: other.name == card.name, until=THIS_RUN)
