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
    """Advancing a card that has no advancement counter yet pays the Corp 2 credits."""

    name = "Weyland Consortium: Built to Last"

    @when(ADVANCE, if_=lambda self, game, advance: advance.subject.count(ADVANCEMENT) == 1)
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 2)


class AboveTheLaw(Agenda):
    """On scoring it, the Corp can trash 1 of the Runner's resources. A deck has at most 1 copy."""

    name = "Above the Law"

    @when_this(SCORE)
    def evict(self, game: Game, happening: Happening) -> Play[None]:
        if card := (yield from game.choose(game.corp, "trash", INSTALLED_RESOURCES, optional=True)):
            yield from game.trash(card)


class Clearinghouse(Asset):
    """It can be advanced. As a Corp turn begins, the Corp can trash it for 1 meat damage per advancement on it."""

    name = "Clearinghouse"
    advanceable = True

    @when(CORP_TURN_BEGINS)
    def settle(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "trash it for meat damage")):
            game.scrap(self)
            yield from game.damage(MEAT, self.count(ADVANCEMENT))


class MalapertDataVault(Upgrade):
    """With each agenda scored from its server, the Corp can search R&D for 1 card that is not an agenda, show it, take
    it into HQ and shuffle.
    """

    name = "Malapert Data Vault"

    @when(SCORE, if_=on_this_server)
    def open_up(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "search R&D")):
            yield from game.fetch(game.corp, "a card that is not an agenda", lambda card: card.type != AGENDA)


class GovernmentSubsidy(Operation):
    """The Corp gains 15 credits."""

    name = "Government Subsidy"

    def resolve(self, game: Game) -> None:
        game.gain(game.corp, 15)


class Retribution(Operation):
    """It can be played only against a tagged Runner. The Corp trashes 1 program or hardware of the rig."""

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
    """Subroutine: the Corp either trashes 1 installed program or ends the run."""

    name = "Ballista"
    subroutines = (shoot,)


class Pharos(Ice):
    """It can be advanced, and with at least 3 advancement counters it has 5 more strength. Subroutines: 1 tag; the run
    ends; the run ends.
    """

    name = "Pharos"
    advanceable = True
    subroutines = (TAG, END_THE_RUN, END_THE_RUN)

    def own_strength(self, game: Game) -> int:
        return 5 if self.count(ADVANCEMENT) >= 3 else 0
