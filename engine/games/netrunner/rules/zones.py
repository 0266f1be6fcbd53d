"""Where cards lie, the pieces of cardboard that lie there, and the servers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.play import cards as core
from engine.core.play.cards import Pile, Zone

if TYPE_CHECKING:
    from engine.games.netrunner.rules.board import Board
    from engine.games.netrunner.rules.card import Card

PROTECTING = Zone("ice", "Ice", seen_by="owner", in_play=True, row=0)
ROOT = Zone("root", "Servers", seen_by="owner", in_play=True, row=1)
PROGRAMS = Zone("programs", "Programs", in_play=True, row=0)
GEAR = Zone("hardware", "Hardware", in_play=True, row=1)
RESOURCES = Zone("resources", "Resources", in_play=True, row=1)
IDENTITY_AREA = Zone("identity", "Identity", in_play=True, row=2)
SCORE_AREA = Zone("scored", "Score area", in_play=True, row=2)
PLAY_AREA = Zone("playing", "Being played", row=2)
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
    IDENTITY_AREA,
    SCORE_AREA,
    PLAY_AREA,
    DECK,
    DISCARD,
    REMOVED,
    HAND,
)

HQ, RD, ARCHIVES = "HQ", "R&D", "Archives"
CENTRALS = (HQ, RD, ARCHIVES)
NEW_REMOTE = "new remote"


class Piece(core.Card):
    """`card` is the game object that the piece is just now. In a deck it has one only once somebody has looked."""

    __slots__ = ("card",)

    card: Card


def cards_in(pile: Pile[Piece]) -> list[Card]:
    return [piece.card for piece in pile.cards]


def place(piece: Piece) -> str:
    """As in `HQ ice 1` or `Server 2 root 1`: ice counts outward from the server, and a root in order of arrival."""
    return f"{piece.pile.title} {piece.pile.cards.index(piece) + 1}"


class Server:
    def __init__(self, board: Board, seat: int, name: str) -> None:
        self.name = name
        self.central = name in CENTRALS
        key = name.lower().replace("&", "").replace(" ", "-")
        self.ice_pile = board.pile(PROTECTING, seat, key=f"{key}-ice", title=f"{name} ice")
        self.root_pile = board.pile(ROOT, seat, key=f"{key}-root", title=f"{name} root")

    def __str__(self) -> str:
        return self.name

    @property
    def ice(self) -> list[Card]:
        """From the innermost to the outermost."""
        return [piece.card for piece in self.ice_pile.cards]

    @property
    def root(self) -> list[Card]:
        return [piece.card for piece in self.root_pile.cards]
