import shutil
from collections import Counter

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from topcut.operations import health
from topcut.operations.jobs import delivery_problems_for, listed_for, retry_jobs
from tournaments.accounts.models import User
from tournaments.accounts.visitors import SignedInRequest

MOST_ROWS = 100
LOW_DISK_BYTES = 500 * 2**20
WORKERS = {"verify": "Verifying", "count": "Counting", "send": "Sending"}


@require_GET
@never_cache
@login_required
def jobs(request: SignedInRequest) -> HttpResponse:
    listed, faults = listed_for(request.user)
    failed = [job for job in listed if job.row.failed]
    # Those that need looking at must not drown in a long queue.
    pending = sorted((job for job in listed if not job.row.failed), key=lambda job: job.state == "waiting")
    found = health.check()
    parts = {"Database": found.database, "Broker": found.broker}
    # With PostgreSQL, the disk that matters is another machine's.
    free = shutil.disk_usage(settings.DATA_FOLDER).free if connection.vendor == "sqlite" else None
    context = {
        "parts": parts | {WORKERS[queue]: state for queue, state in found.queues.items()},
        "health": found.parts,
        "free": free,
        "disk_is_low": free is not None and free < LOW_DISK_BYTES,
        "faults": faults,
        "delivery_problems": delivery_problems_for(request.user)[:MOST_ROWS],
        "failed": failed[:MOST_ROWS],
        "failed_count": len(failed),
        "pending": pending[:MOST_ROWS],
        "pending_count": len(pending),
        "kinds": Counter(job.title for job in pending).most_common(),
    }
    return render(request, "operations/jobs.html", context)


@require_POST
def retry(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        raise PermissionDenied("Sign in to retry a job.")
    if count := retry_jobs(user=request.user, chosen=None if "all" in request.POST else request.POST.getlist("job")):
        messages.success(request, f"Queued {count} job{pluralize(count)} again.")
    else:
        messages.info(request, "Nothing needed a retry: it is done, or already on its way.")
    return redirect("operations:jobs")
