"""The board page, and the two calls that its script makes with a seat's token."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_GET, require_POST

from tournaments.cards.printed.texts import printed_url
from tournaments.errors import Refused, Stale
from tournaments.pages import whole_number
from tournaments.play.live import clock, moves, polls
from tournaments.play.live.apply_move import LockedGame
from tournaments.play.live.frames import Frame, layout_of
from tournaments.play.live.game_cache import rules_of
from tournaments.play.models import LiveGame, Seat


class TableAction(msgspec.Struct, forbid_unknown_fields=True):
    act: Literal[
        "move",
        "something_happens",
        "turn_ends",
        "stop_passing",
        "ask_all",
        "ask_less",
        "concede",
        "take_back",
        "agree",
        "decline",
    ]
    step: int
    do: tuple[str | int, ...] = ()


def board_page(
    request: HttpRequest,
    live: LiveGame,
    seat: Seat | None,
    *,
    watch_url: str,
    template: str,
    context: Mapping[str, Any],
) -> HttpResponse:
    """The table as a seat sees it or, for None, as a spectator does, whose page then polls `watch_url`."""
    rules = rules_of(live)
    seats = list(live.seats.defer("frame"))
    setup = {
        "seat": seat.number if seat else None,
        "token": seat.token if seat else None,
        "pollUrl": reverse("play:poll", args=[live.key]) if seat else watch_url,
        "actUrl": reverse("play:act", args=[live.key]),
        "names": [each.name for each in seats],
        "alone": sum(not each.is_bot for each in seats) == 1,
        "zones": layout_of(rules),
        "tints": dict(rules.tints),
        "printedUrl": printed_url(live.rulebook),
        "passes": rules.passes,
        "declines": rules.declines,
    }
    response = render(request, template, {"live": live, "seat": seat, "rules": rules, "setup": setup, **context})
    add_never_cache_headers(response)
    return response


def spectator_poll(request: HttpRequest, live: LiveGame) -> HttpResponse:
    if clock.is_overdue(live.due):
        clock.enforce_move_limit(live)
        live.refresh_from_db()
    return _standing(request, live, None)


@require_GET
def poll(request: HttpRequest, key: str) -> HttpResponse:
    if polls.is_unchanged(key, _token(request), request.GET.get("version", "")):
        return _no_news()
    seat = polls.seat_with(key, _token(request))
    return _standing(request, seat.live, seat) if seat else _no_seat()


# The token is sent in a header, which no other site can make a browser add.
@csrf_exempt
@require_POST
def act(request: HttpRequest, key: str) -> HttpResponse:
    if (seat := polls.seat_with(key, _token(request), to_act=True)) is None:
        return _no_seat()
    try:
        locked = _do(seat, msgspec.json.decode(request.body, type=TableAction))
    except (msgspec.DecodeError, UnicodeDecodeError) as fault:
        return as_json({"message": f"The request cannot be read: {fault}"}, status=400)
    except Refused as refusal:
        return as_json({"message": str(refusal)}, status=409 if isinstance(refusal, Stale) else 422)
    return _standing(request, locked.live, locked.seats[seat.number], locked.glimpses)


def as_json(body: object, status: int = 200) -> HttpResponse:
    headers = {"Cache-Control": "no-store"}
    return HttpResponse(msgspec.json.encode(body), content_type="application/json", status=status, headers=headers)


def number_in(request: HttpRequest, name: str, default: int) -> int:
    number = whole_number(request.GET.get(name, ""))
    return default if number is None else number


def _do(seat: Seat, asked: TableAction) -> LockedGame:
    match asked.act:
        case "move":
            return moves.move(seat, step=asked.step, option=asked.do, from_page=True)
        case "something_happens" | "turn_ends":
            return moves.keep_passing(seat, step=asked.step, until=asked.act)
        case "stop_passing":
            return moves.stop_passing(seat)
        case "ask_all" | "ask_less":
            return moves.set_asks_all(seat, asks_all=asked.act == "ask_all")
        case "concede":
            return moves.concede(seat)
        case "take_back":
            return moves.ask_take_back(seat, step=asked.step)
        case "agree" | "decline":
            return moves.answer_take_back(seat, step=asked.step, agree=asked.act == "agree")


def _standing(request: HttpRequest, live: LiveGame, seat: Seat | None, glimpses: Sequence[Frame] = ()) -> HttpResponse:
    if request.GET.get("version") == polls.version_of(live, seat):
        return _no_news()
    since, rewound = number_in(request, "since", -1), number_in(request, "rewound", 0)
    standing = polls.standing_of(live, seat, since=since, rewound=rewound)
    standing.glimpses = glimpses
    return as_json(standing)


def _token(request: HttpRequest) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def _no_news() -> HttpResponse:
    return HttpResponse(status=204, headers={"Cache-Control": "no-store"})


def _no_seat() -> HttpResponse:
    return as_json({"message": "You have no seat at this table."}, status=403)
