from dataclasses import dataclass

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from tournaments.cards.games import game_choices
from tournaments.events.models import Event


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
