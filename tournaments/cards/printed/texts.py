"""Keeping the printed text that a loaded file came with, and finding it again."""

from collections.abc import Collection, Sequence
from typing import NamedTuple
from urllib.parse import urlsplit

from django.db.models import Case, QuerySet, When
from django.urls import reverse

from engine.core.catalogue.printed import PrintedText, web_address
from engine.core.decks.plain import card_key
from tournaments.cards.models import CardPicture, CardSet, PrintedCard
from tournaments.cards.rulebook import Rulebook
from tournaments.jobs.pacing import batches, short_transaction

ROWS_AT_ONCE = 500


class Printed(NamedTuple):
    text: str = ""
    link: str = ""
    picture_url: str = ""  # of the site's own copy


def keys_of(rulebook: Rulebook, name: str) -> list[str]:
    """The closest first. A plain game's name may tell a printing, which can have a picture of its own."""
    if rulebook.ruleset is None:
        return [card_key(rulebook.plain.cards.spelling(name)), rulebook.plain.cards.key(name)]
    return [card_key(face.name if (face := rulebook.face(name)) else name)]


def keep_texts(card_set: CardSet, printed: Sequence[PrintedText]) -> None:
    """In place of those that the file had before, and of a replaced catalogue's. It may be done again."""
    if not printed:
        return
    rulebook = Rulebook(card_set.game)
    by_key = {keys_of(rulebook, each.name)[0]: each for each in printed}
    fields = ["name", "text", "picture", "host", "link"]
    for batch in batches(by_key.items(), ROWS_AT_ONCE):
        rows = [_row(card_set, key, each) for key, each in batch]
        with short_transaction():
            PrintedCard.objects.bulk_create(
                rows, update_conflicts=True, unique_fields=["card_set", "key"], update_fields=fields
            )
    if card_set.kind == CardSet.Kind.CATALOGUE:
        replaced = CardSet.objects.filter(game=card_set.game, kind=card_set.kind, pk__lt=card_set.pk)
        PrintedCard.objects.filter(card_set__in=replaced).delete()


def _row(card_set: CardSet, key: str, printed: PrintedText) -> PrintedCard:
    name, text, picture, link = printed.name, printed.text, printed.picture, printed.link
    host = urlsplit(web_address(picture)).netloc.lower()
    return PrintedCard(card_set=card_set, key=key, name=name, text=text, picture=picture, host=host, link=link)


def loaded_for(game: str) -> QuerySet[PrintedCard]:
    """A later row overrules an earlier one: the catalogue comes first, and then each card file in its turn."""
    files_last = Case(When(card_set__kind=CardSet.Kind.CATALOGUE, then=0), default=1)
    return PrintedCard.objects.filter(card_set__game=game).order_by(files_last, "card_set")


def takes_printed(rulebook: Rulebook) -> bool:
    """An organizer's own set stands alone, though its cards may share names with the site's."""
    return not rulebook.card_set or rulebook.card_set.kind != CardSet.Kind.OWN_SET


def printed_url(rulebook: Rulebook) -> str:
    """Where a page may ask for cards' text and pictures. Empty if the site has none for these cards."""
    game = rulebook.game
    has_any = takes_printed(rulebook) and (loaded_for(game).exists() or CardPicture.objects.filter(game=game).exists())
    return reverse("cards:printed", args=[game]) if has_any else ""


def all_texts(rulebook: Rulebook) -> dict[str, str]:
    """By `card_key`."""
    rows = loaded_for(rulebook.game).exclude(text="").values_list("key", "text")
    return dict(rows) if takes_printed(rulebook) else {}


def printed_of(rulebook: Rulebook, names: Collection[str]) -> dict[str, Printed]:
    """For those of the names that have anything. Each part comes from the last file that gave it."""
    keys = {name: keys_of(rulebook, name) for name in names} if takes_printed(rulebook) else {}
    wanted = {key for each in keys.values() for key in each}
    rows = list(loaded_for(rulebook.game).filter(key__in=wanted))
    texts, links = {row.key: row.text for row in rows if row.text}, {row.key: row.link for row in rows if row.link}
    digests = CardPicture.objects.filter(game=rulebook.game, key__in=wanted).values_list("key", "digest")
    pictures = {key: reverse("cards:picture", args=[digest]) for key, digest in digests}
    found = {
        name: Printed(*(next(filter(None, map(part.get, its)), "") for part in (texts, links, pictures)))
        for name, its in keys.items()
    }
    return {name: printed for name, printed in found.items() if any(printed)}
