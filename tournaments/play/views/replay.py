"""The replay page, for whichever page has decided what its visitor may see."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers

import engine
from engine.core.logs.format import MAX_STEPS
from tournaments.cards.printed.texts import printed_url
from tournaments.cards.rulebook import Rulebook
from tournaments.costs import kept_answer
from tournaments.play.live.frames import layout_of
from tournaments.play.logs.replays import RUN, Replay, Viewpoint, stored_lines
from tournaments.play.models import GameLog
from tournaments.play.views.board import as_json, number_in


@dataclass(frozen=True, kw_only=True)
class ReplayAccess:
    """One log, and how much of it one visitor may see."""

    log: GameLog
    rulebook: Rulebook | None
    title: str
    back_url: str
    in_full: bool
    """Every seat's view, every card, the fault's details and the file. Otherwise the public view and `own_seat`'s."""
    log_url: str
    own_seat: int | None = None
    names: Sequence[str] = ()
    decks: Sequence[engine.Deck] = ()
    """For a log that leaves them out."""


def replay_page(request: HttpRequest, access: ReplayAccess) -> HttpResponse:
    """The page or, with `?part=`, what its script asks for."""
    rules = access.rulebook.ruleset if access.rulebook and not access.log.crashed else None
    try:
        replay = Replay(access.log, rules, access.decks) if rules else None
    except engine.EngineError:
        replay = None
    if replay is None:
        # A record's followed log may have made-up cards for a hidden seat.
        allowed = Viewpoint() if access.log.is_record else Viewpoint(access.own_seat, access.in_full)
        told = {"access": access, "log": access.log, "lines": stored_lines(access.log, allowed)}
        response = render(request, "play/no_replay.html", told)
        add_never_cache_headers(response)
        return response
    views = _views(access, replay)
    asked = request.GET.get("as") or next(iter(views)).key
    viewpoint = next((viewpoint for viewpoint in views if viewpoint.key == asked), None)
    if viewpoint is None:
        raise PermissionDenied("That view of this game is not open to you.")
    log, start = access.log, number_in(request, "from", 0)
    key = (log.pk, log.created, log.verdict, log.followed_digest, rules, repr(replay.header), viewpoint)
    match request.GET.get("part"):
        case "outline":
            return kept_answer((key, "outline"), lambda: as_json(replay.outline(viewpoint)))
        case "moments":
            return kept_answer((key, start), lambda: as_json(replay.moments(viewpoint, start)))
    at_fault = access.log.verdict in (engine.Verdict.ILLEGAL, engine.Verdict.UNSUPPORTED, engine.Verdict.INCOMPLETE)
    setup = {
        "as": viewpoint.key,
        "near": viewpoint.seat if viewpoint.seat is not None else access.own_seat,
        "step": number_in(request, "step", MAX_STEPS if at_fault else 0),
        "run": RUN,
        "names": _names(access),
        "zones": layout_of(replay.rules),
        "tints": dict(replay.rules.tints),
        "printedUrl": printed_url(access.rulebook) if access.rulebook else "",
    }
    context = {"access": access, "log": access.log, "rules": rules, "setup": setup, "at_fault": at_fault}
    response = render(request, "play/replay.html", {**context, "views": views.items(), "viewpoint": viewpoint})
    add_never_cache_headers(response)
    return response


def _names(access: ReplayAccess) -> list[str]:
    record = access.log.recorded_game
    return list(access.names) or ([seat.handle for seat in record.seats] if record else [])


def _views(access: ReplayAccess, replay: Replay) -> dict[Viewpoint, str]:
    """What the visitor may choose, with the default first. Cards made up for a hidden seat are never shown."""
    record, names = access.log.recorded_game, _names(access)
    hidden = {number for number, seat in enumerate(record.seats) if seat.is_hidden} if record else set()
    views = {Viewpoint(show_all=True): "All cards shown"} if access.in_full and not hidden else {}
    for number, seat in enumerate(replay.header.seats):
        if number not in hidden and (access.in_full or number == access.own_seat):
            given = names[number] if number < len(names) else None
            views[Viewpoint(number)] = f"As {given or (seat.side or f'player {number + 1}').capitalize()} saw it"
    return views | {Viewpoint(): "As a spectator saw it"}
