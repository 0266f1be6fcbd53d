"""The list of events, and the pages that set one up."""

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from tournaments.accounts.models import User
from tournaments.events.access import LINKS_KEY
from tournaments.events.forms import NewEventForm, SettingsForm
from tournaments.events.models import Event, Member, Staff
from tournaments.events.presets import PRESETS
from tournaments.events.services import events
from tournaments.events.views.visit import Visit, event_action, event_page


def home(request: HttpRequest) -> HttpResponse:
    mine = Q(pk__in=Member.objects.filter(token__in=request.session.get(LINKS_KEY, {}).values()).values("entry__event"))
    if isinstance(user := request.user, User):
        mine |= Q(pk__in=Member.objects.filter(user=user).values("entry__event"))
        mine |= Q(pk__in=Staff.objects.filter(user=user).values("event"))
    sized = Event.objects.annotate(players=Count("entries")).order_by("-date", "-pk")
    public, over = Q(visibility=Event.Visibility.PUBLIC), Q(status=Event.Status.FINISHED)
    past = sized.filter(over, public | mine)
    if search := request.GET.get("search", "").replace("\0", "").strip():
        past = past.filter(name__icontains=search)
    context = {
        "mine": sized.filter(mine, ~over),
        "current": sized.filter(public, ~over, ~mine)[:60],
        "past": Paginator(past, 30).get_page(request.GET.get("page")),
        "search": search,
    }
    return render(request, "events/home.html", context)


@login_required
def new_event(request: HttpRequest) -> HttpResponse:
    form = NewEventForm(request.POST or None, initial={"date": timezone.localdate()})
    if form.is_valid():
        assert isinstance(request.user, User)
        chosen = form.cleaned_data
        event = events.create_event(user=request.user, preset=PRESETS[chosen.pop("preset")], **chosen)
        return redirect("events:players", event.slug)
    return render(request, "events/new.html", {"form": form})


@event_page
def settings(visit: Visit) -> HttpResponse:
    visit.actor.require_organizer()
    event, stage = visit.event, visit.event.stages.get(number=1)
    initial = {name: getattr(event, name) for name in events.SETTINGS}
    form = SettingsForm(
        visit.posted, initial=initial | {"best_of": stage.best_of, "planned_rounds": stage.planned_rounds}
    )
    if form.is_valid():
        with visit.attempt(form):
            events.change_settings(actor=visit.actor, event=event, **form.cleaned_data)
            visit.say("The settings are saved.")
            return visit.redirect("settings")
    return visit.render("settings", tab="settings", form=form)


@event_page
def audit(visit: Visit) -> HttpResponse:
    visit.actor.require_staff()
    page = Paginator(visit.event.audit.all(), 200).get_page(visit.request.GET.get("page"))
    return visit.render("audit", tab="settings", page=page)


@event_action
def finish(visit: Visit) -> HttpResponse:
    with visit.attempt():
        events.finish_event(actor=visit.actor, event=visit.event)
    return visit.redirect("event")


@event_action
def reopen(visit: Visit) -> HttpResponse:
    events.reopen_event(actor=visit.actor, event=visit.event)
    return visit.redirect("event")
