"""What the pages for naming decks and periods share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from analytics.archetypes.editing import may_edit
from analytics.archetypes.rules import EVERY_FORMAT
from analytics.models import NamedPeriod, NamingRule
from tournaments.cards.games import formats_of, game_or_404, game_title
from tournaments.cards.templatetags.format_names import format_name
from tournaments.events.models import Event

View = Callable[..., HttpResponse]


def for_editors(view: View) -> View:
    @wraps(view)
    def checked(request: HttpRequest, game: str, **arguments: object) -> HttpResponse:
        game_or_404(game)
        if not may_edit(request.user, game):
            raise PermissionDenied("Decks and periods are named by the organizers of a game's public events.")
        return view(request, game, **arguments)

    return login_required(never_cache(checked))


def formats_offered(game: str) -> dict[str, str]:
    """The title of each format that the game lists or has in use, by its name in lower case."""
    tables = Event.feeding_statistics(), NamingRule.objects.all(), NamedPeriod.objects.all()
    used = (
        name
        for rows in tables
        for name in rows.filter(game=game).order_by().values_list("format", flat=True).distinct()
    )
    titles = {EVERY_FORMAT: "Every format"}
    for name in (*formats_of(game), *used):
        titles.setdefault(name.casefold(), format_name(name))
    return titles


def show(request: HttpRequest, game: str, page: str, **context: Any) -> HttpResponse:
    return render(request, f"analytics/curating/{page}.html", {"game": game, "game_title": game_title(game), **context})
