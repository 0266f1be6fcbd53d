"""Blue Units."""

from engine.games.cyberpunk.vocabulary import (
    ADRENALINE,
    ATTACK,
    BLOCKER,
    BLUE,
    CANT_ATTACK,
    GEAR,
    LEGEND,
    PLAY,
    PROGRAM,
    RIVAL_UNITS,
    RIVALS_NEXT_TURN,
    SPENT,
    STEALS,
    TURN_ENDS,
    UNBLOCKABLE,
    UNIT,
    YOUR_HAND,
    YOUR_NEXT_TURN,
    YOUR_TRASH,
    Card,
    Effect,
    Event,
    Game,
    Gig,
    Goad,
    Play,
    State,
    Unit,
    activated,
    is_program,
    when,
    yours,
)


class DelamainCab(Unit):
    """As your turn ends, ready 1 Eddie if it stole a Gig during that turn."""

    name = "Delamain Cab"
    color, ram, cost, power = BLUE, 2, 4, 4
    tags = {"Vehicle"}

    @when(TURN_ENDS, yours)
    def collect_fare(self, game: Game, event: Event) -> None:
        if game.happened(STEALS, self):
            game.ready_eddies(self.controller, 1)


class DelamainRideshareAI(Unit):
    """When played, draw 2."""

    name = "Delamain: Rideshare AI"
    color, ram, cost, power = BLUE, 3, 3, 0
    tags = {"AI"}

    @when(PLAY)
    def pick_up(self, game: Game, event: Event) -> Play[None]:
        yield from game.draw(self.controller, 2)


class EvelynParkerSchemingSiren(Unit):
    """When she attacks, draw 1; then discard 1 if your Street Cred is higher than the rival's."""

    name = "Evelyn Parker: Scheming Siren"
    color, ram, cost, power = BLUE, 3, 2, 0
    tags = {"Doll"}

    @when(ATTACK)
    def scheme(self, game: Game, event: Event) -> Play[None]:
        yield from game.draw(self.controller)
        if self.controller.leads_in_cred():
            yield from game.discard(self.controller)


class HackedCorpo(Unit):
    """When played, trash your top 3 cards, then take 1 Program among those into hand."""

    name = "Hacked Corpo"
    color, ram, cost, power = BLUE, 1, 4, 3
    tags = {"AI", "Corpo"}

    @when(PLAY)
    def dump(self, game: Game, event: Event) -> Play[None]:
        if card := (yield from game.mill_and_pick(self.controller, 3, PROGRAM)):
            game.take(card)


class JackedInVoodooBoy(Unit):
    """It may attack only in a turn in which you have played a Program."""

    name = "Jacked-In Voodoo Boy"
    color, ram, cost, power = BLUE, 2, 2, 2
    tags = {"Netrunner", "Voodoo Boys"}

    def grants(self, game: State, card: Card) -> int:
        return CANT_ATTACK if card is self and not game.has_played(self.controller, is_program) else 0


class JudyAlvarezNothingToDoubt(Unit):
    """Pay 1 €$ and spend her: reveal your top card, and either play it without paying or take it into hand."""

    name = "Judy Álvarez: Nothing to Doubt"
    color, ram, cost, power = BLUE, 5, 6, 6
    tags = {"Ganger", "Mox", "Techie"}

    @activated(1)
    def improvise(self, game: Game) -> Play[None]:
        """Play or keep your top card."""
        top = yield from game.reveal_top(self.controller)
        if top and not (yield from game.choose_and_play(self.controller, top, optional=True)):
            game.take(top[0])


class LizzyWizzyDelicateWeapon(Unit):
    """Blocker. When played, you may play for free a Program costing 3 or less, out of hand or trash; it then goes under
    your deck."""

    name = "Lizzy Wizzy: Delicate Weapon"
    color, ram, cost, power = BLUE, 2, 5, 2
    tags = {"Rocker"}
    keywords = BLOCKER

    @when(PLAY)
    def encore(self, game: Game, event: Event) -> Play[None]:
        programs = YOUR_HAND.plus(YOUR_TRASH).of_type(PROGRAM).max_cost(3).find(self)
        yield from game.choose_and_play(self.controller, programs, optional=True, secret=True, then_bottom=True)


class MamanBrigitteSpiritOfDeath(Unit):
    """When played, you may discard 2 Programs to put a rival Unit that has no Gear under its owner's deck."""

    name = "Maman Brigitte: Spirit of Death"
    color, ram, cost, power = BLUE, 4, 5, 3
    tags = {"Mystic", "Netrunner", "Voodoo Boys"}

    @when(PLAY)
    def banish(self, game: Game, event: Event) -> Play[None]:
        player = self.controller
        has_two = sum(map(is_program, player.hand)) >= 2
        if (yield from game.discard(player, wanted=lambda card: has_two and is_program(card), optional=True)):
            yield from game.discard(player, wanted=is_program)
            if unit := (yield from self.choose("bottom-deck", RIVAL_UNITS.unequipped)):
                yield from game.bottom_deck(unit)


