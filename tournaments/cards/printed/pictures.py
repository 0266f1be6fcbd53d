"""The site's own copies of card pictures, and taking them from a zip or a folder."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO
from urllib.parse import unquote, urlsplit

from django.contrib.auth.models import AnonymousUser
from django.template.defaultfilters import pluralize

from engine.core.catalogue.card_file import MAX_NAME_LETTERS
from engine.core.decks.plain import card_key
from engine.core.errors import quoted
from tournaments.cards.file_cache import digest_of
from tournaments.cards.models import CardPicture
from tournaments.cards.printed.texts import keys_of, loaded_for
from tournaments.cards.rulebook import Rulebook, card_sets_for
from tournaments.errors import Refused
from tournaments.files import UnreadableFile
from tournaments.files.pictures import MOST_PICTURE_BYTES, fitted_picture
from tournaments.files.zips import is_meant, zipped_files
from tournaments.jobs import progress
from tournaments.jobs.pacing import batches, short_transaction

# The longer side, so that a card that lies across is as sharp as one that stands.
LONGEST_SIDE = 680
PICTURES_AT_ONCE = 20
# What collections put around a card's name: "012 - Name", "Name (2)", "Name [SET]" and "Name.full".
_DECORATION = re.compile(r"^[A-Za-z]{0,5}[-_ ]?\d{1,5}[a-z]?[-_. ]+|\s*[(\[][^()\[\]]*[)\]]$")
_FORGE_ENDING = re.compile(r"\d?\.(?:full|fullborder|xlhq)$", re.I)


@dataclass
class Tally:
    """What loading pictures did."""

    kept: int = 0
    faults: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return f"{self.kept:,} picture{pluralize(self.kept, ' was,s were')} kept."


def card_picture(content: bytes) -> bytes:
    return fitted_picture(content, LONGEST_SIDE, LONGEST_SIDE)


def keep_pictures(game: str, pictures: Mapping[str, bytes], tally: Tally) -> None:
    """By key, in place of any that those cards had."""
    rows = [CardPicture(game=game, key=key, digest=digest_of(each), content=each) for key, each in pictures.items()]
    with short_transaction():
        CardPicture.objects.bulk_create(
            rows, update_conflicts=True, unique_fields=["game", "key"], update_fields=["digest", "content"]
        )
    tally.kept += len(rows)


def remove_pictures(game: str) -> int:
    numbers = list(CardPicture.objects.filter(game=game).values_list("pk", flat=True))
    for batch in batches(numbers, 200):
        with short_transaction():
            CardPicture.objects.filter(pk__in=batch).delete()
    return len(numbers)


def load_zip(game: str, file: IO[bytes]) -> Tally:
    try:
        with zipped_files(file, MOST_PICTURE_BYTES + 1) as files:
            return _load(game, files)
    except UnreadableFile as fault:
        raise Refused(f"The pictures cannot be read: {fault}") from None


def load_folder(game: str, folder: Path) -> Tally:
    def read(path: Path) -> bytes:
        with path.open("rb") as file:
            return file.read(MOST_PICTURE_BYTES + 1)

    paths = filter(Path.is_file, folder.rglob("*"))
    return _load(game, {path.relative_to(folder).as_posix(): partial(read, path) for path in paths})


def _load(game: str, files: Mapping[str, Callable[[], bytes]]) -> Tally:
    """Of several pictures of one card, the last by name is kept, which is the newest where names are codes."""
    tally, finder, pictures = Tally(), _Finder(game), dict[str, bytes]()
    done = set[str]()
    try:
        for name in progress.each(sorted(filter(is_meant, files), reverse=True), "Resizing the pictures"):
            if (key := finder.key_for(name)) is None:
                tally.faults.append(f"{quoted(name)}: {finder.why_not(name)}")
            elif key not in done:
                try:
                    pictures[key] = card_picture(files[name]())
                    done.add(key)
                except UnreadableFile as fault:
                    tally.faults.append(f"{quoted(name)}: {fault}")
            if len(pictures) == PICTURES_AT_ONCE:
                keep_pictures(game, pictures, tally)
                pictures = {}
    except progress.Cancelled:
        raise progress.Cancelled(str(tally)) from None
    keep_pictures(game, pictures, tally)
    tally.faults.reverse()
    if not tally.kept:
        raise Refused("No picture was kept. Name each file after its card, as in “Card Name.jpg”.", *tally.faults[:20])
    return tally


class _Finder:
    """Which card a file shows: the one that named this file as its picture, or the one that the file is named after."""

    def __init__(self, game: str) -> None:
        self.rulebooks = [
            Rulebook(game),
            *(Rulebook(game, card_set=each) for each in card_sets_for(AnonymousUser(), game)),
        ]
        rows = list(loaded_for(game).values_list("picture", "host", "key"))
        self.printed = {key for *_, key in rows}
        # Some hosts call every set's first picture "1.png", and such a name tells nothing.
        named: dict[str, set[str]] = {}
        for picture, host, key in rows:
            named.setdefault(_stem(unquote(urlsplit(picture).path) if host else picture).casefold(), set()).add(key)
        self.by_file = {stem: keys.pop() for stem, keys in named.items() if stem and len(keys) == 1}

    def key_for(self, path: str) -> str | None:
        stem, site = _stem(path), self.rulebooks[0]
        if key := self.by_file.get(stem.casefold()):
            return key
        for name in self._names(stem):
            if knowing := next((rulebook for rulebook in self.rulebooks if rulebook.face(name)), None):
                return keys_of(knowing, name)[0]
            if card_key(name) in self.printed:
                return card_key(name)
        # Where no cards are loaded, any name is a card.
        return None if site.faces else keys_of(site, stem)[0] or None

    def why_not(self, path: str) -> str:
        site = self.rulebooks[0]
        meant = (site.ruleset or site.plain.cards).index.suggest(_stem(path))
        return "No card has this name." + (f" Did you mean '{meant}'?" if meant else "")

    def _names(self, stem: str) -> Iterable[str]:
        ruleset = self.rulebooks[0].ruleset
        yield from filter(None, (stem, ruleset and ruleset.card_coded(stem), _DECORATION.sub("", stem)))


def _stem(path: str) -> str:
    return _FORGE_ENDING.sub("", PurePosixPath(path.replace("\\", "/")).stem)[:MAX_NAME_LETTERS]
