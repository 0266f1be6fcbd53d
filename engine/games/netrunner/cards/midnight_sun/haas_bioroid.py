"""Haas-Bioroid cards of Midnight Sun."""

from collections.abc import Sequence

from engine.games.netrunner.vocabulary import (
    ADVANCEMENT,
    ANY_INSTALLED,
    CORE_DAMAGE,
    CORP_TURN_BEGINS,
    END_THE_RUN,
    ICE,
    IN_SERVERS,
    INSTALLED_ICE,
    POWER,
    REZ,
    SCORE,
    THIS_TURN,
    USE,
    Agenda,
    Asset,
    Bioroid,
    Card,
    Game,
    Happening,
    Ice,
    Operation,
    Play,
    Subroutine,
    during_run_here,
    subroutine,
    when,
    when_this,
)


class ElivagarBifurcation(Agenda):
    """Scoring it gives the Corp the option to derez 1 card."""

    name = "Élivágar Bifurcation"

    @when_this(SCORE)
    def power_down(self, game: Game, happening: Happening) -> Play[None]:
        if card := (yield from game.choose(game.corp, "derez", IN_SERVERS.rezzed(), optional=True)):
            game.derez(card)


class Midnight3Arcology(Agenda):
    """Scoring it draws three cards, and the Corp does not discard down to its hand size that turn."""

    name = "Midnight-3 Arcology"

    @when_this(SCORE)
    def expand(self, game: Game, happening: Happening) -> Play[None]:
        game.skips_discard = True
        return game.draw(game.corp, 3)


class RefugeCampaign(Asset):
    """Pays 2 credits at the start of each Corp turn."""

    name = "Refuge Campaign"

    @when(CORP_TURN_BEGINS, any_order=True)
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 2)


class TriesteModelBioroids(Asset):
    """On rezzing it, the Corp picks 1 bioroid ice that is rezzed. While this is active, no Runner card can break that
    ice's subroutines; the ice's own ability still can.
    """

    name = "Trieste Model Bioroids"
    chosen: Card | None = None

    @when_this(REZ)
    def upgrade(self, game: Game, happening: Happening) -> Play[None]:
        self.chosen = None
        self.chosen = yield from game.choose(game.corp, "choose", INSTALLED_ICE.rezzed().with_subtype("bioroid"))

    def forbids_breaking(self, game: Game, breaker: Card, numbers: Sequence[int]) -> bool:
        return game.current_encounter.ice is self.chosen and breaker.controller is game.runner

    def marks(self, game: Game) -> list[str]:
        return [f"Chose {self.chosen.ref}"] if self.chosen and self.chosen.here else []


class Echo(Ice):
    """Gains 1 power counter at every rez of harmonic ice, its own included. Each counter gives it a subroutine that
    ends the run.
    """

    name = "Echo"

    @when(REZ, if_=lambda self, game, rez: "harmonic" in game.subtypes(rez.subject), any_order=True)
    def resonate(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER)

    def subroutines_after(self, game: Game, ice: Card) -> list[Subroutine]:
        return [END_THE_RUN] * self.count(POWER) if ice is self else []


class Hakarl(Bioroid):
    """Deals 1 core damage, then ends the run; the Runner can lose a click to break either. If it is rezzed in a run on
    its server, the Corp can derez a different card to deny the Runner every bioroid ice's own paid abilities for the
    turn.
    """

    name = "Hákarl 1.0"
    subroutines = (CORE_DAMAGE, END_THE_RUN)

    @when_this(REZ, if_=during_run_here)
    def lock(self, game: Game, happening: Happening) -> Play[None]:
        if card := (yield from game.choose(game.corp, "derez", IN_SERVERS.rezzed().other_than(self), optional=True)):
            game.derez(card)
            summary = "The Runner cannot use the paid abilities of bioroid ice"
            game.forbid(
                self, summary, USE, only=lambda it: it.type == ICE and "bioroid" in game.subtypes(it), until=THIS_TURN
            )


@subroutine("1 credit for the Corp per rezzed harmonic ice")
def swell(ice: Card, game: Game) -> None:
    game.gain(game.corp, len(INSTALLED_ICE.rezzed().with_subtype("harmonic").find(game)))


class Wave(Ice):
    """Its subroutine pays the Corp 1 credit per rezzed harmonic ice. If it is rezzed in a run on its server, the Corp
    can search an ice out of R&D, show it and take it into HQ.
    """

    name = "Wave"
    subroutines = (swell,)

    @when_this(REZ, if_=during_run_here)
    def call(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "search R&D for ice")):
            yield from game.fetch(game.corp, "a piece of ice", lambda card: card.type == ICE)


class BigDeal(Operation):
    """Puts 4 advancements on any 1 installed card, which the Corp can then score if it qualifies. This leaves the game,
    and the Corp's action phase is over.
    """

    name = "Big Deal"

    def resolve(self, game: Game) -> Play[None]:
        if card := (yield from game.choose(game.corp, "place", ANY_INSTALLED, "Place 4 advancements on a card")):
            game.place(card, ADVANCEMENT, 4)
            yield from game.may_score(card)
        game.remove_from_game(self)
