"""The download of an event's games."""

from functools import partial

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from analytics.queries.games_table import TYPES, write_games
from analytics.queries.scope import SecretLists, scope_of
from tournaments.costs import kept_download
from tournaments.events.access import actor_of
from tournaments.pages import attachment


@require_safe
@cache_control(private=True, no_cache=True)
def games_file(request: HttpRequest, game: str, slug: str, format: str) -> HttpResponse:
    if format not in TYPES:
        raise Http404("Games come as games.csv or games.parquet.")
    try:
        (event,) = scope_of(game, [slug], {}, partial(actor_of, request)).named
    except SecretLists:
        raise PermissionDenied("This event's games are secret until its decklists are open.") from None
    if not event.lists_are_open and actor_of(request, event).member:
        raise PermissionDenied("You play in this event, so its games are secret to you until its decklists are open.")
    name, stamp = f"{slug}-games.{format}", (event.created, event.version)
    return kept_download(request, stamp, lambda: attachment(name, TYPES[format], write_games(event, format)))
