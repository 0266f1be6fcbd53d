"""What accounts for each condition of this set's own: see tests/engine/guards.py."""

OWN = {
    "A Teia: IP Recovery": ["install a card in the root of or protecting a remote server"],
    "AirbladeX (JSRF Ed.)": ["net damage.* only during a run", "when encountered"],
    "Angelique Garza Correa": ["while it is rezzed"],
    "B-1001": ["only during a run against another server"],
    "Banner": ["interface.* the barrier you are encountering"],
    "Eru Ayase-Pessoa": ["breach R&D during a run on Archives"],
    "Lago Paranoá Shelter": ["in the root of a server"],
    "Mercury: Chrome Libertador": ["during a run, if you did not break"],
    "Phoneutria": ["4 or more cards in the grip"],
    "Strike Fund": ["from your grip or stack"],
    "Virtual Service Agent": ["after encountering it, if they did not break"],
    "Wage Workers": ["exactly 3 times"],
}
