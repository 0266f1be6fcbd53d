"""Telling people what has happened in an event, in a chat or by e-mail."""