class MistyOlszewskiMenderOfBrokenSpirits(Unit):
    """She cannot attack. As your turn ends, guess Unit, Gear or Program, and reveal your top card. If right, take it
    into hand and ready 1 Eddie; if wrong, trash it."""

    name = "Misty Olszewski: Mender of Broken Spirits"
    color, ram, cost, power = BLUE, 2, 3, 0
    tags = {"Mystic"}
    keywords = CANT_ATTACK

    @when(TURN_ENDS, yours)
    def read_the_cards(self, game: Game, event: Event) -> Play[None]:
        guess = yield from self.controller.choose_mode(UNIT, GEAR, PROGRAM, LEGEND)
        for card in (yield from game.reveal_top(self.controller)):
            if card.is_a(guess):
                game.take(card)
                game.ready_eddies(self.controller, 1)
            else:
                game.trash(card)


class ModdedKusanagi(Unit):
    """Adrenaline: it may attack in the turn it is played. As your turn ends, it goes back to its owner's hand."""

    name = "Modded Kusanagi"
    color, ram, cost, power = BLUE, 2, 6, 8
    tags = {"Tyger Claws", "Vehicle"}
    keywords = ADRENALINE

    @when(TURN_ENDS, yours)
    def ride_off(self, game: Game, event: Event) -> None:
        game.return_to_hand(self)


class ModdedMuramasa(Unit):
    """As your turn ends, ready it if your Street Cred is lower than the rival's."""

    name = "Modded Muramasa"
    color, ram, cost, power = BLUE, 2, 5, 4
    tags = {"Vehicle"}

    @when(TURN_ENDS, yours)
    def circle_back(self, game: Game, event: Event) -> None:
        if self.rival.leads_in_cred():
            game.ready(self)


class MoxInciters(Unit):
    """Blocker. When played, choose a rival Unit: it has to attack next turn if able."""

    name = "Mox Inciters"
    color, ram, cost, power = BLUE, 2, 3, 2
    tags = {"Ganger", "Mox"}
    keywords = BLOCKER

    @when(PLAY)
    def taunt(self, game: Game, event: Event) -> Play[None]:
        if unit := (yield from self.choose("goad", RIVAL_UNITS)):
            game.start(Goad(self, unit), until=RIVALS_NEXT_TURN)


class MT0D12Flathead(Unit):
    """It cannot be blocked while your Street Cred is lower than the rival's."""

    name = "MT0D12 Flathead"
    color, ram, cost, power = BLUE, 3, 5, 7
    tags = {"Drone", "Militech"}
    sell_tag = True

    def grants(self, game: State, card: Card) -> int:
        return UNBLOCKABLE if card is self and self.rival.leads_in_cred() else 0


class PlacideVoodooSentinel(Unit):
    """When played, and when he attacks, you may discard 1 Program to put a rival Unit under its owner's deck."""

    name = "Placide: Voodoo Sentinel"
    color, ram, cost, power = BLUE, 2, 8, 10
    tags = {"Ganger", "Netrunner", "Voodoo Boys"}

    @when(PLAY)
    @when(ATTACK)
    def banish(self, game: Game, event: Event) -> Play[None]:
        paid = yield from game.discard(self.controller, wanted=is_program, optional=True)
        if paid and (unit := (yield from self.choose("bottom-deck", RIVAL_UNITS))):
            yield from game.bottom_deck(unit)


class PsychoSquad(Unit):
    """No effect."""

    name = "Psycho Squad"
    color, ram, cost, power = BLUE, 1, 4, 6
    tags = {"NCPD"}


class RitaWheelerNoStupidQuestions(Unit):
    """Blocker. The first time in each turn that she is spent, draw 1 and then discard 1."""

    name = "Rita Wheeler: No Stupid Questions"
    color, ram, cost, power = BLUE, 2, 4, 4
    tags = {"Ganger", "Mox"}
    keywords = BLOCKER

    @when(SPENT, first_each_turn=True)
    def screen(self, game: Game, event: Event) -> Play[None]:
        yield from game.draw(self.controller)
        yield from game.discard(self.controller)


class RogueAmendiaresQueenOfTheAfterlife(Unit):
    """Ready 2 Eddies the first time in each turn that a different Unit of yours steals a Gig showing less than that
    Unit's power. Quick, pay 2 €$ and spend her: for the turn, a rival Unit's power falls by hers."""

    name = "Rogue Amendiares: Queen of the Afterlife"
    color, ram, cost, power = BLUE, 2, 5, 4
    tags = {"Fixer", "Merc"}

    def is_easy_job(self, event: Event) -> bool:
        return event.player is self.controller and event.card is not self and event.amount < event.power

    @when(STEALS, is_easy_job, first_each_turn=True)
    def take_a_cut(self, game: Game, event: Event) -> None:
        game.ready_eddies(self.controller, 2)

    @activated(2, quick=True)
    def stare_down(self, game: Game) -> Play[None]:
        """Lower a rival Unit's power by hers."""
        if unit := (yield from self.choose("weaken", RIVAL_UNITS)):
            game.give(self, unit, power=-game.power(self))


class WestbrookNetrunner(Unit):
    """When played: until your next turn, a rival Legend can steal only those of your Gigs that show its power or
    more."""

    name = "Westbrook Netrunner"
    color, ram, cost, power = BLUE, 2, 4, 5
    tags = {"Netrunner"}

    class Lockout(Effect):
        summary = "Rival Legends take no die below their power"

        def forbids_steal(self, game: State, unit: Card, gig: Gig) -> bool:
            return unit.controller is self.rival and unit.type == LEGEND and gig.value < game.power(unit)

    @when(PLAY)
    def lock_out(self, game: Game, event: Event) -> None:
        game.start(self.Lockout(self), until=YOUR_NEXT_TURN)
