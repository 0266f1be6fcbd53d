"""Netrunner, with the Core Set and System Gateway scripted."""

from engine.games.netrunner.ruleset import Netrunner

RULESET = Netrunner
