"""A match's page, and reporting from it or from the player's own."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.views.decorators.http import require_POST

from tournaments.cards.decklists import changes
from tournaments.cards.games import ruleset_of
from tournaments.events.forms.matches import ScoreForm, UploadForm, quick_scores, score_from_button
from tournaments.events.models import Case, Match, Member, Participant
from tournaments.events.queries.scoresheet import Scoresheet
from tournaments.events.services.logs import bot_games, log_uploads
from tournaments.events.services.results import judging
from tournaments.events.services.results import reports as results
from tournaments.events.services.results.sideboards import why_no_sideboarding
from tournaments.events.views.base import View, Visit, event_action, event_page, once, unchanged, with_event
from tournaments.events.views.entries.between_rounds import arranging
from tournaments.events.views.results.live import on_the_site


def back_to(visit: Visit, match: Match) -> HttpResponse:
    """A player returns to their own page if this is their latest match."""
    own = Participant.objects.filter(entry=visit.actor.entry_id, match__round__published__isnull=False)
    is_latest = own.order_by("match__round__number").values_list("match", flat=True).last() == match.pk
    return visit.redirect("me") if is_latest else visit.redirect("match", match.pk)


def result_action(act: Callable[[Visit, Match], HttpResponse | None]) -> View:
    """For the forms that a whole room sends. All that can be is read before the event's lock is taken.

    Their services read the match again under the lock. `act` gives a page only if it has a form to show again.
    """

    @wraps(act)
    def view(visit: Visit, match_id: int) -> HttpResponse:
        match = visit.match(match_id)
        back = back_to(visit, match)

        def answer() -> HttpResponse:
            with visit.attempt():
                return act(visit, match) or back
            return back

        return once(visit, answer)

    return require_POST(with_event(view))


def _stamp(visit: Visit, match: Match) -> str:
    return f"{visit.event.bulletin}-{match.stamp}"


@event_page
def match(visit: Visit, match_id: int) -> HttpResponse:
    match = visit.match(match_id)
    return unchanged() if visit.has_seen(_stamp(visit, match)) else render_match(visit, match)


def render_match(visit: Visit, match: Match, **forms: Any) -> HttpResponse:
    sheet = Scoresheet(match.pk, visit.event)
    context = match_context(visit, sheet)
    if context["may_upload"]:
        context["upload_form"] = UploadForm(sheet)
    return visit.render("match", tab="pairings", stamp=_stamp(visit, match), **context | forms)


def match_context(visit: Visit, sheet: Scoresheet) -> dict[str, Any]:
    """What the player's own page and the match's page both show of it."""
    actor = visit.actor
    staff = actor.at_table(visit.event, sheet.entry_ids)
    match, playing = sheet.match, actor.entry_id in sheet.entry_ids
    is_played = len(sheet.lines) > 1 and match.round.published is not None
    reports, staffs = is_played and results.may_report(actor, sheet), is_played and staff.is_staff
    sees_secrets = actor.may_see_secrets_of(match, sheet.entry_ids)
    ruleset = ruleset_of(visit.event.game) if log_uploads.may_upload(actor, sheet) else None
    lines = sorted(sheet.lines, key=lambda line: line.entry_id != actor.entry_id)
    return {
        **arranging(visit, sheet),
        "sheet": sheet,
        "match": match,
        "clock": None if match.counts else match.round.clock(match.extension),
        "lines": lines,
        "sides": [(line, sheet.side_of(line.entry_id, sheet.next_game or 1)) for line in lines],
        "playing": playing,
        "reports": reports,
        "staffs": staffs,
        "reporter": sheet.entry(match.reporter_id),
        "reported_by_me": playing and match.reporter_id == actor.entry_id,
        "result": sheet.describe(actor.entry_id),
        "games": [(game, sheet.entry(game.winner_id)) for game in sheet.games],
        "quick_scores": quick_scores(sheet, actor.entry_id) if reports or staffs else {},
        "may_sideboard": playing and actor.member and _may_sideboard(sheet, actor.member),
        "may_simulate": (reports or staffs) and bot_games.may_simulate(actor, sheet),
        "judge_called": any(case.kind == Case.Kind.CALL for case in sheet.open_cases),
        "missing_logs": results.games_without_logs(sheet) if not match.counts else [],
        "swaps": [
            (swap, *changes(registered.cards, swap.decklist.cards))
            for swap in sheet.swaps
            if sees_secrets or swap.member == actor.member
            if (registered := sheet.registered_list(swap.member, swap.game_number))
        ],
        "sees_secrets": sees_secrets,
        "uploads": [(upload, log_uploads.may_accept(actor, upload, sheet)) for upload in sheet.uploads],
        "open_faults": [upload for upload in sheet.uploads if actor.may_see_fault_of(upload, sheet.entry_ids)],
        "here": on_the_site(sheet, actor),
        "score_form": ScoreForm(sheet),
        "may_upload": ruleset is not None,
    }


def _may_sideboard(sheet: Scoresheet, member: Member) -> bool:
    # The first test needs no query, and settles it for a round that has just begun.
    return sheet.allows_sideboarding(sheet.next_game or 1) and not why_no_sideboarding(sheet, member)


@result_action
def record_game(visit: Visit, match: Match) -> None:
    results.record_game(
        actor=visit.actor,
        match=match,
        number=visit.number("number"),
        winner=visit.optional_number("winner"),
        starter=visit.optional_number("starter"),
    )


@result_action
def report(visit: Visit, match: Match) -> HttpResponse | None:
    service = results.enter_score if "as_staff" in visit.request.POST else results.report_score
    if "score" in visit.request.POST:
        if (score := score_from_button(visit.text("score"))) is None:
            raise BadRequest("That is not one of the page's scores.")
        service(actor=visit.actor, match=match, score=score, version=visit.number("version"))
        return None
    form = ScoreForm(Scoresheet(match.pk, visit.event), visit.posted)
    if form.is_valid():
        with visit.attempt(form):
            service(actor=visit.actor, match=match, score=form.score, version=form.cleaned_data["version"])
            return None
    return render_match(visit, match, score_form=form)


@result_action
def confirm(visit: Visit, match: Match) -> None:
    results.confirm_result(actor=visit.actor, match=match, version=visit.number("version"))


@result_action
def dispute(visit: Visit, match: Match) -> None:
    results.dispute_result(actor=visit.actor, match=match, version=visit.number("version"), reason=visit.text("reason"))


@result_action
def take_back(visit: Visit, match: Match) -> None:
    results.take_back(actor=visit.actor, match=match, version=visit.number("version"))


@result_action
def concede(visit: Visit, match: Match) -> None:
    results.concede_match(actor=visit.actor, match=match)


@event_action
def call_judge(visit: Visit, match_id: int) -> HttpResponse:
    match = visit.match(match_id)
    judging.call_judge(actor=visit.actor, match=match, text=visit.text("text"))
    return back_to(visit, match)
