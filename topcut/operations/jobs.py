"""The jobs that one person may see and retry: all for the site's owner, and their own events' for an organizer."""

from collections.abc import Collection
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import datetime

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from topcut.operations.subjects import JobSubject, subjects_of
from tournaments import jobs
from tournaments.accounts.models import User
from tournaments.events.access import actor_for
from tournaments.events.models import Staff
from tournaments.events.queries.audit import Typed
from tournaments.events.services.base import writing
from tournaments.jobs import attempts, sweeps
from tournaments.jobs.models import Job
from tournaments.notifications.undelivered import DeliveryProblem, delivery_problems


@dataclass(frozen=True)
class ListedJob:
    task: jobs.Task[...]
    args: jobs.Args
    subject: JobSubject
    row: Job  # unsaved, until a sweep has seen the work
    in_full: bool

    @property
    def title(self) -> str:
        return self.task.function.__name__.replace("_", " ").capitalize()

    @property
    def state(self) -> str:
        if self.row.failed:
            return "failed"
        return "running" if self.row.is_running else "to be retried" if self.row.cause else "waiting"

    @property
    def may_retry(self) -> bool:
        return self.state in ("failed", "to be retried")

    @property
    def since(self) -> datetime:
        return self.subject.since or self.row.noticed

    @property
    def age(self) -> str:
        seconds = max(0, int((timezone.now() - self.since).total_seconds()))
        units = ("d", 86400), ("h", 3600), ("min", 60)
        return next((f"{seconds // size} {unit}" for unit, size in units if seconds >= 2 * size), f"{seconds} s")

    @property
    def cause(self) -> str:
        """An exception's text may name a hidden card, and an organizer may be playing."""
        cause = self.row.cause if self.may_retry else ""
        if self.in_full or cause in ("", attempts.WORKER_DIED):
            return cause
        return "A fault in Topcut or its server. The site's owner sees the details."


def _organized_by(user: User) -> set[int]:
    return set(Staff.objects.filter(user=user, role=Staff.Role.ORGANIZER).values_list("event", flat=True))


def delivery_problems_for(user: User) -> list[DeliveryProblem]:
    return delivery_problems(None if user.is_superuser else _organized_by(user))


def listed_for(user: User) -> tuple[list[ListedJob], list[str]]:
    """The jobs, oldest first, and for the owner the faults of any task that could not list its own."""
    organized = _organized_by(user)
    if not user.is_superuser and not organized:
        raise PermissionDenied("Only the site's owner and the organizers of events can see the jobs.")
    listed, faults = [], []
    for task in sweeps.all_tasks():
        try:
            pending, _ = sweeps.pending_jobs(task)
        except Exception as fault:
            faults.append(f"{task.name}: {attempts.cause_of(fault)}")
            continue
        subjects = subjects_of(task, [args[0] for args in pending if args])
        for args, row in pending.items():
            subject = subjects[args[0]] if args else JobSubject()
            if user.is_superuser or (subject.event and subject.event.pk in organized):
                listed.append(ListedJob(task, args, subject, row, user.is_superuser))
    return sorted(listed, key=lambda job: job.since), faults if user.is_superuser else []


def retry_jobs(*, user: User, chosen: Collection[str] | None) -> int:
    """Retry the jobs whose rows have these ids, or all that have failed. Returns how many needed it."""
    retried = 0
    for job in listed_for(user)[0]:
        if job.row.failed if chosen is None else str(job.row.pk) in chosen:
            event = job.subject.event
            with writing(event, actor_for(event, user)) if event else nullcontext() as write:
                if attempts.retry(job.task, *job.args):
                    retried += 1
                    if write:
                        write.audit(
                            "Retried a job: {} ({}).",
                            job.title.lower(),
                            Typed(job.subject.name or write.event.name),
                            only=[],
                            statistics=False,
                        )
    return retried
