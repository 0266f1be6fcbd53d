"""Moving events in and out. Every import becomes an `Archive` before it is stored, and every export starts from one."""
