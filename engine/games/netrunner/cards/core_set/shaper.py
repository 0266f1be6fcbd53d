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
    """Each turn's first program or hardware costs 1 less to install."""

    name = 'Kate "Mac" McCaffrey: Digital Tinker'

    def install_cost_change(self, game: Game, card: Card) -> int:
        return -1 if game.first_install_among(card, PROGRAM, HARDWARE) else 0


class Diesel(Event):
    """The Runner draws 3 cards."""

    name = "Diesel"

    def resolve(self, game: Game) -> Play[None]:
        return game.draw(game.runner, 3)


class Modded(Event):
    """The Runner installs a program or hardware of the grip for 3 credits less."""

    name = "Modded"

    def resolve(self, game: Game) -> Play[None]:
        yield from game.runner_installs(FROM_GRIP.of_any(PROGRAM, HARDWARE), discount=3)


class TheMakersEye(Event):
    """A run on R&D. On success, its breach of R&D accesses 2 more cards."""

    name = "The Maker’s Eye"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, (game.corp.rd,), if_successful=lambda game: game.access_more(2))


class Tinkering(Event):
    """Until the turn ends, 1 ice of the Runner's choice is also a barrier, a code gate and a sentry."""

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
    """Adds 1 memory."""

    name = "Akamatsu Mem Chip"
    extra_memory = 1


class RabbitHole(Hardware):
    """Adds 1 link. As it is installed, the Runner can search the stack for a further copy, shuffle, and install that at
    its usual cost.
    """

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
    """It must be installed on an icebreaker, which has 1 more strength."""

    name = "The Personal Touch"
    goes_on = ICEBREAKERS

    def strength_change(self, game: Game, card: Card) -> int:
        return 1 if card is self.host else 0


class TheToolbox(Hardware):
    """Adds 2 memory and 2 link. Holds 2 credits, refilled as each Runner turn begins, which pay only for an
    icebreaker's abilities. A player has at most 1 console.
    """

    name = "The Toolbox"
    extra_memory, link, recurring = 2, 2, 2

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return using_icebreaker(purpose, card)


class BatteringRam(Icebreaker):
    """Against a barrier, it breaks as many as 2 subroutines for 2 credits. 1 credit adds 1 strength for the run."""

    name = "Battering Ram"
    breaks, break_cost, breaks_up_to = "barrier", 2, 2
    boost = Boosting(credits=1, strength=1, until=THIS_RUN)


class GordianBlade(Icebreaker):
    """Against a code gate, it breaks 1 subroutine for 1 credit. 1 credit adds 1 strength until the run ends."""

    name = "Gordian Blade"
    breaks, boost = "code_gate", Boosting(credits=1, strength=1, until=THIS_RUN)


class MagnumOpus(Program):
    """For a click, the Runner gains 2 credits."""

    name = "Magnum Opus"

    @ability(ACTION, "gain 2 credits", clicks=1)
    def earn(self, game: Game) -> None:
        game.gain(game.runner, 2)


class NetShield(Program):
    """When a turn's first net damage is coming, the Runner can prevent 1 point of it for 1 credit."""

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
    """Against a sentry, it breaks 1 subroutine for 1 credit. 2 credits add 1 strength until the run ends."""

    name = "Pipeline"
    breaks, boost = "sentry", Boosting(credits=2, strength=1, until=THIS_RUN)


class AesopsPawnshop(Resource):
    """As each Runner turn begins, the Runner can trash 1 other card of their rig to gain 3 credits."""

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
    """Trashing it saves 1 program or hardware in play that a player is about to trash."""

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
