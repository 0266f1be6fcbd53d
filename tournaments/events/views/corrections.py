"""The page on which an organizer corrects the game, format and date of any of their events."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from tournaments.accounts.models import User
from tournaments.cards.games import FORMAT_LENGTH, game_choices, ruleset_of
from tournaments.errors import Refused
from tournaments.events.access import actor_for
from tournaments.events.models import Event, Staff
from tournaments.events.services.setup.corrections import correct_events


class CorrectionForm(forms.Form):
    game = forms.ChoiceField(
        required=False,
        choices=lambda: [("", "As it is"), *(each for each in game_choices() if not ruleset_of(each[0]))],
    )
    format = forms.CharField(required=False, max_length=FORMAT_LENGTH)
    date = forms.DateField(required=False, widget=forms.DateInput({"type": "date"}))


def _events_of(user: User) -> QuerySet[Event]:
    if user.is_superuser:
        return Event.objects.all()
    return Event.objects.filter(staff__user=user, staff__role=Staff.Role.ORGANIZER)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def correct(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    form, ticked = CorrectionForm(request.POST or None), set((request.POST or request.GET).getlist("event"))
    events = sorted(_events_of(user), key=lambda event: event.slug not in ticked)
    if form.is_valid():
        try:
            if not (chosen := [(actor_for(event, user), event) for event in events if event.slug in ticked]):
                raise Refused("Tick the events to correct.")
            changed = correct_events(events=chosen, **form.cleaned_data)
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, f"Corrected {changed} event{'s' * (changed != 1)}.")
            return redirect("events:correct")
    return render(request, "events/correct.html", {"form": form, "events": events, "ticked": ticked})
