"""The entries of an event on Always Be Running: each player's identities, and links to the decks that they claimed."""

from collections.abc import Sequence

from tournaments.files.documents import Document
from tournaments.files.events.nrtm import SIDES
from tournaments.files.json_values import name_in, number_in, text_in
from tournaments.files.limits import MOST_PLAYERS, check_limit
from tournaments.files.recorded import RecordedDeck, Remark

LONGEST_LINK = 500


def is_entries(document: Document) -> bool:
    return any("rank_swiss" in entry for entry in document.objects[:5])


def read_entries(document: Document, sides: Sequence[str], warnings: list[Remark]) -> list[RecordedDeck]:
    check_limit(len(document.objects), MOST_PLAYERS, "players")
    decks = []
    for number, entry in enumerate(document.objects, 1):
        place = f"Entry {number}"
        # The first is the name in the event's own file. The second is the account of whoever claimed the place.
        player = name_in(entry.get("user_import_name")) or name_in(entry.get("user_name"))
        rank = number_in(entry.get("rank_swiss"), place, "rank_swiss")
        for side in SIDES:
            identity = name_in(entry.get(f"{side}_deck_identity_title"))
            link = text_in(entry.get(f"{side}_deck_url"))[:LONGEST_LINK]
            if identity or link:
                decks.append(RecordedDeck(player, place, text=link, archetype=identity, side=side, swiss_rank=rank))
    return decks
