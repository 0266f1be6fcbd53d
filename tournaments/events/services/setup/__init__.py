"""Creating an event, and changing its settings, staff and questions."""
