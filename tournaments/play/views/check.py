"""The public check of a log or a record."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_http_methods
from django_htmx.http import HttpResponseClientRefresh

from tournaments.cards.games import game_title
from tournaments.costs import TooCostly, charge
from tournaments.errors import Refused
from tournaments.pages import posted
from tournaments.play.logs import public_checks
from tournaments.play.logs.downloads import download
from tournaments.play.logs.forms import CheckForm, ListsForm
from tournaments.play.logs.summaries import summary_of
from tournaments.play.models import CheckedLog
from tournaments.play.views.replay import ReplayAccess, replay_page


def check(request: HttpRequest) -> HttpResponse:
    form = CheckForm(posted(request), request.FILES or None)
    if form.is_valid():
        try:
            log = public_checks.receive(request, form.cleaned_data["content"])
            return redirect(public_checks.submit(log, form.cleaned_data["name"]))
        except (Refused, TooCostly) as refusal:
            form.add_error("file", str(refusal))
    return render(request, "play/check.html", {"form": form, "days": public_checks.KEPT_FOR.days})


@require_http_methods(["GET", "POST"])
def checked(request: HttpRequest, key: str) -> HttpResponse:
    sent = get_object_or_404(CheckedLog, key=key)
    if "waiting" in request.GET:
        decided = CheckedLog.objects.filter(pk=sent.pk).exclude(log__verdict="").exists()
        return HttpResponseClientRefresh() if decided else HttpResponse(status=204)
    form = ListsForm(sent.log, posted(request) if sent.log.verdict else None)
    if form.is_valid():
        public_checks.add_lists(sent, form.lists)
        charge(request, public_checks.SECONDS_TO_FOLLOW)
        return redirect(sent)
    rulebook, summary = public_checks.rulebook_of(sent.log), summary_of(sent.log)
    context = {
        "form": form,
        "summary": summary,
        "sent": sent,
        "log": sent.log,
        "game": summary.game_title if summary else game_title(rulebook.game) if rulebook else "",
        "expires": sent.log.created + public_checks.KEPT_FOR,
    }
    return render(request, "play/checked.html", context)


@require_GET
def replay(request: HttpRequest, key: str) -> HttpResponse:
    sent = get_object_or_404(CheckedLog, key=key)
    if not sent.log.verdict or (sent.log.is_record and not sent.log.followed):
        return redirect(sent)
    access = ReplayAccess(
        log=sent.log,
        rulebook=public_checks.rulebook_of(sent.log),
        title=sent.name,
        back_url=sent.get_absolute_url(),
        in_full=True,
        log_url=reverse("play:checked_log", args=[key]) + "?followed",
    )
    return replay_page(request, access)


@require_GET
def log(request: HttpRequest, key: str) -> HttpResponse:
    sent = get_object_or_404(CheckedLog, key=key)
    stem = sent.name.removesuffix(".gz").removesuffix(".jsonl").removesuffix(".json").removesuffix(".txt")
    return download(sent.log, stem or "log", followed="followed" in request.GET)
