"""Single cards: a card's page, its face for hovering, its picture, and names to complete."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from tournaments.cards.display.card_face import card_face
from tournaments.cards.games import game_or_404, game_title
from tournaments.cards.models import CardPicture, CardSet
from tournaments.cards.printed.texts import printed_of
from tournaments.cards.rulebook import Rulebook
from tournaments.files.pictures import PICTURE_TYPE
from tournaments.suggestions import closest, suggestions, typed_text

A_YEAR = 365 * 24 * 3600
LONGEST_NAME = 300
MOST_NAMES = 40


@require_safe
def card(request: HttpRequest, game: str) -> HttpResponse:
    rulebook = _rulebook(request, game)
    if (found := card_face(rulebook, _name(request))) is None:
        raise Http404("No such card.")
    return render(request, "cards/card.html", {"card": found, "rulebook": rulebook, "game_title": game_title(game)})


@require_safe
@cache_control(max_age=60)
def face(request: HttpRequest, game: str) -> HttpResponse:
    """Empty for a card that the site does not know, as most are in a game with none loaded."""
    return render(request, "cards/parts/face.html", {"card": card_face(_rulebook(request, game), _name(request))})


@require_safe
@cache_control(max_age=60)
def printed(request: HttpRequest, game: str) -> HttpResponse:
    """For the table, which asks about each `name` as it first comes into view."""
    asked = [name[:LONGEST_NAME].replace("\0", "") for name in request.GET.getlist("name")[:MOST_NAMES]]
    found = printed_of(_rulebook(request, game), asked)
    return JsonResponse({name: {"text": each.text, "picture": each.picture_url} for name, each in found.items()})


@require_safe
def picture(request: HttpRequest, digest: str) -> HttpResponse:
    if (content := CardPicture.objects.filter(digest=digest).values_list("content", flat=True).first()) is None:
        raise Http404("No such picture.")
    return HttpResponse(bytes(content), PICTURE_TYPE, headers={"Cache-Control": f"max-age={A_YEAR}, immutable"})


@require_safe
@cache_control(max_age=60)
def names(request: HttpRequest, game: str) -> HttpResponse:
    """With a `side`, the other side's cards are left out."""
    typed, side = typed_text(request), request.GET.get("side")
    faces = _rulebook(request, game).faces if len(typed) > 1 else {}
    own = (name for name, face in faces.items() if not side or getattr(face, "side", side) == side)
    return suggestions(closest(typed, sorted(own)))


def _name(request: HttpRequest) -> str:
    return request.GET.get("name", "")[:LONGEST_NAME].replace("\0", "")


def _rulebook(request: HttpRequest, game: str) -> Rulebook:
    """A `set` is named by its content's hash, which only those who were given the set can know."""
    game_or_404(game)
    if not (digest := request.GET.get("set")):
        return Rulebook(game)
    sets = CardSet.objects.filter(game=game, kind__in=(CardSet.Kind.SITE_SET, CardSet.Kind.OWN_SET)).order_by("-kind")
    if not digest.isalnum() or (card_set := sets.filter(content=digest).first()) is None:
        raise Http404("No such card set.")
    return Rulebook(game, card_set=card_set)
