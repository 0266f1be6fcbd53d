"""The cards and deck rules of games without an engine."""
