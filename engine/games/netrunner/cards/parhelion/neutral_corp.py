"""Neutral Corp cards of Parhelion."""

from engine.games.netrunner.vocabulary import CorpIdentity


class Ampere(CorpIdentity):
    """The deck has at most 1 copy of each card, and can have as many as 2 agendas of every faction. It does nothing in
    play.
    """

    name = "Ampère: Cybernetics For Anyone"
