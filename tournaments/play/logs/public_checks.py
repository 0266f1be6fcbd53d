"""The public check: anyone may send a log or a record, and gets a private link to its verdict and replay."""

import datetime
import json
from collections.abc import Mapping
from contextlib import suppress

from django.db import transaction
from django.db.models import QuerySet, Sum
from django.http import HttpRequest
from django.utils import timezone

import engine
from tournaments.cards.models import CardSet
from tournaments.cards.rulebook import Rulebook
from tournaments.costs import TooCostly, charge
from tournaments.jobs import Args, task, wake
from tournaments.play.logs import intake, records, verification, write_ahead_log
from tournaments.play.models import CheckedLog, GameLog

KEPT_FOR = datetime.timedelta(days=7)
# Strangers' files must not fill the disk, so the oldest make room for the newest. With what SQLite's write-ahead log
# can hold of them, they take 200 MB at most.
MOST_BYTES = 150 * intake.MB
LEAST_BYTES_A_LOG = 20_000
# SQLite may overwrite what it deletes, and all of one transaction is in that log at once.
BYTES_DELETED_AT_ONCE = 4 * intake.MB
# About what a worker takes to check a file, and to follow a replay again.
SECONDS_A_MB, SECONDS_TO_FOLLOW = 1, 0.5


def receive(request: HttpRequest, content: bytes) -> GameLog:
    """The slow part, which needs no transaction. Raises `intake.TooLarge`."""
    budget = intake.Budget()
    log = intake.take(content, budget)
    charge(request, budget.spent / intake.MB * SECONDS_A_MB)
    write_ahead_log.empty_if_long()
    return log


@transaction.atomic
def submit(log: GameLog, name: str) -> CheckedLog:
    if write_ahead_log.is_long():
        raise TooCostly("The site is storing too much just now. Send the file again in a minute.")
    _make_room(size := _size_of(log))
    log.save()
    checked = CheckedLog.objects.create(log=log, name=intake.printable(name), size=size)
    wake(check_log, checked.pk)
    return checked


def _size_of(log: GameLog) -> int:
    """What a check finds can be larger than the file."""
    found = json.dumps([log.narration, log.facts, log.recorded, log.setup, log.legal, log.stand_ins])
    return max(len(log.content) + len(log.followed or b"") + len(found), LEAST_BYTES_A_LOG)


def _make_room(size: int) -> None:
    total = CheckedLog.objects.aggregate(total=Sum("size", default=0))["total"]
    _delete_oldest(CheckedLog.objects.all(), total + size - MOST_BYTES)


def _delete_oldest(checks: QuerySet[CheckedLog], size: int) -> None:
    """Until that many bytes are free."""
    going = []
    for log_id, freed in checks.order_by("pk").values_list("log_id", "size")[: max(size // LEAST_BYTES_A_LOG + 1, 0)]:
        if size > 0:
            going.append(log_id)
            size -= freed
    if going:
        GameLog.objects.filter(pk__in=going).only("pk").delete()


@transaction.atomic
def add_lists(checked: CheckedLog, lists: Mapping[int, engine.Deck]) -> None:
    """Check a replay again, with these lists by seat."""
    records.give_lists(checked.log, lists)
    wake(check_log, checked.pk)


def _unjudged(checked_id: int) -> GameLog | None:
    checked = CheckedLog.objects.filter(verification.UNJUDGED, pk=checked_id).select_related("log").first()
    return checked.log if checked else None


def _keep_crash(checked_id: int) -> None:
    if log := _unjudged(checked_id):
        verification.mark_crashed(log)
        GameLog.objects.filter(pk=log.pk, verdict="").update(**verification.findings(log))


def _unchecked() -> list[Args]:
    return list(CheckedLog.objects.filter(verification.UNJUDGED).order_by("pk").values_list("pk"))


@task(queue="verify", pending=_unchecked, on_failure=_keep_crash)
def check_log(checked_id: int) -> None:
    if log := _unjudged(checked_id):
        if log.is_record:
            records.check_alone(log)
        else:
            rulebook = rulebook_of(log)
            verification.replay(log, cards=rulebook.cards if rulebook else None)
        write_ahead_log.empty_if_long()
        with transaction.atomic():
            CheckedLog.objects.filter(pk=checked_id).update(size=_size_of(log))
            _make_room(0)
            GameLog.objects.filter(pk=log.pk).update(**verification.findings(log))


def rulebook_of(log: GameLog) -> Rulebook | None:
    with suppress(engine.EngineError):
        header = engine.read_header(log.steps)
        if header.game in engine.game_keys():
            sets = CardSet.objects.filter(game=header.game, cards_hash=header.cards)
            return Rulebook(header.game, card_set=sets.first() if header.cards and header.cards.isalnum() else None)
    return None


def forget_old() -> None:
    old = CheckedLog.objects.filter(log__created__lt=timezone.now() - KEPT_FOR)
    _delete_oldest(old, BYTES_DELETED_AT_ONCE)
