"""What a legal deck looks like in a game without an engine."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class DeckRules:
    """Those of one format. None means no limit, so the default takes any list."""

    least: int = 0
    most: int | None = None
    copies: int | None = None  # of one card, in deck and sideboard together
    sideboard: int | None = None
    leaders: Mapping[str, tuple[int, int]] = field(default_factory=dict)  # the least and most cards, by section
    counted: tuple[str, ...] = ("main",)  # the sections that make up the deck's size


_LANDS = ("Plains", "Island", "Swamp", "Mountain", "Forest", "Wastes")
_ENERGY = ("Grass", "Fire", "Water", "Lightning", "Psychic", "Fighting", "Darkness", "Metal", "Fairy")
BASIC_LANDS = (*_LANDS, *(f"Snow-Covered {land}" for land in _LANDS))
# The community's rules list the lands that make colours. These make none, and are in most decks that have two.
FETCH_LANDS = (
    *("Arid Mesa", "Bloodstained Mire", "Flooded Strand", "Marsh Flats", "Misty Rainforest"),
    *("Polluted Delta", "Scalding Tarn", "Verdant Catacombs", "Windswept Heath", "Wooded Foothills"),
)
BASIC_ENERGY = tuple(f"{kind} Energy" for kind in _ENERGY)

# Cards with a limit of their own, for a site that has loaded none. A loaded card's `copy_limit` comes first.
MAGIC_LIMITS: Mapping[str, int | None] = {
    **dict.fromkeys(BASIC_LANDS),
    **dict.fromkeys(("Cid, Timeless Artificer", "Dragon's Approach", "Hare Apparent", "Persistent Petitioners")),
    **dict.fromkeys(("Rat Colony", "Relentless Rats", "Shadowborn Apostle", "Slime Against Humanity")),
    **dict.fromkeys(("Tempest Hawk", "Templar Knight")),
    "Nazgûl": 9,
    "Seven Dwarves": 7,
}
POKEMON_LIMITS: Mapping[str, int | None] = dict.fromkeys(BASIC_ENERGY)
LORCANA_LIMITS: Mapping[str, int | None] = {"Dalmatian Puppy - Tail Wagger": 99, "Microbots": None}
STAR_WARS_LIMITS: Mapping[str, int | None] = {"Swarming Vulture Droid": 15}

MAGIC = {
    **dict.fromkeys(
        ("Standard", "Pioneer", "Modern", "Legacy", "Vintage", "Pauper"), DeckRules(60, copies=4, sideboard=15)
    ),
    "Commander": DeckRules(100, 100, copies=1, leaders={"commander": (1, 2)}, counted=("main", "commander")),
    **dict.fromkeys(("Draft", "Sealed"), DeckRules(40)),
}
POKEMON = dict.fromkeys(("Standard", "Expanded", "Unlimited"), DeckRules(60, 60, copies=4, sideboard=0))
LORCANA = {
    **dict.fromkeys(("Core", "Infinity"), DeckRules(60, copies=4, sideboard=0)),
    "Draft": DeckRules(35),
    "Sealed": DeckRules(40),
}
_LEADER_AND_BASE = {"leader": (1, 1), "base": (1, 1)}
STAR_WARS = {
    "Premier": DeckRules(50, copies=3, sideboard=10, leaders=_LEADER_AND_BASE),
    "Twin Suns": DeckRules(80, copies=1, leaders={"leader": (2, 2), "base": (1, 1)}),
    **dict.fromkeys(("Draft", "Sealed"), DeckRules(30, leaders=_LEADER_AND_BASE)),
}
# Bases that raise or lower the least size of their deck.
STAR_WARS_SIZES = {"Data Vault": 10, "Thermal Oscillator": -5}
