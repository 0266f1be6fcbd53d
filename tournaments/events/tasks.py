from tournaments.events.models import Upload
from tournaments.events.services.logs import check_upload
from tournaments.jobs import sweeper, wake


@sweeper
def unchecked_uploads() -> None:
    waiting = Upload.objects.filter(finding=Upload.Finding.WAITING).order_by("pk")
    for upload_id in waiting.values_list("pk", flat=True):
        wake(check_upload, upload_id)
