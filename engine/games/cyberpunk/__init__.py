"""The Cyberpunk Trading Card Game."""

from engine.games.cyberpunk.ruleset import Cyberpunk

RULESET = Cyberpunk
