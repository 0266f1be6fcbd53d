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
    """Solo Legend that takes out any one enemy Unit on arrival."""

    name = "Adam Smasher: Ender of Legends"
    color, ram, cost, power = RED, 2, 9, 9
    tags = {"Arasaka", "Merc"}
    keywords = GO_SOLO

    @when(PLAY)
    def execute(self, game: Game, event: Event) -> Play[None]:
        if unit := (yield from self.choose("defeat", RIVAL_UNITS)):
            yield from game.defeat(unit)


class DexterDeShawnOffTheGrid(Legend):
    """Called: a card, or 2 extra power for a Unit. Spends to raise a Gig 1 or 2."""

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
        """Raise a die."""
        yield from game.adjust(self.controller, up=2)


class JohnnySilverhandRockingRenegade(Legend):
    """Spends with 2 €$ (less per Gig of 8+) so a new Unit may start a fight; a Rocker also gets 2 power."""

    name = "Johnny Silverhand: Rocking Renegade"
    color, ram = RED, 2
    tags = {"Merc", "Rocker", "Samurai"}

    @activated(2, discount=lambda player: player.gigs_from(8))
    def incite(self, game: Game) -> Play[None]:
        """Let a new Unit start a fight."""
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
    """Solo Legend; on your turn every Gear he wears is worth 2 more power."""

    name = "Royce: Psycho on the Edge"
    color, ram, cost, power = RED, 2, 6, 6
    tags = {"Maelstrom", "Ganger"}
    keywords = GO_SOLO

    def power_bonus(self, game: State, unit: Card) -> int:
        return 2 * len(self.gear) if unit is self and game.active is self.controller else 0


class VStreetkid(Legend):
    """Solo Legend. Called: mills three, then recovers a Braindance Program."""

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
    """Each turn's first attack by your Arasaka Units earns a card; below 20 Street Cred it costs one too."""

    name = "Yorinobu Arasaka: Embracing Destruction"
    color, ram = RED, 2
    tags = {"Arasaka", "Corpo"}

    @when(ATTACK, friendly("Arasaka"), first_each_turn=True)
    def scheme(self, game: Game, event: Event) -> Play[None]:
        yield from game.draw(self.controller)
        if self.controller.street_cred() < 20:
            yield from game.discard(self.controller)
