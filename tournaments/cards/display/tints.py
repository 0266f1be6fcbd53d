"""A card's faction or colour, and the tint that pages give it. `faces.css` has a class for each tint."""

from zlib import crc32

from engine.core.play.cards import Face
from tournaments.cards.rulebook import Rulebook

TINTS = ("red", "orange", "yellow", "green", "teal", "blue", "purple", "pink")
NO_FACTION, SEVERAL = "grey", "gold"
FACTION_FACTS = ("color", "colors", "faction", "factions")
_LETTERS = {"W": "White", "U": "Blue", "B": "Black", "R": "Red", "G": "Green"}
_COLOURS = {tint: tint for tint in (*TINTS, "white", "black")} | {
    **{"amber": "yellow", "amethyst": "purple", "emerald": "green", "ruby": "red", "sapphire": "blue"},
    **dict.fromkeys(("steel", "colorless", "colourless", "neutral"), NO_FACTION),
}


def factions_of(face: Face | None) -> list[str]:
    facts = {**face.numbers(), **face.details()} if face else {}
    words = next((str(facts[fact]).split(", ") for fact in FACTION_FACTS if facts.get(fact)), [])
    return [_LETTERS.get(word) or word[:1].upper() + word[1:] for word in words]


def tint_of(rulebook: Rulebook, factions: list[str]) -> str:
    """A faction that the game gives no colour gets one from its name, so that it is the same on every page."""
    if len(factions) != 1:
        return SEVERAL if factions else NO_FACTION
    name, own = factions[0].lower(), rulebook.ruleset.tints if rulebook.ruleset else {}
    return own.get(name) or _COLOURS.get(name) or TINTS[crc32(name.encode()) % len(TINTS)]
