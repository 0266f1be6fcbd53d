"""Midnight Sun."""
