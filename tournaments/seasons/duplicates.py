"""Regulars who may be one player. These are only suggestions: nothing here merges anybody."""

import datetime
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from tournaments.files.names import alike_names, bare_words
from tournaments.jobs import Args, task
from tournaments.seasons.models import Appearance, LikelyDuplicate, PlayerList, Regular
from tournaments.seasons.regulars_index import RegularsIndex, loose_key, stem

# A first name that this many regulars share suggests none of them.
MOST_NAMESAKES = 3
# Comparing this many regulars takes about as long as drawing their page.
LONG_LIST = 300
MOST_STORED = 1000
REST = datetime.timedelta(seconds=30)


class Suggestion(NamedTuple):
    kept: int  # the regular with more events
    other: int
    why: str


def suggested(list_id: int) -> list[Suggestion]:
    """Those of a long list are as the worker last found them."""
    if not Regular.objects.filter(player_list=list_id).order_by()[LONG_LIST:].exists():
        return likely_duplicates(list_id)
    stored = LikelyDuplicate.objects.filter(player_list=list_id).values_list("kept", "other", "why")
    return [Suggestion(*row) for row in stored]


def _changed_lists() -> list[Args]:
    """A list that is still changing, as while a room signs up, is left until it has had a rest."""
    rested = PlayerList.objects.filter(changed__lte=timezone.now() - REST)
    return list(rested.exclude(compared=F("changed")).values_list("pk"))


@task(queue="count", pending=_changed_lists)
def compare_regulars(list_id: int) -> None:
    if (found := PlayerList.objects.filter(pk=list_id).exclude(compared=F("changed")).first()) is None:
        return
    pairs = likely_duplicates(list_id)[:MOST_STORED]
    with transaction.atomic():
        if PlayerList.objects.filter(pk=list_id, changed=found.changed).update(compared=found.changed):
            found.likely_duplicates.all().delete()
            LikelyDuplicate.objects.bulk_create(
                LikelyDuplicate(player_list=found, kept_id=kept, other_id=other, why=why) for kept, other, why in pairs
            )


def _events_of(people: RegularsIndex) -> dict[int, set[int]]:
    """For each person, the events that they entered."""
    events: dict[int, set[int]] = {person: set() for person in people.families}
    rows = Appearance.objects.filter(listing__player_list=people.list_id).order_by()
    for regular, event in rows.values_list("regular", "listing__event"):
        events.setdefault(people.person(regular), set()).add(event)
    return events


def likely_duplicates(list_id: int) -> list[Suggestion]:
    """Never two who were in one event, have different accounts, or were told apart. The surest come first."""
    people = RegularsIndex(list_id)
    people.read_all()
    events = _events_of(people)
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
            found.append(Suggestion(kept.pk, other.pk, why))
    return found


def _candidates(people: RegularsIndex, events: dict[int, set[int]]) -> Iterator[tuple[tuple[int, int], str]]:
    by_account, by_key, by_first = defaultdict(list), defaultdict(list), defaultdict(list)
    held = [(row.pk, row.user) for row in people.rows.values() if row.user]
    for regular, user in (*held, *people.entered_with(listing__player_list=people.list_id)):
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
