"""What accounts for each condition in Downfall's scripts."""

LAST_TURN_RUN = "only if .* successful run during their last turn"
OWN = {
    "Always Have a Backup Plan": ["the last piece of ice you encountered"],
    "Complete Image": ["only if the Runner has 3 or more agenda points and .* successful run"],
    "Flip Switch": ["only during your turn"],
    "Focus Group": [LAST_TURN_RUN],
    "Game Over": ["only if the Runner stole an agenda"],
    "In the Groove": ["only as your first", "printed install cost of 1"],
    "Letheia Nisei": ["first time the Runner approaches this server during each run"],
    "Lucky Charm": ["only if you made a successful run on HQ"],
    "MirrorMorph: Endless Iteration": ["each different from one another"],
    "Storgotic Resonator": ["matches the faction"],
    "The Class Act": ["if you installed this resource this turn", "first time each turn you would draw"],
    "“Baklan” Bochkin": ["first time you encounter a piece of ice during each run"],
}
