"""The public check: anyone may send a log or a record, and gets a private link to its verdict and replay."""

import datetime
from collections.abc import Mapping
from contextlib import suppress

from django.db import transaction
from django.db.models import Sum
from django.utils import timezone

import engine
from tournaments.cards.models import CardSet
from tournaments.cards.rulebook import Rulebook
from tournaments.jobs import Args, task, wake
from tournaments.play.logs import intake, records, verification
from tournaments.play.models import CheckedLog, GameLog

KEPT_FOR = datetime.timedelta(days=7)
# Strangers' files must not fill the disk, so the oldest make room for the newest.
MOST_BYTES = 200 * 2**20
LEAST_BYTES_A_LOG = 20_000


def submit(content: bytes, name: str) -> CheckedLog:
    """Raises `intake.TooLarge`."""
    return _store(intake.take(content), name)


@transaction.atomic
def _store(log: GameLog, name: str) -> CheckedLog:
    log.save()
    size = max(len(log.content), LEAST_BYTES_A_LOG)
    checked = CheckedLog.objects.create(log=log, name=intake.printable(name), size=size)
    while CheckedLog.objects.aggregate(total=Sum("size"))["total"] > MOST_BYTES:
        GameLog.objects.filter(pk=CheckedLog.objects.earliest("pk").log_id).delete()
    wake(check_log, checked.pk)
    return checked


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
    if expired := list(old.values_list("log_id", flat=True)[:500]):
        GameLog.objects.filter(pk__in=expired).only("pk").delete()
