"""Shaper cards of Parhelion."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    ANY_NUMBER,
    BREAK,
    CORE,
    FULLY_BREAK,
    INSTALL,
    MEAT,
    POWER,
    PROGRAM,
    RIG,
    SCORE,
    STEAL,
    SUCCESSFUL_RUN,
    UNINSTALL,
    Boosting,
    Card,
    Event,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Implant,
    Loaded,
    Play,
    Player,
    Program,
    Resource,
    Trojan,
    ability,
    among,
    first_each_turn,
    it_fully_breaks,
    when,
    when_this,
)


class SparkOfInspiration(Event):
    """Turns up the stack's cards one by one as far as the first program, which the Runner can install at 10 credits
    off. The rest are shuffled back.
    """

    name = "Spark of Inspiration"

    def resolve(self, game: Game) -> Play[None]:
        cards: list[Card] = []
        while game.runner.deck.cards and not (cards and cards[-1].type == PROGRAM):
            cards += yield from game.set_aside_top(game.runner, 1)
        yield from game.runner_installs(among("a card set aside", cards).of(PROGRAM), optional=True, discount=10)
        yield from game.shuffle_in(game.runner, [card for card in cards if card.here])


class HippocampicMechanocytes(Hardware):
    """On being installed it gets 2 power counters, and the Runner takes 1 meat damage. Each counter adds 1 to the
    maximum hand size.
    """

    name = "Hippocampic Mechanocytes"

    @when_this(INSTALL)
    def implant(self, game: Game, happening: Happening) -> Play[object]:
        game.place(self, POWER, 2)
        return game.damage(MEAT, 1)

    def hand_size_change(self, player: Player) -> int:
        return self.count(POWER) if player is self.controller else 0


class BasilarSynthgland(Implant):
    """The Runner takes 2 core damage on installing it, and starts every later turn with 1 more click."""

    name = "Basilar Synthgland 2KVJ"
    hurts = (CORE, 2)

    def allotted_clicks_change(self, game: Game, player: Player) -> int:
        return int(player is game.runner)


class FluxCapacitor(Trojan):
    """Goes on ice. In every encounter with that ice, the first break gives the option to charge 1 card in the rig."""

    name = "Flux Capacitor"

    def first_break_here(self, game: Game, happening: Happening) -> bool:
        met = happening.its_encounter
        return met.ice is self.host and len(met.broken_by) == len(met.just_broken)

    @when(BREAK, if_=first_break_here)
    def recharge(self, game: Game, happening: Happening) -> Play[None]:
        return game.charge()


class Nanuq(Icebreaker):
    """On any ice, 2 credits break one or two subroutines; 1 credit buys 1 strength. It leaves the game at any score or
    steal, and also if it leaves the rig in any other way.
    """

    name = "Nanuq"
    break_cost, breaks_up_to, boost = 2, 2, Boosting(credits=1, strength=1)

    @when_this(UNINSTALL, any_order=True)
    @when(SCORE, STEAL)
    def melt(self, game: Game, happening: Happening) -> None:
        # Once it is shuffled into the stack, it is another object (CR 1.12.3).
        if self.piece.bag is None:
            game.remove_from_game(self)


class Orca(Icebreaker):
    """For 2 credits it breaks as many of a sentry's subroutines as the Runner likes; 2 credits buy 3 strength. Its
    first full break of each turn gives the option to charge 1 card in the rig.
    """

    name = "Orca"
    breaks, break_cost, breaks_up_to, boost = "sentry", 2, ANY_NUMBER, Boosting(credits=2, strength=3)

    @when(FULLY_BREAK, if_=first_each_turn(it_fully_breaks))
    def recharge(self, game: Game, happening: Happening) -> Play[None]:
        return game.charge()


class K2cpTurbine(Program):
    """Adds 2 strength to every icebreaker in the rig that is not an AI."""

    name = "K2CP Turbine"

    def strength_change(self, game: Game, card: Card) -> int:
        return 2 if card.installed and card.is_a("icebreaker") and not card.is_a("ai") else 0


class WorldTree(Program):
    """At each turn's first successful run, the Runner can trash another card in the rig. 1 card of its type is then
    searched out of the stack and installed at 3 credits off.
    """

    name = "World Tree"

    @when(SUCCESSFUL_RUN, if_=first_each_turn())
    def graft(self, game: Game, happening: Happening) -> Play[None]:
        if card := (yield from game.choose(game.runner, "trash", RIG.other_than(self), optional=True)):
            game.scrap(card)
            yield from game.checkpoint()
            yield from game.search_and_install(card.type, discount=3)


class DrNukaVrolyck(Loaded, Resource):
    """Loaded with 2 power counters, and trashed when they are gone. A click and a counter draw three cards."""

    name = "Dr. Nuka Vrolyck"
    load, loaded_with = 2, POWER

    @ability(ACTION, "draw 3 cards", clicks=1, counter=POWER)
    def study(self, game: Game) -> Play[None]:
        return game.draw(game.runner, 3)
