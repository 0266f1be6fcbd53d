"""Which archetype a deck belongs to, and what each archetype is called."""
