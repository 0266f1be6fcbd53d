"""Uploading, accepting and reading the logs of a match."""

import secrets

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from tournaments.events.forms.matches import UploadForm
from tournaments.events.models import Match, Upload
from tournaments.events.queries.matches.scoresheet import Scoresheet
from tournaments.events.services.logs import bot_games, log_uploads
from tournaments.events.views.base import EventPage, event_action, event_page
from tournaments.events.views.results.matches import back_to, match_action, render_match
from tournaments.play.logs import downloads


@event_action
def upload(page: EventPage, match_id: int) -> HttpResponse:
    match, posted = page.match(match_id), page.request.POST
    # The first release had a second form for text logs, at paste/, whose fields have a prefix.
    prefix = "record" if "record-game_number" in posted else None
    form = UploadForm(Scoresheet(match.pk), posted, page.request.FILES, prefix=prefix)
    if form.is_valid():
        sent = form.cleaned_data
        with page.attempt(form, "log"):
            log_uploads.upload_log(
                actor=page.actor,
                match=match,
                game_number=sent["game_number"],
                content=sent["content"],
                seating=[sent["first_seat"]] if sent["first_seat"] else [],
                link=sent["link"],
            )
            return back_to(page, match)
    return render_match(page, match, upload_form=form)


@event_action
def seat(page: EventPage, upload_id: int) -> HttpResponse:
    upload = get_object_or_404(Upload, pk=upload_id, match__round__event=page.event)
    with page.attempt():
        log_uploads.say_who_is_who(actor=page.actor, upload=upload, first_seat=page.number("first_seat"))
    return back_to(page, upload.match)


@event_action
def accept(page: EventPage, upload_id: int) -> HttpResponse:
    upload = get_object_or_404(Upload, pk=upload_id, match__round__event=page.event)
    log_uploads.accept_log(actor=page.actor, upload=upload)
    return back_to(page, upload.match)


@match_action
def simulate(page: EventPage, match: Match) -> None:
    bot_games.simulate_game(actor=page.actor, match=match, number=page.number("number"), seed=secrets.token_hex())


@event_page
def download(page: EventPage, upload_id: int) -> HttpResponse:
    upload = get_object_or_404(Upload, pk=upload_id, match__round__event=page.event)
    match = upload.match
    if not page.actor.may_see_secrets_of(match, Scoresheet(match.pk).entry_ids):
        raise PermissionDenied("A log shows both decks, so it stays closed until the event's decklists open.")
    name = f"{page.event.slug}-round{match.round.number}-table{match.table}-game{upload.game_number}"
    return downloads.download(upload.log, name, followed="followed" in page.request.GET)
