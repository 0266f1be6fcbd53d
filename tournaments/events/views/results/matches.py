"""A match's page, and reporting from it or from the player's own."""

from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpResponse

from tournaments.cards.decklists import changes
from tournaments.cards.games import ruleset_of
from tournaments.events.forms.matches import ScoreForm, UploadForm, quick_scores, score_from_button
from tournaments.events.models import Case, Match, Member
from tournaments.events.queries import lookups
from tournaments.events.queries.scoresheet import Scoresheet
from tournaments.events.services.logs import bot_games, log_uploads
from tournaments.events.services.results import judging
from tournaments.events.services.results import reports as results
from tournaments.events.services.results.sideboards import why_no_sideboarding
from tournaments.events.views.base import Visit, event_action, event_page, unchanged
from tournaments.events.views.entries.between_rounds import arranging
from tournaments.events.views.results.live import on_the_site


def back_to(visit: Visit, match: Match) -> HttpResponse:
    is_current = visit.actor.entry_id and (match.pk,) in lookups.current_match(visit.actor.entry_id)
    return visit.redirect("me") if is_current else visit.redirect("match", match.pk)


def _stamp(visit: Visit, match: Match) -> str:
    return f"{visit.event.bulletin}-{match.stamp}"


@event_page
def match(visit: Visit, match_id: int) -> HttpResponse:
    match = visit.match(match_id)
    return unchanged() if visit.has_seen(_stamp(visit, match)) else render_match(visit, match)


def render_match(visit: Visit, match: Match, **forms: Any) -> HttpResponse:
    sheet = Scoresheet(match.pk)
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


@event_action
def record_game(visit: Visit, match_id: int) -> HttpResponse:
    match = visit.match(match_id)
    with visit.attempt():
        results.record_game(
            actor=visit.actor,
            match=match,
            number=visit.number("number"),
            winner=visit.optional_number("winner"),
            starter=visit.optional_number("starter"),
        )
    return back_to(visit, match)


@event_action
def report(visit: Visit, match_id: int) -> HttpResponse:
    match, as_staff = visit.match(match_id), "as_staff" in visit.request.POST
    service = results.enter_score if as_staff else results.report_score
    if "score" in visit.request.POST:
        if (score := score_from_button(visit.text("score"), len(lookups.lines(match.pk)))) is None:
            raise BadRequest("That is not one of the page's scores.")
        with visit.attempt():
            service(actor=visit.actor, match=match, score=score, version=visit.number("version"))
        return back_to(visit, match)
    form = ScoreForm(Scoresheet(match.pk), visit.posted)
    if form.is_valid():
        with visit.attempt(form):
            service(actor=visit.actor, match=match, score=form.score, version=form.cleaned_data["version"])
            return back_to(visit, match)
    return render_match(visit, match, score_form=form)


@event_action
def confirm(visit: Visit, match_id: int) -> HttpResponse:
    match = visit.match(match_id)
    with visit.attempt():
        results.confirm_result(actor=visit.actor, match=match, version=visit.number("version"))
    return back_to(visit, match)


@event_action
def dispute(visit: Visit, match_id: int) -> HttpResponse:
    match = visit.match(match_id)
    with visit.attempt():
        results.dispute_result(
            actor=visit.actor, match=match, version=visit.number("version"), reason=visit.text("reason")
        )
    return back_to(visit, match)


@event_action
def take_back(visit: Visit, match_id: int) -> HttpResponse:
    match = visit.match(match_id)
    with visit.attempt():
        results.take_back(actor=visit.actor, match=match, version=visit.number("version"))
    return back_to(visit, match)


@event_action
def concede(visit: Visit, match_id: int) -> HttpResponse:
    match = visit.match(match_id)
    with visit.attempt():
        results.concede_match(actor=visit.actor, match=match)
    return back_to(visit, match)


@event_action
def call_judge(visit: Visit, match_id: int) -> HttpResponse:
    match = visit.match(match_id)
    judging.call_judge(actor=visit.actor, match=match, text=visit.text("text"))
    return back_to(visit, match)
