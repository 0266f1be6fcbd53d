"""Shaper hardware and programs."""

from engine.games.netrunner.rules.abilities import ACTION, WOULD_DAMAGE, ability
from engine.games.netrunner.rules.card import SHAPER, Card, Hardware, Program
from engine.games.netrunner.rules.credits import VIRUS
from engine.games.netrunner.rules.effects import THIS_RUN
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.harm import NET
from engine.games.netrunner.rules.patterns import Icebreaker, using_icebreaker
from engine.games.netrunner.rules.printed import PROGRAM
from engine.games.netrunner.rules.questions import Play
from engine.games.netrunner.rules.runs.encounter import Boosting
from engine.games.netrunner.rules.timing.events import INSTALL, RUN_ENDS, SCORE, STEAL, Happening, when, when_this
from engine.games.netrunner.rules.zones import RD


class AkamatsuMemChip(Hardware):
    """One more unit of memory."""

    name = "Akamatsu Mem Chip"
    faction, influence, cost = SHAPER, 1, 1
    subtypes = {"chip"}
    extra_memory = 1


class DZMZOptimizer(Hardware):
    """One more unit of memory, and 1 off each turn's first program."""

    name = "DZMZ Optimizer"
    faction, influence, cost = SHAPER, 2, 2
    extra_memory = 1

    def install_cost_change(self, game: Game, card: Card) -> int:
        return -1 if game.first_install_among(card, PROGRAM) else 0


class Pantograph(Hardware):
    """A console with 1 memory. Each agenda that either side takes pays a credit and offers an install from hand."""

    name = "Pantograph"
    faction, influence, cost = SHAPER, 3, 2
    subtypes = {"console"}
    unique = True
    extra_memory = 1

    @when(SCORE, STEAL)
    def trace_over(self, game: Game, happening: Happening) -> Play[None]:
        game.gain(game.runner, 1)
        if game.runner.hand:
            yield from game.install_one("Install a card from your grip?", game.runner.hand, optional=True)


class RabbitHole(Hardware):
    """One link. Installing it lets the Runner fetch the next copy and pay to install that too."""

    name = "Rabbit Hole"
    faction, influence, cost = SHAPER, 1, 2
    subtypes = {"link"}
    link = 1

    @when_this(INSTALL)
    def burrow(self, game: Game, happening: Happening) -> Play[None]:
        if not (yield from game.may(self, "search for another")):
            return
        copy = yield from game.search(
            game.runner, "a copy", lambda card: card.name == self.name and game.can_afford(card)
        )
        if copy:
            yield from game.install_in_rig(copy)


class ThePersonalTouch(Hardware):
    """Goes on an icebreaker, and makes it 1 stronger."""

    name = "The Personal Touch"
    faction, influence, cost = SHAPER, 2, 2
    subtypes = {"mod"}

    def hosts(self, game: Game) -> list[Card]:
        return game.runner.icebreakers()

    def strength_change(self, game: Game, card: Card) -> int:
        return 1 if card is self.host else 0


class TheToolbox(Hardware):
    """A console with 2 memory, 2 link, and 2 credits a turn toward icebreakers' abilities."""

    name = "The Toolbox"
    faction, influence, cost = SHAPER, 2, 9
    subtypes = {"console"}
    unique = True
    extra_memory, link, recurring = 2, 2, 2

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return using_icebreaker(purpose, card)


class BatteringRam(Icebreaker):
    """Barriers at 2 credits for two subroutines; 1 credit buys 1 strength, which lasts the run."""

    name = "Battering Ram"
    faction, influence, cost, strength, memory = SHAPER, 2, 5, 3, 2
    subtypes = {"icebreaker", "fracter"}
    breaks, break_cost, breaks_up_to = "barrier", 2, 2
    boost = Boosting(credits=1, strength=1, until=THIS_RUN)


class Conduit(Program):
    """Can add a counter after each successful run on R&D. A click runs R&D and sees one more card for each counter."""

    name = "Conduit"
    faction, influence, cost, memory = SHAPER, 4, 4, 1
    subtypes = {"virus"}

    @when(
        RUN_ENDS, if_=lambda self, game, ending: ending.at(RD) and ending.run and ending.run.successful, any_order=True
    )
    def deepen(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "add a virus counter")):
            game.place(self, VIRUS)

    @ability(ACTION, "run R&D", clicks=1)
    def dig(self, game: Game) -> Play[None]:
        return game.run_on(self, (game.corp.rd,), if_successful=self.look_deeper)

    def look_deeper(self, game: Game) -> None:
        game.access_more(self.count(VIRUS) if self.here else 0)


class Echelon(Icebreaker):
    """Sentries at 1 credit a subroutine; 3 credits buy 2 strength. Every icebreaker in the rig, itself too, adds 1
    strength.
    """

    name = "Echelon"
    faction, influence, cost, strength, memory = SHAPER, 1, 3, 0, 1
    subtypes = {"icebreaker", "killer"}
    breaks, boost = "sentry", Boosting(credits=3, strength=2)

    def own_strength(self, game: Game) -> int:
        return len(game.runner.icebreakers())


class GordianBlade(Icebreaker):
    """Code gates at 1 credit a subroutine; 1 credit buys 1 strength, which lasts the run."""

    name = "Gordian Blade"
    faction, influence, cost, strength, memory = SHAPER, 3, 4, 2, 1
    subtypes = {"icebreaker", "decoder"}
    breaks, boost = "code_gate", Boosting(credits=1, strength=1, until=THIS_RUN)


class MagnumOpus(Program):
    """Turns a click into 2 credits."""

    name = "Magnum Opus"
    faction, influence, cost, memory = SHAPER, 2, 5, 2

    @ability(ACTION, "gain 2 credits", clicks=1)
    def earn(self, game: Game) -> None:
        game.gain(game.runner, 2)


class NetShield(Program):
    """A credit takes one point off each turn's first net damage."""

    name = "Net Shield"
    faction, influence, cost, memory = SHAPER, 1, 2, 1

    def can_shield(self, game: Game) -> bool:
        threat = game.imminent
        return threat.damage == NET and threat.first and not any(card.name == self.name for card in threat.lessened_by)

    @ability(WOULD_DAMAGE, "prevent 1 net damage", credits=1, if_=can_shield)
    def shield(self, game: Game) -> None:
        game.prevent(self)


class Pipeline(Icebreaker):
    """Sentries at 1 credit a subroutine; 2 credits buy 1 strength, which lasts the run."""

    name = "Pipeline"
    faction, influence, cost, strength, memory = SHAPER, 1, 3, 1, 1
    subtypes = {"icebreaker", "killer"}
    breaks, boost = "sentry", Boosting(credits=2, strength=1, until=THIS_RUN)


class Unity(Icebreaker):
    """Code gates at 1 credit a subroutine; 1 credit buys as much strength as the rig has icebreakers."""

    name = "Unity"
    faction, influence, cost, strength, memory = SHAPER, 2, 3, 1, 1
    subtypes = {"icebreaker", "decoder"}
    breaks = "code_gate"

    def boosting(self, game: Game) -> Boosting:
        return Boosting(credits=1, strength=len(game.runner.icebreakers()))
