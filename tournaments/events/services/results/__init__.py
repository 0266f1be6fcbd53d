"""Reporting, entering and ruling on results."""
