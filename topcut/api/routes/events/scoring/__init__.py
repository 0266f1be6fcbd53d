"""Calls on matches and their results, and on what judges add to them."""
