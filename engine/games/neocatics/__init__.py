"""NeoCatics Bit Cards."""

from engine.games.neocatics.ruleset import NeoCatics

RULESET = NeoCatics
