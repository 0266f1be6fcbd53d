"""The lobby, setting up a game, and the ladders."""

from dataclasses import replace

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Paginator
from django.db.models import Prefetch, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_POST

import engine
from tournaments.accounts.visitors import user_of
from tournaments.cards.games import game_title
from tournaments.cards.rulebook import Rulebook, card_sets_for
from tournaments.errors import Refused
from tournaments.pages import attempt, posted
from tournaments.play.forms import NewGameForm
from tournaments.play.ladder.ratings import FIRST_POINTS, ladder_entries
from tournaments.play.live import create_game
from tournaments.play.models import LiveGame, Seat
from tournaments.play.rate_limits import TOO_FAST, too_fast
from tournaments.play.views.visitors import guest_tokens, own_seat, remember

SEATS_A_PAGE = 20
ENTRIES_A_PAGE = 100


@require_GET
def lobby(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    mine = Q(token__in=guest_tokens(request)) | Q(user=user) if user else Q(token__in=guest_tokens(request))
    seats = Seat.objects.filter(mine).exclude(live__kind=LiveGame.Kind.EVENT).exclude(live__state=LiveGame.State.VOID)
    seats = seats.select_related("live__log").order_by("-live__moved")
    seats = seats.defer("frame", "live__frame", "live__log__content", "live__log__narration", "live__log__facts")
    seats = seats.prefetch_related(Prefetch("live__seats", Seat.objects.only("live", "number", "name")))
    page = Paginator(seats, SEATS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "games": [engine.ruleset(key) for key in engine.game_keys()],
        "page": page,
        "rows": [(seat, game_title(seat.live.game), _rivals(seat)) for seat in page],
        "may_practise": _may_practise(request),
    }
    return render(request, "play/lobby.html", context)


@require_POST
def practice(request: HttpRequest, game: str) -> HttpResponse:
    rulebook, _ = _rulebook(request, game)
    if not _may_practise(request):
        return redirect_to_login(reverse("play:lobby"))
    with attempt(request):
        _check_pace(request)
        return _sit_down(request, _practise(request, rulebook))
    return redirect("play:new", game)


def practise_with(request: HttpRequest, rulebook: Rulebook, deck: engine.Deck, back: str) -> HttpResponse:
    """For a page that shows a deck, at the address `back`. Raises `Refused`."""
    if not _may_practise(request):
        return redirect_to_login(back)
    _check_pace(request)
    return _sit_down(request, create_game.practise(rulebook, user=user_of(request), deck=deck))


def _sit_down(request: HttpRequest, seat: Seat) -> HttpResponse:
    remember(request, seat)
    return redirect(seat.live)


def new_game(request: HttpRequest, game: str) -> HttpResponse:
    rulebook, rules = _rulebook(request, game)
    if not _may_practise(request):
        return redirect_to_login(request.get_full_path())
    form = NewGameForm(posted(request), rulebook=rulebook, user=user_of(request))
    if form.is_valid():
        with attempt(request, form):
            return _sit_down(request, _open_table(request, form))
    context = {"form": form, "rules": rules, "format": rulebook.format, "card_set": rulebook.card_set}
    return render(request, "play/new.html", {**context, "sets": card_sets_for(request.user, game)})


@require_GET
def ladder(request: HttpRequest, game: str) -> HttpResponse:
    rulebook, rules = _rulebook(request, game)
    page = Paginator(ladder_entries(game, rulebook.format), ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    context = {"rules": rules, "format": rulebook.format, "page": page, "first_points": FIRST_POINTS}
    return render(request, "play/ladder.html", context)


def _practise(request: HttpRequest, rulebook: Rulebook) -> Seat:
    """`?again=` names an earlier game of the visitor's, whose deck, options and number of seats are kept."""
    key = request.GET.get("again", "")
    earlier = LiveGame.objects.filter(key=key, game=rulebook.game).first() if key.isprintable() and key else None
    seat = own_seat(request, earlier) if earlier else None
    if earlier is None or earlier.header is None or seat is None:
        return create_game.practise(rulebook, user=user_of(request))
    seats = earlier.header["seats"]
    rulebook = replace(rulebook, options=earlier.options)
    return create_game.practise(rulebook, user=user_of(request), deck=seats[seat.number]["deck"], seats=len(seats))


def _open_table(request: HttpRequest, form: NewGameForm) -> Seat:
    _check_pace(request)
    user, given, seats = user_of(request), form.cleaned_data, form.chosen_shape().seats
    if given["kind"] == LiveGame.Kind.PRACTICE:
        return create_game.practise(form.chosen_rulebook(), user=user, deck=given["cards"], seats=seats)
    if user is None:
        raise Refused("Sign in to challenge somebody.")
    return create_game.challenge(
        form.chosen_rulebook(),
        user=user,
        deck=given["cards"],
        ranked=given["kind"] == LiveGame.Kind.RANKED,
        seats=seats,
        spectators=given["spectators"],
        move_minutes=given["move_minutes"],
    )


def _rulebook(request: HttpRequest, game: str) -> tuple[Rulebook, engine.Ruleset]:
    sets = {str(each.pk): each for each in card_sets_for(request.user, game)}
    if (chosen := request.GET.get("set")) and chosen not in sets:
        raise Http404("There is no such card set.")
    rulebook = Rulebook(game, card_set=sets.get(chosen or ""))
    rules = rulebook.ruleset
    if rules is None or (format := request.GET.get("format") or rules.formats[0]) not in rules.formats:
        raise Http404("There is no such game or format.")
    return replace(rulebook, format=format), rules


def _may_practise(request: HttpRequest) -> bool:
    return bool(settings.DEMO or request.user.is_authenticated)


def _check_pace(request: HttpRequest) -> None:
    if too_fast(request):
        raise Refused(TOO_FAST)


def _rivals(seat: Seat) -> str:
    return ", ".join(other.name for other in seat.live.seats.all() if other.name and other.number != seat.number)
