"""Anarch cards of the 2012 Core Set."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    BREACH,
    CHECKPOINT,
    CORE,
    IN_HEAP,
    INSTALL,
    INSTALLED_ICE,
    INSTALLING,
    MID_ACCESS,
    PAID,
    PROGRAM,
    RD,
    RUN_ENDS,
    RUNNER_TURN_BEGINS,
    SUCCESSFUL_RUN,
    VIRUS,
    Boosting,
    Breaking,
    Card,
    Event,
    FeedsOnCentrals,
    FundedRun,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Play,
    Program,
    Resource,
    RunnerIdentity,
    ability,
    may_trash_accessed,
    of,
    on,
    using_icebreaker,
    when,
)


class Noise(RunnerIdentity):
    """Each time he installs a virus program, R&D's top card goes facedown to Archives."""

    name = "Noise: Hacker Extraordinaire"

    @when(INSTALL, if_=of(PROGRAM, "virus"), any_order=True)
    def corrupt(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.mill(game.corp)


class DejaVu(Event):
    """The Runner takes back from the heap any 1 card, or as many as 2 virus cards."""

    name = "Déjà Vu"

    def resolve(self, game: Game) -> Play[None]:
        if first := (yield from game.choose(game.runner, "take", IN_HEAP, optional=True)):
            game.add_to_hand(first)
        if not first or not first.is_a("virus"):
            return
        if second := (yield from game.choose(game.runner, "take", IN_HEAP.of("virus"), optional=True)):
            game.add_to_hand(second)


class DemolitionRun(Event):
    """A run on HQ or R&D, in which the Runner can trash any accessed card for 0 credits."""

    name = "Demolition Run"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, (game.corp.hq, game.corp.rd))

    @ability(MID_ACCESS, "trash the accessed card", if_=may_trash_accessed)
    def demolish(self, game: Game) -> Play[None]:
        return game.trash_accessed()


class Stimhack(FundedRun):
    """A run on any server, with 9 credits that count as part of the Runner's credit pool for that run only. As the run
    ends, the Runner suffers 1 core damage, which nothing can prevent.
    """

    name = "Stimhack"
    budget = 9
    in_credit_pool = True

    @when(RUN_ENDS)
    def crash(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.damage(CORE, 1, preventable=False)


class Cyberfeeder(Hardware):
    """Holds 1 credit, refilled as each Runner turn begins. It pays only for an icebreaker's abilities or to install a
    virus program.
    """

    name = "Cyberfeeder"
    recurring = 1

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        installing_virus = purpose == INSTALLING and card is not None and "virus" in card.subtypes
        return installing_virus or using_icebreaker(purpose, card)


class Grimoire(Hardware):
    """Adds 2 memory. Each virus program gets 1 virus counter as it is installed. A player has at most 1 console."""

    name = "Grimoire"
    extra_memory = 2

    @when(INSTALL, if_=of(PROGRAM, "virus"), any_order=True)
    def infect(self, game: Game, happening: Happening) -> None:
        game.place(happening.subject, VIRUS)


class Corroder(Icebreaker):
    """Against a barrier, it breaks 1 subroutine for 1 credit. 1 credit adds 1 strength."""

    name = "Corroder"
    breaks, boost = "barrier", Boosting(credits=1, strength=1)


class Datasucker(FeedsOnCentrals):
    """Each successful run on HQ, R&D or Archives gives it 1 virus counter. For one of them, rezzed ice that is being
    met has 1 less strength in that encounter.
    """

    name = "Datasucker"


class Djinn(Program):
    """Programs that are not icebreakers can be installed on it, to a total of 3 memory, which is outside the Runner's
    limit. For a click and 1 credit, the Runner searches the stack for a virus program, shows it, takes it and shuffles.
    """

    name = "Djinn"
    hosted_memory = 3

    def can_host(self, card: Card) -> bool:
        return "icebreaker" not in card.subtypes

    @ability(ACTION, "search for a virus", clicks=1, credits=1)
    def summon(self, game: Game) -> Play[None]:
        return game.fetch(game.runner, "a virus program", lambda card: card.is_a(PROGRAM, "virus"))


class Medium(Program):
    """Each successful run on R&D gives it 1 virus counter. In each breach of R&D, the Runner can access 1 more card for
    each of its counters after the first.
    """

    name = "Medium"

    @when(SUCCESSFUL_RUN, if_=on(RD), any_order=True)
    def feed(self, game: Game, happening: Happening) -> None:
        game.place(self, VIRUS)

    @when(BREACH, if_=on(RD), any_order=True)
    def dig(self, game: Game, happening: Happening) -> Play[None]:
        prompt = f"{self.name}: access how many more cards?"
        game.access_more((yield from game.choose_number(game.runner, "extra", prompt, self.count(VIRUS) - 1)))


class Mimic(Icebreaker):
    """Against a sentry, it breaks 1 subroutine for 1 credit. It has no boost."""

    name = "Mimic"
    breaks = "sentry"


class Parasite(Program):
    """It must be installed on rezzed ice. It gets 1 virus counter as each Runner turn begins, and each counter takes 1
    strength off that ice. At strength 0 or below, the ice is trashed.
    """

    name = "Parasite"
    goes_on = INSTALLED_ICE.rezzed()

    @when(RUNNER_TURN_BEGINS)
    def grow(self, game: Game, happening: Happening) -> None:
        game.place(self, VIRUS)

    def strength_change(self, game: Game, card: Card) -> int:
        return -self.count(VIRUS) if card is self.host else 0

    def has_eaten_through(self, game: Game, happening: Happening) -> bool:
        barred = self.host is not None and not game.runner_may_trash(self.host)
        return self.host is not None and self.host.active and game.strength(self.host) <= 0 and not barred

    @when(CHECKPOINT, if_=has_eaten_through, any_order=True)
    def devour(self, game: Game, happening: Happening) -> Play[None]:
        if self.host:
            yield from game.trash(self.host)


class Wyrm(Icebreaker):
    """Against ice whose strength it matches, 1 credit takes 1 strength off the ice for that encounter, and once the ice
    is at 0 or below, 3 credits break 1 subroutine. 1 credit adds 1 strength.
    """

    name = "Wyrm"
    break_cost, boost = 3, Boosting(credits=1, strength=1)

    def breaking(self, game: Game, ice: Card) -> Breaking | None:
        way = super().breaking(game, ice)
        return Breaking(way.cost, up_to=int(game.strength(ice) <= 0)) if isinstance(way, Breaking) else None

    @ability(PAID, "weaken the ice", credits=1, if_=Icebreaker.interfaces)
    def weaken(self, game: Game) -> None:
        game.weaken_encountered(self)


class Yog(Icebreaker):
    """Against a code gate, it breaks 1 subroutine for 0 credits. It has no boost."""

    name = "Yog.0"
    breaks, break_cost = "code_gate", 0


class IceCarver(Resource):
    """Ice has 1 less strength for as long as the Runner is encountering it."""

    name = "Ice Carver"

    def strength_change(self, game: Game, card: Card) -> int:
        return -1 if game.encountering(card) else 0


class Wyldside(Resource):
    """As each Runner turn begins, the Runner must draw 2 cards and loses a click."""

    name = "Wyldside"

    @when(RUNNER_TURN_BEGINS)
    def party(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.draw(game.runner, 2)
        game.lose_click(game.runner)
