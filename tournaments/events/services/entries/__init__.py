"""Who plays in an event, and with what deck."""
