"""Anarch cards of Vantage Point."""

from engine.games.netrunner.vocabulary import (
    AGENDA,
    BREAK,
    CENTRALS,
    ENCOUNTER,
    ICE,
    IN_SERVERS,
    INSTALL,
    MID_ACCESS,
    PAID,
    POWER,
    RESOURCE,
    RIG,
    THIS_ENCOUNTER,
    TURN_FACEUP,
    USING,
    Card,
    Event,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Payment,
    Play,
    Player,
    Program,
    Resource,
    Subroutine,
    ability,
    first_each_turn,
    in_turn,
    may_trash_accessed,
    net_damage,
    when,
    when_this,
)


class ChainReaction(Event):
    """Needs this turn's successful runs on all three centrals. The Runner trashes 2 Corp cards in play, and then the
    Corp trashes 1 rig card.
    """

    name = "Chain Reaction"

    def playable(self, game: Game) -> bool:
        return all(map(game.made_successful_run, CENTRALS))

    def resolve(self, game: Game) -> Play[None]:
        yield from game.trash(*(yield from game.choose_several(game.runner, "trash", IN_SERVERS, 2)))
        yield from game.trash_one(game.corp, RIG)


class TakeADive(Event):
    """A run on HQ or R&D. Success after any subroutine has resolved in it means 1 bad publicity. The event then
    leaves the game.
    """

    name = "Take a Dive"

    def resolve(self, game: Game) -> Play[None]:
        yield from game.run_on(self, (game.corp.hq, game.corp.rd), if_successful=self.cry_foul)
        game.remove_from_game(self)

    def cry_foul(self, game: Game) -> None:
        if game.current_run.subroutines_resolved:
            game.take_bad_publicity()


class TheTungstenTailor(Hardware):
    """All ice is 1 weaker. Each turn's first break on ice of strength 0 or lower pays 1 credit."""

    name = "The Tungsten Tailor"

    def strength_change(self, game: Game, card: Card) -> int:
        return -1 if card.type == ICE else 0

    @when(BREAK, if_=first_each_turn(lambda self, game, broken: broken.amount <= 0), any_order=True)
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.runner, 1)


class Corsair(Icebreaker):
    """Barriers at 1 credit a subroutine. 1 stealth credit takes 3 strength off a barrier until its encounter ends."""

    name = "Corsair"
    breaks = "barrier"

    @ability(
        PAID,
        "weaken the ice",
        credits=1,
        stealth=True,
        if_=lambda self, game: game.encounter and "barrier" in game.subtypes(game.encounter.ice),
    )
    def board(self, game: Game) -> None:
        game.weaken_encountered(self, 3)


def _can_pay_its_cost(program: Card, game: Game) -> bool:
    card = game.accessed
    return (
        card is not None and card.type != AGENDA and game.can_pay(game.runner, card.cost, USING, program, stealth=True)
    )


def _pay_its_cost(program: Card, game: Game) -> Play[None]:
    return game.pay(game.runner, game.accessed.cost if game.accessed else 0, USING, program, stealth=True)


class Lampades(Program):
    """Arrives with 3 power counters. One counter, and the accessed card's printed cost to rez or play paid in stealth
    credits, trash that card.
    """

    name = "Lampades"

    @when_this(INSTALL, any_order=True)
    def power_up(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER, 3)

    @ability(
        MID_ACCESS,
        "trash the accessed card",
        counter=POWER,
        also=Payment(_can_pay_its_cost, _pay_its_cost, "the accessed card's printed cost"),
        if_=may_trash_accessed,
    )
    def burn(self, game: Game) -> Play[None]:
        return game.trash_accessed()


class Hackerspace(Resource):
    """Unique companion and connection resources can be installed onto it, at 1 credit off. Hosting one of each kind,
    it adds 2 to hand size.
    """

    name = "Hackerspace"
    takes_installs, host_discount = True, 1

    def can_host(self, card: Card) -> bool:
        return card.type == RESOURCE and card.unique and card.is_any("companion", "connection")

    def hand_size_change(self, player: Player) -> int:
        kinds = {subtype for card in self.hosted for subtype in card.subtypes}
        return 2 if player is self.controller and kinds >= {"companion", "connection"} else 0


class NurseHanh(Resource):
    """The Runner draws two whenever at least two cards of Archives turn faceup together."""

    name = "Nurse Hạnh"

    @when(TURN_FACEUP, if_=lambda self, game, turned: turned.amount >= 2)
    def examine(self, game: Game, happening: Happening) -> Play[None]:
        return game.draw(game.runner, 2)


_POKE = in_turn(net_damage(1), Subroutine("the Runner draws", lambda ice, game: game.draw(game.runner)))


class StickAndPoke(Resource):
    """In each turn's first encounter, the ice has one more subroutine ahead of the rest: 1 net damage, then a draw
    for the Runner.
    """

    name = "Stick and Poke"

    @when(ENCOUNTER, if_=first_each_turn(), any_order=True)
    def ink(self, game: Game, happening: Happening) -> None:
        game.add_subroutines(self, happening.subject, _POKE, first=True, until=THIS_ENCOUNTER)
