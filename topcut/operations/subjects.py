"""What a job is about, which the name of its task's first parameter tells."""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from tournaments.cards.games import game_title
from tournaments.events.models import Event, Match, Upload
from tournaments.jobs import Task
from tournaments.jobs.models import LongJob
from tournaments.jobs.pacing import batches
from tournaments.play.models import CheckedLog, LiveGame


@dataclass(frozen=True)
class JobSubject:
    name: str = ""
    url: str = ""
    event: Event | None = None
    since: datetime | None = None


Found = Iterator[tuple[int | str, JobSubject]]


def _events(ids: list[Any]) -> Found:
    for event in Event.objects.filter(pk__in=ids):
        yield event.pk, JobSubject("", "", event)


def _uploads(ids: list[Any]) -> Found:
    uploads = list(Upload.objects.filter(pk__in=ids).values_list("pk", "match", "game_number", "log__created"))
    matches = _matches([match_id for _, match_id, _, _ in uploads])
    for pk, match_id, number, created in uploads:
        if match := matches.get(match_id):
            yield pk, _game_of(match, number, created)


def _live_games(ids: list[Any]) -> Found:
    games = list(LiveGame.objects.filter(pk__in=ids).only("kind", "game", "match_id", "game_number", "moved"))
    matches = _matches([live.match_id for live in games])
    for live in games:
        if match := matches.get(live.match_id):
            yield live.pk, _game_of(match, live.game_number, live.moved)
        else:
            yield live.pk, JobSubject(f"A {live.kind} game of {game_title(live.game)}", since=live.moved)


def _public_checks(ids: list[Any]) -> Found:
    # Its link shows every card, and belongs to whoever sent it.
    for pk, created in CheckedLog.objects.filter(pk__in=ids).values_list("pk", "log__created"):
        yield pk, JobSubject(f"Public check {pk}", since=created)


def _long_jobs(ids: list[Any]) -> Found:
    for job in LongJob.objects.filter(pk__in=ids).select_related("user"):
        yield job.pk, JobSubject(f"{job.title}, for {job.user}", since=job.changed)


def _games(keys: list[Any]) -> Found:
    for key in keys:
        yield key, JobSubject(game_title(key))


def _matches(ids: list[Any]) -> dict[Any, Match]:
    return Match.objects.select_related("round__event").in_bulk(ids)


def _game_of(match: Match, number: int | None, since: datetime) -> JobSubject:
    return JobSubject(f"{match}, game {number}", match.get_absolute_url(), match.round.event, since)


_BY_PARAMETER: dict[str, Callable[[list[Any]], Found]] = {
    "event_id": _events,
    "upload_id": _uploads,
    "live_id": _live_games,
    "checked_id": _public_checks,
    "long_job_id": _long_jobs,
    "game": _games,
}


def subjects_of(task: Task[...], firsts: list[int | str]) -> dict[int | str, JobSubject]:
    """By the first argument of each of the task's jobs."""
    parameter = next(iter(inspect.signature(task.function).parameters), "")
    noun = parameter.removesuffix("_id").replace("_", " ").capitalize()
    found = {first: JobSubject(f"{noun} {first}") for first in firsts}
    if find := _BY_PARAMETER.get(parameter):
        for batch in batches(firsts, 500):
            found.update(find(batch))
    return found
