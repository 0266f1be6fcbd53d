from datetime import timedelta

from django.db.models import Min
from django.utils import timezone

from tournaments.events.models import Event, Match, Receipt, Upload
from tournaments.events.services.logs.log_uploads import check_upload
from tournaments.events.services.results.desk import accept_overdue_reports
from tournaments.jobs import chore, sweeper, task, wake
from tournaments.play.models import GameLog


@sweeper
def unchecked_uploads() -> None:
    waiting = Upload.objects.filter(finding=Upload.Finding.WAITING)
    for uploads in waiting, Upload.objects.filter(log__in=GameLog.objects.filter(crashed=True)):
        for upload_id in uploads.order_by("pk").values_list("pk", flat=True):
            wake(check_upload, upload_id)


@task(queue="verify")
def accept_overdue(event_id: int) -> None:
    for event in Event.objects.filter(pk=event_id):
        accept_overdue_reports(event)


@sweeper
def overdue_reports() -> None:
    reported = Match.objects.filter(status=Match.Status.REPORTED, round__event__confirm_after__isnull=False)
    oldest = reported.order_by().values_list("round__event", "round__event__confirm_after").annotate(Min("reported"))
    for event_id, minutes, since in oldest:
        if since + timedelta(minutes=minutes) <= timezone.now():
            wake(accept_overdue, event_id)


@chore
def old_receipts() -> None:
    old = Receipt.objects.filter(at__lt=timezone.now() - timedelta(days=1))
    if old.exists():
        old.delete()
