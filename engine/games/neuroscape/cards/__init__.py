"""The Genesis set, in a module for each faction and type."""

import importlib
import pkgutil

from engine.games.neuroscape.rules.model.state import Card

CARDS: dict[str, type[Card]] = {
    member.name: member
    for module in pkgutil.iter_modules(__path__)
    for member in vars(importlib.import_module(f"{__name__}.{module.name}")).values()
    if isinstance(member, type) and issubclass(member, Card) and member.name and not member.token
}
