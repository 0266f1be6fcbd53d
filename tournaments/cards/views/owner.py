"""Where the site's owner loads a catalogue, new cards and ban lists."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

import engine
from tournaments.accounts.models import User
from tournaments.accounts.visitors import SignedInRequest
from tournaments.cards import loading
from tournaments.cards.coverage import cards_known, told
from tournaments.cards.forms import LoadForm
from tournaments.cards.games import game_or_404, game_title
from tournaments.cards.models import CardSet
from tournaments.cards.rulebook import Rulebook
from tournaments.errors import Refused
from tournaments.jobs import long_jobs, progress
from tournaments.jobs.long_jobs import Outcome
from tournaments.jobs.models import LongJob
from tournaments.pages import posted

SMALL_FILE_BYTES = 256 * 1024


@login_required
def load(request: SignedInRequest, game: str) -> HttpResponse:
    user = request.user
    loading.require_owner(user)
    game_or_404(game)
    rulebook = Rulebook(game)
    form = LoadForm(posted(request), request.FILES or None)
    mistakes: list[str] = []
    if form.is_valid():
        try:
            if rulebook.ruleset is None and (job := _as_job(user, game, form, request.path)):
                return redirect(job)
            messages.success(request, told(_load(user, game, form)))
            return redirect("cards:load", game)
        except (engine.EngineError, Refused) as error:
            mistakes = str(error).splitlines()
    loaded = list(CardSet.objects.filter(game=game).exclude(kind=CardSet.Kind.OWN_SET).order_by("-pk"))
    context = {
        "game": game,
        "title": game_title(game),
        "rules": rulebook.ruleset,
        "coverage": cards_known(rulebook),
        "form": form,
        "mistakes": mistakes,
        "loaded": loaded,
        "replaced": [each for each in loaded if each.kind == CardSet.Kind.CATALOGUE][1:],
    }
    return render(request, "cards/load.html", context)


def _as_job(user: User, game: str, form: LoadForm, back: str) -> LongJob | None:
    """A bulk file takes a while to read."""
    file, given = form.cleaned_data["file"], {name: form.cleaned_data[name] for name in ("address", "encoding")}
    if not given["address"] and not (file and file.size > SMALL_FILE_BYTES):
        return None
    name = file.name if file else ""
    return long_jobs.start(
        load_cards, user=user, title="Loading cards", back=back, file=file, game=game, name=name, **given
    )


def load_cards(job: LongJob, *, game: str, name: str, address: str, encoding: str) -> Outcome:
    try:
        if address:
            progress.report("Downloading")
            loaded = loading.load_from_address(user=job.user, game=game, address=address, encoding=encoding)
        else:
            with long_jobs.sent_file(job) as file, loading.as_file(file, name) as source:
                loaded = loading.load_for_site(user=job.user, game=game, source=source, encoding=encoding)
    except engine.EngineError as error:
        raise Refused(*str(error).splitlines()) from None
    return Outcome(told(loaded), job.back)


def _load(user: User, game: str, form: LoadForm) -> loading.LoadedSet:
    encoding = form.cleaned_data["encoding"]
    if address := form.cleaned_data["address"]:
        return loading.load_from_address(user=user, game=game, address=address, encoding=encoding)
    file = form.cleaned_data["file"]
    with loading.as_file(form.content(), file.name if file else "pasted text") as source:
        return loading.load_for_site(user=user, game=game, source=source, encoding=encoding)


@login_required
@require_POST
def remove(request: SignedInRequest, game: str, pk: int) -> HttpResponse:
    user = request.user
    loading.require_owner(user)
    card_set = get_object_or_404(CardSet, game=game, pk=pk)
    loading.remove_from_site(user=user, card_set=card_set)
    messages.success(request, f"Removed {card_set.origin}.")
    return redirect("cards:load", game)
