"""Turns, combat, and the cache on which actions wait."""
