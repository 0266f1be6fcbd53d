"""Checking a file of a plain game's cards, and making it ready to store."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from engine import Unreadable
from engine.core.catalogue.additions import CardFile
from engine.core.catalogue.card_file import write_card_file
from engine.core.catalogue.loading import card_file_at, in_unicode
from engine.core.catalogue.names import fold
from engine.core.catalogue.printed import PrintedText
from engine.core.errors import listed, nearest, quoted
from tournaments.cards.games import PlainGame
from tournaments.cards.plain import scryfall
from tournaments.cards.plain.cards import PlainCards, plain_cards
from tournaments.cards.plain.catalogue import pack_catalogue


@dataclass(frozen=True)
class PackedPlainCards:
    content: bytes
    name: str
    is_card_file: bool
    warning: str = ""
    printed: Sequence[PrintedText] = ()


def pack_plain_cards(game: PlainGame, source: Path, encoding: str = "") -> PackedPlainCards:
    """Scryfall's bulk file, or a card file. Raises `Unreadable`."""
    try:
        source.stat()
        if scryfall.is_bulk_file(source):
            if game.key != "magic" and game.types:
                raise Unreadable(f"These are Scryfall's Magic cards, and not those of {game.title}.")
            cards, printed = scryfall.read_bulk_file(source)
            return PackedPlainCards(pack_catalogue(cards), "", is_card_file=False, printed=printed)
        with in_unicode(source, encoding) as (path, warning):
            file = card_file_at(path)
    except OSError as error:
        raise Unreadable(f"Cannot read the cards at {source}: {error.strerror or error}.") from error
    if file.game and fold(game.key) not in fold(file.game) and fold(file.game) != fold(game.title):
        raise Unreadable(f"This card file is for {quoted(file.game)}, not for {game.title}.")
    if mistakes := _mistakes(game, file):
        raise listed(mistakes)
    return PackedPlainCards(write_card_file(file), file.name, True, warning, file.printed)


def _mistakes(game: PlainGame, file: CardFile) -> list[str]:
    mistakes, sources = [], (plain_cards(game.key), PlainCards(game.key, files=[file]))
    for card in file.cards:
        try:
            card.number("copy_limit")
        except Unreadable as mistake:
            mistakes.append(f"Card {quoted(card.name)}: {mistake}")
    formats = {fold(format): format for format in game.formats}
    for ban_list in file.ban_lists:
        where = f"Ban list from {ban_list.starts}"
        # An event may have a format that is not listed, so only a near miss is a mistake.
        for format in ban_list.formats:
            if fold(format) not in formats and (meant := nearest(fold(format), formats, likeness=82)):
                mistakes.append(
                    f"{where}: there is no format called {quoted(format)}. Did you mean '{formats[meant]}'?"
                )
        for name in ban_list.limits if any(cards.faces for cards in sources) else ():
            if not any(cards.find(name) for cards in sources):
                hints = [f" Did you mean '{meant}'?" for cards in sources if (meant := cards.index.suggest(name))]
                mistakes.append(f"{where}: no card is called {quoted(name)}.{''.join(hints[:1])}")
    return mistakes
