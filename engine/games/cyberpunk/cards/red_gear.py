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
    """Spending the host peeks at a Legend of yours, and an Arasaka or solo one can be called at no cost."""

    name = "Arasaka Emergency Radioport"
    color, ram, cost, power = RED, 2, 2, 2
    tags = {"Arasaka", "Cyberware"}

    @when(SPENT)
    def radio(self, game: Game, event: Event) -> Play[None]:
        if legend := (yield from game.look_at_a_legend(self.controller, optional=True)):
            wanted = "Arasaka" in legend.piece.printed.tags or legend.piece.printed.keywords & GO_SOLO
            yield from game.call_for_free(self.controller, [legend] if wanted else [])


class DeadmanTransmitter(Gear):
    """Goes to the trash in place of its host."""

    name = "Deadman Transmitter"
    color, ram, cost, power = RED, 3, 3, 1
    tags = {"Cyberware", "Trauma Team"}

    @instead(WOULD_BE_DEFEATED)
    def burn_out(self, game: Game, event: Event) -> Play[bool]:
        """Lose this Gear instead."""
        yield from game.defeat(self)
        return True


class MantisBlades(Gear):
    """Adds power and nothing else."""

    name = "Mantis Blades"
    color, ram, cost, power = RED, 1, 1, 2
    tags = {"Cyberware"}


class SatoriSwordOfSaburo(Gear):
    """Each fight its host wins earns a card."""

    name = "Satori: Sword of Saburo"
    color, ram, cost, power = RED, 1, 2, 2
    tags = {"Arasaka", "Weapon"}

    @when(WINS)
    def trophy(self, game: Game, event: Event) -> Play[None]:
        yield from game.draw(self.controller)
