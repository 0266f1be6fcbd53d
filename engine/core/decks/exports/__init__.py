"""Decklists as deck builders and game clients export them: a module for each format, and `formats` lists them."""
