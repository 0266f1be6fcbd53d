"""The games. Each is a package in this folder that names its `Ruleset` subclass as `RULESET`."""

import importlib
import pkgutil
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from engine.core.catalogue.card_file import MARK, write_card_file
from engine.core.catalogue.loading import card_file_at, in_unicode, is_card_file
from engine.core.catalogue.printed import PrintedText
from engine.core.errors import Unreadable, no_such
from engine.core.ruleset import Ruleset

_OWN = {"catalogue": "a catalogue", "sets": "a whole card set"}


def game_keys() -> list[str]:
    """Every game's key, in order. No game is imported."""
    return list(_packages_in(*__path__))


@cache
def _packages_in(*folders: str) -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(folders) if module.ispkg)


@cache
def ruleset_class(key: str) -> type[Ruleset]:
    if key not in game_keys():
        raise no_such("game", key, game_keys())
    found: type[Ruleset] = importlib.import_module(f"{__name__}.{key}").RULESET
    return found


def ruleset(key: str, cards: Path | None = None) -> Ruleset:
    """A game's rules, with its built-in cards or with the catalogue, card set or card file at `cards`.

    Raises `Unsupported` for an unknown key and `Unreadable` for cards that cannot be loaded. The result is cached until
    the file or folder at `cards` itself changes.
    """
    if cards is None:
        return _builtin(key)
    try:
        stat = Path(cards).stat()
        return _loaded(key, Path(cards).resolve(), stat.st_mtime_ns, stat.st_size)
    except OSError as error:
        raise _cannot_read(cards, error) from error


@dataclass(frozen=True, slots=True)
class PackedCards:
    """Cards that have been checked, as one file to store. `rules` is the game with them loaded."""

    content: bytes
    name: str
    is_card_file: bool
    rules: Ruleset
    warning: str = ""
    """Names the encoding, if it had to be guessed."""
    printed: Sequence[PrintedText] = ()
    """The text, pictures and links that the source had. `content` leaves them out."""


def pack_cards(
    key: str, source: Path, *, onto: Path | None = None, own_only: bool = False, encoding: str = ""
) -> PackedCards:
    """Check and pack a game's own catalogue or set, or else a card file that goes on top of the cards at `onto`.

    `encoding` names the code page of a file that is not in Unicode.
    """
    game = ruleset_class(key)
    try:
        source.stat()
        with in_unicode(source, encoding) as (path, warning):
            if game.own_cards and not is_card_file(path):
                rules = game(path) if own_only else _with_own_cards(game, path)
                printed = list(rules.printed_texts())
                return PackedCards(rules.packed_cards(), rules.set_name, False, rules, warning, printed)
            if own_only:
                raise Unreadable("This is a card file, which only a site's owner can load.")
            rules, file = game(onto), card_file_at(path)
    except OSError as error:
        raise _cannot_read(source, error) from error
    rules.add_cards(file)
    return PackedCards(write_card_file(file), file.name, True, rules, warning, file.printed)


def _with_own_cards(game: type[Ruleset], source: Path) -> Ruleset:
    try:
        return game(source)
    except Unreadable as error:
        try:
            card_file_at(source)
        except Unreadable:
            raise error from None
        raise Unreadable(f"{error}\nIf this is a card file, and not {_OWN[game.own_cards]}, add {MARK} = 1.") from None


def _cannot_read(cards: Path, error: OSError) -> Unreadable:
    return Unreadable(f"Cannot read the cards at {cards}: {error.strerror or error}.")


@cache
def _builtin(key: str) -> Ruleset:
    return ruleset_class(key)()


@lru_cache(maxsize=32)
def _loaded(key: str, cards: Path, modified: int, size: int) -> Ruleset:
    with in_unicode(cards) as (path, warning):
        rules = ruleset_class(key)(path)
    if warning:
        rules.cards_notice = f"{rules.cards_notice} {warning}".strip()
    return rules
