"""Uploading, accepting and reading the logs of a match."""

import secrets

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from tournaments.events.forms.matches import UploadForm
from tournaments.events.models import Upload
from tournaments.events.queries.scoresheet import Scoresheet
from tournaments.events.services.logs import bot_games, log_uploads
from tournaments.events.views.base import Visit, event_action, event_page
from tournaments.events.views.results.matches import back_to, render_match
from tournaments.play.logs import downloads


@event_action
def upload(visit: Visit, match_id: int) -> HttpResponse:
    match, posted = visit.match(match_id), visit.request.POST
    # The first release had a second form for text logs, at paste/, whose fields have a prefix.
    prefix = "record" if "record-game_number" in posted else None
    form = UploadForm(Scoresheet(match.pk), posted, visit.request.FILES, prefix=prefix)
    if form.is_valid():
        sent = form.cleaned_data
        with visit.attempt(form, "log"):
            log_uploads.upload_log(
                actor=visit.actor,
                match=match,
                game_number=sent["game_number"],
                content=sent["content"],
                seating=[sent["first_seat"]] if sent["first_seat"] else [],
                link=sent["link"],
            )
            return back_to(visit, match)
    return render_match(visit, match, upload_form=form)


@event_action
def seat(visit: Visit, upload_id: int) -> HttpResponse:
    upload = get_object_or_404(Upload, pk=upload_id, match__round__event=visit.event)
    with visit.attempt():
        log_uploads.say_who_is_who(actor=visit.actor, upload=upload, first_seat=visit.number("first_seat"))
    return back_to(visit, upload.match)


@event_action
def accept(visit: Visit, upload_id: int) -> HttpResponse:
    upload = get_object_or_404(Upload, pk=upload_id, match__round__event=visit.event)
    log_uploads.accept_log(actor=visit.actor, upload=upload)
    return back_to(visit, upload.match)


@event_action
def simulate(visit: Visit, match_id: int) -> HttpResponse:
    match = visit.match(match_id)
    with visit.attempt():
        bot_games.simulate_game(actor=visit.actor, match=match, number=visit.number("number"), seed=secrets.token_hex())
    return back_to(visit, match)


@event_page
def download(visit: Visit, upload_id: int) -> HttpResponse:
    upload = get_object_or_404(Upload, pk=upload_id, match__round__event=visit.event)
    match = upload.match
    if not visit.actor.may_see_secrets_of(match, Scoresheet(match.pk).entry_ids):
        raise PermissionDenied("A log shows both decks, so it stays closed until the event's decklists open.")
    name = f"{visit.event.slug}-round{match.round.number}-table{match.table}-game{upload.game_number}"
    return downloads.download(upload.log, name, followed="followed" in visit.request.GET)
