"""Criminal cards of Vantage Point."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    ACTION_PHASE_ENDS,
    ARCHIVES,
    BREACH,
    HQ,
    ICE,
    INSTALL,
    INSTALLED_ICE,
    INSTALLED_RESOURCES,
    PLAY,
    RD,
    REZ,
    RIVAL,
    TAKING_A_TAG,
    WOULD_APPROACH_SERVER,
    Cost,
    Delayed,
    Event,
    Game,
    Happening,
    Hardware,
    Play,
    Program,
    Resource,
    Run,
    RunnerIdentity,
    ability,
    by_you,
    on,
    runner_is_tagged,
    trashing,
    when,
    when_this,
)


class VirtualIntelligence(RunnerIdentity):
    """Once a turn, a click and 1 credit buy a draw and the removal of a tag."""

    name = "Virtual Intelligence, P.I.: “You Can Call Me Vic”"

    @ability(ACTION, "draw and remove a tag", clicks=1, credits=1, once_per_turn=True)
    def investigate(self, game: Game) -> Play[None]:
        yield from game.draw(game.runner)
        game.remove_tags(1)


class Kompromat(Event):
    """A run on a server with ice. At the end of a successful one, the Corp derezzes one of that server's ice or else
    takes 1 bad publicity. The event then leaves the game.
    """

    name = "Kompromat"

    def resolve(self, game: Game) -> Play[None]:
        iced = [server for server in game.corp.servers if server.ice]
        yield from game.run_on(self, iced, when_ends=lambda run: self.blackmail(game, run) if run.successful else None)
        game.remove_from_game(self)

    def blackmail(self, game: Game, run: Run) -> Play[None]:
        rezzed = INSTALLED_ICE.protecting(run.server).rezzed()
        if ice := (
            yield from game.choose(game.corp, "derez", rezzed, "Derez ice, or take bad publicity", optional=True)
        ):
            game.derez(ice)
        else:
            game.take_bad_publicity()


class SellOut(Event):
    """Also costs 1 resource from the rig. Gives 4 credits and two draws."""

    name = "Sell Out"
    extra_costs = {PLAY: Cost(also=trashing(INSTALLED_RESOURCES))}

    def resolve(self, game: Game) -> Play[None]:
        game.gain(game.runner, 4)
        return game.draw(game.runner, 2)


class Tailgate(Event):
    """Every ice on HQ makes it 1 cheaper. A run on HQ, which on success sees two more cards."""

    name = "Tailgate"

    def own_discount(self, game: Game) -> int:
        return len(game.corp.hq.ice)

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, (game.corp.hq,), if_successful=lambda game: game.access_more(2))


class BorrowedGoods(Hardware):
    """1 more memory. Installing it tags a Runner who has no tag."""

    name = "Borrowed Goods"
    extra_memory = 1

    @when_this(INSTALL, if_=lambda self, game, _: not game.runner.tags)
    def get_noticed(self, game: Game, happening: Happening) -> Play[None]:
        return game.give_tags()


class Rotary(Hardware):
    """1 more memory. At each breach of HQ or R&D, a tag buys one more access. Against a tagged Runner, the Corp can
    trash it for a click and 2 credits.
    """

    name = "Rotary"
    extra_memory = 1

    @when(BREACH, if_=on(HQ, RD))
    def dial(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "take a tag and access 1 more card", Cost(also=TAKING_A_TAG))):
            game.access_more(1)

    @ability(ACTION, "trash it", clicks=1, credits=2, used_by=RIVAL, if_=runner_is_tagged)
    def confiscate(self, game: Game) -> Play[None]:
        return game.trash(self, by=game.corp)


class Baker(Program):
    """Once a turn, a click runs Archives. Once past the ice there, 1 stealth credit may turn the run to HQ or R&D,
    which is approached instead.
    """

    name = "Baker"

    @ability(ACTION, "run Archives", clicks=1, once_per_turn=True)
    def bake(self, game: Game) -> Play[None]:
        detour = Delayed(self, WOULD_APPROACH_SERVER, lambda _: self.divert(game), lambda nearing: nearing.at(ARCHIVES))
        return game.run_on(self, (game.corp.archives,), effects=[detour])

    def divert(self, game: Game) -> Play[None]:
        if (yield from game.may(self, "change the attacked server", Cost(credits=1, stealth=True))) and (
            server := (
                yield from game.choose_server(game.runner, "Approach which server?", (game.corp.hq, game.corp.rd))
            )
        ):
            game.change_attacked_server(server)


class UnderdomeIrregulars(Resource):
    """As the Runner's action phase ends: after a turn in which ice was rezzed, two draws or 1 tag less; after any
    other, it is trashed.
    """

    name = "Underdome Irregulars"

    @when(ACTION_PHASE_ENDS, if_=by_you)
    def report(self, game: Game, happening: Happening) -> Play[None]:
        if any(rez.subject.type == ICE for rez in game.happened(REZ)):
            return game.resolve_modes(
                self, {"draw 2 cards": lambda: game.draw(game.runner, 2), "remove a tag": lambda: game.remove_tags(1)}
            )
        return game.trash(self)
