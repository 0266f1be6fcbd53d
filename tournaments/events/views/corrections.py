"""The page on which an organizer corrects the game, format and date of any of their events."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from tournaments.accounts.models import User
from tournaments.accounts.visitors import SignedInRequest
from tournaments.cards.games import FORMAT_LENGTH, game_choices, ruleset_of
from tournaments.errors import Refused
from tournaments.events.access import actor_for
from tournaments.events.models import Event, Staff
from tournaments.events.queries.listings.event_search import events_like
from tournaments.events.services.setup.corrections import correct_events
from tournaments.pages import attempt
from tournaments.suggestions import typed_text

EVENTS_SHOWN = 100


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
    return Event.objects.filter(
        Exists(Staff.objects.filter(event=OuterRef("pk"), user=user, role=Staff.Role.ORGANIZER))
    )


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def correct(request: SignedInRequest) -> HttpResponse:
    user = request.user
    form, ticked = CorrectionForm(request.POST or None), set((request.POST or request.GET).getlist("event"))
    own, search = _events_of(user), typed_text(request, "search")
    events = list(own.filter(slug__in=[slug for slug in ticked if slug.isprintable()]))
    if form.is_valid():
        with attempt(request, form):
            if not (chosen := [(actor_for(event, user), event) for event in events]):
                raise Refused("Tick the events to correct.")
            changed = correct_events(events=chosen, **form.cleaned_data)
            messages.success(request, f"Corrected {changed} event{'s' * (changed != 1)}.")
            return redirect("events:correct")
    fitting = list(events_like(own, search)[: EVENTS_SHOWN + 1])
    context = {
        "form": form,
        "events": list(dict.fromkeys([*events, *fitting[:EVENTS_SHOWN]])),
        "ticked": ticked,
        "search": search,
        "has_more": len(fitting) > EVENTS_SHOWN,
    }
    return render(request, "events/correct.html", context)
