"""Where cards lie, and the names of the servers."""

from engine.core.play import cards as core
from engine.core.play.cards import Zone

PROTECTING = Zone("ice", "Ice", seen_by="owner", in_play=True, row=0)
ROOT = Zone("root", "Servers", seen_by="owner", in_play=True, row=1)
PROGRAMS = Zone("programs", "Programs", in_play=True, row=0)
GEAR = Zone("hardware", "Hardware", in_play=True, row=1)
RESOURCES = Zone("resources", "Resources", in_play=True, row=1)
IDENTITY_AREA = Zone("identity", "Identity", in_play=True, row=2)
SCORE_AREA = Zone("scored", "Score area", in_play=True, row=2)
PLAY_AREA = Zone("playing", "Being played", row=2)
HOSTED = Zone("hosted", "Hosted, not installed", seen_by="owner", row=1)
ASIDE = Zone("aside", "Set aside", seen_by="owner", row=2)
DECK = Zone("deck", "Deck", seen_by="nobody", shape="stack", row=2)
DISCARD = Zone("discard", "Discard pile", seen_by="owner", shape="stack", row=2)
REMOVED = Zone("removed", "Removed from the game", shape="stack", row=2)
HAND = Zone("hand", "Hand", seen_by="owner", shape="hand", row=3)
ZONES = (
    PROTECTING,
    ROOT,
    PROGRAMS,
    GEAR,
    RESOURCES,
    HOSTED,
    IDENTITY_AREA,
    SCORE_AREA,
    PLAY_AREA,
    ASIDE,
    DECK,
    DISCARD,
    REMOVED,
    HAND,
)

HQ, RD, ARCHIVES = "HQ", "R&D", "Archives"
CENTRALS = (HQ, RD, ARCHIVES)
NEW_REMOTE = "new remote"
REMOTE = "remote"
"""Stands for every remote server in `Card.only_in`."""


def place(piece: core.Card) -> str:
    """As in `HQ ice 1` or `Server 2 root 1`: ice counts outward from the server, and a root in order of arrival."""
    return f"{piece.pile.title} {piece.pile.cards.index(piece) + 1}"
