"""Importing events, adding files to one, and taking it out again."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.accounts.models import User
from tournaments.accounts.policy import require_event_creator
from tournaments.cards.forms import encoding_field
from tournaments.cards.games import game_choices
from tournaments.errors import Refused
from tournaments.events.exporting.exports import FORMATS, export_event
from tournaments.events.exporting.nrtm import has_nrtm
from tournaments.events.exporting.spreadsheet_rows import TABLES
from tournaments.events.importing import imports, pending_uploads
from tournaments.events.importing.additions import ADDITIONS
from tournaments.events.importing.previews import Choices, Preview, previews_of
from tournaments.events.models import Event, Registration
from tournaments.events.services.base import fingerprint
from tournaments.events.views.base import Visit, event_page
from tournaments.files import MOST_BYTES, File, UnreadableFile


class ChoicesForm(forms.Form):
    name = forms.CharField(max_length=120, required=False)
    game = forms.ChoiceField(choices=lambda: [("", "As the file says"), *game_choices()], required=False)
    encoding = encoding_field()
    unfinished = forms.BooleanField(required=False, label="It is not over: go on with it here")
    as_new = forms.BooleanField(required=False, label="Import it as a new event, and leave the earlier one as it is")


def _sent(request: HttpRequest, field: str, pasted: str = "") -> list[File]:
    uploads = request.FILES.getlist(field)
    if sum(upload.size or 0 for upload in uploads) > MOST_BYTES:
        raise Refused(f"That is more than {MOST_BYTES // 2**20} MB. Zip the files, or send them in parts.")
    files = [File(upload.name or "Upload", upload.read()) for upload in uploads]
    text = request.POST.get("pasted", "") if pasted else ""
    return files + [File(pasted, text.encode())] * bool(text.strip())


def _faults(error: Refused | UnreadableFile) -> list[str]:
    return [str(fault) for fault in (error.faults if isinstance(error, UnreadableFile) else error.args)]


@never_cache
@login_required
def import_events(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    require_event_creator(request.user)
    context: dict[str, Any] = {"pasted": request.POST.get("pasted", ""), "form": ChoicesForm()}
    if request.method == "POST":
        try:
            return _preview_or_import(request)
        except (Refused, UnreadableFile) as error:
            context["faults"] = _faults(error)
    return render(request, "events/transfer/import.html", context)


def _preview_or_import(request: HttpRequest) -> HttpResponse:
    user, key = request.user, request.POST.get("held", "")
    assert isinstance(user, User)
    if key:
        files = pending_uploads.held(user, key)
    else:
        files = {"events": _sent(request, "files", "Pasted results"), "decks": _sent(request, "decks")}
    if not files.get("events"):
        raise Refused("Choose a file, or paste the cells of a results table.")
    form = ChoicesForm(request.POST)
    valid = form.is_valid()
    choices = Choices(**form.cleaned_data, same=set(request.POST.getlist("same")))
    previews = previews_of(user, files["events"], files["decks"], choices)
    ready = [each for each in previews if each.plan]
    if not ready and not key and len(previews) == 1:
        raise Refused(*previews[0].faults)
    doubts = fingerprint({"doubts": [each.doubts for each in ready]})
    # What would be lost must be what the person was shown.
    agreed = request.POST.get("shown") == doubts or not any(each.doubts for each in ready)
    if "import" in request.POST and valid and ready and agreed:
        return _import(request, user, ready, choices)
    if len(previews) > 1:
        del form.fields["name"]
    elif ready and ready[0].plan:
        form.fields["name"].widget.attrs["placeholder"] = (ready[0].earlier or ready[0].plan.event).name
    if not any(each.earlier for each in previews):
        del form.fields["as_new"]
    context = {"form": form, "previews": previews, "ready": ready, "shown": doubts, "choices": choices}
    context |= {"held": key or pending_uploads.hold(user, files), "unused_decks": files["decks"] and len(previews) > 1}
    return render(request, "events/transfer/preview.html", context)


def _import(request: HttpRequest, user: User, ready: list[Preview], choices: Choices) -> HttpResponse:
    events: list[Event] = []
    for preview in ready:
        assert preview.plan
        try:
            chosen = {"as_new": choices.as_new, "rename": bool(choices.name), "confirmed": bool(preview.doubts)}
            events.append(imports.import_event(user=user, plan=preview.plan, **chosen))  # type: ignore[arg-type]
        except Refused as refusal:
            messages.error(request, f"{preview.file} was not imported. {refusal}")
    if len(ready) == len(events) == 1 and ready[0].plan:
        messages.success(request, f"Imported {ready[0].plan.summary}.")
        return redirect(events[0])
    if events:
        messages.success(request, f"Imported {len(events)} event{'s' * (len(events) > 1)}.")
    return redirect("events:home" if events else "events:import")


@event_page
def files(visit: Visit) -> HttpResponse:
    event, actor, context = visit.event, visit.actor, dict[str, Any]()
    if visit.posted is not None:
        actor.require_staff()
        try:
            return _preview_or_add(visit)
        except (Refused, UnreadableFile) as error:
            context = {"faults": _faults(error), "pasted": visit.request.POST.get("pasted", "")}
    registrations = Registration.objects.filter(member__entry__event=event).select_related("member")
    registrations = registrations if actor.is_staff else registrations.played()
    open_decks = [each for each in registrations if actor.may_see_list_of(event, each.member)]
    return visit.render(
        "transfer/files",
        tab="files",
        tables=[table for table in TABLES if table != "decklists" or open_decks],
        has_lists=any(each.decklist_id for each in open_decks),
        has_nrtm=has_nrtm(event),
        has_engine=event.rulebook.ruleset is not None,
        updatable=actor.user and imports.imported_by(actor.user).filter(pk=event.pk).exists(),
        **context,
    )


def _preview_or_add(visit: Visit) -> HttpResponse:
    request, user, kind, key = visit.request, visit.actor.user, visit.text("kind"), visit.text("held")
    if kind not in ADDITIONS or user is None:
        raise Http404
    field = f"{kind} for {visit.event.pk}"
    sent = pending_uploads.held(user, key).get(field) if key else _sent(request, "files", "Pasted")
    if not sent:
        raise Refused("Choose a file first.")
    answers: dict[str, object] = {"same": set(request.POST.getlist("same"))} if kind == "roster" else {}
    if kind == "logs":
        answers["games"] = {number: request.POST.get(f"game{number}", "") for number in range(len(sent))}
    addition = ADDITIONS[kind](actor=visit.actor, event=visit.event, files=sent, store=bool(key), **answers)
    if key:
        visit.say(f"Added {addition.summary}.")
        return visit.redirect("pairings" if kind == "logs" else "players")
    held = pending_uploads.hold(user, {field: sent if addition.held is None else addition.held})
    return visit.render("transfer/addition", tab="files", addition=addition, kind=kind, held=held)


@require_safe
@event_page
def download(visit: Visit, format: str, table: str = "results") -> HttpResponse:
    if format not in FORMATS or table not in TABLES:
        raise Http404
    with visit.attempt():
        export = export_event(actor=visit.actor, event=visit.event, format=format, table=table)
        headers = {"Content-Disposition": content_disposition_header(True, export.name)}
        return HttpResponse(export.content, content_type=export.content_type, headers=headers)
    return visit.redirect("files")


transfer_urls = [
    path("files/", files, name="files"),
    path("files/<slug:table>.<slug:format>", download, name="export_table"),
    path("files/<slug:format>/", download, name="export"),
]
site_transfer_urls = [path("events/import/", import_events, name="import")]
