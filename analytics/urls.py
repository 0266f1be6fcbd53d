from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.urls import include, path
from django.utils.module_loading import import_string

from analytics.views import plotly_script
from analytics.views.index import index

app_name = "analytics"


def _page(name: str) -> Callable[..., HttpResponse]:
    """The view is imported at its first request: every process loads these routes, and most never need pandas."""

    def view(request: HttpRequest, **arguments: object) -> HttpResponse:
        response: HttpResponse = import_string(f"analytics.views.{name}")(request, **arguments)
        return response

    return view


of_a_game = [
    path("", _page("dashboards.cards.cards"), name="meta"),
    path("decks/", _page("dashboards.front.front"), name="front"),
    path("report/", _page("dashboards.report.report"), name="report"),
    path("card/", _page("dashboards.card.card"), name="card"),
    path("overview/", _page("dashboards.overview.overview"), name="overview"),
    path("matchups/", _page("dashboards.matchups.matchups"), name="matchups"),
    path("archetype/", _page("dashboards.archetype.archetype"), name="archetype"),
    path("archetype/rename/", _page("curating.rename.rename"), name="rename"),
    path("names/", _page("curating.rules.rules"), name="rules"),
    path("names/new/", _page("curating.rules.rule"), name="new_rule"),
    path("names/<int:pk>/", _page("curating.rules.rule"), name="rule"),
    path("names/cards/", _page("curating.rules.card_names"), name="card_names"),
    path("periods/", _page("curating.periods.periods"), name="periods"),
    path("sideboarding/", _page("dashboards.sideboarding.sideboarding"), name="sideboarding"),
    path("bring/", _page("dashboards.bring.bring"), name="bring"),
    path("bring/compare/", _page("dashboards.compare.compare"), name="compare"),
    path("players/", _page("dashboards.players.players"), name="players"),
    path("players/<int:member>/", _page("dashboards.players.player"), name="player"),
    path("events/", _page("dashboards.events.events"), name="events"),
    path("events/<slug:slug>/", _page("dashboards.events.event"), name="event"),
    path("events/<slug:slug>/lists/<int:member>/", _page("beside_list.beside_list"), name="beside_list"),
    path("events/<slug:slug>/games.<slug:format>", _page("games_file.games_file"), name="games_file"),
]

urlpatterns = [
    path("", index, name="index"),
    path("plotly-<str:version>.js", plotly_script.serve, name="plotly"),
    path("17lands/", _page("seventeen_lands.seventeen_lands"), name="seventeen_lands"),
    path("<slug:game>/", include(of_a_game)),
]
