"""Neutral Corp cards of Parhelion."""

from engine.games.netrunner.vocabulary import CorpIdentity


class Ampere(CorpIdentity):
    """No two cards of the deck may share a name, and it can have as many as two agendas of every faction. It does
    nothing in play.
    """

    name = "Ampère: Cybernetics For Anyone"
