"""What can be said of a decklist without its game's rules."""

from collections import Counter
from collections.abc import Iterable

from engine import Deck
from tournaments.cards.games import sections_of
from tournaments.cards.models import SIDEBOARD, Decklist


def sections_in(game: str, deck: Deck) -> list[str]:
    """Those that hold cards, in the game's order. A database need not keep the order of a JSON object."""
    return [section for section in dict.fromkeys([*sections_of(game), *deck]) if deck.get(section)]


def plain_text(deck: Deck, sections: Iterable[str], main: str = "Deck") -> str:
    """A count and a name on each line, under a heading for each section. `main` is the main deck's heading."""
    return "\n\n".join(
        "\n".join(
            [main if each == "main" else each.title(), *(f"{n} {name}" for name, n in sorted(deck[each].items()))]
        )
        for each in sections
    )


def as_text(decklist: Decklist) -> str:
    return decklist.text or plain_text(decklist.cards, sections_in(decklist.game, decklist.cards), "Main")


def in_play(deck: Deck) -> Deck:
    """The deck as a game sees it: without its sideboard."""
    return {section: cards for section, cards in tidy(deck).items() if section != SIDEBOARD}


def with_rest_in_sideboard(registered: Deck, played: Deck) -> Deck:
    """`played`, with every registered card that it leaves out as its sideboard."""
    return tidy({**in_play(played), SIDEBOARD: dict(pool(registered) - pool(in_play(played)))})


def changes(registered: Deck, played: Deck) -> tuple[list[tuple[str, int]], list[tuple[str, int]]]:
    """The cards that came in from the sideboard, and those that went out."""
    before, after = pool(in_play(registered)), pool(in_play(played))
    return sorted((after - before).items()), sorted((before - after).items())


def pool(deck: Deck) -> Counter[str]:
    """The copies of each card over every section."""
    return sum(map(Counter, deck.values()), Counter[str]())


def tidy(deck: Deck) -> Deck:
    """The deck without empty sections, or cards of no copies."""
    sections = {section: {name: count for name, count in cards.items() if count} for section, cards in deck.items()}
    return {section: cards for section, cards in sections.items() if cards}
