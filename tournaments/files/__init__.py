"""Reading events and decklists from the files that organizers have."""
