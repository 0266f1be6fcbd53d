"""Haas-Bioroid cards of Elevation."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    ACTION_PHASE_ENDS,
    AGENDA,
    AGENDA_COUNTER,
    CORE_DAMAGE,
    CORP_TURN_BEGINS,
    EMPTY,
    END_THE_RUN,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    IN_SERVERS,
    INSTALLED_PROGRAMS,
    PAID,
    REZ,
    SCORE,
    STEAL,
    TRASH,
    TRASH_PROGRAM,
    TURN_ENDS,
    Agenda,
    Asset,
    Bioroid,
    Card,
    CorpIdentity,
    Cost,
    Dividends,
    Game,
    Happening,
    Ice,
    Loaded,
    Operation,
    Play,
    Subroutine,
    Upgrade,
    ability,
    by_you,
    during_run_here,
    first_each_turn,
    runner_takes_corp_card,
    trashing,
    when,
    when_this,
)

_BIOROIDS_ATTACKED = (
    IN_SERVERS.rezzed().of("bioroid").where(lambda game, card: game.run and card.server is game.run.server)
)


class LeoConstruction(CorpIdentity):
    """Once a turn, trashing 1 rezzed bioroid that guards the attacked server or lies in its root ends the run."""

    name = "LEO Construction: Labor Solutions"

    @ability(PAID, "end the run", also=trashing(_BIOROIDS_ATTACKED), once_per_turn=True)
    def sacrifice(self, game: Game) -> Play[None]:
        return game.end_run()


class PoetriLuxuryBrands(CorpIdentity):
    """Each score shows the Corp R&D's top 3 cards, and it may install 1. Each steal lets it install 1 card of HQ.
    Neither can install an agenda.
    """

    name = "Poétrï Luxury Brands: All the Rage"

    @when(SCORE)
    def preview(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.corp_installs_from_top(3, agendas=False)

    @when(STEAL)
    def restock(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.corp_installs(IN_HQ.but_no(AGENDA), optional=True)


def _trashes_in_play(agenda: Card, game: Game, trash: Happening) -> bool:
    return game.active is game.runner and runner_takes_corp_card(agenda, game, trash) and trash.former.was_installed


class AggressiveTrendsetting(Agenda):
    """The Runner's first trash of an installed Corp card in each Runner turn gives the Corp 1 extra click next turn,
    unless the Runner spends a click.
    """

    name = "Aggressive Trendsetting"

    @when(TRASH, if_=first_each_turn(_trashes_in_play))
    def retaliate(self, game: Game, happening: Happening) -> Play[None]:
        if not (yield from game.may(self, "spend a click", Cost(clicks=1), player=game.runner)):
            game.allot_clicks(game.corp, 1)


class ProjectIngatan(Dividends):
    """Scored with 1 agenda counter for each spare advancement. At the end of a Corp turn, 1 counter may buy a free
    install out of Archives.
    """

    name = "Project Ingatan"

    @when(TURN_ENDS, if_=by_you)
    def recall(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "install from Archives", Cost(counter=AGENDA_COUNTER))):
            yield from game.corp_installs(IN_ARCHIVES, free=True)


def _install_two(game: Game) -> Play[None]:
    if (yield from game.corp_installs(IN_HQ, optional=True)):
        yield from game.corp_installs(IN_HQ, optional=True)


class HumanoidResources(Asset):
    """Three clicks and trashing it give 4 credits, three draws, as many as two installs out of HQ, and then the chance
    to play 1 operation, all at their usual costs.
    """

    name = "Humanoid Resources"

    @ability(ACTION, "gain 4 credits, draw and install", clicks=3, trash=True)
    def recruit(self, game: Game) -> Play[None]:
        game.gain(game.corp, 4)
        yield from game.draw(game.corp, 3)
        yield from _install_two(game)
        yield from game.play_from(game.corp, IN_HQ)


class OttoCampaign(Loaded, Asset):
    """Holds 6 credits and pays out 2 as each Corp turn starts; running dry, it is trashed and gives two clicks."""

    name = "Otto Campaign"
    load = 6

    @when(CORP_TURN_BEGINS, any_order=True)
    def pay_out(self, game: Game, happening: Happening) -> Play[None]:
        return game.take_credits(self, 2)

    @when_this(EMPTY)
    def run_dry(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.trash(self)
        game.gain_clicks(game.corp, 2)


class Bumi(Bioroid):
    """Rezzed while its server is attacked, it may trash a trojan. Subroutines: trash a program; 1 core damage. The
    Runner can break each for a click.
    """

    name = "Bumi 1.0"
    subroutines = (TRASH_PROGRAM, CORE_DAMAGE)

    @when_this(REZ, if_=during_run_here)
    def shake_off(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.trash_one(game.corp, INSTALLED_PROGRAMS.of("trojan"), optional=True)


class ScatterField(Ice):
    """4 stronger as its server's only ice. Subroutines: the Corp may install 1 card of HQ; the run ends."""

    name = "Scatter Field"
    subroutines = (
        Subroutine("The Corp may install from HQ", lambda ice, game: game.corp_installs(IN_HQ, optional=True)),
        END_THE_RUN,
    )

    def own_strength(self, game: Game) -> int:
        return 4 if self.server and len(self.server.ice) == 1 else 0


class Nanomanagement(Operation):
    """Gives two clicks."""

    name = "Nanomanagement"

    def resolve(self, game: Game) -> None:
        game.gain_clicks(game.corp, 2)


class TopDownSolutions(Operation):
    """Two draws, then as many as two installs out of HQ."""

    name = "Top-Down Solutions"

    def resolve(self, game: Game) -> Play[None]:
        yield from game.draw(game.corp, 2)
        yield from _install_two(game)


class MerciaBallard(Upgrade):
    """As the Corp's action phase ends, it may install ice out of HQ at 1 credit off. She then moves to that ice's
    server.
    """

    name = "Mercia B4LL4RD"

    @when(ACTION_PHASE_ENDS, if_=by_you)
    def teach(self, game: Game, happening: Happening) -> Play[None]:
        ice = yield from game.corp_installs(IN_HQ.of(ICE), optional=True, discount=1)
        if ice and ice.here and ice.server and self.here and ice.server is not self.server:
            game.move_to_server(self, ice.server)
