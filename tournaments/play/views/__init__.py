"""Pages for playing, replaying and checking games."""
