"""A player's saved decks."""

from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from tournaments.accounts.models import User
from tournaments.cards import saved_decks
from tournaments.cards.forms import DeckForm
from tournaments.cards.games import game_choices, game_title
from tournaments.cards.models import SavedDeck
from tournaments.errors import Refused


@login_required
@require_safe
def decks(request: HttpRequest) -> HttpResponse:
    checked = saved_decks.check_all(cast(User, request.user).saved_decks.select_related("card_set"))
    rows = [(deck, game_title(deck.game), check) for deck, check in checked]
    notices = sorted({check.rulebook.notice for _, check in checked} - {""})
    return render(request, "cards/decks.html", {"rows": rows, "notices": notices, "games": game_choices()})


@login_required
def new_deck(request: HttpRequest) -> HttpResponse:
    games = dict(game_choices())
    game = request.GET.get("game", "")
    return _edit(request, SavedDeck(user=cast(User, request.user), game=game if game in games else next(iter(games))))


@login_required
def deck(request: HttpRequest, pk: int) -> HttpResponse:
    return _edit(request, get_object_or_404(SavedDeck, user=request.user, pk=pk))


@login_required
@require_POST
def delete_deck(request: HttpRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(SavedDeck, user=request.user, pk=pk)
    found.delete()
    messages.success(request, f"Deleted {found.name}.")
    return redirect("cards:decks")


def _edit(request: HttpRequest, deck: SavedDeck) -> HttpResponse:
    form = DeckForm(deck, request.POST, request.FILES) if request.method == "POST" else DeckForm(deck)
    shown = None if form.is_bound or deck.pk is None else deck
    if form.is_valid():
        shown = form.draft()
        for warning in form.warnings:
            messages.warning(request, str(warning))
        if "check" not in request.POST:
            try:
                stored = saved_decks.save_deck(shown)
            except Refused as refusal:
                form.add_error("name", str(refusal))
            else:
                messages.success(request, f"Saved {stored.name}.")
                return redirect(stored)
    context = {
        "deck": deck,
        "form": form,
        "check": saved_decks.DeckCheck(saved_decks.rulebook_of(shown), shown.text) if shown else None,
        "game": game_title(deck.game),
        "games": game_choices(),
    }
    return render(request, "cards/deck.html", context)
