"""Adding files to an event, and taking it out again."""

from functools import partial
from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import path, reverse
from django.utils.datastructures import MultiValueDict
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_http_methods

from tournaments.cards.forms import encoding_field
from tournaments.costs import kept_download
from tournaments.errors import Refused
from tournaments.events.access import Actor, actor_for
from tournaments.events.exporting.exports import FORMATS, export_event
from tournaments.events.exporting.nrtm import has_nrtm
from tournaments.events.exporting.spreadsheet_rows import TABLES
from tournaments.events.importing import imports, pending_uploads
from tournaments.events.importing.additions import ADDITIONS
from tournaments.events.importing.decklists import fetch_linked
from tournaments.events.importing.pending_uploads import PendingUpload
from tournaments.events.models import Event, Member, Registration
from tournaments.events.services.setup.events import is_large
from tournaments.events.views.base import EventPage, event_of, with_event
from tournaments.events.views.imports import (
    SECONDS_FOR_LINKS,
    SMALL_UPLOAD,
    Answers,
    answers_in,
    faults_of,
    import_events,
    sent_files,
    sent_to,
    tell,
)
from tournaments.files import UnreadableFile
from tournaments.files.recorded import GuessedEncoding
from tournaments.jobs import long_jobs
from tournaments.jobs.long_jobs import Outcome
from tournaments.jobs.models import LongJob
from tournaments.jobs.views import result_of
from tournaments.pages import attachment

