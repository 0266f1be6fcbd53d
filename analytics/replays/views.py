"""A player's own pages: sending replays, their dashboard, and each game."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any

import msgspec
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from analytics.replays import queries, services
from analytics.replays.models import SentReplay
from tournaments.accounts.models import User
from tournaments.cards.games import game_choices, game_title
from tournaments.cards.rulebook import Rulebook
from tournaments.errors import Refused
from tournaments.files.zips import File, unpacked_files
from tournaments.jobs import long_jobs, progress
from tournaments.jobs.models import LongJob
from tournaments.pages import attempt, posted
from tournaments.play.logs.downloads import download
from tournaments.play.logs.forms import ListsForm
from tournaments.play.logs.summaries import summary_of
from tournaments.play.views.replay import ReplayAccess, replay_page

State = SentReplay.State
HANDLES_OFFERED = 12
LEFT_OUT_SHOWN = 50
# What a request stores itself: as many ordinary replays as the page's script sends at once.
SMALL_BYTES, SMALL_FILES = 8 * 2**20, 20


def own_page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """The view also gets the signed-in player. A refusal becomes a message on the Replays page."""

    @never_cache
    @login_required
    @wraps(view)
    def page(request: HttpRequest, **parts: str) -> HttpResponse:
        with attempt(request):
            return view(request, request.user, **parts)
        return redirect("replays:home")

    return page


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _send(request)
    if not isinstance(request.user, User):
        return render(request, "replays/home.html")
    template = "replays/parts/progress.html" if "HX-Request" in request.headers else "replays/home.html"
    return render(request, template, _progress(request.user))


def _progress(user: User) -> dict[str, Any]:
    own, states = SentReplay.objects.filter(user=user), queries.states_of(user)
    games = own.filter(state=State.COUNTED).values("game").order_by("game")
    games = games.annotate(games=Count("pk"), shared_games=Count("pk", filter=Q(shared=True)))
    uncounted = queries.without_files(own.filter(state__in=[State.LEFT_OUT, State.DUPLICATE]))
    return {
        "states": dict(states),
        "total": states.total(),
        "read": states.total() - states[State.WAITING],
        "games": [{**row, "title": game_title(row["game"])} for row in games],
        "shared": sum(row["shared_games"] for row in games),
        "shares": own.order_by("-pk").values_list("shared", flat=True).first(),
        "own_handles": queries.own_handles(user),
        "handles": queries.unclear_handles(user)[:HANDLES_OFFERED] if states[State.UNCLEAR] else [],
        "unclear": own.filter(state=State.UNCLEAR).order_by("-pk")[:LEFT_OUT_SHOWN],
        "uncounted": uncounted.order_by("-pk")[:LEFT_OUT_SHOWN],
        "uncounted_total": states[State.LEFT_OUT] + states[State.DUPLICATE],
    }


@own_page
def _send(request: HttpRequest, user: User) -> HttpResponse:
    files = [File(upload.name or "Replay", upload.read()) for upload in request.FILES.getlist("files")]
    if not files:
        raise Refused("Choose one or more replays first.")
    shared = "shared" in request.POST
    if unpacked_files(files, SMALL_BYTES) is None or sum(map(services.files_in, files)) > SMALL_FILES:
        title, packed = "Sending replays", msgspec.msgpack.encode(files)
        return redirect(
            long_jobs.start(store_replays, user=user, title=title, back=request.path, file=packed, shared=shared)
        )
    if known := services.send_replays(user=user, files=files, shared=shared).known:
        messages.info(request, f"You had already sent {known:,} of those files.")
    return redirect("replays:home")


def store_replays(job: LongJob, *, shared: bool) -> long_jobs.Outcome:
    with long_jobs.sent_file(job) as file:
        files = msgspec.msgpack.decode(file.read(), type=list[File])
    try:
        delivery = services.send_replays(user=job.user, files=files, shared=shared)
    except progress.Cancelled:
        raise progress.Cancelled("The replays that were stored by then stay, and you can delete them.") from None
    known = f" You had already sent {delivery.known:,} more." * bool(delivery.known)
    return long_jobs.Outcome(
        f"Stored {delivery.new:,} file{'s' * (delivery.new != 1)}.{known}", reverse("replays:home")
    )


@require_POST
@own_page
def claim(request: HttpRequest, user: User) -> HttpResponse:
    if "disown" in request.POST:
        services.disown_handle(user=user, handle=request.POST["disown"])
    else:
        services.claim_handle(user=user, handle=request.POST.get("handle", ""))
    return redirect("replays:home")


@require_POST
@own_page
def share(request: HttpRequest, user: User) -> HttpResponse:
    key, shared = request.POST.get("key", ""), request.POST.get("shared") == "1"
    sent = _own(user, key) if key else None
    services.set_sharing(user=user, shared=shared, key=key)
    messages.success(
        request, "Shared with the public statistics." if shared else "Withdrawn from the public statistics."
    )
    return redirect(sent or "replays:home")


@require_POST
@own_page
def delete(request: HttpRequest, user: User) -> HttpResponse:
    which = request.POST.get("which", "")
    key = "" if which in ("all", "uncounted") else _own(user, which).key
    services.delete_replays(user=user, key=key, uncounted=which == "uncounted")
    messages.success(request, "Deleted.")
    return redirect("replays:home")


@require_safe
@own_page
def dashboard(request: HttpRequest, user: User, game: str) -> HttpResponse:
    # Every process loads these views, and most never need pandas.
    from analytics.replays.dashboard import Dashboard
    from analytics.views.layout import table_download

    if game not in dict(game_choices()):
        raise Http404("No such game.")
    page = Dashboard(user, game, deck=request.GET.get("deck", ""), format=request.GET.get("format", ""))
    tables = page.tables(whole="all" in request.GET or "download" in request.GET)
    if wanted := request.GET.get("download"):
        name = wanted.removesuffix(".xlsx")
        if (table := next((table for table in tables if table.id == name), None)) is None:
            raise Http404("This page has no such table.")
        return table_download(table, f"my-{game}-{name}", "csv" if name == wanted else "xlsx")
    context = {"game": game, "game_title": game_title(game), "page": page, "tables": tables}
    return render(request, "replays/dashboard.html", context)


def _own(user: User, key: str) -> SentReplay:
    if not key.isalnum():
        raise Http404("No such replay.")
    return get_object_or_404(SentReplay.objects.select_related("log"), user=user, key=key)


@require_http_methods(["GET", "HEAD", "POST"])
@own_page
def game(request: HttpRequest, user: User, key: str) -> HttpResponse:
    sent = _own(user, key)
    if "waiting" in request.GET:
        return HttpResponse(status=204, headers={} if sent.state == State.WAITING else {"HX-Refresh": "true"})
    form = None
    if sent.state in (State.COUNTED, State.UNCLEAR):
        form = ListsForm(sent.log, posted(request), user=user)
        if form.is_valid():
            everywhere = "everywhere" in request.POST
            if others := services.add_lists(user=user, key=key, lists=form.lists, everywhere=everywhere):
                messages.success(request, f"Your list also fits {others:,} of your other games, which now have it.")
            return redirect(sent)
    context = {"sent": sent, "log": sent.log, "summary": summary_of(sent.log), "form": form}
    return render(request, "replays/game.html", context)


@require_POST
@own_page
def seat(request: HttpRequest, user: User, key: str) -> HttpResponse:
    sent = _own(user, key)
    with suppress(ValueError):
        services.choose_seat(user=user, key=key, place=int(request.POST.get("seat", "")))
    return redirect(sent)


@require_safe
@own_page
def replay(request: HttpRequest, user: User, key: str) -> HttpResponse:
    sent = _own(user, key)
    if not (sent.log.steps and (record := sent.log.recorded_game)):
        return redirect(sent)
    access = ReplayAccess(
        log=sent.log,
        rulebook=Rulebook(record.game),
        title=" v ".join(seat.handle for seat in record.seats),
        back_url=sent.get_absolute_url(),
        in_full=True,
        log_url=reverse("replays:file", args=[key]) + "?followed",
        own_seat=sent.seat,
    )
    return replay_page(request, access)


@require_safe
@own_page
def file(request: HttpRequest, user: User, key: str) -> HttpResponse:
    sent = _own(user, key)
    return download(sent.log, f"replay-{sent.key}", followed="followed" in request.GET)
