"""Jinteki cards of The Automata Initiative."""

from typing import Any

from engine.games.netrunner.vocabulary import (
    ACCESS,
    ARCHIVES,
    END_THE_RUN,
    ICE,
    IN_HQ,
    INSTALL,
    NET,
    NEW_SERVER,
    PASS_ICE,
    REZ,
    RUN_BEGINS,
    SCORE,
    SPEND,
    STEAL,
    SUCCESSFUL_RUN,
    THIS_RUN,
    TRASH_ACCESSED,
    TURN_ENDS,
    Agenda,
    Asset,
    Card,
    CorpIdentity,
    Cost,
    Game,
    Happening,
    Ice,
    Operation,
    Payment,
    Play,
    Server,
    Upgrade,
    both,
    by_you,
    first_each_turn,
    net_damage,
    on,
    on_this_server,
    unless_runner_pays,
    unprotected,
    when,
    when_this,
)


def _is_corps_at_remote(card: Card, game: Game, install: Happening) -> bool:
    return install.server is not None and not install.server.central


class ATeia(CorpIdentity):
    """The Corp can have only 2 remote servers. Each turn's first install at one of them allows a free install of 1 card
    of HQ at a different remote, and that second card cannot be scored in the same turn.
    """

    name = "A Teia: IP Recovery"

    def forbids(self, game: Game, act: str, thing: object) -> bool:
        return act == NEW_SERVER and len(game.corp.remotes) >= 2

    @when(INSTALL, if_=first_each_turn(_is_corps_at_remote))
    def spin(self, game: Game, happening: Happening) -> Play[None]:
        def is_other_remote(card: Card, server: Server | None) -> bool:
            return server is None or not (server.central or server is happening.server)

        if second := (yield from game.corp_installs(IN_HQ, optional=True, free=True, where=is_other_remote)):
            game.forbid_scoring(self, second)


class FujiiAssetRetrieval(Agenda):
    """Scoring or stealing it deals 2 net damage."""

    name = "Fujii Asset Retrieval"

    @when_this(SCORE, STEAL)
    def retrieve(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.damage(NET, 2)


class FrontCompany(Asset):
    """It can be rezzed only on the Corp's turn. A turn's first run must be on a central server. While its own server
    has no ice, each turn's first run on Archives starts with 2 net damage.
    """

    name = "Front Company"

    def allows(self, game: Game, act: str) -> bool:
        return act != REZ or game.active is game.corp

    def forbids(self, game: Game, act: str, thing: Any) -> bool:
        return act == RUN_BEGINS and not thing.central and not game.happened(RUN_BEGINS)

    @when(RUN_BEGINS, if_=both(first_each_turn(on(ARCHIVES)), unprotected))
    def retaliate(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.damage(NET, 2)


class Attini(Ice):
    """Three subroutines, each 1 net damage that the Runner can avoid by paying 2 credits. At threat 3 they can spend no
    credits as its subroutines resolve.
    """

    name = "Attini"
    subroutines = (unless_runner_pays(2, net_damage(1)),) * 3

    def forbids(self, game: Game, act: str, thing: object) -> bool:
        return act == SPEND and thing is game.runner and self in game.firing and game.threat_level >= 3


class Phoneutria(Ice):
    """A Runner who passes it holding at least 4 cards gets a tag. Two subroutines of 1 net damage each."""

    name = "Phoneutria"
    subroutines = (net_damage(1),) * 2

    @when_this(PASS_ICE, if_=lambda self, game, _: len(game.runner.hand) >= 4)
    def bite(self, game: Game, happening: Happening) -> Play[None]:
        return game.give_tags()


class TatuBola(Ice):
    """Once it is passed, the Corp can exchange it for ice from HQ, and gains 4 credits for doing so. Subroutine: the
    run ends.
    """

    name = "Tatu-Bola"
    subroutines = (END_THE_RUN,)

    @when_this(PASS_ICE)
    def roll_away(self, game: Game, happening: Happening) -> Play[None]:
        prompt = f"{self.name}: swap it with ice from HQ?"
        if other := (yield from game.choose(game.corp, "swap", IN_HQ.of(ICE), prompt, optional=True)):
            yield from game.swap_in(self, other)
            game.gain(game.corp, 4)


class Mindscaping(Operation):
    """Either the Corp gains 4 credits, draws 2 cards and puts a card of HQ on top of R&D, or it deals 1 net damage for
    each tag, 3 at most.
    """

    name = "Mindscaping"

    def resolve(self, game: Game) -> Play[None]:
        modes = {
            "gain 4 credits and draw 2 cards": lambda: self.plan(game),
            "do net damage": lambda: game.damage(NET, min(3, game.runner.tags)),
        }
        return game.resolve_modes(self, modes)

    def plan(self, game: Game) -> Play[None]:
        game.gain(game.corp, 4)
        yield from game.draw(game.corp, 2)
        if card := (yield from game.choose(game.corp, "return", IN_HQ, "Put a card from HQ on top of R&D")):
            game.add_to_deck(card)


class AdrianSeis(Upgrade):
    """Each successful run on his server starts a Psi Game. On different bids he is the only card that the run can
    access; on equal bids he is the one card that it cannot. As the Corp's turn ends, he can move to a different server.
    """

    name = "Adrian Seis"

    @when(SUCCESSFUL_RUN, if_=on_this_server)
    def misdirect(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.psi_game()):
            game.forbid(self, "No other card can be accessed", ACCESS, only=lambda it: it is not self, until=THIS_RUN)
        else:
            game.forbid(self, "It cannot be accessed", ACCESS, only=lambda it: it is self, until=THIS_RUN)

    @when(TURN_ENDS, if_=by_you)
    def move_on(self, game: Game, happening: Happening) -> Play[None]:
        return game.may_move_upgrade(self)


def _bury_two(card: Card, game: Game) -> Play[None]:
    game.add_unordered_to_deck((yield from game.at_random(game.runner.hand, 2)), bottom=True)


class DanielaJorgeInacio(Upgrade):
    """To trash her, or to steal an agenda from her server, the Runner must also put 2 random cards of the grip under
    the stack. If she is trashed on access, the cost to steal holds for the rest of that run.
    """

    name = "Daniela Jorge Inácio"
    persistent = True
    toll = Cost(also=Payment(lambda card, game: len(game.runner.hand) >= 2, _bury_two, "2 random cards of the grip"))

    def extra_cost(self, game: Game, act: str, thing: Any) -> Cost | None:
        if (act == TRASH_ACCESSED and thing is self) or (act == STEAL and game.server_of(thing) is self.server):
            return self.toll
        return None