# What a request reads itself, as `PendingUpload.is_within` measures it. A roster has a player in every few bytes.
SMALL_UPLOADS = {"roster": SMALL_UPLOAD // 5, "decks": SMALL_UPLOAD, "logs": 2 * SMALL_UPLOAD}


class EncodingForm(forms.Form):
    encoding = encoding_field()


@with_event
def files(page: EventPage) -> HttpResponse:
    event, actor, context = page.event, page.actor, dict[str, Any]()
    try:
        if page.posted is not None:
            actor.require_staff()
            return _respond(page)
        if actor.is_staff and (preview := result_of(page.request, add_files, event_id=event.pk)):
            return _preview_page(page, preview)
    except (Refused, UnreadableFile) as error:
        context = {"faults": faults_of(error), "pasted": page.request.POST.get("pasted", "")}
    registrations = Registration.objects.filter(member__entry__event=event).select_related("member")
    registrations = registrations if actor.is_staff else registrations.played()
    open_decks = [each for each in registrations if actor.may_see_list_of(event, each.member)]
    return page.render(
        "transfer/files",
        tab="files",
        tables=[table for table in TABLES if table != "decklists" or open_decks],
        has_lists=any(each.decklist_id for each in open_decks),
        has_nrtm=has_nrtm(event),
        has_engine=event.rulebook.ruleset is not None,
        updatable=actor.user and imports.imported_by(actor.user).filter(pk=event.pk).exists(),
        in_background=actor.user and is_large(event),
        **context,
    )


def _respond(page: EventPage) -> HttpResponse:
    request, user, kind, key = page.request, page.actor.user, page.text("kind"), page.text("held")
    if kind not in ADDITIONS or user is None:
        raise Http404
    purpose, answers = f"{kind} for {page.event.pk}", answers_in(request) | {"kind": [kind]}
    held = (
        pending_uploads.held(user, key, purpose)
        if key
        else PendingUpload(purpose, sent_files(request, "files", "Pasted"))
    )
    if not held.files:
        raise Refused("Choose a file first.")
    if held.is_within(SMALL_UPLOADS[kind]):
        outcome = _preview_or_add(page.actor, page.event, held, answers)
        return _preview_page(page, outcome.content) if outcome.content else tell(request, outcome)
    title = f"{'Adding' if _is_confirmed(answers) else 'Reading'} files for {page.event.name}"
    asked = {"event_id": page.event.pk, "answers": answers}
    return redirect(long_jobs.start(add_files, user=user, title=title, back=request.path, file=held.encode(), **asked))


def _is_confirmed(answers: Answers) -> bool:
    return any(answers.get("held", ())) and "again" not in answers


def _preview_page(page: EventPage, preview: bytes) -> HttpResponse:
    return page.render("transfer/addition_page", tab="files", preview=mark_safe(preview.decode()))


def add_files(job: LongJob, *, event_id: int, answers: Answers) -> Outcome:
    event = event_of(event_id)
    with sent_to(job) as held:
        outcome = _preview_or_add(actor_for(event, job.user), event, held, answers)
    outcome.url = outcome.url or reverse("events:files", args=[event.slug], query={"job": job.key})
    return outcome


def _preview_or_add(actor: Actor, event: Event, held: PendingUpload, answers: Answers) -> Outcome:
    """A preview is the outcome's content. Adding the same files again changes nothing."""
    assert actor.user
    posted, (kind,), store = MultiValueDict(answers), answers["kind"], _is_confirmed(answers)
    form = EncodingForm(posted)
    if kind == "decks" and not posted.get("held"):
        held.linked = dict(fetch_linked(held.files, SECONDS_FOR_LINKS))
    encoding = form.cleaned_data["encoding"] if form.is_valid() else ""
    chosen: dict[str, dict[str, object]] = {
        "roster": {"encoding": encoding, "same": set(posted.getlist("same"))},
        "decks": {"encoding": encoding, "linked": held.linked},
        "logs": {"games": {number: posted.get(f"game{number}", "") for number in range(len(held.files))}},
    }
    addition = ADDITIONS[kind](actor=actor, event=event, files=held.files, store=store, **chosen[kind])
    if store:
        after = "events:pairings" if kind == "logs" else "events:players"
        return Outcome(f"Added {addition.summary}.", reverse(after, args=[event.slug]))
    if addition.held is not None:
        held.files = addition.held
    asks_encoding = encoding or any(isinstance(remark, GuessedEncoding) for remark in addition.remarks)
    context = {
        "event": event,
        "actor": actor,
        "addition": addition,
        "kind": kind,
        "held": posted.get("held") or pending_uploads.hold(actor.user, held),
        "form": form if asks_encoding else None,
    }
    return Outcome(content=render_to_string("events/transfer/addition.html", context).encode())


def export_file(job: LongJob, *, event_id: int, member_id: int | None, format: str, table: str) -> Outcome:
    event = event_of(event_id)
    token = Member.objects.filter(pk=member_id or 0).values_list("token", flat=True).first()
    export = export_event(actor=actor_for(event, job.user, token or ""), event=event, format=format, table=table)
    return Outcome(f"{export.name} is ready, and is kept for a day.", content=export.content, file_name=export.name)


@require_http_methods(["GET", "HEAD", "POST"])
@with_event
def download(page: EventPage, format: str, table: str = "results") -> HttpResponse:
    """A GET is answered with the file. A POST asks a worker for it."""
    if format not in FORMATS or table not in TABLES:
        raise Http404
    with page.attempt():
        if page.posted is not None:
            return redirect(_start_export(page, format, table))
        export = partial(export_event, actor=page.actor, event=page.event, format=format, table=table)
        return kept_download(page.request, (page.event.created, page.event.version), lambda: attachment(*export()))
    return page.redirect("files")


def _start_export(page: EventPage, format: str, table: str) -> LongJob:
    event, user, member = page.event, page.actor.user, page.actor.member
    if user is None:
        raise PermissionDenied("Sign in to have a file made in the background.")
    asked: dict[str, Any] = {"event_id": event.pk, "member_id": member and member.pk, "format": format, "table": table}
    back = reverse("events:files", args=[event.slug])
    return long_jobs.start(export_file, user=user, title=f"Exporting {event.name}", back=back, **asked)


transfer_urls = [
    path("files/", files, name="files"),
    path("files/<slug:table>.<slug:format>", download, name="export_table"),
    path("files/<slug:format>/", download, name="export"),
]
site_transfer_urls = [path("events/import/", import_events, name="import")]
