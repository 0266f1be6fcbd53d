"""A table outside any event: its challenge, its board, and afterwards its replay."""

from contextlib import suppress

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_POST
from django_htmx.http import HttpResponseClientRefresh

from tournaments.accounts.visitors import user_of
from tournaments.errors import Refused
from tournaments.pages import attempt, posted
from tournaments.play.forms import JoinForm
from tournaments.play.live import create_game
from tournaments.play.live.game_cache import rules_of
from tournaments.play.logs.downloads import download
from tournaments.play.models import LiveGame, Seat
from tournaments.play.views.board import board_page, spectator_poll
from tournaments.play.views.replay import ReplayAccess, replay_page
from tournaments.play.views.visitors import own_seat, remember


def table(request: HttpRequest, key: str) -> HttpResponse:
    live = _live_game(key)
    seat = own_seat(request, live)
    if "taken" in request.GET:
        unchanged = live.state == LiveGame.State.WAITING and request.GET["taken"] == str(_taken(live))
        return HttpResponse(status=204) if unchanged else HttpResponseClientRefresh()
    if live.header is None:
        return _challenge(request, live, seat)
    _check_may_see(live, seat)
    watch_url = reverse("play:watch", args=[key])
    return board_page(request, live, seat, watch_url=watch_url, template="play/table.html", context={})


@require_GET
def watch(request: HttpRequest, key: str) -> HttpResponse:
    live = _live_game(key)
    _check_may_see(live, None)
    return spectator_poll(request, live)


@require_POST
def withdraw(request: HttpRequest, key: str) -> HttpResponse:
    live = _live_game(key)
    if own_seat(request, live) is None:
        raise PermissionDenied("Only a player at this table can call it off.")
    with suppress(Refused):
        create_game.withdraw(live)
    return redirect(live)


@require_GET
def replay(request: HttpRequest, key: str) -> HttpResponse:
    live = _live_game(key)
    seat = own_seat(request, live)
    _check_may_see(live, seat)
    if live.log is None:
        return redirect(live)
    names = [each.name for each in live.seats.all()]
    access = ReplayAccess(
        log=live.log,
        rulebook=live.rulebook,
        title=" v ".join(names),
        back_url=reverse("play:lobby"),
        in_full=seat is not None,
        log_url=reverse("play:log", args=[key]),
        own_seat=seat.number if seat else None,
        names=names,
    )
    return replay_page(request, access)


@require_GET
def log(request: HttpRequest, key: str) -> HttpResponse:
    live = _live_game(key)
    if own_seat(request, live) is None:
        raise PermissionDenied("The log shows both decks, so only the players get it.")
    if live.log is None:
        raise Http404("The game has no log until it is over.")
    return download(live.log, f"{live.game}-{live.moved:%Y-%m-%d-%H%M}")


def _challenge(request: HttpRequest, live: LiveGame, seat: Seat | None) -> HttpResponse:
    user, form = user_of(request), None
    if seat is None and live.state == LiveGame.State.WAITING and (user or live.kind != LiveGame.Kind.RANKED):
        form = JoinForm(posted(request), rulebook=live.rulebook, user=user, sides=create_game.open_sides(live))
        if form.is_valid():
            deck, name = form.cleaned_data["cards"], form.cleaned_data.get("name", "")
            with attempt(request, form):
                remember(request, create_game.join(live, user=user, deck=deck, name=name))
                return redirect(live)
    rules = rules_of(live)
    context = {
        "live": live,
        "seat": seat,
        "seats": live.seats.all(),
        "taken": _taken(live),
        "rules": rules,
        "form": form,
        "sides": create_game.open_sides(live),
        "changed": [(each.title, live.options[each.key]) for each in rules.settings if _differs(live, each.key)],
        "link": request.build_absolute_uri(live.get_absolute_url()),
    }
    return render(request, "play/challenge.html", context)


def _differs(live: LiveGame, key: str) -> bool:
    return key in live.options and live.options[key] != rules_of(live).setting(key).default


def _taken(live: LiveGame) -> int:
    return live.seats.exclude(decklist=None).count()


def _live_game(key: str) -> LiveGame:
    # An event's games have pages of their own, under the event's rules of who may see what.
    return get_object_or_404(LiveGame.objects.exclude(kind=LiveGame.Kind.EVENT), key=key)


def _check_may_see(live: LiveGame, seat: Seat | None) -> None:
    if seat is None and not live.spectators:
        raise PermissionDenied("Every seat at this table is taken, and it is closed to spectators.")
