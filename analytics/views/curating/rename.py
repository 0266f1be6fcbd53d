from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from analytics.archetypes import names
from tournaments.cards.games import game_or_404
from tournaments.pages import attempt


@require_POST
def rename(request: HttpRequest, game: str) -> HttpResponse:
    game_or_404(game)
    archetypes, name = request.POST.getlist("archetype"), " ".join(request.POST.get("name", "").split())
    query = request.GET.copy()
    with attempt(request):
        names.rename(user=request.user, game=game, archetypes=archetypes, name=name)
        messages.success(request, f"These decks are now shown as {name or archetypes[0]}.")
        query["archetype"] = name or archetypes[0]
    return redirect(f"{reverse('analytics:archetype', args=[game])}?{query.urlencode()}")
