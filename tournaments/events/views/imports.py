"""The pages that import events: one box for the files, and then a preview. Large files go to a worker."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.datastructures import MultiValueDict
from django.utils.safestring import mark_safe
from django.utils.text import capfirst
from django.views.decorators.cache import never_cache

from tournaments.accounts.models import User
from tournaments.accounts.policy import require_event_creator
from tournaments.accounts.visitors import SignedInRequest
from tournaments.errors import Refused
from tournaments.events.forms.imports import ImportForm
from tournaments.events.importing import pending_uploads
from tournaments.events.importing.decklists import fetch_linked
from tournaments.events.importing.imports import SMALL
from tournaments.events.importing.pending_uploads import PendingUpload
from tournaments.events.importing.previews import Preview, import_previewed, previews_of
from tournaments.events.services.base import fingerprint
from tournaments.files import MOST_BYTES, File, UnreadableFile
from tournaments.files.recorded import GuessedEncoding
from tournaments.files.uploads import Upload
from tournaments.jobs import long_jobs, progress
from tournaments.jobs.long_jobs import Outcome
from tournaments.jobs.models import LongJob
from tournaments.jobs.views import result_of

SECONDS_FOR_LINKS = 15
FAULTS_SAID = 10
# What a request does itself, as `PendingUpload.is_within` and `Plan.size` measure it.
SMALL_UPLOAD = 100_000
SMALL_IMPORT = 600

Answers = dict[str, list[str]]


class _NeedsWorker(Exception):
    pass


def sent_files(request: HttpRequest, field: str, pasted: str = "") -> list[File]:
    """`pasted` is the name for any text that was pasted in place of a file."""
    uploads = request.FILES.getlist(field)
    if sum(upload.size or 0 for upload in uploads) > MOST_BYTES:
        raise Refused(f"That is more than {MOST_BYTES // 2**20} MB. Zip the files, or send them in parts.")
    files = [File(upload.name or "Upload", upload.read()) for upload in uploads]
    text = request.POST.get("pasted", "") if pasted else ""
    return files + [File(pasted, text.encode())] * bool(text.strip())


def faults_of(error: Refused | UnreadableFile) -> list[str]:
    return [str(fault) for fault in (error.faults if isinstance(error, UnreadableFile) else error.args)]


def answers_in(request: HttpRequest) -> Answers:
    return {name: values for name, values in request.POST.lists() if name not in ("csrfmiddlewaretoken", "pasted")}


def tell(request: HttpRequest, outcome: Outcome) -> HttpResponse:
    """What the progress page would say, for work that was small enough to do in the request."""
    for fault in outcome.notes[:FAULTS_SAID]:
        messages.error(request, fault)
    if len(outcome.notes) > FAULTS_SAID:
        messages.error(request, f"And {len(outcome.notes) - FAULTS_SAID:,} more were left out.")
    messages.success(request, outcome.message)
    return redirect(outcome.url)


@contextmanager
def sent_to(job: LongJob) -> Iterator[PendingUpload]:
    try:
        with long_jobs.sent_file(job) as file:
            held = PendingUpload.decode(file.read())
        yield held
    except UnreadableFile as error:
        raise Refused(*map(capfirst, faults_of(error))) from None


@never_cache
@login_required
def import_events(request: SignedInRequest) -> HttpResponse:
    require_event_creator(request.user)
    context: dict[str, Any] = {"pasted": request.POST.get("pasted", "")}
    try:
        if request.method == "POST":
            return _respond(request, request.user)
        if preview := result_of(request, import_files):
            return _preview_page(request, preview)
    except (Refused, UnreadableFile) as error:
        context["faults"] = faults_of(error)
    return render(request, "events/transfer/import.html", context)


def _respond(request: HttpRequest, user: User) -> HttpResponse:
    key, answers = request.POST.get("held", ""), answers_in(request)
    held = pending_uploads.held(user, key, "import") if key else _received(request)
    if held.is_within(SMALL_UPLOAD):
        with suppress(_NeedsWorker):
            outcome = _preview_or_import(user, held, answers, None)
            return _preview_page(request, outcome.content) if outcome.content else tell(request, outcome)
    title = "Importing" if "import" in answers else "Reading the files to import"
    job = long_jobs.start(import_files, user=user, title=title, back=request.path, file=held.encode(), answers=answers)
    return redirect(job)


def _received(request: HttpRequest) -> PendingUpload:
    if not (files := sent_files(request, "files", "Pasted results")):
        raise Refused("Choose a file, or paste the cells of a results table.")
    return PendingUpload("import", files)


def _preview_page(request: HttpRequest, preview: bytes) -> HttpResponse:
    return render(request, "events/transfer/preview_page.html", {"preview": mark_safe(preview.decode())})


def import_files(job: LongJob, *, answers: Answers) -> Outcome:
    with sent_to(job) as held:
        return _preview_or_import(job.user, held, answers, job)


def _preview_or_import(user: User, held: PendingUpload, answers: Answers, job: LongJob | None) -> Outcome:
    """A preview is the outcome's content. With no `job`, this runs in the request."""
    posted = MultiValueDict(answers)
    key, form = posted.get("held", ""), ImportForm(posted)
    choices = form.choices(posted.getlist("same"))
    progress.report("Reading the files")
    upload = held.read(choices.encoding)
    if not upload.events:
        refusals = map(upload.refusal_of, upload.other_files[:FAULTS_SAID])
        raise Refused(*(f"{each.name}: {each.event}" for each in refusals))
    if not key and upload.has_one_event:
        held.linked = dict(fetch_linked(upload.decks, SECONDS_FOR_LINKS))
    previews = previews_of(user, upload, held.linked, choices)
    ready = [each for each in previews if each.plan]
    if not key and len(previews) == 1 and isinstance(upload.events[0].event, UnreadableFile):
        raise Refused(*previews[0].faults)

    doubts = [each.doubts for each in ready if each.doubts]
    # The yes must be to what the person was shown.
    shown = fingerprint({"doubts": doubts})
    agreed = posted.get("replace") == shown
    if "import" in posted and form.is_valid() and ready and (agreed or not doubts):
        return _import(user, upload, ready, job)
    guessed = any(isinstance(remark, GuessedEncoding) for each in ready if each.plan for remark in each.plan.remarks)
    form.fit_to(previews, one_event=upload.has_one_event, asks_encoding=bool(guessed or choices.encoding or not ready))
    ruleset = ready[0].outcome.rulebook.ruleset if ready else None
    context = {
        "user": user,
        "form": form,
        "choices": choices,
        "upload": upload,
        "previews": previews,
        "ready": ready,
        "earlier": any(each.earlier for each in previews),
        "needs_yes": doubts and shown,
        "agreed": agreed,
        "tried": "import" in posted,
        "redraws": held.is_within(SMALL_UPLOAD),
        "formats": ruleset.formats if ruleset else (),
        "held": key or pending_uploads.hold(user, held),
    }
    preview = render_to_string("events/transfer/preview.html", context).encode()
    return Outcome(content=preview, url=reverse("events:import", query={"job": job.key}) if job else "")


def _import(user: User, upload: Upload, ready: list[Preview], job: LongJob | None) -> Outcome:
    if not job and sum(max(each.plan.size, SMALL) for each in ready if each.plan) > SMALL_IMPORT:
        raise _NeedsWorker
    imported = import_previewed(user, upload, ready, job.changed if job else timezone.now())
    if not (events := imported.events):
        raise Refused(*imported.faults)
    if len(ready) == 1 and ready[0].plan:
        return Outcome(f"Imported {ready[0].plan.summary}.", events[0].get_absolute_url(), imported.faults)
    told = f"Imported {len(events):,} event{'s' * (len(events) > 1)}."
    return Outcome(told, reverse("events:home"), imported.faults)
