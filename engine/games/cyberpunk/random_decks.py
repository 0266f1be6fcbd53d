"""Legal decks of scripted cards, put together at random."""

from collections import Counter
from random import Random

from engine.core.decks import Deck
from engine.games.cyberpunk.card import LEGEND
from engine.games.cyberpunk.cards import CARDS
from engine.games.cyberpunk.formats import LEGEND_COUNT, MAIN_SIZES, MAX_COPIES, SIDEBOARD_SIZE, ram_limits


def random_constructed_deck(rng: Random) -> Deck:
    playable = [card for _, card in sorted(CARDS.items()) if card.scripted and card.legal]
    while True:
        legends = rng.sample([card for card in playable if card.type == LEGEND], LEGEND_COUNT)
        limits = ram_limits(legends)
        pool = [card.name for card in playable if card.type != LEGEND and (card.ram or 0) <= limits[card.color]]
        size = rng.choice(MAIN_SIZES)
        names = [name for legend in legends for name in legend.names]
        if len(set(names)) == len(names) and len(pool) * MAX_COPIES >= size + SIDEBOARD_SIZE:
            break
    dealt = rng.sample(pool * MAX_COPIES, size + SIDEBOARD_SIZE)
    sections = {"legends": [legend.name for legend in legends], "main": dealt[:size], "sideboard": dealt[size:]}
    return {section: dict(Counter(sorted(cards))) for section, cards in sections.items()}
