"""The timing of a run."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from engine.games.netrunner.rules import effects, moves
from engine.games.netrunner.rules.abilities import INSTEAD_OF_BREACH, usable
from engine.games.netrunner.rules.credits import CREDITS
from engine.games.netrunner.rules.effects import THIS_RUN, Effect
from engine.games.netrunner.rules.runs.breach import breach
from engine.games.netrunner.rules.runs.encounter import Encounter, encounter
from engine.games.netrunner.rules.timing.events import (
    APPROACH_ICE,
    APPROACH_SERVER,
    PASS_ICE,
    RUN_BEGINS,
    RUN_ENDS,
    SUCCESSFUL_RUN,
    Happening,
    when,
)
from engine.games.netrunner.rules.timing.reactions import react, record

if TYPE_CHECKING:
    from engine.games.netrunner.rules.card import Card
    from engine.games.netrunner.rules.game import Game
    from engine.games.netrunner.rules.questions import Play
    from engine.games.netrunner.rules.zones import Server

Reward = Callable[["Game"], "Play[None] | None"]


class Run:
    def __init__(self, server: Server, bad_publicity: int) -> None:
        self.server = server
        self.fund = {CREDITS: bad_publicity}
        self.ice: Card | None = None
        """What is or was in the Runner's position."""
        self.inward = 0
        """How many pieces of ice lie between that position and the server."""
        self.sent_back = False
        self.ended = False
        self.successful = False
        self.switch_to: Server | None = None
        """The server that the run turns to when it would become successful."""
        self.encounters: list[Encounter] = []
        self.extra_accesses = 0
        self.accesses = 0
        self.stolen = 0
        self.may_steal = self.may_trash = True
        self.persisting: list[Card] = []

    def go_outermost(self) -> None:
        self.inward = len(self.server.ice_pile)
        self.go_inward()

    def go_inward(self) -> None:
        self.ice = self.server.ice[self.inward - 1] if self.inward else None
        self.inward = max(0, self.inward - 1)

    def ice_leaves(self, ice: Card) -> None:
        if ice.server is self.server and self.server.ice.index(ice) < self.inward:
            self.inward -= 1

    def ice_arrives_behind(self, ice: Card) -> None:
        if ice is self.ice:
            self.inward += 1


class IfSuccessful(Effect):
    """It holds only if the run is then on a server that its card could have chosen."""

    def __init__(self, card: Card, servers: list[Server], reward: Reward) -> None:
        super().__init__(card)
        self.servers, self.reward = servers, reward

    @when(SUCCESSFUL_RUN, if_=lambda self, game, success: success.server in self.servers, any_order=True)
    def collect(self, game: Game, success: Happening) -> Play[None] | None:
        return self.reward(game)


def run_on(
    game: Game,
    card: Card,
    servers: Iterable[Server] | None = None,
    *,
    if_successful: Reward | None = None,
    switch_to: Server | None = None,
) -> Play[None]:
    """A card's run: on the Runner's choice of these servers, or of all."""
    allowed = list(game.corp.servers if servers is None else servers)
    server = allowed[0]
    if len(allowed) > 1:
        server = yield from game.ask(game.runner, "Run which server?", {("run", each.name): each for each in allowed})
    if if_successful:
        game.start(IfSuccessful(card, allowed, if_successful), until=THIS_RUN)
    yield from make_run(game, server, switch_to)


def make_run(game: Game, server: Server, switch_to: Server | None = None) -> Play[None]:
    phase, game.board.phase = game.board.phase, "Run: initiation"
    run = game.run = Run(server, game.corp.bad_publicity)
    run.switch_to = switch_to
    game.say(game.runner, "runs on {}", server)
    yield from game.announce(Happening(RUN_BEGINS, None, server, run))
    yield from _reach_server(game, run)
    if not run.ended:
        yield from _succeed(game, run)
    game.run = None
    game.board.phase = phase
    if run.successful or run.server not in game.corp.servers:
        game.say(None, "The run on {} ends", run.server)
    else:
        game.say(None, "The run on {} is unsuccessful", run.server)
    ending = Happening(RUN_ENDS, None, run.server, run)
    pending = record(game, ending)
    effects.expire(game, THIS_RUN)
    yield from react(game, ending, pending)
    for card in run.persisting:
        moves.deactivate(game, card)


def end_run(game: Game) -> None:
    if game.run:
        game.run.ended = True


def may_jack_out(game: Game, prompt: str = "Continue the run?") -> Play[None]:
    if (yield from game.ask(game.runner, prompt, {("continue",): False, ("jack-out",): True})):
        game.say(game.runner, "jacks out")
        end_run(game)


def send_to_outermost(game: Game) -> None:
    run = game.current_run
    run.go_outermost()
    run.sent_back = True
    game.say(game.runner, "moves to the outermost position of {}", run.server)


def access_more(game: Game, count: int) -> None:
    game.current_run.extra_accesses += count


def _reach_server(game: Game, run: Run) -> Play[None]:
    # A window that would directly follow or precede another, with no more to offer, is held as one with it.
    board = game.board
    run.go_outermost()
    if run.ice is None:
        yield from game.window(f"A run on {run.server} begins.")
    while not run.ended:
        if ice := run.ice:
            yield from _face_ice(game, run, ice)
            if run.sent_back:
                run.sent_back = False
                continue
        if run.ended:
            return
        board.phase = "Run: movement"
        ahead = f"{run.server.ice_pile.title} {run.inward}" if run.inward else run.server.name
        yield from may_jack_out(game, f"Continue toward {ahead}?")
        if run.ended:
            return
        run.go_inward()
        if run.ice is None:
            yield from game.window(f"The Runner is about to reach {run.server}: the last chance to rez.")
            if not run.ended:
                approach = Happening(APPROACH_SERVER, None, run.server, run)
                yield from game.announce(approach, lambda: run.ended)
            return


def _face_ice(game: Game, run: Run, ice: Card) -> Play[None]:
    game.board.phase = "Run: approach"
    game.say(game.runner, "approaches {}", ice)
    yield from game.announce(Happening(APPROACH_ICE, ice, run.server, run))
    if not run.ended:
        yield from game.window(f"The Runner approaches {ice.ref}.", ice=ice)
    met = ice.active and not run.ended
    if met:
        yield from encounter(game, run, ice)
    if run.ended or run.sent_back:
        return
    game.board.phase = "Run: movement"
    reacted = False
    if ice.here:
        game.say(game.runner, "passes {}", ice)
        reacted = yield from game.announce(Happening(PASS_ICE, ice, run.server, run))
    if (met or reacted) and not run.ended:
        yield from game.window("The Runner has passed the ice.", rez=False)


def _succeed(game: Game, run: Run) -> Play[None]:
    game.board.phase = "Run: success"
    if run.switch_to:
        run.server = run.switch_to
    run.successful = True
    game.say(game.runner, "makes a successful run on {}", run.server)
    yield from game.announce(Happening(SUCCESSFUL_RUN, None, run.server, run))
    if run.ended:
        return
    if menu := usable(game, game.runner, INSTEAD_OF_BREACH):
        menu["breach", run.server.name] = lambda: breach(game, run)
        yield from game.offer(game.runner, f"Breach {run.server}, or do something instead?", menu, optional=False)
    else:
        yield from breach(game, run)
