"""Accounts: who can sign in, and who owns the site."""
