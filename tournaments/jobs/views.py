"""The progress page of a long job, which only the person who started it can open."""

from collections.abc import Callable
from datetime import timedelta

from django.contrib.auth.decorators import login_required
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from tournaments.errors import Refused
from tournaments.jobs import long_jobs
from tournaments.jobs.models import LongJob

LONG_WAIT = timedelta(seconds=20)
JOBS_SHOWN = 50


def own_job(request: HttpRequest, key: str) -> LongJob:
    if not (key.isascii() and key.isalnum()):
        raise Http404
    return get_object_or_404(LongJob, key=key, user=request.user.pk)


def result_of(request: HttpRequest, function: Callable[..., long_jobs.Outcome], **arguments: object) -> bytes | None:
    """What the job in `?job=` made, for the page that shows it. It must be a job of that function and arguments."""
    if not (key := request.GET.get("job")):
        return None
    job = own_job(request, key)
    if job.function != long_jobs.name_of(function) or any(job.arguments[x] != arguments[x] for x in arguments):
        raise Http404
    with long_jobs.made_file(job) as file:
        return file.read()


@require_safe
@never_cache
@login_required
def own_jobs(request: HttpRequest) -> HttpResponse:
    return render(request, "jobs/own_jobs.html", {"jobs": LongJob.objects.filter(user=request.user.pk)[:JOBS_SHOWN]})


@require_safe
@never_cache
@login_required
def job_page(request: HttpRequest, key: str) -> HttpResponse:
    job, is_poll = own_job(request, key), "HX-Request" in request.headers
    if job.is_finished and is_poll:
        return HttpResponseClientRefresh()
    if job.state == job.State.DONE and job.url and not job.message:
        return redirect(job.url)
    context = {
        "job": job,
        "step": None if job.is_finished else long_jobs.step_of(job),
        "waits_long": job.state == job.State.WAITING and job.changed < timezone.now() - LONG_WAIT,
    }
    return render(request, "jobs/progress_bar.html" if is_poll else "jobs/progress.html", context)


@require_POST
def cancel(request: HttpRequest, key: str) -> HttpResponse:
    long_jobs.cancel(job := own_job(request, key))
    return redirect(job)


@require_safe
@never_cache
@login_required
def download(request: HttpRequest, key: str) -> HttpResponseBase:
    if not (job := own_job(request, key)).file_name:
        raise Http404
    try:
        return FileResponse(long_jobs.made_file(job), as_attachment=True, filename=job.file_name)
    except Refused:
        raise Http404 from None
