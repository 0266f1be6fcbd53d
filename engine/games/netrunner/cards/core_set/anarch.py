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
    """Each virus program that he installs sends R&D's top card to Archives, facedown."""

    name = "Noise: Hacker Extraordinaire"

    @when(INSTALL, if_=of(PROGRAM, "virus"), any_order=True)
    def corrupt(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.mill(game.corp)


class DejaVu(Event):
    """Brings back any one card from the heap, or two if both are viruses."""

    name = "Déjà Vu"

    def resolve(self, game: Game) -> Play[None]:
        if first := (yield from game.choose(game.runner, "take", IN_HEAP, optional=True)):
            game.add_to_hand(first)
        if not first or not first.is_a("virus"):
            return
        if second := (yield from game.choose(game.runner, "take", IN_HEAP.of("virus"), optional=True)):
            game.add_to_hand(second)


class DemolitionRun(Event):
    """A run on HQ or R&D in which anything accessed can be trashed for free."""

    name = "Demolition Run"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, (game.corp.hq, game.corp.rd))

    @ability(MID_ACCESS, "trash the accessed card", if_=may_trash_accessed)
    def demolish(self, game: Game) -> Play[None]:
        return game.trash_accessed()


class Stimhack(FundedRun):
    """A run with 9 extra credits in the pool, followed by a core damage that nothing stops."""

    name = "Stimhack"
    budget = 9
    in_credit_pool = True

    @when(RUN_ENDS)
    def crash(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.damage(CORE, 1, preventable=False)


class Cyberfeeder(Hardware):
    """One credit a turn toward icebreakers' abilities or installing viruses."""

    name = "Cyberfeeder"
    recurring = 1

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        installing_virus = purpose == INSTALLING and card is not None and "virus" in card.subtypes
        return installing_virus or using_icebreaker(purpose, card)


class Grimoire(Hardware):
    """A console with 2 memory. Virus programs arrive with an extra counter."""

    name = "Grimoire"
    extra_memory = 2

    @when(INSTALL, if_=of(PROGRAM, "virus"), any_order=True)
    def infect(self, game: Game, happening: Happening) -> None:
        game.place(happening.subject, VIRUS)


class Corroder(Icebreaker):
    """Barriers at 1 credit a subroutine; 1 credit buys 1 strength."""

    name = "Corroder"
    breaks, boost = "barrier", Boosting(credits=1, strength=1)


class Datasucker(FeedsOnCentrals):
    """Collects a counter for each success on a central. Each counter weakens the ice being met by 1."""

    name = "Datasucker"


class Djinn(Program):
    """Carries 3 memory of programs other than icebreakers, outside the limit. A click and a credit fetch a virus."""

    name = "Djinn"
    hosted_memory = 3

    def can_host(self, card: Card) -> bool:
        return "icebreaker" not in card.subtypes

    @ability(ACTION, "search for a virus", clicks=1, credits=1)
    def summon(self, game: Game) -> Play[None]:
        return game.fetch(game.runner, "a virus program", lambda card: card.is_a(PROGRAM, "virus"))


class Medium(Program):
    """Collects a counter for each success on R&D. Each counter after the first can show one more card there."""

    name = "Medium"

    @when(SUCCESSFUL_RUN, if_=on(RD), any_order=True)
    def feed(self, game: Game, happening: Happening) -> None:
        game.place(self, VIRUS)

    @when(BREACH, if_=on(RD), any_order=True)
    def dig(self, game: Game, happening: Happening) -> Play[None]:
        prompt = f"{self.name}: access how many more cards?"
        game.access_more((yield from game.choose_number(game.runner, "extra", prompt, self.count(VIRUS) - 1)))


class Mimic(Icebreaker):
    """Sentries at 1 credit a subroutine, with no way to boost."""

    name = "Mimic"
    breaks = "sentry"


class Parasite(Program):
    """Goes on rezzed ice and saps 1 more of its strength each Runner turn; ice with none left is trashed."""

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
    """Weakens ice that it matches at 1 credit a point, and breaks any ice with no strength left at 3 a subroutine; 1
    credit buys 1 strength.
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
    """Code gates for free, with no way to boost."""

    name = "Yog.0"
    breaks, break_cost = "code_gate", 0


class IceCarver(Resource):
    """Whatever ice is being met is 1 weaker."""

    name = "Ice Carver"

    def strength_change(self, game: Game, card: Card) -> int:
        return -1 if game.encountering(card) else 0


class Wyldside(Resource):
    """Each Runner turn starts with two cards and one click fewer."""

    name = "Wyldside"

    @when(RUNNER_TURN_BEGINS)
    def party(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.draw(game.runner, 2)
        game.lose_click(game.runner)
