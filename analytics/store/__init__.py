"""Counting an event into the sums that are kept."""
