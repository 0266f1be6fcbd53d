"""The timing of a run."""

from collections.abc import Callable, Iterable
from functools import partial

from engine.core.play.questions import PASS, Option, Play
from engine.games.netrunner.rules.model.events import (
    APPROACH_ICE,
    APPROACH_SERVER,
    IMMINENT,
    PASS_ICE,
    RUN_BEGINS,
    RUN_ENDS,
    SUCCESSFUL_RUN,
    WOULD_APPROACH_SERVER,
    Happening,
    Imminent,
)
from engine.games.netrunner.rules.model.objects import AnyGame, Card, Server
from engine.games.netrunner.rules.model.run import Run
from engine.games.netrunner.rules.model.state import Effect, State
from engine.games.netrunner.rules.model.text import INSTEAD_OF_BREACH, THIS_RUN, WOULD_END_RUN, when
from engine.games.netrunner.rules.timing.breach import breach
from engine.games.netrunner.rules.timing.encounter import encounter_ice
from engine.games.netrunner.rules.timing.windows import window
from engine.games.netrunner.rules.verbs.abilities import usable
from engine.games.netrunner.rules.verbs.choices import offer
from engine.games.netrunner.rules.verbs.costs import can_pay_all, extra_costs, pay_all, quoting
from engine.games.netrunner.rules.verbs.effects import Delayed, expire, start
from engine.games.netrunner.rules.verbs.harm import interrupt
from engine.games.netrunner.rules.verbs.reactions import announce, catch_up, checkpoint, react
from engine.games.netrunner.rules.verbs.triggers import record

MOVEMENT = "Run: movement"
Reward = Callable[[AnyGame], Play[object] | None]


class IfSuccessful(Effect):
    """It holds only if the run is then on a server that its card could have chosen."""

    def __init__(self, card: Card, servers: list[Server], reward: Reward) -> None:
        super().__init__(card)
        self.servers, self.reward = servers, reward

    @when(SUCCESSFUL_RUN, if_=lambda self, game, success: success.server in self.servers, any_order=True)
    def collect(self, game: State, success: Happening) -> Play[object] | None:
        return self.reward(game)


class IfSuccessfulInstead(Effect):
    """What a successful run must do instead of breaching."""

    def __init__(self, card: Card, servers: list[Server], reward: Reward) -> None:
        super().__init__(card)
        self.servers, self.reward = servers, reward

    def replace_breach(self, game: State) -> Play[None]:
        game.resolving = self.card
        yield from self.reward(game) or ()
        game.resolving = None
        yield from checkpoint(game)


def can_run(game: State, server: Server, *, clicks: int = 0) -> bool:
    if not game.listeners["extra_cost"]:
        return not game.forbidden(RUN_BEGINS, server)
    extras = extra_costs(game, RUN_BEGINS, server)
    return not game.forbidden(RUN_BEGINS, server) and can_pay_all(game, game.runner, extras, clicks=clicks)


def run_on(
    game: State,
    card: Card,
    servers: Iterable[Server] | None = None,
    *,
    optional: bool = False,
    if_successful: Reward | None = None,
    instead_of_breach: Reward | None = None,
    when_ends: Callable[[Run], Play[object] | None] | None = None,
    effects: Iterable[Effect] = (),
    switch_to: Server | None = None,
    free: bool = False,
) -> Play[None]:
    """A card's run: on the Runner's choice of these servers, or of all. The effects last for the run.

    A run that is `free` has no additional costs.
    """
    yield from catch_up(game)
    named = list(game.corp.servers if servers is None else servers)
    allowed = [
        server
        for server in named
        if server in game.corp.servers and (not game.forbidden(RUN_BEGINS, server) if free else can_run(game, server))
    ]
    if not allowed or game.run:
        return
    server: Server | None = allowed[0]
    # An additional cost can always be declined (CR 1.16.10a).
    optional = optional or (not free and any(extra_costs(game, RUN_BEGINS, each) for each in allowed))
    if len(allowed) > 1 or optional:
        menu: dict[Option, Server | None] = {("run", each.name): each for each in allowed}
        asking = game.runner.ask("Run which server?", {**menu, PASS: None} if optional else menu)
        server = yield from quoting(
            game,
            asking,
            lambda option: extra_costs(game, RUN_BEGINS, menu[option]) if option in menu and not free else [],
        )
    if server is None:
        return
    if not free:
        yield from pay_all(game, game.runner, extra_costs(game, RUN_BEGINS, server))
    run = Run(server, game.corp.bad_publicity, card)
    run.switch_to, effects = switch_to, [*effects]
    if if_successful:
        effects.append(IfSuccessful(card, named, if_successful))
    if instead_of_breach:
        effects.append(IfSuccessfulInstead(card, named, instead_of_breach))
    if when_ends:
        effects.append(Delayed(card, RUN_ENDS, lambda ending: when_ends(run)))
    yield from make_run(game, run, effects)


def make_run(game: State, run: Run, effects: Iterable[Effect] = ()) -> Play[None]:
    phase, game.board.phase = game.board.phase, "Run: initiation"
    resolving, game.resolving, game.run = game.resolving, None, run
    for effect in effects:
        start(game, effect, until=THIS_RUN)
    game.say(game.runner, "runs on {}", run.server)
    yield from announce(game, Happening(RUN_BEGINS, None, run.server, run))
    yield from _reach_server(game, run)
    if not run.ended:
        yield from _succeed(game, run)
    game.run = None
    game.board.phase = phase
    run.unsuccessful = not run.reached and run.server in game.corp.servers
    game.say(None, "The run on {} is unsuccessful" if run.unsuccessful else "The run on {} ends", run.server)
    pending = record(game, Happening(RUN_ENDS, None, run.server, run))
    expire(game, THIS_RUN)
    for card in run.persisting:
        # It stays active for what it has pending, but must not bear on a second run that is made from this window.
        game.listeners.remove(card)
        card.controller.active_cards.remove(card)
    yield from react(game, pending)
    for card in run.persisting:
        card.active = False
    game.resolving = resolving


