"""Red Gear."""

from engine.games.cyberpunk.vocabulary import (
    GO_SOLO,
    RED,
    SPENT,
    WINS,
    WOULD_BE_DEFEATED,
    Event,
    Game,
    Gear,
    Play,
    instead,
    when,
)


class ArasakaEmergencyRadioport(Gear):
    """Each time its host is spent, you may look at one of your face-down Legends. If it has Go Solo or the Arasaka tag,
    you may Call it without paying, as your one Call of the turn."""

    name = "Arasaka Emergency Radioport"
    color, ram, cost, power = RED, 2, 2, 2
    tags = {"Arasaka", "Cyberware"}

    @when(SPENT)
    def radio(self, game: Game, event: Event) -> Play[None]:
        if legend := (yield from game.look_at_a_legend(self.controller, optional=True)):
            wanted = "Arasaka" in legend.piece.printed.tags or legend.piece.printed.keywords & GO_SOLO
            yield from game.call_for_free(self.controller, [legend] if wanted else [])


class DeadmanTransmitter(Gear):
    """When the Unit wearing it would be defeated, this Gear is defeated in its place."""

    name = "Deadman Transmitter"
    color, ram, cost, power = RED, 3, 3, 1
    tags = {"Cyberware", "Trauma Team"}

    @instead(WOULD_BE_DEFEATED)
    def burn_out(self, game: Game, event: Event) -> Play[bool]:
        """Lose this Gear instead."""
        yield from game.defeat(self)
        return True


class MantisBlades(Gear):
    """Adds its power to its host, and has no other effect."""

    name = "Mantis Blades"
    color, ram, cost, power = RED, 1, 1, 2
    tags = {"Cyberware"}


class SatoriSwordOfSaburo(Gear):
    """Draw 1 each time its host wins a fight with a rival Unit."""

    name = "Satori: Sword of Saburo"
    color, ram, cost, power = RED, 1, 2, 2
    tags = {"Arasaka", "Weapon"}

    @when(WINS)
    def trophy(self, game: Game, event: Event) -> Play[None]:
        yield from game.draw(self.controller)
