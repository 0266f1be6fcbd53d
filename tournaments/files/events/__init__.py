"""Whole events as other platforms export them, a module for each."""
