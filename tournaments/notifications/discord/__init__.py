"""Posting to a Discord webhook."""
