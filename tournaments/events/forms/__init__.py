"""The forms of an event's pages. They check what was typed; the services check what it means."""
