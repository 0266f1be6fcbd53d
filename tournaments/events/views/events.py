"""The pages that set an event up."""

from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from tournaments.accounts.models import User
from tournaments.accounts.policy import require_event_creator
from tournaments.accounts.visitors import SignedInRequest
from tournaments.events.access import actor_for
from tournaments.events.forms.settings import SettingsForm
from tournaments.events.forms.setup import CopyForm, NewEventForm, StaffForm
from tournaments.events.models import Event, Receipt, Staff
from tournaments.events.services.entries import roster
from tournaments.events.services.setup import events, series, settings
from tournaments.events.views.base import EventPage, action_leading_to, event_page
from tournaments.pages import attempt, form_digest


@login_required
def new_event(request: SignedInRequest) -> HttpResponse:
    user = request.user
    require_event_creator(user)
    form = NewEventForm(request.POST or None, initial={"date": timezone.localdate()})
    if form.is_valid():
        chosen = {name: value for name, value in form.cleaned_data.items() if value not in (None, "")}
        names, every_weeks = chosen.pop("names"), chosen.pop("every_weeks", None)
        with attempt(request, form):
            with transaction.atomic():
                # The lock makes a double click wait for its twin, whose receipt it then finds.
                User.objects.select_for_update().get(pk=user.pk)
                if receipt := Receipt.objects.filter(pk=form_digest(request)).first():
                    return redirect(receipt.location)
                event = events.create_event(user=user, **chosen)
                if names:
                    roster.add_players(actor=actor_for(event, user), event=event, names=names)
                if every_weeks:
                    series.repeat_event(actor=actor_for(event, user), event=event, every_weeks=every_weeks)
                response = redirect("events:players", event.slug)
                if "csrfmiddlewaretoken" in request.POST:
                    Receipt.objects.create(pk=form_digest(request), location=response["Location"])
            return response
    earlier = Event.objects.filter(staff__user=user, staff__role=Staff.Role.ORGANIZER, simulated=False)
    earlier = earlier.filter(Q(occurrence=None) | Q(date__lte=timezone.localdate()))[:5]
    return render(request, "events/new.html", {"form": form, "earlier": earlier})


@event_page
def copy(page: EventPage) -> HttpResponse:
    page.actor.require_organizer()
    if page.actor.user:
        require_event_creator(page.actor.user)
    form = CopyForm(page.posted, initial={"name": page.event.name, "date": timezone.localdate()})
    if form.is_valid() and page.actor.user:
        with page.attempt(form):
            event = events.copy_event(user=page.actor.user, source=page.event, **form.cleaned_data)
            return redirect("events:players", event.slug)
    return page.render("copy", tab="settings", form=form)


@event_page
def change_settings(page: EventPage) -> HttpResponse:
    page.actor.require_organizer()
    form = SettingsForm(page.event, page.actor.user, page.posted)
    if form.is_valid():
        with page.attempt(form):
            based_on = form.cleaned_data["based_on"]
            settings.change_settings(actor=page.actor, event=page.event, based_on=based_on, **form.settings)
            page.say("The settings are saved.")
            return page.redirect("settings")
    return page.render("settings", tab="settings", form=form)


@event_page
def staff(page: EventPage) -> HttpResponse:
    page.actor.require_organizer()
    form = StaffForm(page.posted)
    if form.is_valid():
        with page.attempt(form, "username"):
            settings.set_role(actor=page.actor, event=page.event, **form.cleaned_data)
            still_organizer = actor_for(page.event, page.actor.user).is_organizer
            return page.redirect("staff") if still_organizer else redirect("events:home")
    return page.render("staff", tab="settings", form=form, staff=page.event.staff.select_related("user"))


@action_leading_to("event")
def finish(page: EventPage) -> None:
    events.finish_event(actor=page.actor, event=page.event, confirmed=page.confirmed)


@action_leading_to("event")
def reopen(page: EventPage) -> None:
    events.reopen_event(actor=page.actor, event=page.event)
