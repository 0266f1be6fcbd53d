"""After a game: its log is verified like any other, and only then feeds the ladder or an event."""

from django.db import transaction

from engine import Verdict
from tournaments.jobs import task
from tournaments.play import ladder, verifying
from tournaments.play.models import LiveGame
from tournaments.play.signals import game_settled


@task(queue="verify")
def settle_game(live_id: int) -> None:
    pending = LiveGame.objects.filter(pk=live_id, state=LiveGame.State.OVER, settled=False)
    live = pending.select_related("log").first()
    if live is None or live.log is None:
        return
    verifying.replay(live.log, cards=live.rulebook.cards)
    with transaction.atomic():
        if not pending.update(settled=True):
            return
        live.settled = True
        live.log.save(update_fields=verifying.FINDINGS)
        if live.kind == LiveGame.Kind.RANKED and live.log.verdict == Verdict.VERIFIED:
            ladder.rate(live, live.log.winners)
        game_settled.send(LiveGame, live=live)
