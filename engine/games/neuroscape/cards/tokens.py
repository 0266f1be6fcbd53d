"""Token characters."""

from engine.games.neuroscape.vocabulary import BIOFRAME, MAINFRAME, NANOBOT, Token


class Butterfly(Token):
    """A token with no text."""

    name, attack, defense, channel = "Butterfly", 0, 1, MAINFRAME


class Dreamwalker(Token):
    """A token with no text."""

    name, attack, defense, channel = "Dreamwalker", 0, 1, MAINFRAME


class Revenant(Token):
    """A token with no text."""

    name, attack, defense, channel = "Revenant", 2, 2, MAINFRAME


class Drone(Token):
    """A Nanobot token with no text."""

    name, attack, defense, channel = "Drone", 1, 1, BIOFRAME
    factions = (NANOBOT,)


class Pawn(Token):
    """A token whose maker picks its attack type."""

    name, attack, defense = "Pawn", 0, 1


class Bishop(Token):
    """A token whose maker picks its attack type."""

    name, attack, defense = "Bishop", 3, 3


class Rook(Token):
    """A token whose maker picks its attack type."""

    name, attack, defense = "Rook", 5, 5
