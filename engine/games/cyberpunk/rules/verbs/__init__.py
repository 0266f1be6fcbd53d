"""What can be done in a game. Each module imports only those below it, in the order that pyproject.toml gives."""
