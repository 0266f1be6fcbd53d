from datetime import timedelta

from django.db.models import Min
from django.utils import timezone

from tournaments.events.models import Event, Match, Receipt
from tournaments.events.services.logs.log_uploads import check_upload  # noqa: F401 (Celery finds tasks here)
from tournaments.events.services.results.desk import accept_overdue_reports
from tournaments.events.services.setup.scratch_events import discard_scratch_event  # noqa: F401
from tournaments.events.services.setup.series import make_coming_events
from tournaments.jobs import Args, chore, task


def _overdue_reports() -> list[Args]:
    reported = Match.objects.filter(status=Match.Status.REPORTED, round__event__confirm_after__isnull=False)
    oldest = reported.order_by().values_list("round__event", "round__event__confirm_after").annotate(Min("reported"))
    return [(event_id,) for event_id, minutes, since in oldest if since + timedelta(minutes=minutes) <= timezone.now()]


@task(queue="verify", pending=_overdue_reports)
def accept_overdue(event_id: int) -> None:
    for event in Event.objects.filter(pk=event_id):
        accept_overdue_reports(event)


@chore
def old_receipts() -> None:
    old = Receipt.objects.filter(at__lt=timezone.now() - Receipt.KEPT_FOR)
    if old.exists():
        old.delete()


chore(make_coming_events)
