"""Adding files to an event, and taking it out again."""

from functools import partial
from typing import Any

from django import forms
from django.http import Http404, HttpResponse
from django.urls import path
from django.views.decorators.http import require_safe

from tournaments.cards.forms import encoding_field
from tournaments.costs import attachment, kept_download
from tournaments.errors import Refused
from tournaments.events.exporting.exports import FORMATS, export_event
from tournaments.events.exporting.nrtm import has_nrtm
from tournaments.events.exporting.spreadsheet_rows import TABLES
from tournaments.events.importing import imports, pending_uploads
from tournaments.events.importing.additions import ADDITIONS
from tournaments.events.importing.decklists import fetch_linked
from tournaments.events.models import Registration
from tournaments.events.views.base import EventPage, event_page
from tournaments.events.views.imports import SECONDS_FOR_LINKS, faults_of, import_events, sent_files
from tournaments.files import UnreadableFile
from tournaments.files.recorded import GuessedEncoding


class EncodingForm(forms.Form):
    encoding = encoding_field()


@event_page
def files(page: EventPage) -> HttpResponse:
    event, actor, context = page.event, page.actor, dict[str, Any]()
    if page.posted is not None:
        actor.require_staff()
        try:
            return _preview_or_add(page)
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
        **context,
    )


def _preview_or_add(page: EventPage) -> HttpResponse:
    request, user, kind, key = page.request, page.actor.user, page.text("kind"), page.text("held")
    if kind not in ADDITIONS or user is None:
        raise Http404
    purpose, form = f"{kind} for {page.event.pk}", EncodingForm(request.POST)
    held = (
        pending_uploads.held(user, key, purpose)
        if key
        else pending_uploads.Held(purpose, sent_files(request, "files", "Pasted"))
    )
    if not held.files:
        raise Refused("Choose a file first.")
    # Only a form with files is answered outside the event's lock.
    if kind == "decks" and request.FILES:
        held.linked = dict(fetch_linked(held.files, SECONDS_FOR_LINKS))
    encoding = form.cleaned_data["encoding"] if form.is_valid() else ""
    answers: dict[str, dict[str, object]] = {
        "roster": {"encoding": encoding, "same": set(request.POST.getlist("same"))},
        "decks": {"encoding": encoding, "linked": held.linked},
        "logs": {"games": {number: request.POST.get(f"game{number}", "") for number in range(len(held.files))}},
    }
    store = bool(key) and "again" not in request.POST
    addition = ADDITIONS[kind](actor=page.actor, event=page.event, files=held.files, store=store, **answers[kind])
    if store:
        page.say(f"Added {addition.summary}.")
        return page.redirect("pairings" if kind == "logs" else "players")
    if addition.held is not None:
        held.files = addition.held
    asks_encoding = encoding or any(isinstance(remark, GuessedEncoding) for remark in addition.remarks)
    return page.render(
        "transfer/addition",
        tab="files",
        addition=addition,
        kind=kind,
        held=pending_uploads.hold(user, held),
        form=form if asks_encoding else None,
    )


@require_safe
@event_page
def download(page: EventPage, format: str, table: str = "results") -> HttpResponse:
    if format not in FORMATS or table not in TABLES:
        raise Http404
    with page.attempt():
        export = partial(export_event, actor=page.actor, event=page.event, format=format, table=table)
        return kept_download(page.request, (page.event.created, page.event.version), lambda: attachment(*export()))
    return page.redirect("files")


transfer_urls = [
    path("files/", files, name="files"),
    path("files/<slug:table>.<slug:format>", download, name="export_table"),
    path("files/<slug:format>/", download, name="export"),
]
site_transfer_urls = [path("events/import/", import_events, name="import")]
