"""Downfall: the Haas-Bioroid cards."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    ACTION_ENDS,
    AGENDA,
    CORP_TURN_BEGINS,
    END_THE_RUN,
    ICEBREAKERS,
    IN_HQ,
    INSTALLED_PROGRAMS,
    OPERATION,
    POWER,
    RUN_BEGINS,
    SCORE,
    TRASH,
    Agenda,
    Asset,
    Card,
    CorpIdentity,
    Cost,
    Game,
    Happening,
    Ice,
    Modes,
    Operation,
    Play,
    Upgrade,
    ability,
    among,
    runner_trashes_it,
    trashes,
    when,
    when_this,
)


def _third_different_action(card: Card, game: Game, happening: Happening) -> bool:
    taken = game.happened(ACTION_ENDS)
    return happening.by is game.corp and len(taken) == len({(past.card, past.detail) for past in taken}) == 3


class MirrorMorph(CorpIdentity):
    """When the Corp finishes its third action of a turn and no two of the three were the same, it may either take 1
    credit, or take a fourth action that is different again and costs a click less.
    """

    name = "MirrorMorph: Endless Iteration"

    @when(ACTION_ENDS, if_=_third_different_action)
    def iterate(self, game: Game, happening: Happening) -> Play[None]:
        modes: Modes = {
            "gain 1 credit": lambda: game.gain(game.corp, 1),
            "take another action": lambda: game.take_different_action(game.happened(ACTION_ENDS)),
        }
        return game.resolve_modes(self, modes, optional=True)


class ArchitectDeploymentTest(Agenda):
    """Scoring it shows the Corp R&D's top 5 cards. 1 of them can be installed and rezzed at no cost of any kind."""

    name = "Architect Deployment Test"

    @when_this(SCORE)
    def deploy(self, game: Game, happening: Happening) -> Play[None]:
        cards = [card for card in (yield from game.look_at_top(game.corp, 5)) if card.type != OPERATION]
        if card := (yield from game.choose_from_top(game.corp, "choose", cards, "Install and rez one?", optional=True)):
            yield from game.install_and_rez(among("the card", [card]), free=True)


class Calvin(Asset):
    """Once a turn, a click draws 2 cards. If the Runner trashes it while it is rezzed, the Corp may draw 2."""

    name = "Calvin B4L3Y"

    @ability(ACTION, "draw 2 cards", clicks=1, once_per_turn=True)
    def deliver(self, game: Game) -> Play[None]:
        return game.draw(game.corp, 2)

    @when_this(TRASH, if_=runner_trashes_it)
    def last_delivery(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "draw 2 cards")):
            yield from game.draw(game.corp, 2)


class NanoetchingMatrix(Asset):
    """Once a turn, a click pays 2 credits. If the Runner trashes it while it is rezzed, the Corp may take 2 credits."""

    name = "Nanoetching Matrix"

    @ability(ACTION, "gain 2 credits", clicks=1, once_per_turn=True)
    def etch(self, game: Game) -> None:
        game.gain(game.corp, 2)

    @when_this(TRASH, if_=runner_trashes_it)
    def write_off(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "gain 2 credits")):
            game.gain(game.corp, 2)


class Hagen(Ice):
    """Each installed icebreaker takes 1 off its strength. Subroutines: the Corp trashes a program other than a decoder,
    fracter or killer; the run ends.
    """

    name = "Hagen"
    subroutines = (
        trashes(
            "A program is trashed, but no decoder, fracter or killer",
            INSTALLED_PROGRAMS.but_no("decoder", "fracter", "killer"),
        ),
        END_THE_RUN,
    )

    def own_strength(self, game: Game) -> int:
        return -len(ICEBREAKERS.find(game))


class FullyOperational(Operation):
    """The Corp takes 2 credits or draws 2. It chooses so again for every remote server that has both ice and a card in
    its root.
    """

    name = "Fully Operational"

    def resolve(self, game: Game) -> Play[None]:
        corp = game.corp
        modes: Modes = {"gain 2 credits": lambda: game.gain(corp, 2), "draw 2 cards": lambda: game.draw(corp, 2)}
        for _ in range(1 + sum(bool(server.root and server.ice) for server in corp.remotes)):
            yield from game.resolve_modes(self, modes)


class RedLevelClearance(Operation):
    """The Corp does two different things of these four, in either order: draws 2, takes 2 credits, installs 1 card from
    HQ other than an agenda, or gains a click.
    """

    name = "Red Level Clearance"

    def resolve(self, game: Game) -> Play[None]:
        modes: Modes = {
            "draw 2 cards": lambda: game.draw(game.corp, 2),
            "gain 2 credits": lambda: game.gain(game.corp, 2),
            "install a card": lambda: game.corp_installs(IN_HQ.but_no(AGENDA)),
            "gain a click": lambda: game.gain_clicks(game.corp, 1),
        }
        return game.resolve_modes(self, modes, 2)


class ColdSiteServer(Upgrade):
    """A click puts 1 power counter here. Running its server costs an extra click and an extra credit per counter. The
    counters all go as the Corp's turn begins.
    """

    name = "Cold Site Server"

    @ability(ACTION, "place a power counter", clicks=1)
    def chill(self, game: Game) -> None:
        game.place(self, POWER)

    def extra_cost(self, game: Game, act: str, thing: object) -> Cost | None:
        return Cost(self.count(POWER), self.count(POWER)) if act == RUN_BEGINS and thing is self.server else None

    @when(CORP_TURN_BEGINS, any_order=True)
    def thaw(self, game: Game, happening: Happening) -> None:
        game.remove_counters(self, POWER, self.count(POWER))
