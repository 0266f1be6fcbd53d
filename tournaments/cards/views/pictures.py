"""Where the site's owner loads, fetches and removes a game's pictures."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize

from tournaments.accounts.visitors import SignedInRequest
from tournaments.cards.games import game_or_404, game_title
from tournaments.cards.loading import require_owner
from tournaments.cards.models import CardPicture
from tournaments.cards.printed import jobs
from tournaments.cards.printed.fetching import hosts_wanted
from tournaments.cards.printed.pictures import remove_pictures
from tournaments.errors import Refused
from tournaments.jobs import long_jobs
from tournaments.pages import attempt

SAMPLES_SHOWN = 6
USUAL_PICTURE_BYTES = 50_000


@login_required
def pictures(request: SignedInRequest, game: str) -> HttpResponse:
    require_owner(request.user)
    game_or_404(game)
    hosts = hosts_wanted(game)
    if request.method == "POST":
        with attempt(request):
            return _act(request, game, hosts)
    held = CardPicture.objects.filter(game=game)
    context = {
        "game": game,
        "title": game_title(game),
        "count": held.count(),
        "samples": held.order_by("-pk").values_list("digest", flat=True)[:SAMPLES_SHOWN],
        "hosts": [(host, count, count * USUAL_PICTURE_BYTES) for host, count in hosts.items()],
    }
    return render(request, "cards/pictures.html", context)


def _act(request: HttpRequest, game: str, hosts: dict[str, int]) -> HttpResponse:
    user, back = request.user, request.path
    if "remove" in request.POST:
        removed = remove_pictures(game)
        messages.success(request, f"Removed {removed:,} picture{pluralize(removed)}.")
        return redirect(back)
    if "fetch" in request.POST:
        if not (allowed := [host for host in hosts if host in request.POST.getlist("host")]):
            raise Refused("Tick the hosts that this site may fetch pictures from.")
        job = long_jobs.start(jobs.fetch, user=user, title="Fetching pictures", back=back, game=game, hosts=allowed)
        return redirect(job)
    if (file := request.FILES.get("file")) is None:
        raise Refused("Choose a zip of pictures.")
    return redirect(
        long_jobs.start(jobs.load_zip, user=user, title="Loading pictures", back=back, file=file, game=game)
    )
