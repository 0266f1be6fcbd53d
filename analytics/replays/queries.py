"""Reading players' replays: one player's own, and those that feed the public statistics."""

import datetime
from collections import Counter
from collections.abc import Iterator
from typing import Any

from django.db.models import Count, Exists, OuterRef, QuerySet, Sum

from analytics.replays.models import SentReplay
from tournaments.accounts.models import User
from tournaments.events.models import Upload
from tournaments.play.recorded_games import RecordedGame

State = SentReplay.State
Day = tuple[datetime.date, str]  # with a format


def without_files(replays: QuerySet[SentReplay]) -> QuerySet[SentReplay]:
    return replays.select_related("log").defer("log__content", "log__followed", "log__narration")


def with_records(replays: QuerySet[SentReplay]) -> list[tuple[SentReplay, RecordedGame]]:
    """Those that have been read, oldest first."""
    read = ((sent, sent.log.recorded_game) for sent in without_files(replays).order_by("pk"))
    return [(sent, record) for sent, record in read if record]


def states_of(user: User) -> Counter[str]:
    return Counter(dict(SentReplay.objects.filter(user=user).values_list("state").annotate(Count("pk"))))


def own_handles(user: User, game: str = "") -> list[str]:
    """The names that the player has in their replays of one game, or of any."""
    named = SentReplay.objects.filter(user=user).exclude(handle="").order_by("handle")
    named = named.filter(game=game) if game else named
    return list(named.values_list("handle", flat=True).distinct())


def unclear_handles(user: User) -> list[tuple[str, int]]:
    """Each name in the replays whose sender is unclear, with its number of games. The commonest comes first."""
    unclear = with_records(SentReplay.objects.filter(user=user, state=State.UNCLEAR))
    return Counter(seat.handle for _, record in unclear for seat in record.seats if seat.handle).most_common()


def shared_replays(game: str) -> QuerySet[SentReplay]:
    """A game that stands in an event is counted there, and so not here."""
    in_an_event = Upload.objects.filter(claim=OuterRef("digest"), accepted=True)
    return SentReplay.objects.filter(state=State.COUNTED, shared=True, game=game).exclude(Exists(in_an_event))


def shared_days(game: str) -> dict[Day, int]:
    """For each day and format, a number that changes whenever its shared replays do."""
    days = shared_replays(game).values_list("day", "format").annotate(Sum("stamp"))
    return {(day, format): stamps % 2**31 for day, format, stamps in days if day}


def replay_data(user: User) -> Iterator[dict[str, Any]]:
    """For a person's download of their data. Each file is on its game's page."""
    for sent in without_files(SentReplay.objects.filter(user=user)).order_by("pk"):
        yield {
            "file": sent.name,
            "page": sent.get_absolute_url(),
            "sent": sent.log.created,
            "state": sent.state,
            "shared": sent.shared,
            "verdict": sent.log.verdict,
            "your_seat": sent.seat,
            "lists_given": sent.log.stand_ins,
            "game": sent.log.recorded,
        }
