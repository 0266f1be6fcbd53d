"""From cards in the database to a path for the engine. Each process's machine keeps a cache, named by content."""

import hashlib
import tempfile
from collections.abc import Callable
from pathlib import Path

from django.conf import settings

import engine
from tournaments.cards.models import CardContent, CardSet


def path_of(card_set: CardSet) -> Path:
    return _cached(card_set.content_id, lambda path: path.write_bytes(_content(card_set.content_id)))


def site_layers(game: str) -> list[CardSet]:
    """What the site's own cards are made of: the latest catalogue, and then every card file as it came."""
    kinds = (CardSet.Kind.CATALOGUE, CardSet.Kind.CARD_FILE)
    loaded = list(CardSet.objects.filter(game=game, kind__in=kinds).order_by("pk"))
    catalogues = [each for each in loaded if each.kind == CardSet.Kind.CATALOGUE]
    return [*catalogues[-1:], *(each for each in loaded if each.kind == CardSet.Kind.CARD_FILE)]


def site_path(game: str) -> Path | None:
    """None while the site has only the game's built-in cards."""
    if not (layers := site_layers(game)):
        return None

    def stack(folder: Path) -> None:
        contents = [_content(layer.content_id) for layer in layers]
        own = contents.pop(0) if layers[0].kind == CardSet.Kind.CATALOGUE else None
        folder.mkdir()
        engine.stack_cards(folder, own, contents)

    return _cached(digest_of(" ".join(layer.content_id for layer in layers).encode()), stack)


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _content(digest: str) -> bytes:
    return bytes(CardContent.objects.get(pk=digest).content)


def _cached(name: str, write: Callable[[Path], object]) -> Path:
    path: Path = settings.DATA_FOLDER / "cards" / name
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        # It appears whole or not at all. A process that loses the race for it finds the same content there.
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            write(draft := Path(scratch) / name)
            try:
                draft.rename(path)
            except OSError:
                if not path.exists():
                    raise
    return path
