"""Pairing rounds and cuts, and their clocks and deadlines."""
