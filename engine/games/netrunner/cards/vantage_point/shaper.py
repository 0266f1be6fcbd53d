"""Shaper cards of Vantage Point."""

from engine.games.netrunner.vocabulary import (
    CREDITS,
    EVENT,
    HARDWARE,
    IN_GRIP,
    INSTALL,
    INSTALLED_ICE,
    PAID,
    PASS_ICE,
    PLAY,
    PROGRAM,
    RUN_BEGINS,
    RUNNER_TURN_BEGINS,
    SUCCESSFUL_RUN,
    TRASH,
    Card,
    Event,
    Game,
    Happening,
    Hardware,
    Play,
    Player,
    Program,
    RunnerIdentity,
    Trojan,
    ability,
    among,
    both,
    by_you,
    first_each_turn,
    of,
    on_this_server,
    payment,
    when,
    when_this,
)


class HiramSvensson(RunnerIdentity):
    """Sees R&D's top card each time he installs hardware, or trashes some from anywhere."""

    name = "Hiram “0mission” Svensson: Shadow of the Past"

    @when(INSTALL, TRASH, if_=both(by_you, of(HARDWARE)), any_order=True)
    def peek(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.look_at_top(game.corp, 1, by=game.runner)


class Aircheck(Event):
    """Holds 4 credits to spend, but while it is in play the Runner's own pool can be neither spent nor lost. A run on
    HQ or R&D; at the end of a successful one, a remote may be run too.
    """

    name = "Aircheck"

    def resolve(self, game: Game) -> Play[None]:
        game.place(self, CREDITS, 4)
        return game.run_on(
            self,
            (game.corp.hq, game.corp.rd),
            when_ends=lambda run: game.run_on(self, game.corp.remotes, optional=True) if run.successful else None,
        )

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return True

    def locks_credit_pool(self, game: Game, player: Player) -> bool:
        return player is game.runner


class BetaBuild(Event):
    """Finds 1 program that is no virus in the stack and installs it for free, then runs anywhere. As the run ends, the
    program goes on top of the stack if it is still in the rig.
    """

    name = "Beta Build"

    def resolve(self, game: Game) -> Play[None]:
        found = yield from game.search(
            game.runner,
            "a program",
            lambda card: (
                card.is_a(PROGRAM) and not card.is_a("virus") and (not card.goes_on or card.goes_on.find(game))
            ),
        )
        program = found and (yield from game.runner_installs(among(found.name, [found]), free=True))
        if found and found.here:
            yield from game.shuffle_in(game.runner, [found])
        yield from game.run_on(
            self, when_ends=lambda run: game.add_to_deck(program) if program and program.installed else None
        )


class _PaysInRuns(Hardware):
    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return game.run is not None


class Methuselah(_PaysInRuns):
    """1 more memory. As any run begins, hardware may be trashed out of the grip to put 2 credits here. They can be
    spent in any run.
    """

    name = "Methuselah"
    extra_memory = 1

    @when(RUN_BEGINS)
    def scavenge(self, game: Game, happening: Happening) -> Play[None]:
        if card := (
            yield from game.choose(
                game.runner,
                "discard",
                IN_GRIP.of(HARDWARE),
                f"{self.name}: trash hardware for 2 credits?",
                optional=True,
            )
        ):
            game.scrap(card)
            game.place(self, CREDITS, 2)


class Touchstone(_PaysInRuns):
    """Each turn's first event puts 1 credit here, to be spent in any run."""

    name = "Touchstone"

    @when(PLAY, if_=first_each_turn(of(EVENT)), any_order=True)
    def save(self, game: Game, happening: Happening) -> None:
        game.place(self, CREDITS)


def _trash_and_keep_hosted(program: Card, game: Game) -> None:
    for card in program.hosted:
        game.set_aside(card, faceup=False).host = program
    game.scrap(program)


class ReadWriteShare(Program):
    """On install and as each Runner turn starts, 1 grip card may go on it facedown, up to four in all, for one draw.
    Trashing it in any window shuffles those cards into the stack.
    """

    name = "Read-Write Share"
    trashed_to_use = True

    @when_this(INSTALL)
    @when(RUNNER_TURN_BEGINS)
    def write(self, game: Game, happening: Happening) -> Play[None]:
        if len(self.hosted) < 4 and (
            card := (
                yield from game.choose(game.runner, "host", IN_GRIP, "Host a card facedown and draw?", optional=True)
            )
        ):
            game.host_on(card, self, faceup=False)
            yield from game.draw(game.runner)

    @ability(PAID, "shuffle its cards into the stack", also=payment(_trash_and_keep_hosted, words="trash it"))
    def read(self, game: Game) -> Play[None]:
        return game.shuffle_in(game.runner, [piece.card for piece in game.runner.aside if piece.card.host is self])


class Sipa(Program):
    """Each turn's first pass of a server's outermost ice, having fully broken it, lets the Runner swap that ice with
    any other in play.
    """

    name = "Sipa"

    @when(
        PASS_ICE,
        if_=first_each_turn(
            lambda self, game, passing: not passing.amount and passing.encounter and passing.encounter.fully_broken
        ),
    )
    def kick(self, game: Game, happening: Happening) -> Play[None]:
        ice = happening.subject
        if ice.here and (
            other := (yield from game.choose(game.runner, "swap", INSTALLED_ICE.other_than(ice), optional=True))
        ):
            game.swap_ice(ice, other)


class Stowaway(Trojan):
    """Goes on ice. Each success on that ice's server pays 2 credits."""

    name = "Stowaway"

    @when(SUCCESSFUL_RUN, if_=on_this_server, any_order=True)
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.runner, 2)
