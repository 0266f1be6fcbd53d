"""Red Legends."""

from engine.games.cyberpunk.vocabulary import (
    ATTACK,
    CALL,
    EARLY_FIGHT,
    GO_SOLO,
    PLAY,
    PROGRAM,
    RED,
    RIVAL_UNITS,
    YOUR_TRASH,
    YOUR_UNITS,
    Card,
    Event,
    Game,
    Legend,
    Play,
    State,
    activated,
    friendly,
    when,
)


class AdamSmasherEnderOfLegends(Legend):
    """Go Solo. When played, he defeats 1 rival Unit of your choice."""

    name = "Adam Smasher: Ender of Legends"
    color, ram, cost, power = RED, 2, 9, 9
    tags = {"Arasaka", "Merc"}
    keywords = GO_SOLO

    @when(PLAY)
    def execute(self, game: Game, event: Event) -> Play[None]:
        if unit := (yield from self.choose("defeat", RIVAL_UNITS)):
            yield from game.defeat(unit)


class DexterDeShawnOffTheGrid(Legend):
    """When Called, pick one: draw 1, or a Unit of yours gets +2 power for the turn. Spend him: raise any Gig by up to
    2."""

    name = "Dexter DeShawn: Off the Grid"
    color, ram = RED, 2
    tags = {"Fixer"}

    @when(CALL)
    def arrange(self, game: Game, event: Event) -> Play[None]:
        if (yield from self.controller.choose_mode("boost", "draw")) == "boost":
            if unit := (yield from self.choose("boost", YOUR_UNITS)):
                game.give(self, unit, power=2)
        else:
            yield from game.draw(self.controller)

    @activated()
    def haggle(self, game: Game) -> Play[None]:
        """Raise a Gig by up to 2."""
        yield from game.adjust(self.controller, up=2)


class JohnnySilverhandRockingRenegade(Legend):
    """Pay 2 €$ (1 less per Gig of yours showing 8 or more) and spend him: a Unit of yours played this turn may attack
    spent rival Units. A Rocker also gets +2 power for the turn."""

    name = "Johnny Silverhand: Rocking Renegade"
    color, ram = RED, 2
    tags = {"Merc", "Rocker", "Samurai"}

    @activated(2, discount=lambda player: player.gigs_from(8))
    def incite(self, game: Game) -> Play[None]:
        """Let a Unit played this turn attack spent Units."""
        if unit := (yield from self.choose("boost", YOUR_UNITS)):
            game.give(self, unit, traits=EARLY_FIGHT)
            if "Rocker" in unit.tags:
                game.give(self, unit, power=2)


class RebeccaHavingAMoment(Legend):
    """A promo without text or numbers, barred from official events."""

    name = "Rebecca: Having a Moment"
    color, ram = RED, None
    sell_tag = False
    legal = False


class RoycePsychoOnTheEdge(Legend):
    """Go Solo. On your turn he has +2 power per Gear that he wears."""

    name = "Royce: Psycho on the Edge"
    color, ram, cost, power = RED, 2, 6, 6
    tags = {"Maelstrom", "Ganger"}
    keywords = GO_SOLO

    def power_bonus(self, game: State, unit: Card) -> int:
        return 2 * len(self.gear) if unit is self and game.active is self.controller else 0


class VStreetkid(Legend):
    """Go Solo. When Called, trash your top 3 cards, then take 1 Braindance Program from anywhere in your trash into
    hand."""

    name = "V: Streetkid"
    color, ram, cost, power = RED, 2, 5, 6
    tags = {"Merc"}
    keywords = GO_SOLO

    @when(CALL)
    def rummage(self, game: Game, event: Event) -> Play[None]:
        yield from game.mill(self.controller, 3)
        if card := (yield from self.choose("take", YOUR_TRASH.of_type(PROGRAM).tagged("Braindance"))):
            game.take(card)


class YorinobuArasakaEmbracingDestruction(Legend):
    """At each turn's first attack by an Arasaka Unit of yours, draw 1; then discard 1 if your Street Cred is below
    20."""

    name = "Yorinobu Arasaka: Embracing Destruction"
    color, ram = RED, 2
    tags = {"Arasaka", "Corpo"}

    @when(ATTACK, friendly("Arasaka"), first_each_turn=True)
    def scheme(self, game: Game, event: Event) -> Play[None]:
        yield from game.draw(self.controller)
        if self.controller.street_cred() < 20:
            yield from game.discard(self.controller)
