"""The front page with its schedule, the calendar, and the page on which the owner names the site."""

from django.contrib import messages
from django.db import transaction
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import patch_cache_control
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.accounts.links import link_to_pass_on
from tournaments.accounts.policy import require_owner
from tournaments.accounts.visitors import SignedInRequest, user_of
from tournaments.cards.games import game_choices
from tournaments.events.access import LINKS_KEY
from tournaments.events.exporting.calendars import CALENDAR_TYPE, calendar_of_events
from tournaments.events.forms.site import SiteForm
from tournaments.events.models import Event, SiteProfile
from tournaments.events.queries.listings import schedule
from tournaments.events.queries.listings.schedule import OVER, OWN, PUBLIC, EventListPage
from tournaments.events.services.setup import site
from tournaments.events.times import today_in
from tournaments.events.views.base import EventPage, with_event
from tournaments.files.pictures import PICTURE_TYPE
from tournaments.pages import attachment, attempt, posted, whole_number
from tournaments.suggestions import typed_text

MOST_IN_THE_CALENDAR = 300
MOST_PAGES = 10_000
YEAR = 365 * 24 * 3600


def _page_number(request: HttpRequest, name: str) -> int:
    return min(whole_number(typed_text(request, name)) or 1, MOST_PAGES)


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    """Whatever is not public is listed only under its own players' and staff's "Yours", or as their past."""
    user, tokens = user_of(request), request.session.get(LINKS_KEY, {}).values()
    playing, running = schedule.played_by(user, list(tokens)), schedule.run_by(user)
    game, search = typed_text(request, "game"), typed_text(request, "search")
    events = schedule.of_game(Event.objects.all(), game)
    # Staff find their coming public events where their customers do.
    mine = ~OVER & (playing | (running & ~(OWN & PUBLIC & Q(date__gt=today_in("UTC")))))
    yours = EventListPage.of(events.filter(mine), _page_number(request, "yours"), 12)
    others = events.exclude(pk__in=[event.pk for event in yours.events])
    # A league is open for sign-up until its organizer starts it, whatever its date.
    in_play = Q(status=Event.Status.RUNNING) | Q(status=Event.Status.SIGN_UP, round_days__isnull=False)
    not_past = schedule.not_past()
    under_way = others.filter(OWN, PUBLIC, in_play, Q(status=Event.Status.RUNNING) | ~not_past)
    coming = others.filter(OWN, PUBLIC, not_past, status=Event.Status.SIGN_UP).order_by(*schedule.SOONEST_FIRST)
    listed = others.filter(PUBLIC | playing | running, Q(name__icontains=search) if search else Q())
    event_lists = {
        "yours": yours,
        "under_way": EventListPage.of(under_way, _page_number(request, "now"), 12),
        "coming": EventListPage.of(coming, _page_number(request, "coming"), 40),
        "past": EventListPage.of(listed.filter(OWN, OVER | (~in_play & ~not_past)), _page_number(request, "page"), 12),
        "imported": EventListPage.of(listed.exclude(OWN), _page_number(request, "imported"), 12),
    }
    shown = [event for event_list in event_lists.values() for event in event_list.events]
    sizes, games = schedule.sizes_of(shown), schedule.games_played() | {game} | {event.game for event in shown}
    for event in shown:
        event.players = sizes.get(event.pk, 0)  # type: ignore[attr-defined]
    context = {
        "game": game,
        "games": [(key, title) for key, title in game_choices() if key in games],
        "search": search,
        "has_zones": len({event.time_zone for event in event_lists["coming"].events if event.start_time}) > 1,
    }
    return render(request, "events/home.html", context | event_lists)


@require_safe
def calendar(request: HttpRequest) -> HttpResponse:
    """The same for every reader, since calendar programs fetch it with no session."""
    events = schedule.coming_events(typed_text(request, "game")).filter(simulated=False)[:MOST_IN_THE_CALENDAR]
    content = calendar_of_events(events, link_to_pass_on(request, ""), str(SiteProfile.current()))
    return HttpResponse(content, content_type=CALENDAR_TYPE)


@require_safe
@with_event
def event_calendar(page: EventPage) -> HttpResponse:
    content = calendar_of_events([page.event], link_to_pass_on(page.request, ""))
    return attachment(f"{page.event.slug}.ics", CALENDAR_TYPE, content)


@require_safe
def logo(request: HttpRequest, digest: str) -> HttpResponse:
    if not (picture := SiteProfile.objects.filter(logo_digest=digest).values_list("logo", flat=True).first()):
        raise Http404
    response = HttpResponse(bytes(picture), content_type=PICTURE_TYPE)
    patch_cache_control(response, public=True, max_age=YEAR, immutable=True)
    return response


@never_cache
def site_profile(request: SignedInRequest) -> HttpResponse:
    require_owner(owner := request.user)
    form = SiteForm(SiteProfile.current(), posted(request), request.FILES or None)
    if form.is_valid():
        typed = dict(form.cleaned_data)
        picture, removed = typed.pop("logo"), typed.pop("no_logo", False)
        with attempt(request, form):
            with transaction.atomic():
                site.change_site(owner=owner, **typed)
                if picture or removed:
                    site.set_logo(owner=owner, logo=picture)
            messages.success(request, "The front page is saved.")
            return redirect("events:home")
    return render(request, "events/site_profile.html", {"form": form})
