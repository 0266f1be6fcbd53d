"""Runs, from their start through encounters to the breach."""
