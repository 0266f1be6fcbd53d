"""Anarch hardware and programs."""

from engine.games.netrunner.rules.abilities import ACTION, MID_ACCESS, PAID, Cost, ability
from engine.games.netrunner.rules.card import ANARCH, Card, Hardware, Program
from engine.games.netrunner.rules.credits import INSTALLING, VIRUS
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.patterns import FeedsOnCentrals, Icebreaker, Trojan, using_icebreaker
from engine.games.netrunner.rules.printed import PROGRAM
from engine.games.netrunner.rules.questions import Play
from engine.games.netrunner.rules.runs.encounter import Boosting, Breaking, Encounter
from engine.games.netrunner.rules.timing.events import (
    BREACH,
    CHECKPOINT,
    INSTALL,
    RUNNER_TURN_BEGINS,
    SUCCESSFUL_RUN,
    Happening,
    of,
    on,
    when,
    when_this,
)
from engine.games.netrunner.rules.zones import RD


class Carnivore(Hardware):
    """A console with 1 memory. Once a turn, two cards from hand trash whatever is being accessed."""

    name = "Carnivore"
    faction, influence, cost = ANARCH, 3, 4
    subtypes = {"console"}
    unique = True
    extra_memory = 1

    def hungry(self, game: Game) -> bool:
        return game.can_trash_accessed() and len(game.runner.hand) >= 2

    @ability(MID_ACCESS, "trash the accessed card", once_per_turn=True, if_=hungry)
    def devour(self, game: Game) -> Play[None]:
        yield from game.trash_from_hand(game.runner, 2)
        yield from game.trash_accessed()


class Cyberfeeder(Hardware):
    """One credit a turn toward icebreakers' abilities or installing viruses."""

    name = "Cyberfeeder"
    faction, influence, cost = ANARCH, 1, 2
    subtypes = {"chip"}
    recurring = 1

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        installing_virus = purpose == INSTALLING and card is not None and "virus" in card.subtypes
        return installing_virus or using_icebreaker(purpose, card)


class Grimoire(Hardware):
    """A console with 2 memory. Virus programs arrive with an extra counter."""

    name = "Grimoire"
    faction, influence, cost = ANARCH, 2, 3
    subtypes = {"console"}
    unique = True
    extra_memory = 2

    @when(INSTALL, if_=of(PROGRAM, "virus"), any_order=True)
    def infect(self, game: Game, happening: Happening) -> None:
        game.place(happening.subject, VIRUS)


class Botulus(Trojan):
    """Goes on ice, with a counter at once and another each Runner turn. Each counter breaks one of that ice's
    subroutines.
    """

    name = "Botulus"
    faction, influence, cost, memory = ANARCH, 3, 2, 1
    subtypes = {"virus", "trojan"}

    @when_this(INSTALL, any_order=True)
    @when(RUNNER_TURN_BEGINS, any_order=True)
    def grow(self, game: Game, happening: Happening) -> None:
        game.place(self, VIRUS)

    def breaking(self, game: Game, encounter: Encounter) -> Breaking | None:
        return Breaking(Cost(counter=VIRUS)) if encounter.ice is self.host else None


class Buzzsaw(Icebreaker):
    """Code gates at 1 credit for two subroutines; 3 credits buy 1 strength."""

    name = "Buzzsaw"
    faction, influence, cost, strength, memory = ANARCH, 1, 4, 3, 1
    subtypes = {"icebreaker", "decoder"}
    breaks, breaks_up_to, boost = "code_gate", 2, Boosting(credits=3, strength=1)


class Cleaver(Icebreaker):
    """Barriers at 1 credit for two subroutines; 2 credits buy 1 strength."""

    name = "Cleaver"
    faction, influence, cost, strength, memory = ANARCH, 2, 3, 3, 1
    subtypes = {"icebreaker", "fracter"}
    breaks, breaks_up_to, boost = "barrier", 2, Boosting(credits=2, strength=1)


