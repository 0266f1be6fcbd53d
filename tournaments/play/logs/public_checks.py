"""The public check: anyone may send a log, and gets a private link to its verdict and replay."""

import datetime
from contextlib import suppress

from django.db import transaction
from django.db.models import Sum
from django.utils import timezone

import engine
from tournaments.cards.models import CardSet
from tournaments.cards.rulebook import Rulebook
from tournaments.jobs import Args, task, wake
from tournaments.play.logs import verification
from tournaments.play.models import CheckedLog, GameLog

KEPT_FOR = datetime.timedelta(days=7)
# Strangers' files must not fill the disk, so the oldest make room for the newest.
MOST_BYTES = 200 * 2**20
LEAST_BYTES_A_LOG = 20_000


@transaction.atomic
def submit(content: bytes, name: str) -> CheckedLog:
    log = GameLog.objects.create(content=content, source=GameLog.Source.UPLOAD)
    name = "".join(filter(str.isprintable, name))[:120]
    checked = CheckedLog.objects.create(log=log, name=name, size=max(len(content), LEAST_BYTES_A_LOG))
    while CheckedLog.objects.aggregate(total=Sum("size"))["total"] > MOST_BYTES:
        GameLog.objects.filter(pk=CheckedLog.objects.earliest("pk").log_id).delete()
    wake(check_log, checked.pk)
    return checked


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
        rulebook = rulebook_of(log)
        verification.replay(log, cards=rulebook.cards if rulebook else None)
        GameLog.objects.filter(pk=log.pk).update(**verification.findings(log))


def rulebook_of(log: GameLog) -> Rulebook | None:
    with suppress(engine.EngineError):
        header = engine.read_header(bytes(log.content))
        if header.game in engine.game_keys():
            sets = CardSet.objects.filter(game=header.game, cards_hash=header.cards)
            return Rulebook(header.game, card_set=sets.first() if header.cards and header.cards.isalnum() else None)
    return None


def forget_old() -> None:
    old = CheckedLog.objects.filter(log__created__lt=timezone.now() - KEPT_FOR)
    if expired := list(old.values_list("log_id", flat=True)[:500]):
        GameLog.objects.filter(pk__in=expired).only("pk").delete()
