"""Stored logs: verifying, auditing and replaying them."""
