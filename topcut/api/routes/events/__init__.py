"""The operations under `/events`."""
