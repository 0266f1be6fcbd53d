"""Jinteki cards of Parhelion."""

from engine.games.netrunner.vocabulary import (
    ADVANCE,
    APPROACH_SERVER,
    CORP_TURN_BEGINS,
    END_THE_RUN,
    ICE,
    IN_ARCHIVES,
    INSTALL,
    NET,
    POWER,
    REZ,
    RIG,
    SCORE,
    THIS_RUN,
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
    Player,
    Upgrade,
    corp_gains,
    discarding,
    during_run_here,
    net_damage,
    on_this_server,
    runner_loses,
    subroutine,
    when,
    when_this,
)


class IssuaqAdaptics(CorpIdentity):
    """Gains a power counter for every agenda that is scored in a turn in which it was neither installed nor advanced.
    Each counter lowers the points that the Corp needs by 1.
    """

    name = "Issuaq Adaptics: Sustaining Diversity"

    def left_alone(self, game: Game, score: Happening) -> bool:
        return all(past.card is not score.former for past in game.happened(INSTALL, ADVANCE))

    @when(SCORE, if_=left_alone, any_order=True)
    def adapt(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER)

    def points_to_win_change(self, game: Game, player: Player) -> int:
        return -self.count(POWER) if player is game.corp else 0


class HybridRelease(Agenda):
    """Scoring it gives the Corp the option to install 1 card that lies facedown in Archives, at the usual cost."""

    name = "Hybrid Release"

    @when_this(SCORE)
    def release(self, game: Game, happening: Happening) -> Play[object]:
        return game.corp_installs(IN_ARCHIVES.facedown(), optional=True)


class DrVientianeKeeling(Asset):
    """Gains a power counter on being rezzed, and at the start of each Corp turn. Each takes 1 off the Runner's maximum
    hand size.
    """

    name = "Dr. Vientiane Keeling"

    @when_this(REZ, any_order=True)
    @when(CORP_TURN_BEGINS, any_order=True)
    def grow(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER)

    def hand_size_change(self, player: Player) -> int:
        return 0 if player is self.controller else -self.count(POWER)


class ReaperFunction(Asset):
    """At the start of each of its turns, the Corp can trash it for 2 net damage."""

    name = "Reaper Function"

    @when(CORP_TURN_BEGINS)
    def reap(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "do 2 net damage", Cost(trash=True))):
            yield from game.damage(NET, 2)


class Hafrun(Ice):
    """Its subroutine ends the run. If it is rezzed in a run on its server, the Corp can trash 1 card of HQ to pick 1
    card in the rig, which then breaks nothing until the run ends.
    """

    name = "Hafrún"
    subroutines = (END_THE_RUN,)

    @when_this(REZ, if_=during_run_here)
    def jam(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "stop a card from breaking", Cost(also=discarding(1)))) and (
            card := (yield from game.choose(game.corp, "choose", RIG))
        ):
            summary = f"{card.ref} cannot break subroutines"
            game.forbid_breaking(self, summary, lambda met, breaker, numbers: breaker is card, until=THIS_RUN)


@subroutine("The Corp may draw 1 or 2")
def feast(ice: Card, game: Game) -> Play[None]:
    modes = {"draw 1 card": lambda: game.draw(game.corp), "draw 2 cards": lambda: game.draw(game.corp, 2)}
    return game.resolve_modes(ice, modes, optional=True)


class Vampyronassa(Ice):
    """Four subroutines: 2 credits lost by the Runner, 2 gained by the Corp, 2 net damage, and the Corp's choice of
    drawing 0, 1 or 2 cards.
    """

    name = "Vampyronassa"
    subroutines = (runner_loses(2), corp_gains(2), net_damage(2), feast)


class SimulationReset(Operation):
    """The Corp trashes as many as five cards of HQ. The same number of its choice go from Archives into R&D, which is
    shuffled, and it draws the same number. This then leaves the game.
    """

    name = "Simulation Reset"

    def resolve(self, game: Game) -> Play[None]:
        count = len((yield from game.trash_from_hand(game.corp, 5, optional=True)))
        yield from game.checkpoint()
        yield from game.shuffle_in(
            game.corp, (yield from game.choose_several(game.corp, "shuffle", IN_ARCHIVES, count))
        )
        yield from game.draw(game.corp, count)
        game.remove_from_game(self)


class NanisivikGrid(Upgrade):
    """At every approach to its server, the Corp can turn up an ice that lies facedown in Archives, and must then
    resolve 1 of that ice's subroutines.
    """

    name = "Nanisivik Grid"

    @when(APPROACH_SERVER, if_=on_this_server)
    def surface(self, game: Game, happening: Happening) -> Play[None]:
        prompt = f"{self.name}: turn a piece of ice in Archives faceup?"
        if ice := (yield from game.choose(game.corp, "choose", IN_ARCHIVES.facedown().of(ICE), prompt, optional=True)):
            game.turn_faceup([ice])
            yield from game.resolve_a_subroutine(ice)
