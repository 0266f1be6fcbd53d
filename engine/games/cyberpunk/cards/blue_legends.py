"""Blue Legends."""

from engine.games.cyberpunk.vocabulary import (
    ATTACK,
    BLUE,
    CALL,
    DEFEATED,
    GO_SOLO,
    PLAY,
    PROGRAM,
    RIVAL_UNITS,
    RIVALS_NEXT_TURN,
    STEALS_ANY,
    YOUR_TRASH,
    YOUR_UNITS,
    Card,
    Effect,
    Event,
    Game,
    Goad,
    Legend,
    Play,
    State,
    activated,
    friendly,
    when,
)


class AltCunninghamSoulkillerArchitect(Legend):
    """Spend her: the next Program that you play this turn costs 1 €$ less per Gig of yours showing 1, but at least 1
    €$. Or pay 1 €$ and spend her: play a Program in your trash at its cost; it then goes under your deck."""

    name = "Alt Cunningham: Soulkiller Architect"
    color, ram = BLUE, 2
    tags = {"Merc", "Netrunner"}

    class Shortcut(Effect):
        def __init__(self, source: Card, off: int) -> None:
            super().__init__(source)
            self.off = off
            self.summary = f"The next Program takes {off} €$ less"

        def discount(self, game: State, card: Card) -> int:
            return self.off if card.controller is self.controller and card.type == PROGRAM else 0

        def ends_on(self, event: Event) -> bool:
            return event.moment == PLAY and event.player is self.controller and event.card.type == PROGRAM

    @activated()
    def optimize(self, game: Game) -> None:
        """Take 1 €$ off your next Program per Gig showing 1."""
        game.start(self.Shortcut(self, self.controller.min_gigs()))

    @activated(1)
    def restore(self, game: Game) -> Play[None]:
        """Replay a Program from your trash."""
        programs = YOUR_TRASH.of_type(PROGRAM).find(self)
        yield from game.choose_and_play(self.controller, programs, free=False, then_bottom=True)


class EvelynParkerBeautifulEnigma(Legend):
    """Ready 1 Eddie each time a Corpo or Ganger Unit of yours steals, however many Gigs it takes. Pay 1 €$ and spend
    her: a chosen rival Unit has to attack next turn if able."""

    name = "Evelyn Parker: Beautiful Enigma"
    color, ram = BLUE, 2
    tags = {"Doll"}

    @when(STEALS_ANY, friendly("Corpo", "Ganger"))
    def take_a_cut(self, game: Game, event: Event) -> None:
        game.ready_eddies(self.controller, 1)

    @activated(1)
    def lure(self, game: Game) -> Play[None]:
        """Make a rival Unit attack next turn."""
        if unit := (yield from self.choose("goad", RIVAL_UNITS)):
            game.start(Goad(self, unit), until=RIVALS_NEXT_TURN)


class JackieWellesPourOneOutForMe(Legend):
    """When you play your first blue Unit or blue Gear of a turn, you may lower a Gig of yours by up to 2. Draw 1 if
    that brings it to 1."""

    name = "Jackie Welles: Pour One Out For Me"
    color, ram = BLUE, 2
    tags = {"Merc"}

    def is_blue_crew(self, event: Event) -> bool:
        return event.player is self.controller and event.card.color == BLUE and event.card.type != PROGRAM

    @when(PLAY, is_blue_crew, first_each_turn=True)
    def toast(self, game: Game, event: Event) -> Play[None]:
        gig = yield from game.adjust(self.controller, down=2, among=self.controller.gigs)
        if gig and gig.value == 1:
            yield from game.draw(self.controller)


class JudyAlvarezBraindanceMaestro(Legend):
    """Each time you play a Braindance Program, a Unit of yours gets +1 power for the turn. Spend her: trash your top
    card, and you may take it into hand if it is a Program."""

    name = "Judy Álvarez: Braindance Maestro"
    color, ram = BLUE, 2
    tags = {"Ganger", "Mox", "Techie"}

    def is_braindance(self, event: Event) -> bool:
        return event.player is self.controller and event.card.is_a(PROGRAM, tag="Braindance")

    @when(PLAY, is_braindance)
    def tune(self, game: Game, event: Event) -> Play[None]:
        if unit := (yield from self.choose("boost", YOUR_UNITS)):
            game.give(self, unit, power=1)

    @activated()
    def scroll(self, game: Game) -> Play[None]:
        """Trash your top card, and keep it if it is a Program."""
        if card := (yield from game.mill_and_pick(self.controller, 1, PROGRAM, optional=True)):
            game.take(card)


class LucynaKushinadaFreshBeginnings(Legend):
    """When Called, draw 1, or 2 if at least 2 of your Gigs show 1."""

    name = "Lucyna Kushinada: Fresh Beginnings"
    color, ram = BLUE, 2
    tags = {"Maine's Crew", "Merc", "Netrunner"}

    @when(CALL)
    def dream(self, game: Game, event: Event) -> Play[None]:
        yield from game.draw(self.controller, 2 if self.controller.min_gigs() >= 2 else 1)


class SashaYakovlevaWontLetYouDown(Legend):
    """Go Solo. When she attacks, reveal your top card and take it into hand; its cost is added to her power for the
    turn. When she is defeated, the rival discards 1."""

    name = "Sasha Yakovleva: Won't Let You Down"
    color, ram, cost, power = BLUE, 2, 5, 0
    tags = {"Maine's Crew", "Merc", "Netrunner"}
    keywords = GO_SOLO

    @when(ATTACK)
    def breach(self, game: Game, event: Event) -> Play[None]:
        for card in (yield from game.reveal_top(self.controller)):
            game.take(card)
            game.give(self, self, power=card.cost or 0)

    @when(DEFEATED)
    def leak(self, game: Game, event: Event) -> Play[None]:
        yield from game.discard(self.rival)


class VCorporateExile(Legend):
    """Go Solo: pay the cost to play V as a ready Unit that may attack at once. On leaving the field, V is removed from
    the game."""

    name = "V: Corporate Exile"
    color, ram, cost, power = BLUE, 2, 5, 8
    tags = {"Corpo", "Merc"}
    keywords = GO_SOLO


class WakakoOkadaPeaceAndHarmony(Legend):
    """When Called, pick one: draw 1, or a rival Unit gets -2 power for the turn. Spend her: lower any Gig by up to
    2."""

    name = "Wakako Okada: Peace and Harmony"
    color, ram = BLUE, 2
    tags = {"Fixer", "Tyger Claws"}

    @when(CALL)
    def arrange(self, game: Game, event: Event) -> Play[None]:
        if (yield from self.controller.choose_mode("weaken", "draw")) == "weaken":
            if unit := (yield from self.choose("weaken", RIVAL_UNITS)):
                game.give(self, unit, power=-2)
        else:
            yield from game.draw(self.controller)

    @activated()
    def haggle(self, game: Game) -> Play[None]:
        """Lower a Gig by up to 2."""
        yield from game.adjust(self.controller, down=2)
