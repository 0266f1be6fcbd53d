"""What events store about one person: a copy of it, and taking their name out of it."""
