"""Legal decks from the whole pool, put together at random."""

from collections import Counter
from copy import deepcopy
from random import Random

from engine.core.decks.deck import Deck
from engine.core.play.setup import Options
from engine.games.cyberpunk.cards import CARDS
from engine.games.cyberpunk.decks import formats
from engine.games.cyberpunk.decks.published import DEMO_DECKS
from engine.games.cyberpunk.rules.model.card import BLUE, GREEN, LEGEND, RED, YELLOW, Card
from engine.games.cyberpunk.rules.verbs.legends import LEGEND_COUNT

_LEGENDS = [card for _, card in sorted(CARDS.items()) if card.type == LEGEND]
_OTHERS = [card for _, card in sorted(CARDS.items()) if card.type != LEGEND]
_SEALED_POOL = 60


def random_deck(rng: Random, format: str, options: Options) -> Deck:
    if format == "demo":
        return deepcopy(rng.choice(list(DEMO_DECKS.values())))
    legends, main, sideboard = _sealed(rng, options) if format == "sealed" else _built(rng, format, options)
    sections = {"legends": legends, "main": main, "sideboard": [] if options.get("no_sideboard") else sideboard}
    return {section: dict(Counter(sorted(card.name for card in cards))) for section, cards in sections.items()}


def _built(rng: Random, format: str, options: Options) -> tuple[list[type[Card]], ...]:
    core = format == "core"
    ignores_ram = core and not options.get("strict_ram") and rng.random() < 0.5
    size = rng.choice(formats.MAIN_SIZES)
    while True:
        # Leaning to one colour gives the cards of high RAM their turn.
        favourite = rng.choice((RED, GREEN, BLUE, YELLOW))
        legends = rng.choices(_LEGENDS, [4 if card.color == favourite else 1 for card in _LEGENDS], k=LEGEND_COUNT)
        names = [name for legend in legends for name in ([legend.name] if core else legend.names)]
        if len(set(names)) < len(names) or not (core or all(legend.legal for legend in legends)):
            continue
        limits = formats.ram_limits(legends)
        pool = [card for card in _OTHERS if ignores_ram or (card.ram or 0) <= limits[card.color]] * formats.MAX_COPIES
        if len(pool) >= size + formats.SIDEBOARD_SIZE:
            dealt = rng.sample(pool, size + formats.SIDEBOARD_SIZE)
            return legends, dealt[:size], dealt[size:]


def _sealed(rng: Random, options: Options) -> tuple[list[type[Card]], ...]:
    count = LEGEND_COUNT if options.get("pre_release") else rng.choice((0, 1, 2, 2, 3, 3, 3, 3))
    legends = rng.choices([card for card in _LEGENDS if card.legal], k=count)
    opened = rng.choices(_OTHERS, k=_SEALED_POOL)
    colors = [color for color, _ in Counter(card.color for card in opened).most_common(formats.SEALED_COLORS)]
    opened.sort(key=lambda card: card.color not in colors)
    size = formats.SEALED_SIZE + rng.randrange(4)
    return legends, opened[:size], opened[size:]
