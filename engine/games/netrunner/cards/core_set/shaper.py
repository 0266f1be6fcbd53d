"""Shaper cards of the 2012 Core Set."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    FROM_GRIP,
    HARDWARE,
    ICEBREAKERS,
    INSTALL,
    INSTALLED_ICE,
    NET,
    PROGRAM,
    RIG,
    RUNNER_TURN_BEGINS,
    THIS_RUN,
    THIS_TURN,
    WOULD_DAMAGE,
    WOULD_TRASH,
    Boosting,
    Card,
    Effect,
    Event,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Play,
    Program,
    Resource,
    RunnerIdentity,
    ability,
    using_icebreaker,
    when,
    when_this,
)


class KateMacMcCaffrey(RunnerIdentity):
    """Each turn's first program or hardware is 1 cheaper."""

    name = 'Kate "Mac" McCaffrey: Digital Tinker'

    def install_cost_change(self, game: Game, card: Card) -> int:
        return -1 if game.first_install_among(card, PROGRAM, HARDWARE) else 0


class Diesel(Event):
    """Three cards for the Runner."""

    name = "Diesel"

    def resolve(self, game: Game) -> Play[None]:
        return game.draw(game.runner, 3)


class Modded(Event):
    """Puts a program or hardware from hand into play for 3 less."""

    name = "Modded"

    def resolve(self, game: Game) -> Play[None]:
        yield from game.runner_installs(FROM_GRIP.of_any(PROGRAM, HARDWARE), discount=3)


class TheMakersEye(Event):
    """A run on R&D that sees two cards deeper."""

    name = "The Maker’s Eye"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, (game.corp.rd,), if_successful=lambda game: game.access_more(2))


class Tinkering(Event):
    """For this turn, one ice counts as all of barrier, code gate and sentry."""

    name = "Tinkering"

    class Tinkered(Effect):
        def __init__(self, card: Card, ice: Card) -> None:
            super().__init__(card)
            self.ice = ice

        def added_subtypes(self, game: Game, card: Card) -> set[str]:
            return {"barrier", "code_gate", "sentry"} if card is self.ice else set()

    def resolve(self, game: Game) -> Play[None]:
        if ice := (yield from game.choose(game.runner, "choose", INSTALLED_ICE)):
            game.say(game.runner, "chooses {}", ice)
            game.start(self.Tinkered(self, ice), until=THIS_TURN)


class AkamatsuMemChip(Hardware):
    """One more unit of memory."""

    name = "Akamatsu Mem Chip"
    extra_memory = 1


class RabbitHole(Hardware):
    """One link. Installing it lets the Runner fetch the next copy and pay to install that too."""

    name = "Rabbit Hole"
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
    goes_on = ICEBREAKERS

    def strength_change(self, game: Game, card: Card) -> int:
        return 1 if card is self.host else 0


class TheToolbox(Hardware):
    """A console with 2 memory, 2 link, and 2 credits a turn toward icebreakers' abilities."""

    name = "The Toolbox"
    extra_memory, link, recurring = 2, 2, 2

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return using_icebreaker(purpose, card)


class BatteringRam(Icebreaker):
    """Barriers at 2 credits for two subroutines; 1 credit buys 1 strength, which lasts the run."""

    name = "Battering Ram"
    breaks, break_cost, breaks_up_to = "barrier", 2, 2
    boost = Boosting(credits=1, strength=1, until=THIS_RUN)


class GordianBlade(Icebreaker):
    """Code gates at 1 credit a subroutine; 1 credit buys 1 strength, which lasts the run."""

    name = "Gordian Blade"
    breaks, boost = "code_gate", Boosting(credits=1, strength=1, until=THIS_RUN)


class MagnumOpus(Program):
    """Turns a click into 2 credits."""

    name = "Magnum Opus"

    @ability(ACTION, "gain 2 credits", clicks=1)
    def earn(self, game: Game) -> None:
        game.gain(game.runner, 2)


class NetShield(Program):
    """A credit takes one point off each turn's first net damage."""

    name = "Net Shield"

    def can_shield(self, game: Game) -> bool:
        imminent = game.imminent
        return imminent.damage == NET and imminent.first and self not in imminent.lessened_by

    @ability(WOULD_DAMAGE, "prevent 1 net damage", credits=1, if_=can_shield)
    def shield(self, game: Game) -> None:
        game.prevent(self)
        # Revision 1 did not offer a second copy.
        game.imminent.since = 2


class Pipeline(Icebreaker):
    """Sentries at 1 credit a subroutine; 2 credits buy 1 strength, which lasts the run."""

    name = "Pipeline"
    breaks, boost = "sentry", Boosting(credits=2, strength=1, until=THIS_RUN)


class AesopsPawnshop(Resource):
    """As each Runner turn starts, another rig card can be sold for 3 credits."""

    name = "Aesop’s Pawnshop"

    @when(RUNNER_TURN_BEGINS)
    def pawn(self, game: Game, happening: Happening) -> Play[None]:
        if card := (
            yield from game.choose(
                game.runner, "trash", RIG.other_than(self), "Trash a card for 3 credits?", optional=True
            )
        ):
            game.scrap(card)
            game.gain(game.runner, 3)


class SacrificialConstruct(Resource):
    """Can be given up in place of a program or hardware that is about to be trashed."""

    name = "Sacrificial Construct"

    def wards(self, game: Game) -> list[Card]:
        return [card for card in game.imminent.cards if card.installed and card.type in (PROGRAM, HARDWARE)]

    @ability(WOULD_TRASH, "save a card", trash=True, if_=wards)
    def take_the_blow(self, game: Game) -> Play[None]:
        wards = self.wards(game)
        saved = wards[0] if len(wards) == 1 else (yield from game.runner.choose("save", wards, "Save which card?"))
        if saved:
            game.imminent.cards.remove(saved)
            game.prevent(self)
