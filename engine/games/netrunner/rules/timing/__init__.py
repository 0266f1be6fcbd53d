"""Turns, and the windows in which abilities are used."""
