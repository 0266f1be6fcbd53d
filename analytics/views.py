from dataclasses import dataclass

from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from analytics import plotly_script
from analytics.card_table import card_table
from analytics.figures import figures_of
from analytics.models import uncounted
from analytics.scope import Scope, SecretLists, scope_of
from analytics.stats.rates import GAMES_TO_RANK
from tournaments.cards.games import game_choices
from tournaments.events.models import Event

EVENTS_LISTED = 12


@dataclass(frozen=True)
class GameSummary:
    key: str
    title: str
    real_events: int
    simulated_events: int


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    kinds = Event.feeding_statistics().order_by().values_list("game", "simulated").annotate(events=Count("pk"))
    events = {(game, simulated): count for game, simulated, count in kinds}
    games = [
        GameSummary(key, title, events.get((key, False), 0), events.get((key, True), 0))
        for key, title in game_choices()
    ]
    return render(request, "analytics/index.html", {"games": games})


@require_safe
@cache_control(private=True, no_cache=True)
def meta(request: HttpRequest, game: str) -> HttpResponse:
    titles = dict(game_choices())
    if game not in titles:
        raise Http404("No such game.")
    page = {"game": game, "game_title": titles[game]}
    try:
        scope = scope_of(request, game)
    except SecretLists as secret:
        return render(request, "analytics/secret.html", {**page, "event": secret.event}, status=403)
    behind = uncounted(scope.events).count()
    if "waiting" in request.GET and "HX-Request" in request.headers:
        return _progress(request, behind)
    figures = figures_of(scope.events)
    context = {
        "scope": scope,
        "behind": behind,
        "event_count": scope.events.count(),
        "recent_events": scope.events[:EVENTS_LISTED],
        "own_events": _own_events(request, game, scope),
        "coverage": figures.coverage,
        "table": None if figures.cards.empty else card_table(figures),
        "games_to_rank": GAMES_TO_RANK,
        "plotly_version": plotly_script.VERSION,
    }
    return render(request, "analytics/meta.html", page | context)


def _progress(request: HttpRequest, behind: int) -> HttpResponse:
    """The answer to a page that waits for the worker. Only an empty page reloads; a reader keeps their place."""
    if behind:
        return HttpResponse(status=204)
    if request.GET["waiting"] == "empty":
        return HttpResponseClientRefresh()
    return render(request, "analytics/counted.html")


def _own_events(request: HttpRequest, game: str, scope: Scope) -> list[Event]:
    """Events that the visitor helps to run, and that the public figures leave out."""
    if scope.event or not request.user.is_authenticated:
        return []
    own = Event.objects.filter(game=game, staff__user=request.user.pk).exclude(status=Event.Status.SIGN_UP)
    return list(own.exclude(pk__in=Event.feeding_statistics())[:EVENTS_LISTED])
