"""Random legal decks that can meet their own faction requirements."""

from random import Random

from engine.core.decks.deck import MAIN, SIDEBOARD, Deck
from engine.games.neuroscape.cards import CARDS
from engine.games.neuroscape.decks.formats import BASIC_RAM, CYBERDECK_SIZES, RAM_COUNT, SIDEBOARD_SIZE, section_of
from engine.games.neuroscape.rules.model.traits import CHARACTER, FACTIONS, MAINFRAME, RAM

_MAINFRAMES = sorted(name for name, card in CARDS.items() if card.type == MAINFRAME)
_PLAYABLE = [card for _, card in sorted(CARDS.items()) if section_of(card.type) == MAIN]
_CHARACTERS = 26


def random_deck(rng: Random) -> Deck:
    """The mainframe's factions, half the time one more, and cards of none. About half are characters."""
    mainframe = rng.choice(_MAINFRAMES)
    factions = {*CARDS[mainframe].factions, *rng.sample(FACTIONS, rng.randint(0, 1))}
    pool = [card for card in _PLAYABLE if card.kinds.isdisjoint(FACTIONS) or card.kinds & factions]
    copies = [card for card in pool for _ in range(card.copies or 12)]
    rng.shuffle(copies)
    characters = [card.name for card in copies if card.type == CHARACTER][:_CHARACTERS]
    names = characters + [card.name for card in copies if card.type != CHARACTER]
    size = CYBERDECK_SIZES[0] + rng.randint(0, 4)
    spares = names[size : size + rng.randint(0, SIDEBOARD_SIZE)] + rng.sample(_MAINFRAMES, rng.randint(0, 1))
    return {
        MAINFRAME: {mainframe: 1},
        MAIN: _tally(names[:size]),
        RAM: {BASIC_RAM: RAM_COUNT},
        SIDEBOARD: _tally(spares),
    }


def _tally(names: list[str]) -> dict[str, int]:
    return {name: names.count(name) for name in sorted(set(names))}
