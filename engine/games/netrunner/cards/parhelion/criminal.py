"""Criminal cards of Parhelion."""

from engine.games.netrunner.vocabulary import (
    BREACH,
    CENTRALS,
    CORE,
    CREDITS,
    HQ,
    IN_SERVERS,
    INSTALL,
    INSTALLED_HARDWARE,
    MEAT,
    POWER,
    RD,
    RUN_ENDS,
    RUNNER_TURN_BEGINS,
    STEAL,
    SUCCESSFUL_RUN,
    Boosting,
    Breaking,
    Card,
    Cost,
    Event,
    FindsMark,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Implant,
    Loaded,
    Play,
    Resource,
    among,
    first_each_turn,
    on,
    on_mark,
    powered,
    when,
    when_this,
)


class Concerto(Event):
    """Shows the stack's top card, takes on as many credits as that card's printed cost, and moves the card to the grip.
    Then comes a run on any server, during which those credits can be spent.
    """

    name = "Concerto"

    def resolve(self, game: Game) -> Play[None]:
        for card in (yield from game.reveal_top(game.runner)):
            game.place(self, CREDITS, card.cost)
            game.add_to_hand(card)
        yield from game.run_on(self)

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return game.run is not None and game.run.source is self


class Reprise(Event):
    """Needs a steal this turn. Sends 1 card in play of the Runner's choice, ice or root, back to HQ, with an optional
    run on any server afterward.
    """

    name = "Reprise"

    def playable(self, game: Game) -> bool:
        return bool(game.happened(STEAL))

    def resolve(self, game: Game) -> Play[None]:
        if card := (yield from game.choose(game.runner, "choose", IN_SERVERS, "Add a Corp card to HQ")):
            game.add_to_hand(card)
            yield from game.checkpoint()
        yield from game.run_on(self, optional=True)


class PoisonVial(Loaded, Hardware):
    """Loaded with 3 power counters, and trashed when they are gone. Once a subroutine has been broken in an encounter,
    each counter breaks one or two more, whatever the ice's strength.
    """

    name = "Poison Vial"
    load, loaded_with = 3, POWER

    def breaking(self, game: Game, ice: Card) -> Breaking | None:
        return Breaking(Cost(counter=POWER), up_to=2) if game.current_encounter.broken_by else None


class WakeImplant(Implant):
    """The Runner takes 1 meat damage on installing it. Every success on HQ gives it a power counter. At any breach of
    R&D, as many as three can be removed for an extra access each.
    """

    name = "WAKE Implant v2A-JRJ"
    hurts = (MEAT, 1)

    @when(SUCCESSFUL_RUN, if_=on(HQ), any_order=True)
    def grow(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER)

    @when(BREACH, if_=on(RD), useful_if=powered, any_order=True)
    def dig(self, game: Game, happening: Happening) -> Play[None]:
        return game.trade_power_for_accesses(self, 3)


class ZenitChip(Implant):
    """The Runner takes 1 core damage on installing it. Each turn's first success on a central draws a card."""

    name = "Zenit Chip JZ-2MJ"
    hurts = (CORE, 1)

    @when(SUCCESSFUL_RUN, if_=first_each_turn(on(*CENTRALS)), any_order=True)
    def learn(self, game: Game, happening: Happening) -> Play[None]:
        return game.draw(game.runner)


class Tremolo(Icebreaker):
    """One or two subroutines of a barrier cost 3 credits, less 1 per cybernetic hardware in the rig; 2 credits buy 2
    strength.
    """

    name = "Tremolo"
    breaks, breaks_up_to, boost = "barrier", 2, Boosting(credits=2, strength=2)

    def cost_to_break(self, game: Game) -> int:
        return max(0, 3 - len(INSTALLED_HARDWARE.of("cybernetic").find(game)))


class TunnelVision(FindsMark, Icebreaker):
    """Identifies the mark as each Runner turn begins. Only on the mark's ice, of any kind, 2 credits break one or two
    subroutines; 2 credits buy 2 strength.
    """

    name = "Tunnel Vision"
    break_cost, breaks_up_to, boost = 2, 2, Boosting(credits=2, strength=2)

    def breaking(self, game: Game, ice: Card) -> Breaking | list[Breaking] | None:
        return super().breaking(game, ice) if ice.protects(game.mark) else None


class AsmundPudlat(Resource):
    """On installing it, the Runner searches out of the stack as many as 2 differently named viruses or weapons, which
    it holds faceup. At the start of each Runner turn 1 can go to the grip, and it is then trashed if it holds none.
    """

    name = "Asmund Pudlat"

    @when_this(INSTALL)
    def stock_up(self, game: Game, happening: Happening) -> Play[None]:
        found: list[Card] = []

        def wanted(card: Card) -> bool:
            return card.is_any("virus", "weapon") and all(card.name != other.name for other in found)

        while len(found) < 2 and (
            card := (yield from game.search(game.runner, "a virus or a weapon", wanted, shuffled=False))
        ):
            found.append(card)
        yield from game.shuffle(game.runner)
        for card in found:
            game.host_on(card, self)

    @when(RUNNER_TURN_BEGINS)
    def deal(self, game: Game, happening: Happening) -> Play[None]:
        if card := (yield from game.choose(game.runner, "take", among("a hosted card", self.hosted), optional=True)):
            game.add_to_hand(card)
        if not self.hosted:
            yield from game.trash(self)


class InfoBounty(FindsMark, Resource):
    """Identifies the mark as each Runner turn begins. The turn's first run on the mark pays 2 credits as it ends,
    provided that the mark was breached in it.
    """

    name = "Info Bounty"

    @when(RUN_ENDS, if_=first_each_turn(on_mark), any_order=True)
    def collect(self, game: Game, happening: Happening) -> None:
        if game.mark in happening.its_run.breached:
            game.gain(game.runner, 2)
