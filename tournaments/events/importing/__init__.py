"""Bringing events in. Every import becomes an `Archive` before it is stored."""
