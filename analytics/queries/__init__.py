"""Filters in, figures out. Pages and the API both call these."""
