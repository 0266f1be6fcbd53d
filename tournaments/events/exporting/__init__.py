"""Taking events out. Every export starts from an `Archive`."""
