"""The log format, and the verifier."""
