"""Haas-Bioroid cards of Parhelion."""

from engine.games.netrunner.vocabulary import (
    ACCESS,
    CORE,
    CORE_DAMAGE,
    INSTALLED_ICE,
    REZ,
    SCORE,
    STEAL,
    TRASH_PROGRAM,
    Agenda,
    Asset,
    Card,
    CorpIdentity,
    Cost,
    Game,
    Happening,
    Ice,
    Operation,
    Play,
    Upgrade,
    derezzing,
    during_run_here,
    on_this_server,
    subroutine,
    when,
    when_this,
    while_installed,
)


class ThuleSubsea(CorpIdentity):
    """After every steal, the Runner either pays both a click and 2 credits or is dealt 1 core damage."""

    name = "Thule Subsea: Safety Below"

    @when(STEAL)
    def punish(self, game: Game, happening: Happening) -> Play[None]:
        if not (
            yield from game.may(self, "spend a click and 2 credits", Cost(clicks=1, credits=2), player=game.runner)
        ):
            yield from game.damage(CORE, 1)


class OntologicalDependence(Agenda):
    """Every core damage of the game so far means that it needs 1 advancement fewer."""

    name = "Ontological Dependence"

    def own_requirement(self, game: Game) -> int:
        return -game.runner.core_damage


class NightmareArchive(Asset):
    """Accessed anywhere, even in R&D, where it is shown, it gives the Runner a choice. They keep it as an agenda of
    minus 1 point, or else it deals 1 core damage and leaves the game.
    """

    name = "Nightmare Archive"
    revealed_in_rd = True

    @when_this(ACCESS)
    def haunt(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "take it as an agenda worth -1", player=game.runner)):
            game.add_to_score_area(self, game.runner, -1)
        else:
            game.remove_from_game(self)
            yield from game.damage(CORE, 1)


HARMONICS = INSTALLED_ICE.rezzed().with_subtype("harmonic")


class Bloop(Ice):
    """To rez it, the Corp must also derez a different harmonic ice. Its subroutines deal 1 core damage, trash a
    program, and trash another.
    """

    name = "Bloop"
    extra_costs = {REZ: Cost(also=derezzing(HARMONICS))}
    subroutines = (CORE_DAMAGE, TRASH_PROGRAM, TRASH_PROGRAM)


@subroutine("The Runner loses 1 credit per rezzed harmonic ice")
def throb(ice: Card, game: Game) -> Play[int]:
    return game.lose(game.runner, len(HARMONICS.find(game)))


@subroutine("The run ends unless the Runner spends a click")
def stall(ice: Card, game: Game) -> Play[None]:
    if not (yield from game.may(ice, "spend a click", Cost(clicks=1), player=game.runner)):
        yield from game.end_run()


class Pulse(Ice):
    """Rezzing it in a run on its server takes a click from the Runner. Its first subroutine costs them 1 credit per
    rezzed harmonic ice, and its second stops the run if they do not pay a click.
    """

    name = "Pulse"
    subroutines = (throb, stall)

    @when_this(REZ, if_=during_run_here, any_order=True)
    def jolt(self, game: Game, happening: Happening) -> None:
        game.lose_click(game.runner)


class DistributedTracing(Operation):
    """Takes a second click, and needs a steal in the Runner's last turn. Gives 1 tag."""

    name = "Distributed Tracing"

    def playable(self, game: Game) -> bool:
        return game.happened_last_turn(STEAL)

    def resolve(self, game: Game) -> Play[None]:
        return game.give_tags()


class Hypoxia(Operation):
    """Needs a tagged Runner. Deals 1 core damage, takes a click off the Runner's next turn, and leaves the game."""

    name = "Hypoxia"

    def playable(self, game: Game) -> bool:
        return game.runner.tags > 0

    def resolve(self, game: Game) -> Play[None]:
        yield from game.damage(CORE, 1)
        game.allot_clicks(game.runner, -1)
        game.remove_from_game(self)


class DjupstadGrid(Upgrade):
    """Every agenda that is scored out of its server deals 1 core damage."""

    name = "Djupstad Grid"

    @when(SCORE, if_=on_this_server)
    def strike(self, game: Game, happening: Happening) -> Play[object]:
        return game.damage(CORE, 1)


class MrHendrik(Upgrade):
    """When it is accessed in a server, 2 credits buy the Corp 1 core damage. A Runner with at least one click can
    prevent that by giving up every click that they have.
    """

    name = "Mr. Hendrik"

    @when_this(ACCESS, if_=while_installed)
    def spring(self, game: Game, happening: Happening) -> Play[None]:
        runner = game.runner
        if not (yield from game.may(self, "do 1 core damage", Cost(credits=2))):
            return
        if runner.clicks and (yield from game.may(self, "lose all clicks", player=runner)):
            game.lose_click(runner, runner.clicks)
        else:
            yield from game.damage(CORE, 1)
