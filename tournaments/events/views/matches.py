"""A match's page, the player's own page, and reporting from either."""

from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpResponse

from tournaments.cards.decklists import changes
from tournaments.events.decks import present_round, registration_of
from tournaments.events.draws import side_choosers
from tournaments.events.forms.matches import RecordForm, ScoreForm, UploadForm, quick_scores, score_from_button
from tournaments.events.history import history_of
from tournaments.events.models import Case, Event, Match, Penalty
from tournaments.events.scoresheet import Scoresheet
from tournaments.events.services import judging, logs, results, simulation
from tournaments.events.services.registrations import why_locked
from tournaments.events.services.sideboards import why_no_sideboarding
from tournaments.events.standings import cut_stage
from tournaments.events.views.between_rounds import arranging, deck_changes_of, questions_for
from tournaments.events.views.room import origin_of
from tournaments.events.views.visit import Visit, event_action, event_page, unchanged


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
    own = (entry.status, entry.checked_in) if entry else ()
    return "-".join(map(str, (visit.event.bulletin, *own, *((match.pk, match.stamp) if match else ()))))


@event_page
def match(visit: Visit, match_id: int) -> HttpResponse:
    match = visit.match(match_id)
    return unchanged() if visit.has_seen(_stamp(visit, match)) else render_match(visit, match)


def render_match(visit: Visit, match: Match, **forms: Any) -> HttpResponse:
    context = _match_context(visit, match) | forms
    return visit.render("match", tab="pairings", stamp=_stamp(visit, match), **context)


@event_page
def me(visit: Visit) -> HttpResponse:
    event, member = visit.event, visit.actor.member
    if member is None:
        return visit.render("not_entered")
    match = current_match(visit)
    if visit.has_seen(stamp := _stamp(visit, match)):
        return unchanged()
    cut, latest = cut_stage(event), event.rounds.exclude(published=None).last()
    teammates = member.entry.members.exclude(pk=member.pk).filter(user=None, registrations=None)
    now = present_round(event)
    return visit.render(
        "me",
        tab="me",
        stamp=stamp,
        member=member,
        decks=[
            (side, registration_of(member, side, now), not why_locked(visit.actor, event, member, side))
            for side in event.deck_sides
        ],
        deck_changes=deck_changes_of(event, member),
        **questions_for(visit, member),
        history=history_of(member.entry, reader=member.entry_id),
        sitting_out=latest if latest and (match is None or match.round_id != latest.pk) else None,
        seed=cut.seeds.index(member.entry_id) + 1 if cut and member.entry_id in cut.seeds else None,
        chooses_side=cut and member.entry_id in side_choosers(cut),
        chosen_side=cut.side_choices.get(str(member.entry_id)) if cut else None,
        penalties=member.entry.penalties.exclude(level=Penalty.Level.NOTE),
        # Whoever signed a team up passes the teammate's link on, and sees it only until there is a deck behind it.
        teammates=teammates if member.user_id and event.status == Event.Status.SIGN_UP else [],
        origin=origin_of(visit),
        **(_match_context(visit, match) if match else {}),
    )


def _match_context(visit: Visit, match: Match) -> dict[str, Any]:
    actor, sheet = visit.actor, Scoresheet(match.pk)
    staff = actor.at_table(visit.event, sheet.entry_ids)
    match, playing = sheet.match, actor.entry_id in sheet.entry_ids
    is_played = len(sheet.lines) > 1 and match.round.published is not None
    reports, staffs = is_played and results.may_report(actor, sheet), is_played and staff.is_staff
    sees_secrets = actor.may_see_secrets_of(match, sheet.entry_ids)
    uploads = match.uploads.select_related("log", "sender").defer("log__content", "log__narration", "log__facts")
    ruleset = visit.event.rulebook.ruleset if logs.may_upload(actor, sheet) else None
    lines = sorted(sheet.lines, key=lambda line: line.entry_id != actor.entry_id)
    return {
        **arranging(visit, sheet),
        "sheet": sheet,
        "match": match,
        "match_url": match.get_absolute_url(),
        "clock": None if match.counts else match.round.clock(match.extension),
        "lines": lines,
        "sides": [(line, sheet.side_of(line.entry_id, sheet.next_game or 1)) for line in lines],
        "playing": playing,
        "reports": reports,
        "staffs": staffs,
        "reported_by_me": playing and match.reporter_id == actor.entry_id,
        "result": sheet.describe(actor.entry_id),
        "games": [(game, sheet.entry(game.winner_id)) for game in sheet.games],
        "quick_scores": quick_scores(sheet, actor.entry_id) if reports or staffs else {},
        "may_sideboard": playing and actor.member and not why_no_sideboarding(sheet, actor.member),
        "may_simulate": (reports or staffs) and simulation.may_simulate(actor, sheet),
        "judge_called": match.cases.filter(kind=Case.Kind.CALL, closed=None).exists,
        "missing_logs": results.games_without_logs(sheet) if not match.counts else [],
        "swaps": [
            (swap, *changes(registered.cards, swap.decklist.cards))
            for swap in sheet.swaps
            if sees_secrets or swap.member == actor.member
            if (registered := sheet.registered_list(swap.member, swap.game_number))
        ],
        "sees_secrets": sees_secrets,
        "uploads": [(upload, logs.may_accept(actor, upload, sheet)) for upload in uploads],
        "score_form": ScoreForm(sheet),
        "upload_form": UploadForm(sheet) if ruleset else None,
        "record_form": RecordForm(sheet) if ruleset and ruleset.partial_record_title else None,
        "record_title": ruleset.partial_record_title if ruleset else "",
    }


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
    sheet, service = Scoresheet(match.pk), results.enter_score if as_staff else results.report_score
    if "score" in visit.request.POST:
        if (score := score_from_button(visit.text("score"), len(sheet.lines))) is None:
            raise BadRequest("That is not one of the page's scores.")
        with visit.attempt():
            service(actor=visit.actor, match=match, score=score, version=visit.number("version"))
        return back_to(visit, match)
    form = ScoreForm(sheet, visit.posted)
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
