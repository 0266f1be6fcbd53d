"""The printed facts of a card, in the words of the public card catalogue."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.core.play.cards import Detail, Face

CORP, RUNNER = "corp", "runner"
SIDES = (CORP, RUNNER)
HAAS_BIOROID, JINTEKI, NBN, WEYLAND = "haas_bioroid", "jinteki", "nbn", "weyland_consortium"
ANARCH, CRIMINAL, SHAPER = "anarch", "criminal", "shaper"
NEUTRAL_CORP, NEUTRAL_RUNNER = "neutral_corp", "neutral_runner"

IDENTITY = "identity"
AGENDA, ASSET, ICE, OPERATION, UPGRADE = "agenda", "asset", "ice", "operation", "upgrade"
EVENT, HARDWARE, PROGRAM, RESOURCE = "event", "hardware", "program", "resource"
# A small card has room for one subtype, and these decide what breaks what.
_NAMED_FIRST = ("barrier", "code_gate", "sentry", "fracter", "decoder", "killer", "ai")


@dataclass(eq=False, kw_only=True)
class Printed(Face):
    """A figure that the card does not have, or that is printed as X, is None."""

    name: str
    side: str
    faction: str
    type: str
    subtypes: frozenset[str] = frozenset()
    unique: bool = False
    influence: int | None = None
    """None where the card cannot be played outside its faction."""
    deck_limit: int = 3
    agenda_points: int | None = None
    minimum_size: int | None = None
    influence_limit: int | None = None
    cost: int | None = None
    strength: int | None = None
    memory: int | None = None
    trash_cost: int | None = None
    requirement: int | None = None
    link: int | None = None
    scripted = False
    aliases: tuple[str, ...] = ()

    def numbers(self) -> Mapping[str, int | str]:
        figures = {
            "cost": self.cost,
            "strength": self.strength,
            "memory": self.memory,
            "trash": self.trash_cost,
            "advancement": self.requirement,
            "points": self.agenda_points,
        }
        return {title: figure for title, figure in figures.items() if figure is not None}

    def details(self) -> Mapping[str, Detail]:
        subtypes = sorted(self.subtypes, key=lambda subtype: (subtype not in _NAMED_FIRST, subtype))
        facts: dict[str, Detail | None] = {
            "subtypes": ", ".join(map(_as_printed, subtypes)) or None,
            "faction": _as_printed(self.faction),
            "unique": self.unique or None,
            "influence": self.influence,
            "link": self.link,
            "minimum deck size": self.minimum_size,
            "influence limit": self.influence_limit,
            "deck limit": self.deck_limit if self.deck_limit != 3 and self.type != IDENTITY else None,
        }
        return {title: fact for title, fact in facts.items() if fact is not None}


def _as_printed(key: str) -> str:
    special = {"nbn": "NBN", "ai": "AI", "ap": "AP", "next": "NEXT", "g_mod": "G-mod", HAAS_BIOROID: "Haas-Bioroid"}
    return special.get(key) or key.replace("_", " ").title()
