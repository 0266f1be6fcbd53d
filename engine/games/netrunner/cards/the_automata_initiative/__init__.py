"""The Automata Initiative, the first set of the Liberation cycle."""
