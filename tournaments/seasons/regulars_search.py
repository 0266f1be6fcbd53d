"""Finding regulars by a few typed letters, in the database, however long the list is."""

from collections.abc import Collection
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce

from tournaments.events.models import Event
from tournaments.seasons.models import MERGED, Appearance, Listing, Regular
from tournaments.seasons.regulars_index import RegularsIndex, loose_key

RECENT_EVENTS = 50
MOST_RECENT_PLAYERS = 200
MOST_OFFERED = 40
MOST_WORDS = 6


def people_on(list_id: int) -> QuerySet[Regular]:
    """A regular for each person, by name."""
    # Not `merged_into=None`, for which SQLite would take the index of that column, and go through every list.
    persons = Regular.objects.alias(into=Coalesce("merged_into", 0)).filter(into=0)
    return persons.filter(player_list=list_id).order_by("key")


def with_name_like(people: RegularsIndex, typed: str) -> QuerySet[Regular]:
    """Those with every typed word in their name, or in one of their aliases."""
    if not (words := _words(typed)):
        return people_on(people.list_id)
    fits = Q(*(Q(key__contains=word) for word in words))
    merged = Regular.objects.filter(MERGED, fits, player_list=people.list_id).order_by().values_list("pk", flat=True)
    by_alias = [*merged[:MOST_RECENT_PLAYERS], *(pk for pk, key in people.former_keys if _holds(key, words))]
    people.read(by_alias := by_alias[: 2 * MOST_RECENT_PLAYERS])
    return people_on(people.list_id).filter(fits | Q(pk__in=set(map(people.person, by_alias))))


def recent_listings(list_id: int) -> list[int]:
    """The list's latest events that have players."""
    listings = Listing.objects.filter(Exists(Appearance.objects.filter(listing=OuterRef("pk"))), player_list=list_id)
    return list(listings.order_by("-pk").values_list("pk", flat=True)[:RECENT_EVENTS])


def offered_names(people: RegularsIndex, typed: str, but: Collection[int] = ()) -> list[str]:
    """The closest names first, and of equally close ones, whoever played last. `but` are people to leave out."""
    key, words = loose_key(typed), _words(typed)
    played = Appearance.objects.filter(listing__in=recent_listings(people.list_id))
    played = played.filter(*(Q(regular__key__contains=word) for word in words))
    recent = played.order_by("-listing__event__date", "regular__key").values_list("regular", flat=True)
    fitting = with_name_like(people, typed).filter(removed=False).exclude(pk__in=but).values_list("pk", flat=True)
    found = [*recent[:MOST_RECENT_PLAYERS], *(first := fitting[:MOST_OFFERED])]
    if key and len(first) == MOST_OFFERED:
        # Those that start so may come later in the alphabet.
        found += [*fitting.filter(key__gte=key)[:MOST_OFFERED], *(row.pk for row in people.spelt_like(typed))]
    people.read(found)

    def distance(person: int) -> tuple[bool, ...]:
        return min(_distance(name, key, words) for name in (people.name(person), *people.aliases(person)))

    persons = [pk for pk in dict.fromkeys(map(people.person, found)) if pk in people.rows and pk not in but]
    kept = sorted((pk for pk in persons if not people.rows[pk].removed), key=distance)
    return [people.name(pk) for pk in kept[:MOST_OFFERED]]


def picker_options(list_id: int, event: Event | None, typed: str = "") -> dict[str, Any]:
    """What the picker of an event's players shows. `exact` is the regular who has just the typed name, if any."""
    here = Appearance.objects.filter(listing__in=event.listings.filter(player_list=list_id)) if event else None
    regulars = [] if here is None else list(here.values_list("regular", flat=True))
    people = RegularsIndex(list_id, regulars)
    present = set(map(people.person, regulars))
    names = offered_names(people, typed, but=present)
    alike = [people.person(row.pk) for row in people.spelt_like(typed)] if typed else []
    return {
        "names": names,
        "exact": next((people.name(pk) for pk in alike if people.name(pk) in names), None),
        "is_here": not present.isdisjoint(alike),
    }


def _words(typed: str) -> list[str]:
    return [key for word in typed.split()[:MOST_WORDS] if (key := loose_key(word))]


def _holds(key: str, words: Collection[str]) -> bool:
    return all(word in key for word in words)


def _distance(name: str, key: str, words: Collection[str]) -> tuple[bool, ...]:
    """The very name, then its start, then the starts of its words."""
    own = loose_key(name)
    starts = all(any(each.startswith(word) for each in _words(name)) for word in words)
    return own != key, not own.startswith(key), not starts
