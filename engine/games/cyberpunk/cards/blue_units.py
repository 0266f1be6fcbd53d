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
    """After a turn of yours in which it stole, one Eddie readies."""

    name = "Delamain Cab"
    color, ram, cost, power = BLUE, 2, 4, 4
    tags = {"Vehicle"}

    @when(TURN_ENDS, yours)
    def collect_fare(self, game: Game, event: Event) -> None:
        if game.happened(STEALS, self):
            game.ready_eddies(self.controller, 1)


class DelamainRideshareAI(Unit):
    """Earns two cards on arrival."""

    name = "Delamain: Rideshare AI"
    color, ram, cost, power = BLUE, 3, 3, 0
    tags = {"AI"}

    @when(PLAY)
    def pick_up(self, game: Game, event: Event) -> Play[None]:
        yield from game.draw(self.controller, 2)


class EvelynParkerSchemingSiren(Unit):
    """Each attack earns a card, and costs one while you lead in Street Cred."""

    name = "Evelyn Parker: Scheming Siren"
    color, ram, cost, power = BLUE, 3, 2, 0
    tags = {"Doll"}

    @when(ATTACK)
    def scheme(self, game: Game, event: Event) -> Play[None]:
        yield from game.draw(self.controller)
        if self.controller.leads_in_cred():
            yield from game.discard(self.controller)


class HackedCorpo(Unit):
    """Mills three on arrival and keeps one Program of them."""

    name = "Hacked Corpo"
    color, ram, cost, power = BLUE, 1, 4, 3
    tags = {"AI", "Corpo"}

    @when(PLAY)
    def dump(self, game: Game, event: Event) -> Play[None]:
        if card := (yield from game.mill_and_pick(self.controller, 3, PROGRAM)):
            game.take(card)


class JackedInVoodooBoy(Unit):
    """Grounded each turn until you run some Program."""

    name = "Jacked-In Voodoo Boy"
    color, ram, cost, power = BLUE, 2, 2, 2
    tags = {"Netrunner", "Voodoo Boys"}

    def grants(self, game: State, card: Card) -> int:
        return CANT_ATTACK if card is self and not game.has_played(self.controller, is_program) else 0


class JudyAlvarezNothingToDoubt(Unit):
    """Spends with 1 €$ to show your top card, which you play at no cost or keep."""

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
    """Blocker that brings a free Program of cost 3 at most from hand or trash, which then goes under the deck."""

    name = "Lizzy Wizzy: Delicate Weapon"
    color, ram, cost, power = BLUE, 2, 5, 2
    tags = {"Rocker"}
    keywords = BLOCKER

    @when(PLAY)
    def encore(self, game: Game, event: Event) -> Play[None]:
        programs = YOUR_HAND.plus(YOUR_TRASH).of_type(PROGRAM).max_cost(3).find(self)
        yield from game.choose_and_play(self.controller, programs, optional=True, secret=True, then_bottom=True)


class MamanBrigitteSpiritOfDeath(Unit):
    """On arrival, two discarded Programs put a bare enemy under its deck."""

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
    """Never attacks. As your turn ends, guess your top card's type to keep it and ready an Eddie."""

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
    """Attacks on arrival, and goes back to hand as your turn ends."""

    name = "Modded Kusanagi"
    color, ram, cost, power = BLUE, 2, 6, 8
    tags = {"Tyger Claws", "Vehicle"}
    keywords = ADRENALINE

    @when(TURN_ENDS, yours)
    def ride_off(self, game: Game, event: Event) -> None:
        game.return_to_hand(self)


class ModdedMuramasa(Unit):
    """Readies as your turn ends while you trail in Street Cred."""

    name = "Modded Muramasa"
    color, ram, cost, power = BLUE, 2, 5, 4
    tags = {"Vehicle"}

    @when(TURN_ENDS, yours)
    def circle_back(self, game: Game, event: Event) -> None:
        if self.rival.leads_in_cred():
            game.ready(self)


class MoxInciters(Unit):
    """Blocker whose arrival forces an enemy to attack next turn."""

    name = "Mox Inciters"
    color, ram, cost, power = BLUE, 2, 3, 2
    tags = {"Ganger", "Mox"}
    keywords = BLOCKER

    @when(PLAY)
    def taunt(self, game: Game, event: Event) -> Play[None]:
        if unit := (yield from self.choose("goad", RIVAL_UNITS)):
            game.start(Goad(self, unit), until=RIVALS_NEXT_TURN)


class MT0D12Flathead(Unit):
    """Slips past blockers while you trail in Street Cred."""

    name = "MT0D12 Flathead"
    color, ram, cost, power = BLUE, 3, 5, 7
    tags = {"Drone", "Militech"}
    sell_tag = True

    def grants(self, game: State, card: Card) -> int:
        return UNBLOCKABLE if card is self and self.rival.leads_in_cred() else 0


class PlacideVoodooSentinel(Unit):
    """On arrival and on attack, a discarded Program puts an enemy under its deck."""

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
    """Plain muscle with no effect."""

    name = "Psycho Squad"
    color, ram, cost, power = BLUE, 1, 4, 6
    tags = {"NCPD"}


class RitaWheelerNoStupidQuestions(Unit):
    """Blocker; her first spending of a turn cycles a card."""

    name = "Rita Wheeler: No Stupid Questions"
    color, ram, cost, power = BLUE, 2, 4, 4
    tags = {"Ganger", "Mox"}
    keywords = BLOCKER

    @when(SPENT, first_each_turn=True)
    def screen(self, game: Game, event: Event) -> Play[None]:
        yield from game.draw(self.controller)
        yield from game.discard(self.controller)


class RogueAmendiaresQueenOfTheAfterlife(Unit):
    """Once a turn, an ally stealing a die below its power readies two Eddies. Quick: saps an enemy by her power."""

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
        """Sap an enemy."""
        if unit := (yield from self.choose("weaken", RIVAL_UNITS)):
            game.give(self, unit, power=-game.power(self))


class WestbrookNetrunner(Unit):
    """For a round after it arrives, enemy Legends can only take dice that show their power or more."""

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
