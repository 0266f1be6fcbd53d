"""Uprising: the Haas-Bioroid cards."""

from collections.abc import Sequence

from engine.games.netrunner.vocabulary import (
    ACCESS,
    ACTION,
    ADVANCEMENT,
    AGENDA_COUNTER,
    CORE,
    DISCARD,
    END_THE_RUN,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    IN_HQ_OR_ARCHIVES,
    INSTALL,
    REMOTE,
    RIG,
    RUNNER_TURN_BEGINS,
    SCORE,
    STOPPED,
    SUCCESSFUL_RUN,
    TRASH,
    Agenda,
    Asset,
    Bioroid,
    Card,
    Cost,
    Effect,
    Game,
    Happening,
    Ice,
    Lockdown,
    Operation,
    Play,
    Subroutine,
    Upgrade,
    ability,
    advanced,
    corp_gains,
    first_each_turn,
    in_turn,
    runner_trashes_it,
    subroutine,
    trashes,
    when,
    when_this,
    while_installed,
)


class MegaprixQualifier(Agenda):
    """It is scored with an agenda counter if another copy is in either score area. That counter gives the Corp 1 extra
    point.
    """

    name = "Megaprix Qualifier"

    @when_this(SCORE, any_order=True)
    def qualify(self, game: Game, happening: Happening) -> None:
        if any(card.name == self.name and card is not self for card in game.corp.agendas + game.runner.agendas):
            game.place(self, AGENDA_COUNTER)

    def worth(self) -> int:
        return super().worth() + (self.active and self.count(AGENDA_COUNTER) > 0)


class ProjectVacheron(Agenda):
    """Unless it comes from Archives, it gets 4 agenda counters as it joins the Runner's agendas. It gives them 0 points
    until those are gone, and 1 goes as each Runner turn begins.
    """

    name = "Project Vacheron"

    class Countdown(Effect):
        @when(RUNNER_TURN_BEGINS, any_order=True)
        def tick(self, game: Game, happening: Happening) -> None:
            if not (
                self.card.here and game.remove_counters(self.card, AGENDA_COUNTER) and self.card.count(AGENDA_COUNTER)
            ):
                game.stop(self)

    def reaches_runners_score_area(self, game: Game) -> None:
        if self.came_from is not DISCARD:
            game.place(self, AGENDA_COUNTER, 4)
            countdown = self.Countdown(self)
            countdown.controller = game.runner
            game.start(countdown, until=STOPPED)

    def worth(self) -> int:
        return 0 if not self.active and self.count(AGENDA_COUNTER) else super().worth()


class Bass(Asset):
    """For a click and trashing it, the Corp gains 2 clicks."""

    name = "Bass CH1R180G4"

    @ability(ACTION, "gain 2 clicks", clicks=1, trash=True)
    def overwork(self, game: Game) -> None:
        game.gain_clicks(game.corp, 2)


class CerebralOverwriter(Asset):
    """It can be advanced. When it is accessed while installed, the Corp may spend 3 credits for 1 core damage per
    advancement counter on it.
    """

    name = "Cerebral Overwriter"
    advanceable = True

    @when_this(ACCESS, if_=while_installed, useful_if=advanced)
    def overwrite(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "do core damage", Cost(credits=3))):
            yield from game.damage(CORE, self.count(ADVANCEMENT))


class VaporframeFabricator(Asset):
    """Once a turn, a click installs 1 card from HQ at no cost. If the Runner trashes it while it is rezzed, the Corp
    may install one so too, anywhere but in the root of its server.
    """

    name = "Vaporframe Fabricator"

    @ability(ACTION, "install a card", clicks=1, once_per_turn=True)
    def fabricate(self, game: Game) -> Play[object]:
        return game.corp_installs(IN_HQ, free=True)

    @when_this(TRASH, if_=runner_trashes_it)
    def last_order(self, game: Game, happening: Happening) -> Play[object]:
        home = happening.former.server
        return game.corp_installs(
            IN_HQ, optional=True, free=True, where=lambda card, server: card.type == ICE or server is not home
        )


@subroutine("The Corp may return a card from Archives to HQ")
def _recover(ice: Card, game: Game) -> Play[None]:
    if card := (yield from game.choose(game.corp, "take", IN_ARCHIVES, optional=True)):
        game.add_to_hand(card)


class Drafter(Ice):
    """Subroutines: the Corp may take 1 card of Archives back into HQ; it may install 1 card of HQ or Archives at no
    cost.
    """

    name = "Drafter"
    subroutines = (
        _recover,
        Subroutine(
            "The Corp may install from HQ or Archives at no cost",
            lambda ice, game: game.corp_installs(IN_HQ_OR_ARCHIVES, optional=True, free=True),
        ),
    )


class Tyr(Bioroid):
    """The Runner may lose a click to break 1 of its subroutines, and each time the Corp gets an extra click in its next
    turn. Subroutines: 2 core damage; the Corp trashes 1 installed Runner card and takes 3 credits; the run ends.
    """

    name = "Týr"
    subroutines = (
        Subroutine("2 core damage", lambda ice, game: game.damage(CORE, 2)),
        in_turn(trashes("An installed Runner card is trashed", RIG), corp_gains(3)),
        END_THE_RUN,
    )

    def after_breaking(self, game: Game) -> None:
        game.allot_clicks(game.corp, 1)


class NextActivationCommand(Lockdown):
    """It needs no other lockdown to be active, and stays until the Corp's next turn begins. All ice has 2 more
    strength, and only icebreakers can break subroutines.
    """

    name = "NEXT Activation Command"

    def strength_change(self, game: Game, card: Card) -> int:
        return 2 * (card.type == ICE)

    def forbids_breaking(self, game: Game, breaker: Card, numbers: Sequence[int]) -> bool:
        return "icebreaker" not in game.subtypes(breaker)


class Scapenet(Operation):
    """It needs a successful run in the Runner's last turn. Trace 7: on success, the Corp picks 1 chip or virtual card
    in the rig, which leaves the game.
    """

    name = "Scapenet"

    def playable(self, game: Game) -> bool:
        return game.happened_last_turn(SUCCESSFUL_RUN)

    def resolve(self, game: Game) -> Play[None]:
        if (yield from game.trace(7)) and (
            card := (yield from game.choose(game.corp, "remove", RIG.of_any("chip", "virtual")))
        ):
            game.remove_from_game(card)


def _in_this_root(grid: Card, game: Game, install: Happening) -> bool:
    return install.server is grid.server and install.subject.type != ICE


class TranquilityHomeGrid(Upgrade):
    """It goes only in a remote server. Each turn's first install in that server's root gives the Corp its choice of 2
    credits or 1 card. A server can have only one region.
    """

    name = "Tranquility Home Grid"
    only_in = (REMOTE,)

    @when(INSTALL, if_=first_each_turn(_in_this_root))
    def welcome(self, game: Game, happening: Happening) -> Play[None]:
        corp = game.corp
        return game.resolve_modes(
            self, {"gain 2 credits": lambda: game.gain(corp, 2), "draw 1 card": lambda: game.draw(corp)}
        )
