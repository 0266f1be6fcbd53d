"""Card sets: TOML files that are read as plain values and never executed."""
