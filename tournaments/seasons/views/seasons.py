"""Seasons: their public tables, and their organizers' pages."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from tournaments.accounts.models import User
from tournaments.accounts.policy import require_event_creator
from tournaments.accounts.visitors import SignedInRequest, user_of
from tournaments.costs import kept_download
from tournaments.events.access import actor_for
from tournaments.events.models import Event
from tournaments.events.queries.listings.event_search import events_like
from tournaments.events.services.base import fingerprint
from tournaments.events.views.base import EventPage, event_page
from tournaments.pages import attachment, attempt, number, numbers
from tournaments.seasons.duplicates import suggested
from tournaments.seasons.exports import FORMATS, export_season
from tournaments.seasons.forms import FinalForm, KeeperForm, SeasonForm
from tournaments.seasons.list_owners import find_list, list_of, organized_by
from tournaments.seasons.models import PlayerList, Season
from tournaments.seasons.points import place_bands
from tournaments.seasons.regulars_index import loose_key
from tournaments.seasons.season_index import has_public_event, with_figures
from tournaments.seasons.services import finals, seasons
from tournaments.seasons.table import Line, stamp_of, table_of
from tournaments.suggestions import typed_text

LINES_A_PAGE, CELLS_A_PAGE = 250, 5000
SEASONS_A_PAGE = 18
EVENTS_OFFERED = 60
USUAL_FINAL = 8


def _own_seasons(request: HttpRequest) -> QuerySet[Season]:
    if not isinstance(user := request.user, User):
        return Season.objects.none()
    return Season.objects.filter(Q(player_list=find_list(user)) | Q(pk__in=user.kept_seasons.values("pk")))


def _run_season(request: SignedInRequest, season_slug: str) -> Season:
    season = get_object_or_404(Season.objects.select_related("player_list"), slug=season_slug)
    if not season.is_run_by(request.user):
        raise PermissionDenied("Only this season's organizer can do that.")
    return season


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    is_own = Exists(_own_seasons(request).filter(pk=OuterRef("pk")))
    listed = Season.objects.annotate(is_own=is_own).filter(Q(is_own=True) | has_public_event())
    pages = Paginator(listed.order_by("-is_own", "-pk").values_list("pk", "is_own"), SEASONS_A_PAGE)
    page = pages.get_page(request.GET.get("page"))
    shown = dict(page.object_list)
    found = with_figures(Season.objects.filter(pk__in=shown))
    own, others = ([each for each in found if shown[each.pk] == wanted] for wanted in (True, False))
    return render(request, "seasons/seasons.html", {"own": own, "others": others, "page": page})


@login_required
def new_season(request: SignedInRequest) -> HttpResponse:
    user = request.user
    require_event_creator(user)
    form, chosen = SeasonForm(request.POST or None), numbers(request.POST, "event")
    events = organized_by(user).order_by("-date", "-pk")
    if form.is_valid():
        settings = {name: form.cleaned_data[name] for name in seasons.SETTINGS}
        with attempt(request, form):
            with transaction.atomic():
                # The lock makes a double click wait for its twin, whose season it then finds.
                own = PlayerList.objects.select_for_update(no_key=True).get(pk=list_of(user).pk)
                latest = own.seasons.first()
                is_twin = latest and seasons.settings_of(latest) == settings
                season = latest if latest and is_twin else seasons.create_season(user=user, **settings)
            for event in events.filter(pk__in=chosen).reverse():
                seasons.add_event(user=user, season=season, event=event)
            return redirect(season)
    if not form.is_bound:
        chosen = list(events.filter(slug=typed_text(request, "event")).values_list("pk", flat=True))
    return render(request, "seasons/new_season.html", {"form": form, **_event_choices(request, events, chosen)})


def _event_choices(request: SignedInRequest, events: QuerySet[Event], chosen: list[int]) -> dict[str, object]:
    """Those that are ticked, and the latest that fit the search. A search sends the ticks along, and so keeps them."""
    if "find" in request.GET:
        chosen = numbers(request.GET, "event")
    events, search = events.only("name", "date", "visibility"), typed_text(request, "find")
    fitting = list(events_like(events, search)[: EVENTS_OFFERED + 1])
    shown = dict.fromkeys([*events.filter(pk__in=chosen), *fitting[:EVENTS_OFFERED]])
    return {"events": list(shown), "chosen": chosen, "search": search, "has_more": len(fitting) > EVENTS_OFFERED}


@require_safe
def season(request: HttpRequest, season_slug: str) -> HttpResponse:
    season = get_object_or_404(Season.objects.select_related("player_list", "final"), slug=season_slug)
    table = table_of(season)
    played, search = table.played, typed_text(request, "search")
    words = [loose_key(word) for word in search.split()]
    lines = [line for line in table.lines if all(word in line.key for word in words)] if search else table.lines
    lines_a_page = max(min(LINES_A_PAGE, CELLS_A_PAGE // max(len(played), 1)), 10)
    page = Paginator(lines, lines_a_page).get_page(request.GET.get("page"))
    context = {
        "season": season,
        "table": table,
        "played": played,
        "page": page,
        "search": search,
        "rows": [(line, [_cell(line, event) for event in played]) for line in page],
        "bands": [band for band in place_bands(season.places) if band[2]],
        "final": season.final if season.final and season.final.visibility == Event.Visibility.PUBLIC else None,
        "to_come": sorted(set(table.events) - set(played), key=lambda event: (event.date, event.pk)),
    }
    if (user := user_of(request)) and season.is_run_by(user):
        context |= {
            "runs": True,
            "final": season.final,
            "uncounted": organized_by(user).filter(seasons=season).exclude(visibility=Event.Visibility.PUBLIC),
            "twins": [pair for pair in seasons.twins_in(season) if set(pair) <= set(table.events)],
            "to_copy": organized_by(user).filter(seasons=season).first(),
        }
        if find_list(user) == season.player_list:
            here, pairs = {line.regular for line in table.lines}, suggested(season.player_list_id)
            context["duplicates"] = sum(pair.kept in here and pair.other in here for pair in pairs)
    return render(request, "seasons/season.html", context)


def _cell(line: Line, event: Event) -> dict[str, object] | None:
    if (result := line.results.get(event.pk)) is None:
        return None
    finish, sources = result.finish, zip(result.parts, ("matches", "the place", "attending"), strict=True)
    place = "Disqualified" if finish.disqualified else f"Place {finish.place}" if finish.place else "In progress"
    told = [f"{place}, {finish.wins}–{finish.losses}–{finish.draws}"]
    told += [f"{points} for {source}" for points, source in sources if points]
    return {
        "points": result.points,
        "text": result.points if result.counts else f"({result.points})",
        "dropped": not result.counts,
        "title": "; ".join(told if result.counts else [*told, "dropped"]),
        "link": reverse("events:entry", args=[event.slug, line.entries[event.pk]]),
    }


@require_safe
def download(request: HttpRequest, season_slug: str, format: str) -> HttpResponse:
    if format not in FORMATS:
        raise Http404
    season = get_object_or_404(Season, slug=season_slug)
    return kept_download(request, stamp_of(season), lambda: attachment(*export_season(season, format)))


@never_cache
def settings(request: SignedInRequest, season_slug: str) -> HttpResponse:
    season = _run_season(request, season_slug)
    stored = seasons.settings_of(season)
    form = SeasonForm(request.POST or None, initial=stored | {"based_on": fingerprint(stored)})
    if form.is_valid():
        with attempt(request, form):
            seasons.change_season(user=request.user, season=season, **form.cleaned_data)
            messages.success(request, "The season is saved.")
            return redirect(season)
    return render(request, "seasons/season_settings.html", {"season": season, "form": form, "tab": "settings"})


@never_cache
def keepers(request: SignedInRequest, season_slug: str) -> HttpResponse:
    season, user = _run_season(request, season_slug), request.user
    form = KeeperForm(request.POST or None)
    if form.is_valid():
        with attempt(request, form):
            seasons.set_keeper(user=user, season=season, keeps="remove" not in request.POST, **form.cleaned_data)
            return redirect("seasons:season_keepers", season_slug) if season.is_run_by(user) else redirect(season)
    context = {"season": season, "tab": "keepers", "form": form, "keepers": season.keepers.order_by("username")}
    return render(request, "seasons/season_keepers.html", context)


@never_cache
def events(request: SignedInRequest, season_slug: str) -> HttpResponse:
    season, user = _run_season(request, season_slug), request.user
    own = organized_by(user).exclude(pk=season.final_id or 0).order_by("-date", "-pk")
    if request.method == "POST":
        for event in season.events.filter(pk__in=numbers(request.POST, "remove")):
            seasons.remove_event(user=user, season=season, event=event)
        added = own.filter(pk__in=numbers(request.POST, "event")).reverse()
        for event in added:
            seasons.add_event(user=user, season=season, event=event)
        return redirect(season) if added else redirect("seasons:season_events", season_slug)
    staffed = set(season.events.filter(staff__user=user).values_list("pk", flat=True))
    held = [
        (
            each,
            each.pk in staffed or each.visibility != Event.Visibility.PRIVATE or actor_for(each, user).may_view(each),
        )
        for each in season.events.all()
    ]
    context = {
        "season": season,
        "tab": "events",
        "held": held,
        **_event_choices(request, own.exclude(seasons=season), []),
    }
    return render(request, "seasons/season_events.html", context)


@never_cache
def final(request: SignedInRequest, season_slug: str) -> HttpResponse:
    season, skipped = _run_season(request, season_slug), numbers(request.POST, "skip")
    table = table_of(season)
    context: dict[str, object] = {"season": season, "tab": "final"}
    if len(lines := table.candidates) >= 2:
        like, size = table.played[-1], min(USUAL_FINAL, 2 ** (len(lines).bit_length() - 1))
        size = min(size, 4) if like.mode == Event.Mode.PODS else size
        initial = {"name": f"{season.name[:114]} final", "date": timezone.localdate(), "size": size}
        form = FinalForm(like, request.POST or None, initial=initial)
        if form.is_valid():
            with attempt(request, form):
                chosen = {"like": like, "skipped": skipped, **form.cleaned_data}
                event = finals.seed_final(user=request.user, season=season, **chosen)
                return redirect("events:cut" if form.cleaned_data["bracket"] else "events:players", event.slug)
        context |= {"form": form, "like": like, "lines": lines[:LINES_A_PAGE], "skipped": skipped}
    return render(request, "seasons/season_final.html", context)


@require_POST
def delete(request: SignedInRequest, season_slug: str) -> HttpResponse:
    season = _run_season(request, season_slug)
    seasons.delete_season(user=request.user, season=season)
    messages.success(request, f"{season.name} is deleted. Its events are still here.")
    return redirect("seasons:seasons")


@event_page
def of_event(page: EventPage) -> HttpResponse:
    """An event's seasons, for its organizers."""
    page.actor.require_organizer()
    request, event, user = page.request, page.event, page.actor.user
    own = _own_seasons(request)
    if page.posted is not None:
        if "remove" in request.POST:
            for season in event.seasons.filter(pk=number(request, "remove")):
                seasons.remove_event(user=user, season=season, event=event)
        else:
            seasons.add_event(user=user, season=get_object_or_404(own, pk=number(request, "add")), event=event)
        return redirect("seasons:event_seasons", event.slug)
    return page.render(
        "seasons", tab="settings", held=event.seasons.all(), others=own.exclude(events=event)[:SEASONS_A_PAGE]
    )
