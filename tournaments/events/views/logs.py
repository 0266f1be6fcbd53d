"""Uploading, accepting and reading the logs of a match."""

import secrets

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from tournaments.events.forms import UploadForm
from tournaments.events.models import Upload
from tournaments.events.scoresheet import Scoresheet
from tournaments.events.services import logs, simulation
from tournaments.events.views.matches import back_to, match_of, render_match
from tournaments.events.views.visit import Visit, event_action, event_page


@event_action
def upload(visit: Visit, match_id: int) -> HttpResponse:
    match = match_of(visit, match_id)
    form = UploadForm(Scoresheet(match.pk), visit.request.POST, visit.request.FILES)
    if form.is_valid():
        sent = form.cleaned_data
        with visit.attempt(form, "log"):
            logs.upload_log(
                actor=visit.actor,
                match=match,
                game_number=sent["game_number"],
                content=sent["log"],
                first_seat=sent["first_seat"],
            )
            return back_to(visit, match)
    return render_match(visit, match, upload_form=form)


@event_action
def accept(visit: Visit, upload_id: int) -> HttpResponse:
    upload = get_object_or_404(Upload, pk=upload_id, match__round__event=visit.event)
    logs.accept_log(actor=visit.actor, upload=upload)
    return back_to(visit, upload.match)


@event_action
def simulate(visit: Visit, match_id: int) -> HttpResponse:
    match = match_of(visit, match_id)
    with visit.attempt():
        simulation.simulate_game(
            actor=visit.actor, match=match, number=visit.number("number"), seed=secrets.token_hex()
        )
    return back_to(visit, match)


@event_page
def download(visit: Visit, upload_id: int) -> HttpResponse:
    upload = get_object_or_404(Upload, pk=upload_id, match__round__event=visit.event)
    match = upload.match
    if not visit.actor.may_see_secrets_of(visit.event, Scoresheet(match.pk).entry_ids):
        raise PermissionDenied("A log shows both decks, so it stays closed until the event's decklists open.")
    name = f"{visit.event.slug}-round{match.round.number}-table{match.table}-game{upload.game_number}.jsonl"
    return HttpResponse(
        bytes(upload.log.content),
        content_type="application/jsonl",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )
