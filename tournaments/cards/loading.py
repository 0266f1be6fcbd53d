"""Loading cards into the site. A file with a mistake raises `engine.Unreadable`, and nothing is stored."""

import io
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO
from urllib.parse import unquote, urlsplit

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import ProtectedError

import engine
from tournaments.accounts.models import User
from tournaments.cards import downloads, file_cache
from tournaments.cards.games import plain_game
from tournaments.cards.models import CardContent, CardSet
from tournaments.cards.plain.packing import PackedPlainCards, pack_plain_cards
from tournaments.cards.printed.texts import keep_texts
from tournaments.cards.signals import cards_changed

MOST_VERSIONS = 500


@dataclass(frozen=True)
class LoadedSet:
    card_set: CardSet
    is_new: bool
    warning: str = ""
    printed: int = 0  # how many cards came with text, a picture or a link


def require_owner(user: User | None) -> None:
    """None is the command line, which only the owner can reach."""
    if user is not None and not user.is_superuser:
        raise PermissionDenied("Only the site's owner can load cards for the whole site.")


def load_for_site(*, user: User | None, game: str, source: Path, origin: str = "", encoding: str = "") -> LoadedSet:
    """A catalogue replaces the last one, a card file adds to what is there, and a set is offered to every organizer."""
    require_owner(user)
    plain = plain_game(game)
    packed = pack_plain_cards(plain, source, encoding) if plain else _pack_for_site(game, source, encoding)
    if packed.is_card_file:
        kind = CardSet.Kind.CARD_FILE
    elif not plain and engine.ruleset(game).own_cards == "sets":
        kind = CardSet.Kind.SITE_SET
    else:
        kind = CardSet.Kind.CATALOGUE
    origin = origin or source.resolve().name
    name = "Catalogue" if kind == CardSet.Kind.CATALOGUE else packed.name or origin
    with transaction.atomic():
        loaded = _store(packed, CardSet(game=game, kind=kind, name=name[:120], origin=origin[:300]))
        if loaded.is_new:
            cards_changed.send(CardSet, game=game)
    keep_texts(loaded.card_set, packed.printed)
    return replace(loaded, printed=len(packed.printed))


def load_from_address(*, user: User | None, game: str, address: str, encoding: str = "") -> LoadedSet:
    require_owner(user)
    content = downloads.fetch(address)
    parts = urlsplit(address)
    # A query may hold a token, so it is not kept.
    origin = f"{parts.scheme}://{parts.netloc}{parts.path}"
    with as_file(content, unquote(parts.path.rstrip("/").rpartition("/")[2])) as source:
        return load_for_site(user=user, game=game, source=source, origin=origin, encoding=encoding)


def remove_from_site(*, user: User | None, card_set: CardSet) -> None:
    """Take back a catalogue or a card file. No event points at one, and stored verdicts stand."""
    require_owner(user)
    if card_set.is_set:
        raise PermissionDenied("Every version of a card set is kept, since logs name it.")
    _remove(card_set)


def remove_if_unused(card_set: CardSet) -> None:
    """For a set that an unfinished import brought. An event, a log or a saved deck that names it keeps it."""
    with suppress(ProtectedError):
        _remove(card_set)


def _remove(card_set: CardSet) -> None:
    with transaction.atomic():
        card_set.delete()
        CardContent.objects.filter(pk=card_set.content_id, card_sets=None).delete()
        cards_changed.send(CardSet, game=card_set.game)


def read_set(game: str, content: bytes, encoding: str = "") -> engine.PackedCards:
    """An organizer's set, checked and not stored."""
    with as_file(content, "set") as source:
        return engine.pack_cards(game, source, own_only=True, encoding=encoding)


def save_set(*, user: User, game: str, content: bytes) -> LoadedSet:
    """A new version of this organizer's set of that name. Nobody else's set is touched, whatever its name."""
    if engine.ruleset(game).own_cards != "sets":
        raise PermissionDenied("This game's cards are the same for the whole site.")
    packed = read_set(game, content)
    with transaction.atomic():
        # One organizer's saves take turns, so that a form that is sent twice makes one version.
        User.objects.select_for_update(no_key=True).get(pk=user.pk)
        if user.card_sets.count() >= MOST_VERSIONS:
            raise engine.Unreadable(f"An account may keep {MOST_VERSIONS} versions of card sets at most.")
        return _store(packed, CardSet(game=game, kind=CardSet.Kind.OWN_SET, name=packed.name[:120], owner=user))


@contextmanager
def as_file(content: bytes | IO[bytes], name: str) -> Iterator[Path]:
    """The engine reads paths. The name stays as far as is safe, since messages quote it."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / (re.sub(r"[^\w. -]", "_", name[-60:]).strip(". ") or "cards")
        with path.open("wb") as file:
            shutil.copyfileobj(io.BytesIO(content) if isinstance(content, bytes) else content, file)
        yield path


def _pack_for_site(game: str, source: Path, encoding: str) -> engine.PackedCards:
    """A ban list may name the cards of any one of the site's sets. If it fits none, it is held to the newest."""
    site_sets = CardSet.objects.filter(game=game, kind=CardSet.Kind.SITE_SET).order_by("pk")
    latest = {card_set.name: card_set for card_set in site_sets}
    refusals = []
    for card_set in (*sorted(latest.values(), key=lambda each: -each.pk), None):
        try:
            return engine.pack_cards(game, source, onto=file_cache.path_of(game, card_set), encoding=encoding)
        except engine.Unreadable as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _store(packed: engine.PackedCards | PackedPlainCards, new: CardSet) -> LoadedSet:
    digest = file_cache.digest_of(packed.content)
    alike = CardSet.objects.filter(game=new.game, kind=new.kind, owner=new.owner).order_by("pk")
    last = alike.filter(name=new.name).last()
    # Card files correct each other in order, so one that comes again after another is a change.
    current = alike.last() if packed.is_card_file else last
    if current and current.content_id == digest:
        return LoadedSet(current, is_new=False, warning=packed.warning)
    new.content, _ = CardContent.objects.get_or_create(digest=digest, defaults={"content": packed.content})
    new.version = last.version + 1 if last else 1
    if new.is_set and isinstance(packed, engine.PackedCards):
        new.cards_hash, new.notice = packed.rules.cards_hash or "", packed.rules.cards_notice
    new.save()
    return LoadedSet(new, is_new=True, warning=packed.warning)
