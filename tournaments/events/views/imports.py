"""The pages that import events: one box for the files, and then a preview."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from tournaments.accounts.models import User
from tournaments.accounts.policy import require_event_creator
from tournaments.errors import Refused
from tournaments.events.forms.imports import ImportForm
from tournaments.events.importing import pending_uploads
from tournaments.events.importing.decklists import fetch_linked
from tournaments.events.importing.previews import Preview, import_previewed, previews_of
from tournaments.events.services.base import fingerprint
from tournaments.files import MOST_BYTES, File, UnreadableFile
from tournaments.files.recorded import GuessedEncoding
from tournaments.files.uploads import Upload

SECONDS_FOR_LINKS = 15
FAULTS_SAID = 10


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


@never_cache
@login_required
def import_events(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    require_event_creator(request.user)
    context: dict[str, Any] = {"pasted": request.POST.get("pasted", "")}
    if request.method == "POST":
        try:
            return _preview_or_import(request, request.user)
        except (Refused, UnreadableFile) as error:
            context["faults"] = faults_of(error)
    return render(request, "events/transfer/import.html", context)


def _preview_or_import(request: HttpRequest, user: User) -> HttpResponse:
    key, form = request.POST.get("held", ""), ImportForm(request.POST)
    choices = form.choices(request.POST.getlist("same"))
    held = pending_uploads.held(user, key, "import") if key else _received(request)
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
    agreed = request.POST.get("replace") == shown
    if "import" in request.POST and form.is_valid() and ready and (agreed or not doubts):
        return _import(request, user, upload, ready)
    guessed = any(isinstance(remark, GuessedEncoding) for each in ready if each.plan for remark in each.plan.remarks)
    form.fit_to(previews, one_event=upload.has_one_event, asks_encoding=bool(guessed or choices.encoding or not ready))
    ruleset = ready[0].outcome.rulebook.ruleset if ready else None
    context = {
        "form": form,
        "choices": choices,
        "upload": upload,
        "previews": previews,
        "ready": ready,
        "earlier": any(each.earlier for each in previews),
        "needs_yes": doubts and shown,
        "agreed": agreed,
        "formats": ruleset.formats if ruleset else (),
        "held": key or pending_uploads.hold(user, held),
    }
    return render(request, "events/transfer/preview.html", context)


def _received(request: HttpRequest) -> pending_uploads.Held:
    if not (files := sent_files(request, "files", "Pasted results")):
        raise Refused("Choose a file, or paste the cells of a results table.")
    return pending_uploads.Held("import", files)


def _import(request: HttpRequest, user: User, upload: Upload, ready: list[Preview]) -> HttpResponse:
    imported = import_previewed(user, upload, ready)
    events = imported.events
    for fault in imported.faults[:FAULTS_SAID]:
        messages.error(request, fault)
    if len(imported.faults) > FAULTS_SAID:
        messages.error(request, f"And {len(imported.faults) - FAULTS_SAID:,} more were left out.")
    if len(ready) == len(events) == 1 and ready[0].plan:
        messages.success(request, f"Imported {ready[0].plan.summary}.")
        return redirect(events[0])
    if events:
        messages.success(request, f"Imported {len(events)} event{'s' * (len(events) > 1)}.")
    return redirect("events:home" if events else "events:import")
