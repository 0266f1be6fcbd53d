"""An organizer's regulars, and seasons of events."""
