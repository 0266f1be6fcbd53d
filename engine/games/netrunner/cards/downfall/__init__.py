"""Downfall."""
