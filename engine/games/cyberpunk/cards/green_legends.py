"""Green Legends."""

from engine.games.cyberpunk.card import GREEN, Card, Legend, unscripted
from engine.games.cyberpunk.game import Game
from engine.games.cyberpunk.traits import BLOCKER, GO_SOLO


class GoroTakemuraHandsUnclean(Legend):
    """Solo Legend and blocker."""

    name = "Goro Takemura: Hands Unclean"
    color, ram, cost, power = GREEN, 2, 5, 7
    tags = {"Arasaka", "Corpo"}
    keywords = GO_SOLO | BLOCKER


@unscripted
class GoroTakemuraVengefulBodyguard(Legend):
    """Quick: makes a cheap Unit a blocker, stronger with a value-pair. Your blocks let you cycle a card."""

    name = "Goro Takemura: Vengeful Bodyguard"
    color, ram = GREEN, 2
    tags = {"Arasaka", "Corpo"}


@unscripted
class HanakoArasakaDaughterOfTheEmperor(Legend):
    """Spends to trade dice with the rival; each value-pair earns a card as your turn starts."""

    name = "Hanako Arasaka: Daughter of the Emperor"
    color, ram = GREEN, 2
    tags = {"Arasaka", "Corpo", "Netrunner"}


@unscripted
class JackieWellesMamasFavorite(Legend):
    """Solo Legend who, for 1 €$, falls in place of one of your Units."""

    name = "Jackie Welles: Mama's Favorite"
    color, ram, cost, power = GREEN, 2, 6, 8
    tags = {"Merc"}
    keywords = GO_SOLO


@unscripted
class PadreManOfTheCross(Legend):
    """Called: a card, or an enemy is spent. Spends to copy a die's number across the table."""

    name = "Padre: Man of the Cross"
    color, ram = GREEN, 2
    tags = {"Fixer", "Ganger", "Valentino"}


@unscripted
class PanamPalmerNomadCavalry(Legend):
    """Hands her Gear to a bare Unit and readies it; five equipped cards all ready as your turn ends."""

    name = "Panam Palmer: Nomad Cavalry"
    color, ram = GREEN, 2
    tags = {"Aldecaldo", "Merc", "Nomad"}


class SaburoArasakaStubbornPatriarch(Legend):
    """Your Arasaka attackers hit 1 harder."""

    name = "Saburo Arasaka: Stubborn Patriarch"
    color, ram = GREEN, 2
    tags = {"Arasaka", "Corpo"}

    def power_bonus(self, game: Game, unit: Card) -> int:
        return 1 if game.is_attacking(unit) and unit.controller is self.controller and "Arasaka" in unit.tags else 0
