"""After a game: its log is verified like any other, and only then feeds the ladder or an event."""

from django.db import transaction
from django.db.models import QuerySet

from engine import Verdict
from tournaments.jobs import Args, task
from tournaments.play.ladder import ratings
from tournaments.play.logs import verification
from tournaments.play.models import GameLog, LiveGame
from tournaments.play.signals import game_settled


def unsettled() -> QuerySet[LiveGame]:
    return LiveGame.objects.filter(state=LiveGame.State.OVER, settled=False)


def crashed() -> QuerySet[LiveGame]:
    """Settled with no verdict worth the name. An event's game is tried again as its match's upload instead."""
    return LiveGame.objects.filter(log__in=GameLog.objects.filter(crashed=True)).exclude(kind=LiveGame.Kind.EVENT)


def _keep_crash(live_id: int) -> None:
    """The game is settled all the same, so that its match can go on."""
    if (live := unsettled().filter(pk=live_id).select_related("log").first()) and live.log:
        verification.mark_crashed(live.log)
        _settle(live, live.log)


def _to_settle() -> list[Args]:
    return [*unsettled().order_by("pk").values_list("pk"), *crashed().order_by("pk").values_list("pk")]


@task(queue="verify", pending=_to_settle, on_failure=_keep_crash)
def settle_game(live_id: int) -> None:
    if (live := (unsettled() | crashed()).filter(pk=live_id).select_related("log").first()) and live.log:
        verification.replay(live.log, cards=live.rulebook.cards)
        _settle(live, live.log)


@transaction.atomic
def _settle(live: LiveGame, log: GameLog) -> None:
    """Each update finds its row once, however many workers get this far."""
    first = unsettled().filter(pk=live.pk).update(settled=True)
    stored = GameLog.objects.filter(pk=log.pk)
    if not first:
        stored = stored.none() if live.kind == LiveGame.Kind.EVENT else stored.filter(crashed=True)
    if not stored.update(**verification.findings(log)):
        return
    live.settled = True
    if live.kind == LiveGame.Kind.RANKED and log.verdict == Verdict.VERIFIED:
        ratings.rate(live, log.winners)
    if first:
        game_settled.send(LiveGame, live=live)
