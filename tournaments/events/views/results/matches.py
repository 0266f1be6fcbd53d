"""A match's page, and reporting from it or from the player's own."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.views.decorators.http import require_POST

from tournaments.cards.decklists import changes
from tournaments.cards.games import ruleset_of
from tournaments.events.forms.matches import UploadForm, quick_scores, score_form, score_from_button
from tournaments.events.models import Case, Match, Member
from tournaments.events.presets import preset_of
from tournaments.events.queries.matches.scoresheet import Scoresheet
from tournaments.events.services.logs import bot_games, log_uploads
from tournaments.events.services.results import judging
from tournaments.events.services.results import reports as results
from tournaments.events.services.results.sideboards import why_no_sideboarding
from tournaments.events.views.base import EventPage, View, event_page, once, unchanged, with_event
from tournaments.events.views.entries.between_rounds import arranging
from tournaments.events.views.results.live import on_the_site


def _latest_match(page: EventPage) -> Match | None:
    """The one that a player's own page shows."""
    if page.actor.entry_id is None:
        return None
    own = Match.objects.filter(participants__entry=page.actor.entry_id, round__published__isnull=False)
    if match := own.select_related("round").order_by("-round__number").first():
        match.round.event = page.event
    return match


def back_to(page: EventPage, match: Match) -> HttpResponse:
    """A player returns to their own page if this is their latest match."""
    return page.redirect("me") if match == _latest_match(page) else page.redirect("match", match.pk)


def match_action(act: Callable[[EventPage, Match], HttpResponse | None]) -> View:
    """For the forms of a match. A whole room sends these, so all that can be is read before the lock.

    Their services read the match again under the lock. `act` gives a page only if it has a form to show again.
    """

    @wraps(act)
    def view(page: EventPage, match_id: int) -> HttpResponse:
        if (latest := _latest_match(page)) and latest.pk == match_id:
            match, back = latest, page.redirect("me")
        else:
            match, back = page.match(match_id), page.redirect("match", match_id)

        def answer() -> HttpResponse:
            with page.attempt():
                return act(page, match) or back
            return back

        return once(page, answer)

    return require_POST(with_event(view))


def _stamp(page: EventPage, match: Match) -> str:
    return f"{page.event.bulletin}-{match.stamp}"


@event_page
def match(page: EventPage, match_id: int) -> HttpResponse:
    match = page.match(match_id)
    return unchanged() if page.has_seen(_stamp(page, match)) else render_match(page, match)


def render_match(page: EventPage, match: Match, **forms: Any) -> HttpResponse:
    sheet = Scoresheet(match.pk, page.event)
    context = match_context(page, sheet) | {"score_form": score_form(sheet)}
    if context["may_upload"]:
        context["upload_form"] = UploadForm(sheet)
    return page.render("match", tab="pairings", stamp=_stamp(page, match), **context | forms)


def match_context(page: EventPage, sheet: Scoresheet) -> dict[str, Any]:
    """What the player's own page and the match's page both show of it."""
    actor = page.actor
    staff = actor.at_table(page.event, sheet.entry_ids)
    match, playing = sheet.match, actor.entry_id in sheet.entry_ids
    is_played = len(sheet.lines) > 1 and match.round.published is not None
    reports, staffs = is_played and results.may_report(actor, sheet), is_played and staff.is_staff
    sees_secrets = actor.may_see_secrets_of(match, sheet.entry_ids)
    ruleset = ruleset_of(page.event.game) if log_uploads.may_upload(actor, sheet) else None
    # A pod stays in its turn order.
    lines = sheet.lines if len(sheet.lines) > 2 else sorted(sheet.lines, key=lambda x: x.entry_id != actor.entry_id)
    return {
        **arranging(page, sheet),
        "sheet": sheet,
        "match": match,
        "clock": None if match.counts else match.round.clock(match.extension),
        "lines": lines,
        "sides": [(line, sheet.side_of(line.entry_id, sheet.next_game or 1)) for line in lines],
        "has_turn_order": len(lines) > 2 and preset_of(page.event).choice_of_start,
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
        "may_undo": not results.why_no_take_back(staff, sheet),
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
        "score_form": score_form(sheet) if sheet.asks_places else None,
        "may_upload": ruleset is not None,
    }


def _may_sideboard(sheet: Scoresheet, member: Member) -> bool:
    # The first test needs no query, and settles it for a round that has just begun.
    return sheet.allows_sideboarding(sheet.next_game or 1) and not why_no_sideboarding(sheet, member)


@match_action
def record_game(page: EventPage, match: Match) -> None:
    results.record_game(
        actor=page.actor,
        match=match,
        number=page.number("number"),
        winner=page.optional_number("winner"),
        starter=page.optional_number("starter"),
    )


@match_action
def report(page: EventPage, match: Match) -> HttpResponse | None:
    service = results.enter_score if "as_staff" in page.request.POST else results.report_score
    if "score" in page.request.POST:
        if (score := score_from_button(page.text("score"))) is None:
            raise BadRequest("That is not one of the page's scores.")
        service(actor=page.actor, match=match, score=score, version=page.number("version"))
        return None
    form = score_form(Scoresheet(match.pk, page.event), page.posted)
    if form.is_valid():
        with page.attempt(form):
            service(actor=page.actor, match=match, score=form.score, version=form.cleaned_data["version"])
            return None
    return render_match(page, match, score_form=form)


@match_action
def confirm(page: EventPage, match: Match) -> None:
    results.confirm_result(actor=page.actor, match=match, version=page.number("version"))


@match_action
def dispute(page: EventPage, match: Match) -> None:
    results.dispute_result(actor=page.actor, match=match, version=page.number("version"), reason=page.text("reason"))


@match_action
def take_back(page: EventPage, match: Match) -> None:
    results.take_back(actor=page.actor, match=match, version=page.number("version"))


@match_action
def concede(page: EventPage, match: Match) -> None:
    results.concede_match(actor=page.actor, match=match)


@match_action
def call_judge(page: EventPage, match: Match) -> None:
    judging.call_judge(actor=page.actor, match=match, text=page.text("text"))
