"""The timing of a run."""

from collections.abc import Callable, Iterable

from engine.core.play.questions import Play
from engine.games.netrunner.rules.model.events import (
    APPROACH_ICE,
    APPROACH_SERVER,
    PASS_ICE,
    RUN_BEGINS,
    RUN_ENDS,
    SUCCESSFUL_RUN,
    Happening,
)
from engine.games.netrunner.rules.model.objects import AnyGame, Card, Server
from engine.games.netrunner.rules.model.run import Run
from engine.games.netrunner.rules.model.state import Effect, State
from engine.games.netrunner.rules.model.text import INSTEAD_OF_BREACH, THIS_RUN, when
from engine.games.netrunner.rules.timing.breach import breach
from engine.games.netrunner.rules.timing.encounter import encounter_ice
from engine.games.netrunner.rules.timing.windows import window
from engine.games.netrunner.rules.verbs.abilities import usable
from engine.games.netrunner.rules.verbs.choices import offer
from engine.games.netrunner.rules.verbs.effects import expire, start
from engine.games.netrunner.rules.verbs.moves import deactivate
from engine.games.netrunner.rules.verbs.reactions import announce, react, record

Reward = Callable[[AnyGame], Play[None] | None]


class IfSuccessful(Effect):
    """It holds only if the run is then on a server that its card could have chosen."""

    def __init__(self, card: Card, servers: list[Server], reward: Reward) -> None:
        super().__init__(card)
        self.servers, self.reward = servers, reward

    @when(SUCCESSFUL_RUN, if_=lambda self, game, success: success.server in self.servers, any_order=True)
    def collect(self, game: State, success: Happening) -> Play[None] | None:
        return self.reward(game)


def run_on(
    game: State,
    card: Card,
    servers: Iterable[Server] | None = None,
    *,
    if_successful: Reward | None = None,
    switch_to: Server | None = None,
) -> Play[None]:
    """A card's run: on the Runner's choice of these servers, or of all."""
    allowed = list(game.corp.servers if servers is None else servers)
    if not allowed:
        return
    server = allowed[0]
    if len(allowed) > 1:
        server = yield from game.runner.ask("Run which server?", {("run", each.name): each for each in allowed})
    if if_successful:
        start(game, IfSuccessful(card, allowed, if_successful), until=THIS_RUN)
    yield from make_run(game, server, switch_to)


def make_run(game: State, server: Server, switch_to: Server | None = None) -> Play[None]:
    phase, game.board.phase = game.board.phase, "Run: initiation"
    run = game.run = Run(server, game.corp.bad_publicity)
    run.switch_to = switch_to
    game.say(game.runner, "runs on {}", server)
    yield from announce(game, Happening(RUN_BEGINS, None, server, run))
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
    expire(game, THIS_RUN)
    yield from react(game, ending, pending)
    for card in run.persisting:
        deactivate(game, card)


def end_run(game: State) -> None:
    if game.run:
        game.run.ended = True


def may_jack_out(game: State, prompt: str = "Continue the run?") -> Play[None]:
    if (yield from game.runner.ask(prompt, {("continue",): False, ("jack-out",): True})):
        game.say(game.runner, "jacks out")
        end_run(game)


def send_to_outermost(game: State) -> None:
    run = game.current_run
    run.go_outermost()
    run.sent_back = True
    game.say(game.runner, "moves to the outermost position of {}", run.server)


def access_more(game: State, count: int) -> None:
    game.current_run.extra_accesses += count


def _reach_server(game: State, run: Run) -> Play[None]:
    board = game.board
    run.go_outermost()
    # With no ice, this also serves as the window before the chance to jack out, since nothing comes between them.
    yield from window(game, f"A run on {run.server} begins.", routine=run.ice is not None)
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
            yield from window(game, f"The Runner is about to reach {run.server}: the last chance to rez.")
            if not run.ended:
                approach = Happening(APPROACH_SERVER, None, run.server, run)
                yield from announce(game, approach, lambda: run.ended)
            return
        yield from window(game, f"The Runner is about to approach {ahead}.", routine=True)


def _face_ice(game: State, run: Run, ice: Card) -> Play[None]:
    game.board.phase = "Run: approach"
    if ice.here:
        game.say(game.runner, "approaches {}", ice)
        yield from announce(game, Happening(APPROACH_ICE, ice, run.server, run))
    if ice.here and not run.ended:
        yield from window(game, f"The Runner approaches {ice.ref}.", ice=ice)
    met = ice.active and not run.ended
    if met:
        yield from encounter_ice(game, run, ice)
    if run.ended or run.sent_back:
        return
    game.board.phase = "Run: movement"
    reacted = False
    if ice.here:
        game.say(game.runner, "passes {}", ice)
        reacted = yield from announce(game, Happening(PASS_ICE, ice, run.server, run))
    if not run.ended:
        yield from window(game, "The Runner has passed the ice.", rezzing=False, routine=not (met or reacted))


def _succeed(game: State, run: Run) -> Play[None]:
    game.board.phase = "Run: success"
    if run.switch_to:
        run.server = run.switch_to
    run.successful = True
    game.say(game.runner, "makes a successful run on {}", run.server)
    yield from announce(game, Happening(SUCCESSFUL_RUN, None, run.server, run))
    if run.ended:
        return
    if offers := usable(game, game.runner, INSTEAD_OF_BREACH):
        offers["breach", run.server.name] = lambda: breach(game, run)
        yield from offer(game, game.runner, f"Breach {run.server}, or do something instead?", offers, optional=False)
    else:
        yield from breach(game, run)
