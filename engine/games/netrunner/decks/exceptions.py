"""The cards whose text changes how a deck is built."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from engine.games.netrunner.rules.printed import ASSET, ICE, Printed

Cards = Mapping[Printed, int]
"""The copies of each card in a deck, without its identity."""

ALLIANCE = "alliance"
ALLIES_NEEDED = 6


@dataclass(frozen=True, slots=True)
class IdentityRule:
    singleton: bool = False
    first_programs_free: bool = False
    barred_faction: str | None = None
    agendas_of_each_faction: int | None = None
    starter_only: bool = False
    draft_only: bool = False


_DRAFT = (
    'Boris "Syfr" Kovac: Crafty Veteran',
    "Fringe Applications: Tomorrow, Today",
    "Information Dynamics: All You Need To Know",
    'Jamie "Bzzz" Micken: Techno Savant',
    "Strategic Innovations: Future Forward",
    "Synthetic Systems: The World Re-imagined",
    "The Masque: Cyber General",
    "The Shadow: Pulling the Strings",
    "Wyvern: Chemically Enhanced",
)

IDENTITY_RULES = {
    "Ampère: Cybernetics For Anyone": IdentityRule(singleton=True, agendas_of_each_faction=2),
    "Custom Biotics: Engineered for Success": IdentityRule(barred_faction="jinteki"),
    "Nova Initiumia: Catalyst & Impetus": IdentityRule(singleton=True),
    "The Catalyst: Convention Breaker": IdentityRule(starter_only=True),
    "The Professor: Keeper of Knowledge": IdentityRule(first_programs_free=True),
    "The Syndicate: Profit over Principle": IdentityRule(starter_only=True),
    **dict.fromkeys(_DRAFT, IdentityRule(draft_only=True)),
}

NEUTRAL_ALLIANCES: dict[str, Callable[[Cards], bool]] = {
    "Mumba Temple": lambda cards: _copies(cards, lambda card: card.type == ICE) <= 15,
    "Mumbad Virtual Tour": lambda cards: _copies(cards, lambda card: card.type == ASSET) >= 7,
    "Museum of History": lambda cards: sum(cards.values()) >= 50,
    "PAD Factory": lambda cards: _copies(cards, lambda card: card.name == "PAD Campaign") == 3,
}
_NO_EXCEPTION = IdentityRule()


def rule_of(identity: Printed) -> IdentityRule:
    return IDENTITY_RULES.get(identity.name, _NO_EXCEPTION)


def alliance_holds(face: Printed, cards: Cards) -> bool:
    if ALLIANCE not in face.subtypes:
        return False
    if condition := NEUTRAL_ALLIANCES.get(face.name):
        return condition(cards)
    return _copies(cards, lambda card: card.faction == face.faction and ALLIANCE not in card.subtypes) >= ALLIES_NEEDED


def _copies(cards: Cards, counts: Callable[[Printed], bool]) -> int:
    return sum(copies for card, copies in cards.items() if counts(card))