class Corroder(Icebreaker):
    """Barriers at 1 credit a subroutine; 1 credit buys 1 strength."""

    name = "Corroder"
    faction, influence, cost, strength, memory = ANARCH, 2, 2, 2, 1
    subtypes = {"icebreaker", "fracter"}
    breaks, boost = "barrier", Boosting(credits=1, strength=1)


class Datasucker(FeedsOnCentrals):
    """Collects a counter for each success on a central. Each counter weakens the ice being met by 1."""

    name = "Datasucker"
    faction, influence, cost, memory = ANARCH, 1, 1, 1
    subtypes = {"virus"}


class Djinn(Program):
    """Carries 3 memory of programs other than icebreakers, outside the limit. A click and a credit fetch a virus."""

    name = "Djinn"
    faction, influence, cost, memory = ANARCH, 2, 2, 1
    subtypes = {"daemon"}
    hosted_memory = 3

    def can_host(self, program: Card) -> bool:
        return "icebreaker" not in program.subtypes

    @ability(ACTION, "search for a virus", clicks=1, credits=1)
    def summon(self, game: Game) -> Play[None]:
        return game.fetch(
            game.runner, "a virus program", lambda card: card.type == PROGRAM and "virus" in card.subtypes
        )


class Fermenter(Program):
    """Starts with a counter and adds one each Runner turn. A click cashes it in at 2 credits a counter."""

    name = "Fermenter"
    faction, influence, cost, memory = ANARCH, 2, 1, 1
    subtypes = {"virus"}

    @when_this(INSTALL, any_order=True)
    @when(RUNNER_TURN_BEGINS, any_order=True)
    def grow(self, game: Game, happening: Happening) -> None:
        game.place(self, VIRUS)

    @ability(ACTION, "cash it in", clicks=1, trash=True)
    def cash_in(self, game: Game) -> None:
        game.gain(game.runner, 2 * self.count(VIRUS))


class Leech(FeedsOnCentrals):
    """Collects a counter for each success on a central. Each counter weakens the ice being met by 1."""

    name = "Leech"
    faction, influence, cost, memory = ANARCH, 1, 1, 1
    subtypes = {"virus"}


class Medium(Program):
    """Collects a counter for each success on R&D. Each counter after the first can show one more card there."""

    name = "Medium"
    faction, influence, cost, memory = ANARCH, 3, 3, 1
    subtypes = {"virus"}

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
    faction, influence, cost, strength, memory = ANARCH, 1, 3, 3, 1
    subtypes = {"icebreaker", "killer"}
    breaks = "sentry"


class Parasite(Program):
    """Goes on rezzed ice and saps 1 more of its strength each Runner turn; ice with none left is trashed."""

    name = "Parasite"
    faction, influence, cost, memory = ANARCH, 2, 2, 1
    subtypes = {"virus", "trojan"}

    def hosts(self, game: Game) -> list[Card]:
        return [ice for ice in game.corp.ice() if ice.active]

    @when(RUNNER_TURN_BEGINS)
    def grow(self, game: Game, happening: Happening) -> None:
        game.place(self, VIRUS)

    def strength_change(self, game: Game, card: Card) -> int:
        return -self.count(VIRUS) if card is self.host else 0

    def has_eaten_through(self, game: Game, happening: Happening) -> bool:
        barred = game.run is not None and not game.run.may_trash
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
    faction, influence, cost, strength, memory = ANARCH, 2, 1, 1, 1
    subtypes = {"icebreaker", "ai"}
    break_cost, boost = 3, Boosting(credits=1, strength=1)

    def breaking(self, game: Game, encounter: Encounter) -> Breaking | None:
        return super().breaking(game, encounter) if game.strength(encounter.ice) <= 0 else None

    @ability(PAID, "weaken the ice", credits=1, if_=Icebreaker.interfaces)
    def weaken(self, game: Game) -> None:
        game.weaken_encountered(self)


class Yog(Icebreaker):
    """Code gates for free, with no way to boost."""

    name = "Yog.0"
    faction, influence, cost, strength, memory = ANARCH, 1, 5, 3, 1
    subtypes = {"icebreaker", "decoder"}
    breaks, break_cost = "code_gate", 0
