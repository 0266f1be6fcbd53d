"""Fetching a deck that is given as a link, from a host that the site's owner has allowed in TOPCUT_DECK_HOSTS.

Another site may be slow, so call these before a transaction begins and never inside one.
"""

import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings

import engine
from engine.core.decks.text import MAX_LIST_BYTES, list_text
from tournaments.cards.downloads import NotFetched, download
from tournaments.cards.rulebook import Rulebook
from tournaments.errors import Refused

SECONDS = 6.0
AT_ONCE = 4
LONGEST_LINK = 600


class FetchedDeck(NamedTuple):
    """The deck as its site gave it, or else why there is none."""

    export: str = ""
    fault: str = ""


def address_of(link: str) -> str | None:
    """Where the deck can be fetched, if this is a link that some game knows and its host is allowed."""
    if not settings.DECK_ORIGINS or len(link) > LONGEST_LINK:
        return None
    addresses = filter(None, (engine.ruleset(game).deck_address(link) for game in engine.game_keys()))
    allowed = tuple(f"{origin}/" for origin in settings.DECK_ORIGINS)
    return next((address for address in addresses if address.startswith(allowed)), None)


def list_behind(rulebook: Rulebook, text: str) -> str:
    """The linked deck as a plain list. Any other text stays as it is, and reading it then says what to paste."""
    if not ((address := address_of(text)) and rulebook.ruleset and rulebook.ruleset.deck_address(text)):
        return text
    export, fault = _fetch(address)
    if not fault and not any(rulebook.read_deck(export).deck.values()):
        fault = f"{urlsplit(address).netloc} answered with something that is not a deck"
    if fault:
        raise Refused(f"The deck cannot be fetched: {fault}. Export it there as text, and paste that.")
    return as_plain_list(rulebook, export)


def as_plain_list(rulebook: Rulebook, export: str) -> str:
    """Nobody wants to edit XML or JSON. It stays only where a plain list would hide something that is wrong with it."""
    report = rulebook.read_deck(export)
    plain = rulebook.ruleset.write_deck(report.deck) if rulebook.ruleset else export
    again = rulebook.read_deck(plain)
    same = any(report.deck.values()) and (again.deck, len(again.problems)) == (report.deck, len(report.problems))
    return plain if same else export


def fetch_all(links: Iterable[str], seconds: float) -> dict[str, FetchedDeck]:
    """By link, for those that may be fetched. None is begun once `seconds` have passed."""
    addresses = {link: address for link in set(links) if (address := address_of(link))}
    deadline = time.monotonic() + seconds

    def in_time(address: str) -> FetchedDeck:
        if time.monotonic() < deadline:
            return _fetch(address)
        return FetchedDeck(fault=f"there was no time left for it after {seconds:g} seconds")

    distinct = sorted(set(addresses.values()))
    with ThreadPoolExecutor(AT_ONCE) as pool:
        fetched = dict(zip(distinct, pool.map(in_time, distinct), strict=True))
    return {link: fetched[address] for link, address in addresses.items()}


def _fetch(address: str) -> FetchedDeck:
    host = urlsplit(address).netloc
    try:
        return FetchedDeck(list_text(download(address, SECONDS, MAX_LIST_BYTES)).text)
    except engine.Unreadable:
        return FetchedDeck(fault=f"{host} answered with something that is not a deck")
    except NotFetched as cause:
        if cause.status in (401, 403, 404):
            return FetchedDeck(fault=f"{host} has no such deck, or its owner does not share it")
        return FetchedDeck(fault=f"{host} failed ({cause})")
