"""The games. Each is a package in this folder that names its `Ruleset` subclass as `RULESET`."""

import importlib
import pkgutil
from functools import cache, lru_cache
from pathlib import Path

from engine.core.errors import Unreadable, no_such
from engine.core.ruleset import Ruleset


def game_keys() -> list[str]:
    """Every game's key, in order. No game is imported."""
    return sorted(module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)


@cache
def ruleset_class(key: str) -> type[Ruleset]:
    if key not in game_keys():
        raise no_such("game", key, game_keys())
    found: type[Ruleset] = importlib.import_module(f"{__name__}.{key}").RULESET
    return found


def ruleset(key: str, cards: Path | None = None) -> Ruleset:
    """A game's rules, with its built-in cards or with the catalogue or card set at `cards`.

    Raises `Unsupported` for an unknown key and `Unreadable` for cards that cannot be loaded. The result is cached until
    the file or folder at `cards` itself changes.
    """
    if cards is None:
        return _builtin(key)
    try:
        stat = Path(cards).stat()
        return _loaded(key, Path(cards).resolve(), stat.st_mtime_ns, stat.st_size)
    except OSError as error:
        raise Unreadable(f"Cannot read the cards at {cards}: {error.strerror or error}.") from error


@cache
def _builtin(key: str) -> Ruleset:
    return ruleset_class(key)()


@lru_cache(maxsize=32)
def _loaded(key: str, cards: Path, modified: int, size: int) -> Ruleset:
    return ruleset_class(key)(cards)
