"""The pages. A dashboard takes a `Visit` and returns its sections."""
