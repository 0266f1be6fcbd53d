OWN = {
    "Backstitching": ["run on your mark"],
    "Deep Dive": ["only if you made a successful run on HQ, R&D, and Archives"],
    "Drago Ivanov": ["only during your turn"],
    "Echo": ["harmonic ice"],
    "Environmental Testing": ["program or piece of hardware", "4 or more"],
    "Esâ Afontov: Eco-Insurrectionist": ["suffer core damage"],
    "Ob Superheavy Logistics: Extract. Export. Excel.": ["you trash a rezzed card, except during installation"],
    "Regenesis": ["no Corp cards have been added to Archives"],
    "Steelskin Scarring": ["from your grip or stack"],
    "The Twinning": ["from an installed card"],
    "Trust Operation": ["only if the Runner is tagged"],
}
