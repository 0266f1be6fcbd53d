"""The Neuroscape trading card game."""

from engine.games.neuroscape.ruleset import Neuroscape

RULESET = Neuroscape
