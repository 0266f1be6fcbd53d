"""Elevation."""
