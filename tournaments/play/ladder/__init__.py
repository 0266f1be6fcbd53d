"""Ranked games and their ratings."""
