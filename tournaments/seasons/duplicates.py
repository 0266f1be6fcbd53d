"""Regulars who may be one player. These are only suggestions: nothing here merges anybody."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from tournaments.files.names import alike_names, bare_words
from tournaments.seasons.models import Appearance, Regular
from tournaments.seasons.regulars_index import RegularsIndex, Row, loose_key, stem

# A first name that this many regulars share suggests none of them.
MOST_NAMESAKES = 3


class Duplicate(NamedTuple):
    kept: Row  # the one with more events
    other: Row
    why: str


def events_of(people: RegularsIndex) -> dict[int, set[int]]:
    """For each person, the events that they entered."""
    events: dict[int, set[int]] = {person: set() for person in people.families}
    rows = Appearance.objects.filter(listing__player_list=people.list_id).order_by()
    for regular, event in rows.values_list("regular", "listing__event"):
        events.setdefault(people.person(regular), set()).add(event)
    return events


def likely_duplicates(people: RegularsIndex, events: dict[int, set[int]]) -> list[Duplicate]:
    """Never two who were in one event, have different accounts, or were told apart."""
    apart = Regular.unlike.through.objects.filter(from_regular__player_list=people.list_id)
    settled = {frozenset(map(people.person, pair)) for pair in apart.values_list("from_regular", "to_regular")}
    found = []
    for regulars, why in _candidates(people, events):
        pair = frozenset(map(people.person, regulars))
        if len(pair) < 2 or pair in settled or not pair <= people.rows.keys():
            continue
        settled.add(pair)
        kept, other = sorted((people.rows[pk] for pk in pair), key=lambda row: (-len(events[row.pk]), row.pk))
        accounts = {people.account(pk) for pk in pair} - {None}
        if events[kept.pk].isdisjoint(events[other.pk]) and len(accounts) < 2 and not (kept.removed or other.removed):
            found.append(Duplicate(kept, other, why))
    return found


def _candidates(people: RegularsIndex, events: dict[int, set[int]]) -> Iterator[tuple[tuple[int, int], str]]:
    by_account, by_key, by_first = defaultdict(list), defaultdict(list), defaultdict(list)
    for regular, user in people.accounts:
        by_account[user].append(regular)
    words = {row.pk: bare_words(row.name) for row in people.rows.values()}
    for row in people.rows.values():
        by_key[row.key if stem(row.name) == row.name else loose_key(stem(row.name))].append(row.pk)
        if words[row.pk] and all(map(str.isalpha, words[row.pk])):
            by_first[words[row.pk][0]].append(row.pk)
    for groups, why in ((by_account, "the same account"), (by_key, "the same name")):
        yield from ((pair, why) for group in groups.values() for pair in pairwise(group))
    by_name = {row.name: row.pk for row in people.rows.values()}
    for one, other in alike_names({name: events[people.person(pk)] for name, pk in by_name.items()}):
        yield (by_name[one], by_name[other]), "spelt almost alike"
    for group in by_first.values():
        for short in (pk for pk in group if len(words[pk]) == 1 or len(words[pk][-1]) == 1):
            fits = [pk for pk in group[:1000] if _shortens(words[short], words[pk])]
            yield from (((short, full), "a shorter form") for full in fits if len(fits) < MOST_NAMESAKES)


def _shortens(short: list[str], full: list[str]) -> bool:
    """ "Ana" or "Ana S." for "Ana Silva"."""
    return len(full) > 1 and len(full[-1]) > 1 and (len(short) == 1 or full[-1].startswith(short[-1]))
