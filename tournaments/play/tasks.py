"""The work that waits in the database: logs to verify, players out of time, and tables that nobody came back to."""

import datetime
import logging

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from tournaments.cards.models import Decklist
from tournaments.jobs import chore
from tournaments.jobs.outages import is_outage
from tournaments.play.live import clock
from tournaments.play.live.record_result import settle_game  # noqa: F401 (Celery finds tasks here)
from tournaments.play.logs import public_checks
from tournaments.play.models import GameLog, LiveGame, Seat

logger = logging.getLogger(__name__)

PRACTICE_KEPT_FOR = datetime.timedelta(days=30)


@chore
def time_out_absent_players() -> None:
    for live in LiveGame.objects.filter(due__lte=timezone.now()):
        if clock.is_overdue(live.due):
            try:
                clock.enforce_move_limit(live)
            except Exception as fault:
                if is_outage(fault):
                    raise
                logger.exception("Could not time a player out of live game %s", live.pk)


@chore
def clear_away() -> None:
    """Practice games and challenges that nobody took feed nothing, so they are kept for a month."""
    public_checks.forget_old()
    unwanted = Q(kind=LiveGame.Kind.PRACTICE) | Q(header__isnull=True)
    old = LiveGame.objects.filter(unwanted, moved__lt=timezone.now() - PRACTICE_KEPT_FOR)
    for live_id, log_id in old.values_list("pk", "log_id")[:100]:
        with transaction.atomic():
            decklists = list(Seat.objects.filter(live=live_id).values_list("decklist_id", flat=True))
            LiveGame.objects.filter(pk=live_id).delete()
            GameLog.objects.filter(pk=log_id).delete()
            Decklist.objects.filter(pk__in=decklists).delete()
