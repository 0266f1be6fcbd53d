"""Rewrites the built-in facts from the public card data: `python -m engine.games.netrunner.decks.trim PATH`."""

import sys
from collections.abc import Iterable
from copy import deepcopy
from pathlib import Path

import msgspec

from engine.games.netrunner.decks.catalogue import (
    BUILT_IN,
    Catalogue,
    built_in_catalogue,
    read_catalogue,
    with_built_in,
)

FORMATS = ("standard", "startup", "system_gateway")


def trimmed(whole: Catalogue) -> Catalogue:
    """The newest Standard pool and every identity, with what `FORMATS` have ever said of them.

    What is built in already stays: a card that has rotated out, and a list that the data is too old to have.
    """
    whole = deepcopy(with_built_in(whole))
    formats = [format for format in whole.formats if format.id in FORMATS]
    snapshots = [snapshot for format in formats for snapshot in format.snapshots]
    standard = next(format for format in formats if format.id == "standard")
    newest = max(standard.snapshots, key=lambda snapshot: snapshot.date_start).card_pool_id
    set_ids = next(pool.card_set_ids for pool in whole.pools if pool.id == newest)
    ids = {card for card_set in whole.sets if card_set.id in set_ids for card in card_set.printings.values()}
    ids |= {card.id for card in built_in_catalogue().cards}
    ids |= {card.id for card in whole.cards if card.card_type_id.endswith("identity")}

    def kept(cards: Iterable[str]) -> list[str]:
        return [card for card in cards if card in ids]

    restrictions = [
        each for each in whole.restrictions if each.id in {snapshot.restriction_id for snapshot in snapshots}
    ]
    for each in restrictions:
        each.banned, each.restricted = kept(each.banned), kept(each.restricted)
        for table in (each.points, each.global_penalty, each.universal_faction_cost):
            table.update({figure: kept(cards) for figure, cards in table.items()})
    for card_set in whole.sets:
        card_set.printings = {code: card for code, card in card_set.printings.items() if card in ids}
    return Catalogue(
        cards=[card for card in whole.cards if card.id in ids],
        sets=[card_set for card_set in whole.sets if card_set.printings],
        pools=[pool for pool in whole.pools if pool.id in {snapshot.card_pool_id for snapshot in snapshots}],
        restrictions=restrictions,
        formats=formats,
    )


def one_to_a_line(catalogue: Catalogue) -> bytes:
    parts = [
        b'"%s":[\n%s\n]' % (field.encode(), b",\n".join(map(msgspec.json.encode, getattr(catalogue, field))))
        for field in ("cards", "sets", "pools", "restrictions", "formats")
    ]
    return b"{%s}\n" % b",\n".join(parts)


if __name__ == "__main__":
    BUILT_IN.write_bytes(one_to_a_line(trimmed(read_catalogue(Path(sys.argv[1])))))
