"""One person's data across every app: their account page, a copy of the data, and erasing it."""
