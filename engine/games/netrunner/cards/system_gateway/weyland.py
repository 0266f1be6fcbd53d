"""Weyland cards of System Gateway."""

from engine.games.netrunner.vocabulary import (
    ADVANCE,
    ADVANCEMENT,
    AGENDA,
    CORP_TURN_BEGINS,
    END_THE_RUN,
    INSTALLED_HARDWARE,
    INSTALLED_PROGRAMS,
    INSTALLED_RESOURCES,
    MEAT,
    ROUTINE,
    SCORE,
    TAG,
    TRASH_PROGRAM,
    Agenda,
    Asset,
    Card,
    CorpIdentity,
    Game,
    Happening,
    Ice,
    Menu,
    Operation,
    Play,
    Subroutine,
    Upgrade,
    on_this_server,
    subroutine,
    when,
    when_this,
)


class BuiltToLast(CorpIdentity):
    """Advancing a card that has no advancements yet earns 2 credits."""

    name = "Weyland Consortium: Built to Last"

    @when(ADVANCE, if_=lambda self, game, advance: advance.subject.count(ADVANCEMENT) == 1)
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 2)


class AboveTheLaw(Agenda):
    """Scoring it lets the Corp destroy one of the Runner's resources."""

    name = "Above the Law"

    @when_this(SCORE)
    def evict(self, game: Game, happening: Happening) -> Play[None]:
        if card := (yield from game.choose(game.corp, "trash", INSTALLED_RESOURCES, optional=True)):
            yield from game.trash(card)


class Clearinghouse(Asset):
    """Advanceable. As a Corp turn starts, it can be cashed in for meat damage equal to its advancements."""

    name = "Clearinghouse"
    advanceable = True

    @when(CORP_TURN_BEGINS)
    def settle(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "trash it for meat damage")):
            game.scrap(self)
            yield from game.damage(MEAT, self.count(ADVANCEMENT))


class MalapertDataVault(Upgrade):
    """Scoring from its server lets the Corp fetch and show any card of R&D but an agenda."""

    name = "Malapert Data Vault"

    @when(SCORE, if_=on_this_server)
    def open_up(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "search R&D")):
            yield from game.fetch(game.corp, "a card that is not an agenda", lambda card: card.type != AGENDA)


class GovernmentSubsidy(Operation):
    """Pays the Corp 15 credits."""

    name = "Government Subsidy"

    def resolve(self, game: Game) -> None:
        game.gain(game.corp, 15)


class Retribution(Operation):
    """Destroys a program or hardware of a tagged Runner."""

    name = "Retribution"

    def playable(self, game: Game) -> bool:
        return game.runner.tags > 0

    def resolve(self, game: Game) -> Play[None]:
        if card := (yield from game.choose(game.corp, "trash", INSTALLED_PROGRAMS.plus(INSTALLED_HARDWARE))):
            yield from game.trash(card)


@subroutine("A program is trashed, or the run ends")
def shoot(ice: Card, game: Game) -> Play[None]:
    # Trashing with no program installed lets the Runner through, which the text allows (CR 9.12.3c).
    modes: Menu[Subroutine] = {("mode", "end the run"): END_THE_RUN, ("mode", "trash a program"): TRASH_PROGRAM}
    chosen = yield from game.corp.ask(ice.name, modes, **({} if INSTALLED_PROGRAMS.find(game) else ROUTINE))
    yield from chosen.resolve(ice, game) or ()


class Ballista(Ice):
    """The Corp picks between destroying a program and stopping the run."""

    name = "Ballista"
    subroutines = (shoot,)


class Pharos(Ice):
    """A tag, then two stops. Advanceable, and 5 stronger from its third advancement on."""

    name = "Pharos"
    advanceable = True
    subroutines = (TAG, END_THE_RUN, END_THE_RUN)

    def own_strength(self, game: Game) -> int:
        return 5 if self.count(ADVANCEMENT) >= 3 else 0