def end_run(game: State) -> Play[None]:
    """By a Corp card's ability, which the Runner may be able to prevent."""
    run = game.run or (game.encounter.run if game.encounter else None)
    if run is None or run.ended or game.forbidden(WOULD_END_RUN, game.resolving):
        return
    if game.listeners[WOULD_END_RUN] or game.listeners[IMMINENT]:
        run.ended = (
            yield from interrupt(game, Imminent(WOULD_END_RUN, 1), "The run is about to end.")
        ) > 0 or run.ended
    else:
        run.ended = True


def jack_out(game: State) -> None:
    if game.run:
        game.say(game.runner, "jacks out")
        game.run.ended = True


def may_jack_out(game: State, prompt: str = "Continue the run?") -> Play[bool]:
    """Whether the Runner does."""
    leaves = game.run is not None and (yield from game.runner.ask(prompt, {("continue",): False, ("jack-out",): True}))
    if leaves:
        jack_out(game)
    return leaves


def send_to_outermost(game: State, server: Server | None = None) -> None:
    """Of the attacked server, or of another. It is too late once the run has reached its server (CR 6.2.5d)."""
    if (run := game.run) and not run.reached:
        run.server, game.disturbed = server or run.server, True
        run.go_outermost()
        run.sent_back = True
        game.say(game.runner, "moves to the outermost position of {}", run.server)


def change_attacked_server(game: State, server: Server) -> None:
    """For a Runner who has passed all of the ice."""
    game.current_run.server, game.disturbed = server, True
    game.say(None, "The attacked server is now {}", server)


def _reach_server(game: State, run: Run) -> Play[None]:
    run.go_outermost()
    # With no ice, this also serves as the window before the chance to jack out, since nothing comes between them.
    yield from window(game, f"A run on {run.server} begins.", routine=run.ice is not None)
    while not run.ended:
        run.sent_back = False
        if run.ice:
            yield from _face_ice(game, run)
        if run.goes_on and (yield from _move_inward(game, run)):
            return


def _move_inward(game: State, run: Run) -> Play[bool]:
    """Gives whether the Runner has approached the server, and is still there."""
    game.board.phase = MOVEMENT
    ahead = f"{run.server.ice_pile.title} {run.inward}" if run.inward else run.server.name
    if (yield from may_jack_out(game, f"Continue toward {ahead}?")):
        return False
    run.go_inward()
    if run.ice is not None:
        yield from window(game, f"The Runner is about to approach {ahead}.", routine=True)
        return False
    yield from window(game, f"The Runner is about to reach {run.server}: the last chance to rez.")
    for kind in (WOULD_APPROACH_SERVER, APPROACH_SERVER):
        if run.goes_on:
            yield from announce(game, Happening(kind, None, run.server, run), lambda: not run.goes_on)
    return run.goes_on


def _face_ice(game: State, run: Run) -> Play[None]:
    """The ice in the Runner's position can be swapped at any step, so each looks again."""
    game.board.phase = "Run: approach"
    if ice := run.ice_here:
        game.say(game.runner, "approaches {}", ice)
        yield from announce(game, Happening(APPROACH_ICE, ice, run.server, run))
    if run.goes_on and (ice := run.ice_here):
        yield from window(game, f"The Runner approaches {ice.ref}.", approaching=True)
    met = None
    if run.goes_on and (ice := run.ice_here) and ice.active:
        count = len(run.encounters)
        yield from encounter_ice(game, ice)
        met = run.encounters[count]
    if not run.goes_on:
        return
    game.board.phase = MOVEMENT
    reacted = False
    if ice := run.ice_here:
        game.say(game.runner, "passes {}", ice)
        run.passed.append(ice)
        outside = len(run.server.ice_pile) - run.server.ice.index(ice) - 1
        had = met if met and met.ice is ice else None
        passing = Happening(PASS_ICE, ice, run.server, run, amount=outside, encounter=had)
        if ice.active:
            passing.subtypes = game.subtypes(ice)
        reacted = yield from announce(game, passing)
    if run.goes_on:
        yield from window(game, "The Runner has passed the ice.", rezzing=False, routine=not (met or reacted))


def _succeed(game: State, run: Run) -> Play[None]:
    game.board.phase = "Run: success"
    run.reached = True
    if run.switch_to:
        run.server = run.switch_to
    if game.forbidden(SUCCESSFUL_RUN, run.server):
        game.say(None, "The run on {} cannot be declared successful", run.server)
        yield from breach(game, run.server)
        return
    run.successful = True
    game.say(game.runner, "makes a successful run on {}", run.server)
    yield from announce(game, Happening(SUCCESSFUL_RUN, None, run.server, run, amount=run.subroutines_resolved))
    if run.ended:
        return
    offers = usable(game, game.runner, INSTEAD_OF_BREACH)
    forced = [
        each for each in game.listeners.effects if isinstance(each, IfSuccessfulInstead) and run.server in each.servers
    ]
    for each in forced:
        offers["use", each.card.ref, "replace the breach"] = partial(each.replace_breach, game)
    if not forced:
        offers["breach", run.server.name] = partial(breach, game, run.server)
    if len(offers) == 1:
        yield from next(iter(offers.values()))()
    else:
        yield from offer(game, game.runner, f"Breach {run.server}, or do something instead?", offers, optional=False)
