"""Every scripted card, in a folder for each set and a module for each faction. A reprint stays in its first set."""

import importlib
import pkgutil

from engine.games.netrunner.rules.model.objects import Card

CARDS: dict[str, type[Card]] = {
    member.name: member
    for module in pkgutil.walk_packages(__path__, f"{__name__}.")
    for member in vars(importlib.import_module(module.name)).values()
    if isinstance(member, type) and issubclass(member, Card) and member.name
}
FACES = tuple(card.face() for card in CARDS.values())
