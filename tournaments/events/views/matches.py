"""A match's page, the player's own page, and reporting from either."""

from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404

from tournaments.cards.decklists import changes
from tournaments.events.decks import registration_of
from tournaments.events.forms import ScoreForm, UploadForm
from tournaments.events.models import Match
from tournaments.events.scoresheet import Scoresheet
from tournaments.events.services import logs, results, simulation
from tournaments.events.services.entries import may_register_deck
from tournaments.events.services.sideboards import registered_list, why_no_sideboarding
from tournaments.events.views.players import history_of
from tournaments.events.views.visit import Visit, event_action, event_page, unchanged


def match_of(visit: Visit, match_id: int) -> Match:
    match = get_object_or_404(Match.objects.select_related("round__event"), pk=match_id, round__event=visit.event)
    if match.round.published is None and not visit.actor.is_staff:
        raise Http404
    return match


def current_match(visit: Visit) -> Match | None:
    """The visitor's own match of the latest round that they were paired in."""
    if visit.actor.member is None:
        return None
    mine = Match.objects.filter(participants__entry=visit.actor.entry_id, round__published__isnull=False)
    return mine.order_by("round__number").last()


def back_to(visit: Visit, match: Match) -> HttpResponse:
    return visit.redirect("me") if match == current_match(visit) else visit.redirect("match", match.pk)


def _stamp(visit: Visit, match: Match | None) -> str:
    entry = visit.actor.member.entry if visit.actor.member else None
    parts = (visit.event.status, entry.status if entry else "", *((match.pk, match.stamp) if match else ()))
    return "-".join(map(str, parts))


@event_page
def match(visit: Visit, match_id: int) -> HttpResponse:
    match = match_of(visit, match_id)
    return unchanged() if visit.has_seen(_stamp(visit, match)) else render_match(visit, match)


def render_match(visit: Visit, match: Match, **forms: Any) -> HttpResponse:
    context = _match_context(visit, match) | forms
    return visit.render("match", tab="pairings", stamp=_stamp(visit, match), **context)


@event_page
def me(visit: Visit) -> HttpResponse:
    member = visit.actor.member
    if member is None:
        return visit.render("not_entered")
    match = current_match(visit)
    if visit.has_seen(stamp := _stamp(visit, match)):
        return unchanged()
    return visit.render(
        "me",
        tab="me",
        stamp=stamp,
        member=member,
        registration=registration_of(member),
        may_register=may_register_deck(visit.actor, visit.event, member),
        history=history_of(member.entry, reader=member.entry_id),
        **(_match_context(visit, match) if match else {}),
    )


def _match_context(visit: Visit, match: Match) -> dict[str, Any]:
    actor, sheet = visit.actor, Scoresheet(match.pk)
    position = sheet.position(actor.entry_id)
    playing = position is not None
    is_duel = len(sheet.lines) > 1 and sheet.match.round.published is not None
    reports = is_duel and results.may_report(actor, sheet)
    sees_secrets = actor.may_see_secrets_of(visit.event, sheet.entry_ids)
    uploads = sheet.match.uploads.select_related("log", "sender").defer("log__content", "log__narration", "log__facts")
    return {
        "sheet": sheet,
        "match": sheet.match,
        "lines": sorted(sheet.lines, key=lambda line: line.position != position),
        "playing": playing,
        "reports": reports,
        "staffs": is_duel and actor.is_staff,
        "reported_by_me": playing and sheet.match.reporter_id == actor.entry_id,
        "result": sheet.describe(actor.entry_id),
        "games": [(game, sheet.entry(game.winner_id)) for game in sheet.games],
        "quick_scores": _quick_scores(sheet, position) if position is not None and reports else [],
        "may_sideboard": playing and actor.member and not why_no_sideboarding(sheet, actor.member),
        "may_simulate": (reports or actor.is_staff) and simulation.may_simulate(actor, sheet),
        "swaps": _swaps(visit, sheet, sees_secrets),
        "sees_secrets": sees_secrets,
        "uploads": [(upload, logs.may_accept(actor, upload, sheet)) for upload in uploads],
        "score_form": ScoreForm(sheet),
        "upload_form": UploadForm(sheet) if logs.may_upload(actor, sheet) else None,
    }


def _quick_scores(sheet: Scoresheet, position: int) -> list[tuple[str, str]]:
    """The label and the value of a button for each score that plays the match out, from the player's own side."""
    most = sheet.scoring.games_to_win
    won = [(most, lost) for lost in range(1 if sheet.scoring.by_game else most)]
    buttons = []
    for mine, theirs in [*won, *(score[::-1] for score in reversed(won))]:
        wins = (mine, theirs) if position == 0 else (theirs, mine)
        if all(final >= so_far for final, so_far in zip(wins, sheet.score.wins, strict=True)):
            label = f"I {'won' if mine > theirs else 'lost'} {mine}–{theirs}"
            buttons.append((label, f"{wins[0]}-{wins[1]}-{sheet.score.draws}"))
    return buttons


def _swaps(visit: Visit, sheet: Scoresheet, sees_secrets: bool) -> list[tuple[Any, ...]]:
    swaps = sheet.match.swaps.select_related("member", "decklist")
    return [
        (swap, *changes(registered.cards, swap.decklist.cards))
        for swap in swaps
        if (sees_secrets or swap.member == visit.actor.member) and (registered := registered_list(sheet, swap.member))
    ]


@event_action
def record_game(visit: Visit, match_id: int) -> HttpResponse:
    match = match_of(visit, match_id)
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
    match = match_of(visit, match_id)
    typed = visit.request.POST.dict()
    if "score" in typed:
        typed |= dict(zip(("wins0", "wins1", "draws"), str(typed["score"]).split("-"), strict=False))
    form = ScoreForm(Scoresheet(match.pk), typed)
    if form.is_valid():
        service = results.enter_score if "as_staff" in typed else results.report_score
        with visit.attempt(form):
            service(actor=visit.actor, match=match, score=form.score, version=form.cleaned_data["version"])
            return visit.redirect("round", match.round.number) if "as_staff" in typed else back_to(visit, match)
    return render_match(visit, match, score_form=form)


@event_action
def confirm(visit: Visit, match_id: int) -> HttpResponse:
    match = match_of(visit, match_id)
    with visit.attempt():
        results.confirm_result(actor=visit.actor, match=match, version=visit.number("version"))
    return back_to(visit, match)


@event_action
def dispute(visit: Visit, match_id: int) -> HttpResponse:
    match = match_of(visit, match_id)
    reason = visit.request.POST.get("reason", "").replace("\0", "")[:1000]
    with visit.attempt():
        results.dispute_result(actor=visit.actor, match=match, version=visit.number("version"), reason=reason)
    return back_to(visit, match)


@event_action
def take_back(visit: Visit, match_id: int) -> HttpResponse:
    match = match_of(visit, match_id)
    with visit.attempt():
        results.take_back(actor=visit.actor, match=match, version=visit.number("version"))
    return back_to(visit, match)
