"""A player's saved decks."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from tournaments.accounts.visitors import SignedInRequest
from tournaments.cards import saved_decks
from tournaments.cards.display.as_typed import check_page
from tournaments.cards.forms import DeckForm
from tournaments.cards.games import game_choices, game_or_404, game_title
from tournaments.cards.models import CardSet, SavedDeck
from tournaments.cards.rulebook import Rulebook, card_sets_for
from tournaments.pages import attempt, posted


@login_required
@require_safe
def decks(request: SignedInRequest) -> HttpResponse:
    checked = saved_decks.check_all(request.user.saved_decks.select_related("card_set"))
    rows = [(deck, game_title(deck.game), check) for deck, check in checked]
    notices = sorted({check.rulebook.notice for _, check in checked} - {""})
    return render(request, "cards/decks.html", {"rows": rows, "notices": notices, "games": game_choices()})


@login_required
def new_deck(request: SignedInRequest) -> HttpResponse:
    games = dict(game_choices())
    game = request.GET.get("game", "")
    return _edit(request, SavedDeck(user=request.user, game=game if game in games else next(iter(games))))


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


@login_required
@require_POST
def check(request: SignedInRequest, game: str) -> HttpResponse:
    """For the form of a deck that is being typed, under the format and the card set that it shows."""
    game_or_404(game)
    user, chosen = request.user, request.POST.get("card_set", "")
    sets = [*card_sets_for(user, game), *CardSet.objects.filter(pk__in=user.saved_decks.values("card_set"), game=game)]
    card_set = next((each for each in sets if str(each.pk) == chosen), None)
    return check_page(request, Rulebook(game, request.POST.get("format", "")[:200], card_set=card_set))


def _edit(request: HttpRequest, deck: SavedDeck) -> HttpResponse:
    form = DeckForm(deck, posted(request), request.FILES or None)
    shown = None if form.is_bound or deck.pk is None else deck
    if form.is_valid():
        shown = form.draft()
        for warning in form.warnings:
            messages.warning(request, str(warning))
        if "check" not in request.POST:
            with attempt(request, form, "name"):
                stored = saved_decks.save_deck(shown)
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
