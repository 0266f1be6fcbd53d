"""The zones, and the cards as the core handles them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.play import cards
from engine.core.play.cards import Face, Zone
from engine.games.neuroscape.rules.traits import CHARACTER, GEAR, PORT_NAMES

if TYPE_CHECKING:
    from collections.abc import Mapping

    from engine.games.neuroscape.rules.card import Card

CACHE = Zone("cache", "Cache")
ENVIRONMENTS = Zone("environment", "Environment", in_play=True)
ARENA = Zone("arena", "Arena", in_play=True, row=1)
ATTACHED = Zone("gear", "Gear", in_play=True, row=1)
CORE = Zone("mainframe", "Mainframe", in_play=True, row=2)
SLOTS = Zone("slots", "Protocol slots", in_play=True, row=2)
BANK = Zone("bank", "RAM bank", in_play=True, row=2)
HAND = Zone("hand", "Hand", seen_by="owner", shape="hand", row=3)
CYBERDECK = Zone("cyberdeck", "Cyberdeck", seen_by="nobody", shape="stack", row=4)
RAM_DECK = Zone("ram-deck", "RAM deck", seen_by="nobody", shape="stack", row=4)
COMMITTED = Zone("committed", "Committed RAM", in_play=True, shape="stack", row=4)
BIN = Zone("bin", "Recycle bin", shape="stack", row=4)
PURGE = Zone("purge", "Purged", shape="stack", row=4)

PLAYER_ZONES = (ARENA, ATTACHED, CORE, SLOTS, BANK, HAND, CYBERDECK, RAM_DECK, COMMITTED, BIN, PURGE)
ZONES = (CACHE, ENVIRONMENTS, *PLAYER_ZONES)


class Printing(Face):
    def __init__(self, printed: type[Card]) -> None:
        self.printed = printed
        self.name = printed.name
        self.type = printed.type
        self.summary = _summary(printed)
        # Card lists print the names in capitals.
        self.aliases = tuple(alias for alias in (printed.name.upper(), *printed.aliases) if alias != printed.name)
        self._numbers = _numbers(printed)

    def numbers(self) -> Mapping[str, int | str]:
        return self._numbers


class Reminder(Face):
    """Stands on the cache for what is no card: an activated ability, or the copy of a script."""

    def __init__(self, name: str, type: str, summary: str) -> None:
        self.name, self.type, self.summary = name, type, summary


def _summary(printed: type[Card]) -> str:
    """Its text, between its type line and its ports or thresholds."""
    type_line = " ".join(filter(None, ("iconic" * printed.iconic, printed.subtype, printed.kind)))
    parts = [f"{type_line.capitalize()}."] if type_line else []
    parts += (printed.__doc__ or "").split()
    if ports := [f"{port} {level}" for port, level in zip(PORT_NAMES, printed.ports, strict=True) if level]:
        parts.append(f"Ports: {', '.join(ports)}.")
    if levels := [f"{cards} in play and {synergy} synergy" for cards, synergy in printed.thresholds]:
        parts.append(f"Levels{', in each faction' * (len(printed.factions) > 1)}: {'; '.join(levels)}.")
    return " ".join(parts)


def _numbers(printed: type[Card]) -> dict[str, int | str]:
    numbers: dict[str, int | str] = {"cost": printed.cost} if printed.effects else {}
    if printed.type == CHARACTER:
        numbers |= {"attack": printed.attack, "defense": printed.defense, "hits": printed.channel}
    elif printed.type == GEAR:
        numbers["port"] = f"{PORT_NAMES[printed.port]} {printed.level}"
    if printed.factions:
        numbers["faction"] = ", ".join(printed.factions)
    if printed.needs:
        numbers["needs"] = ", ".join(f"{count} {faction}" for faction, count in printed.needs.items())
    return numbers


class Piece(cards.Card):
    """`card` is what it was when last played or put into play. `running` and `holder` are for RAM."""

    __slots__ = ("card", "holder", "running")

    face: Printing

    def __init__(self, owner: int) -> None:
        super().__init__(owner)
        self.card: Card | None = None
        self.holder: Card | None = None
        self.running = False

    @property
    def ref(self) -> str:
        """Its word in options while it is out of play. RAM cards in the same state are as good as each other."""
        if self.holder is not None:
            return f"ram:{self.holder.label}"
        if self.pile.zone is BANK:
            return f"ram:{self.owner}:{'running' if self.running else 'refreshed'}"
        return self.name

    @property
    def words(self) -> tuple[str, ...]:
        return (self.ref,)

    def __str__(self) -> str:
        if self.holder is not None:
            return f"a RAM under {self.holder}"
        if self.pile.zone is BANK:
            return f"a {'running' if self.running else 'refreshed'} RAM of Player {self.owner + 1}"
        return self.name
