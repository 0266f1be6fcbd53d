"""The dashboards, a module for each. A page takes a `Visit` and returns its sections."""
