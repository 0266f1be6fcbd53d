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
from tournaments.play.logs.replays import RUN, Eyes, Replay, stored_lines
from tournaments.play.models import GameLog
from tournaments.play.views.board import as_json, number_in


@dataclass(frozen=True, kw_only=True)
class Screening:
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


def replay_page(request: HttpRequest, screening: Screening) -> HttpResponse:
    """The page or, with `?part=`, what its script asks for."""
    rules = screening.rulebook.ruleset if screening.rulebook and not screening.log.crashed else None
    try:
        replay = Replay(screening.log, rules, screening.decks) if rules else None
    except engine.EngineError:
        replay = None
    if replay is None:
        # A record's followed log may have made-up cards for a hidden seat.
        allowed = Eyes() if screening.log.is_record else Eyes(screening.own_seat, screening.in_full)
        told = {"screening": screening, "log": screening.log, "lines": stored_lines(screening.log, allowed)}
        response = render(request, "play/no_replay.html", told)
        add_never_cache_headers(response)
        return response
    views = _views(screening, replay)
    asked = request.GET.get("as") or next(iter(views)).key
    eyes = next((eyes for eyes in views if eyes.key == asked), None)
    if eyes is None:
        raise PermissionDenied("That view of this game is not open to you.")
    log, start = screening.log, number_in(request, "from", 0)
    key = (log.pk, log.created, log.verdict, log.followed_digest, rules, repr(replay.header), eyes)
    match request.GET.get("part"):
        case "outline":
            return kept_answer((key, "outline"), lambda: as_json(replay.outline(eyes)))
        case "moments":
            return kept_answer((key, start), lambda: as_json(replay.moments(eyes, start)))
    at_fault = screening.log.verdict in (engine.Verdict.ILLEGAL, engine.Verdict.UNSUPPORTED, engine.Verdict.INCOMPLETE)
    setup = {
        "as": eyes.key,
        "near": eyes.seat if eyes.seat is not None else screening.own_seat,
        "step": number_in(request, "step", MAX_STEPS if at_fault else 0),
        "run": RUN,
        "names": _names(screening),
        "zones": layout_of(replay.rules),
        "tints": dict(replay.rules.tints),
        "printedUrl": printed_url(screening.rulebook) if screening.rulebook else "",
    }
    context = {"screening": screening, "log": screening.log, "rules": rules, "setup": setup, "at_fault": at_fault}
    response = render(request, "play/replay.html", {**context, "views": views.items(), "eyes": eyes})
    add_never_cache_headers(response)
    return response


def _names(screening: Screening) -> list[str]:
    record = screening.log.recorded_game
    return list(screening.names) or ([seat.handle for seat in record.seats] if record else [])


def _views(screening: Screening, replay: Replay) -> dict[Eyes, str]:
    """What the visitor may choose, with the default first. Cards made up for a hidden seat are never shown."""
    record, names = screening.log.recorded_game, _names(screening)
    hidden = {number for number, seat in enumerate(record.seats) if seat.is_hidden} if record else set()
    views = {Eyes(show_all=True): "All cards shown"} if screening.in_full and not hidden else {}
    for number, seat in enumerate(replay.header.seats):
        if number not in hidden and (screening.in_full or number == screening.own_seat):
            given = names[number] if number < len(names) else None
            views[Eyes(number)] = f"As {given or (seat.side or f'player {number + 1}').capitalize()} saw it"
    return views | {Eyes(): "As a spectator saw it"}
