"""From cards in the database to a path for the engine. Each process's machine keeps a cache, named by content."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from django.conf import settings

import engine
from tournaments.cards.models import CardContent, CardSet


def path_of(game: str, card_set: CardSet | None = None) -> Path | None:
    """A set's cards, or the site's own. None while those are only the game's built-in ones."""
    if not (layers := layers_of(game, card_set)):
        return None

    def stack(folder: Path) -> None:
        contents = [content_of(layer.content_id) for layer in layers]
        own = contents.pop(0) if layers[0].kind != CardSet.Kind.CARD_FILE else None
        folder.mkdir()
        engine.stack_cards(folder, own, contents)

    return _cached(digest_of(" ".join(layer.content_id for layer in layers).encode()), stack)


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def layers_of(game: str, card_set: CardSet | None = None) -> list[CardSet]:
    """The set or the latest catalogue, and then every card file as it came. An organizer's own set stands alone."""
    if card_set and card_set.kind == CardSet.Kind.OWN_SET:
        return [card_set]
    kinds = (CardSet.Kind.CATALOGUE, CardSet.Kind.CARD_FILE)
    loaded = list(CardSet.objects.filter(game=game, kind__in=kinds).order_by("pk"))
    own = [card_set] if card_set else [each for each in loaded if each.kind == CardSet.Kind.CATALOGUE][-1:]
    return [*own, *(each for each in loaded if each.kind == CardSet.Kind.CARD_FILE)]


def content_of(digest: str) -> bytes:
    return bytes(CardContent.objects.get(pk=digest).content)


def _cached(name: str, write: Callable[[Path], object]) -> Path:
    path: Path = settings.DATA_FOLDER / "cards" / name
    if not path.exists():
        settings.DATA_FOLDER.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.parent.mkdir(exist_ok=True)
        # It appears whole or not at all. A process that loses the race for it finds the same content there.
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            write(draft := Path(scratch) / name)
            _flush(draft)
            try:
                draft.rename(path)
            except OSError:
                if not path.exists():
                    raise
    return path


def _flush(folder: Path) -> None:
    """After a power cut, a name with empty files behind it would never be written again."""
    for path in filter(Path.is_file, folder.rglob("*")):
        with path.open("rb+") as file:
            os.fsync(file.fileno())
