"""Every write to an event. Each service checks its permission, holds the event's lock and leaves an audit entry."""
