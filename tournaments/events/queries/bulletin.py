"""What an event shows to all of its players alike, and the stamps by which their pages learn of a change."""

import hashlib
from dataclasses import dataclass
from typing import cast

from django.core.cache import caches
from django.db.models import Q, Sum

from tournaments.events.models import Announcement, Event, Member, Question, Round

# From this many players on, a process reads everyone's stamps at most once in that many seconds.
LARGE_ROOM = 64
STAMPS_SECONDS = 1


@dataclass(frozen=True)
class Bulletin:
    announcements: list[Announcement]
    questions: list[Question]
    has_cut: bool
    rounds: dict[int, Round]  # the published ones by id, the latest last
    entries: int  # it may lag, since adding one is no news to the others

    @property
    def latest_round(self) -> int | None:
        return max((round.number for round in self.rounds.values()), default=None)


def read_bulletin(event: Event) -> Bulletin:
    published = Round.objects.filter(event=event.pk).published().select_related("stage")
    return Bulletin(
        announcements=list(event.announcements.all()),
        questions=list(event.questions.all()),
        has_cut=event.cut is not None,
        rounds={round.pk: round for round in published},
        entries=event.entries.count(),
    )


def cached_bulletin(event: Event) -> Bulletin:
    """Any change to it raises `event.bulletin`, so a request that has changed nothing may use this."""
    key = f"bulletin:{event.pk}:{event.created.timestamp()}:{event.bulletin}"
    return cast(Bulletin, caches["process"].get_or_set(key, lambda: read_bulletin(event)))


def own_stamp(token: str, bulletin: int, of_entry: int, of_matches: int) -> str:
    """A digest of the counters that a player's page depends on. Without the private link it cannot be guessed."""
    return hashlib.blake2s(f"{token} {bulletin} {of_entry} {of_matches}".encode(), digest_size=10).hexdigest()


def is_up_to_date(slug: str, stamp: str) -> bool:
    """Whether some player's page has that stamp now."""
    cache, key = caches["process"], f"stamps:{slug}"
    if (stamps := cache.get(key)) is None:
        published = Q(entry__participations__match__round__published__isnull=False)
        members = Member.objects.filter(entry__event__slug=slug).values_list(
            "token", "entry__event__bulletin", "entry__stamp"
        )
        rows = members.annotate(of_matches=Sum("entry__participations__match__stamp", filter=published, default=0))
        # One string, which comes out of the cache far faster than a set of thousands does.
        stamps = "".join(f"<{own_stamp(*row)}>" for row in rows)
        if len(rows) >= LARGE_ROOM:
            cache.set(key, stamps, STAMPS_SECONDS)
    return f"<{stamp}>" in stamps
