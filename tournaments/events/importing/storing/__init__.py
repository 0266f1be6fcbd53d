"""Turning a checked archive into rows of the database."""
