"""Rebellion Without Rehearsal, the second set of the Liberation cycle."""
