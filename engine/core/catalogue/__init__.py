"""Cards that are loaded from a file, and finding a card by name."""
