"""Why something cannot be done at a table. Each message is fit to show to the player who tried."""

from tournaments.errors import Refused


class NotOffered(Refused):
    """The move is not among the seat's options."""


class Unplayable(Refused):
    """The stored steps no longer replay, as after an upgrade that changed the game's rules."""
