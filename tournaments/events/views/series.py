"""The page of a repeating event: its rule, and its coming days."""

import datetime

from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import redirect

from tournaments.events.access import actor_for
from tournaments.events.forms.setup import MoveForm, RepeatForm
from tournaments.events.models import Event
from tournaments.events.queries.listings.series import coming_days, series_of
from tournaments.events.services.setup import series as repeating
from tournaments.events.services.setup.settings import change_settings
from tournaments.events.views.base import EventPage, action_leading_to, event_action, event_page


@event_page
def repeat(page: EventPage) -> HttpResponse:
    actor, event = page.actor, page.event
    actor.require_organizer()
    series, moving = series_of(event), "date" in page.request.POST
    form = RepeatForm(event, series, None if moving else page.posted)
    move_form = MoveForm(page.posted if moving else None, initial=vars(event), auto_id="move_%s")
    if form.is_valid():
        with page.attempt(form):
            repeating.repeat_event(actor=actor, event=event, **form.cleaned_data)
            return page.redirect("repeat")
    if move_form.is_valid():
        with page.attempt(move_form):
            change_settings(actor=actor, event=event, **move_form.cleaned_data)
            page.say("The event is moved. The others keep their days.")
            return page.redirect("repeat")
    days = coming_days(series, event.time_zone) if series else []
    return page.render(
        "repeat",
        tab="settings",
        series=series,
        form=form,
        move_form=move_form,
        days=[(day, day.event and actor_for(day.event, actor.user).is_organizer) for day in days],
        is_pattern=series and series.source == event,
    )


@event_action
def skip(page: EventPage) -> HttpResponse:
    actor, event = page.actor, page.event
    actor.require_organizer()
    try:
        day = datetime.date.fromisoformat(page.text("skip") or page.text("restore"))
    except ValueError:
        raise BadRequest("That is not a day.") from None
    series = series_of(event)
    with page.attempt():
        skipped = "skip" in page.request.POST
        repeating.skip_day(actor=actor, event=event, day=day, skipped=skipped, confirmed=page.confirmed)
    if series is None or Event.objects.filter(pk=event.pk).exists():
        return page.redirect("repeat")
    # The event has skipped itself.
    series.refresh_from_db()
    return redirect("events:repeat", series.source.slug) if series.source else redirect("events:home")


@action_leading_to("repeat")
def use_as_pattern(page: EventPage) -> None:
    repeating.use_as_pattern(actor=page.actor, event=page.event)
    page.say("The later events now have this one's settings.")


@action_leading_to("repeat")
def stop(page: EventPage) -> None:
    repeating.stop_repeating(actor=page.actor, event=page.event, confirmed=page.confirmed)
    page.say("It no longer repeats.")
