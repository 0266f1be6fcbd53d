"""Deleting an event. A large one goes to a worker."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from tournaments.events.access import actor_for
from tournaments.events.models import Event
from tournaments.events.services.setup import events, scratch_events
from tournaments.events.views.base import EventPage, event_action
from tournaments.jobs import long_jobs, progress
from tournaments.jobs.models import LongJob


@event_action
def delete(page: EventPage) -> HttpResponse:
    event, actor = page.event, page.actor
    events.require_deletable(actor=actor, event=event, confirmed=page.confirmed)
    if not events.is_large(event):
        events.delete_event(actor=actor, event=event, confirmed=True)
        messages.success(page.request, f"{event.name} is deleted.")
        return redirect("events:home")
    title, back = f"Deleting {event.name}", event.get_absolute_url()
    with page.attempt():
        return redirect(long_jobs.start(delete_large, user=actor.user, title=title, back=back, event_id=event.pk))
    return page.redirect("settings")


def delete_large(job: LongJob, *, event_id: int) -> long_jobs.Outcome:
    for event in Event.objects.filter(pk=event_id):
        if scratch := events.delete_event(actor=actor_for(event, job.user), event=event, confirmed=True):
            with progress.past_cancelling():
                scratch_events.discard(scratch)
    return long_jobs.Outcome("The event is deleted.", reverse("events:home"))
