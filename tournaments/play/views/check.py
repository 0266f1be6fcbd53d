"""The public check of a log."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_GET
from django_htmx.http import HttpResponseClientRefresh

from tournaments.cards.games import game_title
from tournaments.play.forms import CheckForm
from tournaments.play.logs import public_checks
from tournaments.play.models import CheckedLog
from tournaments.play.views.replay import Screening, download, replay_page


def check(request: HttpRequest) -> HttpResponse:
    form = CheckForm(request.POST, request.FILES) if request.method == "POST" else CheckForm()
    if form.is_valid():
        file = form.cleaned_data["file"]
        return redirect(public_checks.submit(file.read(), file.name))
    return render(request, "play/check.html", {"form": form, "days": public_checks.KEPT_FOR.days})


@require_GET
def checked(request: HttpRequest, key: str) -> HttpResponse:
    sent = get_object_or_404(CheckedLog, key=key)
    if "waiting" in request.GET:
        decided = CheckedLog.objects.filter(pk=sent.pk).exclude(log__verdict="").exists()
        return HttpResponseClientRefresh() if decided else HttpResponse(status=204)
    rulebook = public_checks.rulebook_of(sent.log)
    context = {
        "sent": sent,
        "log": sent.log,
        "game": game_title(rulebook.game) if rulebook else "",
        "expires": sent.log.created + public_checks.KEPT_FOR,
    }
    return render(request, "play/checked.html", context)


@require_GET
def replay(request: HttpRequest, key: str) -> HttpResponse:
    sent = get_object_or_404(CheckedLog, key=key)
    if not sent.log.verdict:
        return redirect(sent)
    screening = Screening(
        log=sent.log,
        rulebook=public_checks.rulebook_of(sent.log),
        title=sent.name,
        back_url=sent.get_absolute_url(),
        in_full=True,
        log_url=reverse("play:checked_log", args=[key]),
    )
    return replay_page(request, screening)


@require_GET
def log(request: HttpRequest, key: str) -> HttpResponse:
    sent = get_object_or_404(CheckedLog, key=key)
    return download(sent.log, sent.name.removesuffix(".jsonl") or "log")
