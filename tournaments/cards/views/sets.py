"""Card sets that organizers bring: checking, saving, showing and downloading them."""

from base64 import b64encode

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.views.decorators.http import require_safe

import engine
from tournaments.accounts.visitors import SignedInRequest
from tournaments.cards import loading
from tournaments.cards.coverage import told
from tournaments.cards.forms import SetForm
from tournaments.cards.games import ruleset_of
from tournaments.cards.models import CardSet
from tournaments.cards.printed.texts import all_texts
from tournaments.cards.rulebook import Rulebook
from tournaments.cards.views.cards import card_table, rules_or_404
from tournaments.pages import attachment, posted

BYTES = "application/octet-stream"


@login_required
def sets(request: SignedInRequest, game: str) -> HttpResponse:
    user, rules = request.user, _game_of_sets(game)
    form = SetForm(posted(request), request.FILES or None)
    mine = user.card_sets.filter(game=game).order_by("name", "-version")
    mistakes: list[str] = []
    if form.is_valid():
        try:
            if checked := form.cleaned_data["checked"]:
                loaded = loading.save_set(user=user, game=game, content=checked)
                messages.success(request, told(loaded))
                return redirect(loaded.card_set)
            packed = loading.read_set(game, form.content(), form.cleaned_data["encoding"])
        except engine.EngineError as error:
            mistakes = str(error).splitlines()
        else:
            if packed.warning:
                messages.warning(request, packed.warning)
            last = mine.filter(name=packed.name).first()
            preview = {"form": form, "checked": b64encode(packed.content).decode(), "last": last}
            return render(request, "cards/preview.html", preview | card_table(request, packed.rules) | {"filters": []})
    return render(request, "cards/sets.html", {"rules": rules, "form": form, "mistakes": mistakes, "mine": mine})


@require_safe
def card_set(request: HttpRequest, game: str, digest: str) -> HttpResponse:
    found = _found(request, game, digest)
    if not found.is_set:
        return redirect("cards:game", game)
    table = card_table(request, rules_or_404(game, found), all_texts(Rulebook(game, card_set=found)))
    return render(request, "cards/set.html", {"card_set": found} | table)


@require_safe
def download(request: HttpRequest, game: str, digest: str) -> HttpResponse:
    found = _found(request, game, digest)
    example = rules_or_404(game).sample_cards
    suffix = ".json" if not found.is_set else example.suffix if example else ""
    return attachment(f"{slugify(found.name) or game}-{found.version}{suffix}", BYTES, bytes(found.content.content))


@require_safe
def sample(request: HttpRequest, game: str) -> HttpResponse:
    if (path := _game_of_sets(game).sample_cards) is None:
        raise Http404
    return attachment(f"{game}-{path.name}", BYTES, path.read_bytes())


def _game_of_sets(game: str) -> engine.Ruleset:
    if (rules := ruleset_of(game)) is None or rules.own_cards != "sets":
        raise Http404
    return rules


def _found(request: HttpRequest, game: str, digest: str) -> CardSet:
    """By its file's hash, or by the one in a log's header. Of equal sets, the viewer's own comes first."""
    alike = list(CardSet.objects.filter(Q(content=digest) | Q(cards_hash=digest), game=game).order_by("-pk"))
    if not alike:
        raise Http404
    return next((each for each in alike if each.owner_id and each.owner_id == request.user.pk), alike[-1])
